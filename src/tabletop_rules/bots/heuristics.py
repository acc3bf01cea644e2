"""The bot that plays at once, by a game's rules of thumb."""

from collections.abc import Sequence
from typing import Any, Generic

import attrs

from tabletop_rules.bots.base import Bot, LibraryBot, uniform
from tabletop_rules.bots.checks import ViewCheck, check_moves
from tabletop_rules.bots.styles import style_of
from tabletop_rules.core.checks import check_seed
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import Game, MoveT, ViewT
from tabletop_rules.core.text import shown


def heuristic(
    game: Game[Any, MoveT, ViewT, Any, Any, Any], *, forget: float = 0.0
) -> LibraryBot[ViewT, MoveT]:
    """A quick bot with rules of thumb. In a game that has none, it plays uniformly.

    `forget` is for Quest Kids: the chance, at each move, that a tile seen before slips its mind.
    """
    style, check_view = style_of(game, forget=_check_forget(forget))
    if forget and style.forgetful is None:
        why = f"must be 0: the bot for {game.INFO.title} has no memory to lose"
        raise SetupError("forget", why)
    if style.choose:
        return _Heuristic(style.choose, check_view, "")
    fallback = f"{game.INFO.title} has no TOOLS.heuristic, so the heuristic bot plays at random."
    return _Heuristic(uniform(), check_view, fallback)


def _check_forget(forget: float) -> float:
    if isinstance(forget, bool) or not isinstance(forget, int | float) or not 0 <= forget <= 1:
        raise SetupError("forget", f"must be a number from 0 to 1, not {shown(forget)}")
    return forget


@attrs.frozen
class _Heuristic(Generic[ViewT, MoveT]):
    choose: Bot[ViewT, MoveT]
    check_view: ViewCheck
    fallback: str

    def __call__(self, view: ViewT, moves: Sequence[MoveT], seed: int, /) -> MoveT:
        check_moves(moves)
        self.check_view(view)
        return self.choose(view, moves, check_seed(seed))
