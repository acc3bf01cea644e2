"""What a bot is, what the bots may know of a game, and the simplest bot."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

import attrs

from tabletop_rules.bots.checks import check_moves
from tabletop_rules.core.chance import roll
from tabletop_rules.core.protocol import MoveT

T = TypeVar("T")
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)
Evaluate: TypeAlias = Callable[[Any], Sequence[float]]


class Bot(Protocol[ViewT_contra, MoveT]):
    """Chooses one of the moves, given its seat's view with recall. One seed gives one choice."""

    def __call__(self, view: ViewT_contra, moves: Sequence[MoveT], seed: int, /) -> MoveT: ...


class LibraryBot(Bot[ViewT_contra, MoveT], Protocol[ViewT_contra, MoveT]):
    """A bot of this library, which tells what it has to do without."""

    @property
    def fallback(self) -> str:
        """What the game does not give this bot, and what it does instead. Empty if nothing."""


@attrs.frozen
class Uniform:
    @property
    def fallback(self) -> str:
        return ""

    def __call__(self, view: object, moves: Sequence[T], seed: int, /) -> T:
        return any_of(check_moves(moves), seed)


@attrs.frozen(kw_only=True)
class Style:
    """What the bots know of one game. The defaults know nothing."""

    choose: Bot[Any, Any] | None = None
    """The heuristic."""
    forgetful: Callable[[float], Bot[Any, Any]] | None = None
    rollout: Bot[Any, Any] | None = None
    """How the seats play in a simulation, if the heuristic is too slow for that."""
    quick: Callable[[Any, int], Any] | None = None
    """Given a state and a seed, the move of a simulation, or `None` if the game is over.

    It saves building a view, and so must itself read only what the seat to move may see.
    """
    likeness: Callable[[Any, Any], object] | None = None
    """Given a view and a move, a value shared by moves of equal worth. Search tries only one."""
    candidates: Callable[[Any, Any], Mapping[Any, float]] | None = None
    """Given a view and its moves, those that search may prefer to the heuristic's.

    Each comes with a handicap: the `standing` that the heuristic expects it to lose.
    """
    breadth: int | None = None
    """How many of them the search bot tries, the least handicapped first. A hint tries all."""
    horizon: int = 200
    """The most moves that a simulation plays after the one that it tries."""
    at_rest: Callable[[Any, Any], bool] | None = None
    """Given the states at the start and now, whether a simulation may stop early."""
    standing: Evaluate | None = None
    """How well each seat stands in a state, where 1 is a clear lead."""
    evaluate: Evaluate | None = None
    """The same from an author, on any scale. It comes first, and `leaders` comes last."""
    caution: float = 1.0
    """By how many standard errors a move must beat the heuristic's for search to prefer it."""


def uniform() -> Uniform:
    """A bot for any game, to which every move is as likely as any other."""
    return Uniform()


def any_of(items: Sequence[T], seed: int) -> T:
    return items[roll(len(items), seed, 0) - 1]


def happens(chance: float, seed: int, counter: int) -> bool:
    return roll(1_000_000, seed, counter) <= chance * 1_000_000
