"""What a bot is, what search may know of a game, and the simplest bot."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

import attrs

from tabletop_rules.core.chance import roll
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import MoveT, ViewT

T = TypeVar("T")
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


class Bot(Protocol[ViewT_contra, MoveT]):
    """Chooses one of the moves, given its seat's view with recall. One seed gives one choice."""

    def __call__(self, view: ViewT_contra, moves: Sequence[MoveT], seed: int, /) -> MoveT: ...


@attrs.frozen(kw_only=True)
class Style:
    """What the bots know of one game. The defaults know nothing."""

    choose: Bot[Any, Any]
    forgetful: Callable[[float], Bot[Any, Any]] | None = None
    needs_recall: bool = True
    horizon: int = 200
    """The most moves that search plays ahead."""
    at_rest: Callable[[Any, Any], bool] | None = None
    """Given the states at the start and now, whether search may stop early."""
    standing: Callable[[Any], Sequence[float]] | None = None
    """How well each seat stands in a state, where 1 is a clear lead. Without it, `leaders`."""
    caution: float = 0.0
    """By how many standard errors a move must beat the heuristic's for search to prefer it."""


@attrs.frozen
class Uniform:
    def __call__(self, view: object, moves: Sequence[T], seed: int, /) -> T:
        return any_of(check_moves(moves), seed)


def uniform() -> Uniform:
    """A bot for any game, to which every move is as likely as any other."""
    return Uniform()


def any_of(items: Sequence[T], seed: int) -> T:
    return items[roll(len(items), seed, 0) - 1]


def happens(chance: float, seed: int, counter: int) -> bool:
    return roll(1_000_000, seed, counter) <= chance * 1_000_000


def check_movers_view(view: ViewT) -> ViewT:
    if getattr(view, "seat", None) is None or view.seat != view.to_move:
        raise SetupError("view", "must be the view of the seat that is to move")
    return view


def check_moves(moves: Sequence[T]) -> Sequence[T]:
    if not moves:
        raise SetupError("moves", "must hold at least one move; there are none once a game is over")
    return moves
