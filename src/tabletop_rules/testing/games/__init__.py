"""What is known of each bundled game. Any other gets its defaults and uniform play."""

from types import MappingProxyType
from typing import Final

from tabletop_rules import games
from tabletop_rules.core.checks import check_game_object
from tabletop_rules.core.protocol import AnyGame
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


def knowledge_of(game: AnyGame) -> Knowledge:
    check_game_object(game)
    return _KNOWLEDGE.get(game.Options) or Knowledge(
        options=lambda *_: game.Options(), setup=lambda *_: game.Setup()
    )
