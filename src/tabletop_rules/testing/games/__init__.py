"""What is known of each bundled game. Any other is known only by what it declares."""

from types import MappingProxyType
from typing import Final

from tabletop_rules import games
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.tools import known_for
from tabletop_rules.testing.games import mythic_quests, penyu_quest, quest_kids
from tabletop_rules.testing.knowledge import Knowledge

# By the class of the options, which a wrapper of a game shares and a namesake does not.
_KNOWLEDGE: Final = MappingProxyType(
    {
        games.mythic_quests.Options: mythic_quests.KNOWLEDGE,
        games.penyu_quest.Options: penyu_quest.KNOWLEDGE,
        games.quest_kids.Options: quest_kids.KNOWLEDGE,
    }
)
_NOTHING: Final = Knowledge()


def knowledge_of(game: AnyGame) -> Knowledge:
    return known_for(game, _KNOWLEDGE) or _NOTHING
