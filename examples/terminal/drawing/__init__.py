"""One module a game draws its table from a view. None of them knows a rule."""

from examples.terminal.drawing import mythic_quests, penyu_quest, quest_kids
from examples.terminal.drawing.common import Drawing

DRAWINGS = {
    "mythic_quests": mythic_quests.DRAWING,
    "penyu_quest": penyu_quest.DRAWING,
    "quest_kids": quest_kids.DRAWING,
}

__all__ = ["DRAWINGS", "Drawing"]
