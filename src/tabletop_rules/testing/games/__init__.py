"""The table of recipes. A game that is not in it gets its defaults and uniform play."""

from types import MappingProxyType
from typing import Final

from tabletop_rules import games
from tabletop_rules.core.checks import check_game_object
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.testing.games import mythic_quests, penyu_quest, quest_kids
from tabletop_rules.testing.recipes import Recipe

# By the class of the options, which a wrapper of a game shares and a namesake does not.
_RECIPES: Final = MappingProxyType(
    {
        games.mythic_quests.Options: mythic_quests.RECIPE,
        games.penyu_quest.Options: penyu_quest.RECIPE,
        games.quest_kids.Options: quest_kids.RECIPE,
    }
)


def recipe_of(game: AnyGame) -> Recipe:
    check_game_object(game)
    return _RECIPES.get(game.Options) or Recipe(
        options=lambda *_: game.Options(), setup=lambda *_: game.Setup()
    )
