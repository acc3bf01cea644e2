"""The table of what the bots know of each game, and the bot that plays by it."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any, Final, Generic

import attrs

from tabletop_rules import games
from tabletop_rules.bots import mythic_quests, penyu_quest, quest_kids
from tabletop_rules.bots.base import Bot, Style, check_movers_view, check_moves, uniform
from tabletop_rules.core.checks import check_game_object, check_seed
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import AnyGame, Game, MoveT, ViewT
from tabletop_rules.core.text import shown

# By the class of the options, which a wrapper of a game shares and a namesake does not.
_STYLES: Final = MappingProxyType(
    {
        games.mythic_quests.Options: mythic_quests.STYLE,
        games.penyu_quest.Options: penyu_quest.STYLE,
        games.quest_kids.Options: quest_kids.STYLE,
    }
)


def style_of(game: AnyGame) -> Style:
    check_game_object(game)
    return _STYLES.get(game.Options) or Style(choose=uniform())


@attrs.frozen
class _Heuristic(Generic[ViewT, MoveT]):
    choose: Bot[ViewT, MoveT]

    def __call__(self, view: ViewT, moves: Sequence[MoveT], seed: int, /) -> MoveT:
        moves = check_moves(moves)
        return self.choose(check_movers_view(view), moves, check_seed(seed))


def heuristic(
    game: Game[Any, MoveT, ViewT, Any, Any, Any], *, forget: float = 0.0
) -> Bot[ViewT, MoveT]:
    """A quick bot with rules of thumb. In a game that it does not know, it plays uniformly.

    `forget` is for Quest Kids: the chance, at each move, that a tile seen before slips its mind.
    """
    style = style_of(game)
    if isinstance(forget, bool) or not isinstance(forget, int | float) or not 0 <= forget <= 1:
        raise SetupError("forget", f"must be a number from 0 to 1, not {shown(forget)}")
    if not forget:
        return _Heuristic(style.choose)
    if style.forgetful is None:
        raise SetupError(
            "forget", f"must be 0: the bot for {game.INFO.title} has no memory to lose"
        )
    return _Heuristic(style.forgetful(forget))
