"""One module a game draws its table from a view. None of them knows a rule."""

import tabletop_rules as tr
from examples.terminal.drawing import mythic_quests, penyu_quest, plain, quest_kids
from examples.terminal.drawing.common import Drawing

_DRAWINGS = {
    tr.GAMES["mythic_quests"]: mythic_quests.DRAWING,
    tr.GAMES["penyu_quest"]: penyu_quest.DRAWING,
    tr.GAMES["quest_kids"]: quest_kids.DRAWING,
}


def drawing_of(game: tr.AnyGame) -> Drawing:
    known = (drawing for bundled, drawing in _DRAWINGS.items() if bundled is game)
    return next(known, None) or plain.drawing(game)


__all__ = ["Drawing", "drawing_of"]
