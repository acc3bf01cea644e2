"""What each check is given."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from random import Random
from typing import Any

import attrs

from tabletop_rules.core.errors import IllegalMoveError, SetupError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.text import shown
from tabletop_rules.core.tools import Twin
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.promises.rarity import Rarity


class BrokenPromiseError(Exception):
    """Not an `assert`, which `python -O` would drop."""


class ToolError(Exception):
    """The caller's `twin` or `pieces` is at fault, and not the game."""

    def __init__(self, field: str, why: str) -> None:
        self.refusal = SetupError(field, why)


def require(condition: object, why: str) -> None:
    if not condition:
        raise BrokenPromiseError(why)


@attrs.define
class Run:
    """What lasts from one position to the next."""

    game: AnyGame
    twin: Twin | None
    pieces: Callable[[Any], Iterable[Hashable]] | None
    effort: float
    rng: Random
    weight: float = 1
    """How much more a position costs than in a small game. A clock would make runs differ."""
    attention: float = 1
    """The share of positions that get the quick checks: less than all where matches are long."""
    tally: Counter[object] = attrs.Factory(Counter)
    rarity: Rarity = attrs.Factory(Rarity)
    phases: set[str] = attrs.Factory(set)
    notes: list[str] = attrs.Factory(list)
    asked: Counter[str] = attrs.Factory(Counter)
    """How often a twin was asked for, by phase and by kind of seat."""
    given: Counter[str] = attrs.Factory(Counter)
    asked_at: list[int] = attrs.Factory(list)
    latest_twin: int = 0
    most_copies: int = 0
    """Of any one piece, if the seed chooses which pieces are in play; otherwise 0."""

    @property
    def samples(self) -> bool:
        return hasattr(self.game, "determinize")


class Position:
    """A match, and the move about to be played in it: `None` at the end."""

    def __init__(self, run: Run, match: AnyMatch, ids: dict[Any, int]) -> None:
        self.run, self.match, self.ids = run, match, ids
        self.game, self.state = match.game, match.state
        self.seats = (*range(match.players), None)
        self.move: Any = None
        self.first: Position = self
        self.last_step: tuple[Any, Any] | None = None
        self.next: Position | None = None
        self.unusual = False
        self.suspect = False  # Something is wrong here, so no effort is spared to name it.

    def followed_by(self, match: AnyMatch) -> "Position":
        self.next = Position(self.run, match, self.ids)
        self.next.first, self.next.last_step = self.first, (self.state, match.last_move)
        return self.next

    def again(self) -> "Position":
        """The same position, with no move chosen and nothing cached."""
        other = Position(self.run, self.match, self.ids)
        other.first, other.last_step = self.first, self.last_step
        return other

    @cached_property
    def to_move(self) -> int | None:
        return self.match.to_move

    @cached_property
    def phase(self) -> str:
        return str(self.game.view(self.state, None).phase)

    @cached_property
    def pieces(self) -> Counter[Hashable]:
        return pieces_in(self.run, self.state)

    @cached_property
    def moves_by_class(self) -> list[list[Any]]:
        classes: dict[type, list[Any]] = {}
        for move in self.ids:
            classes.setdefault(type(move), []).append(move)
        return list(classes.values())

    @cached_property
    def moves(self) -> tuple[Any, ...]:
        return self.match.legal_moves

    @cached_property
    def refusals(self) -> dict[Any, IllegalMoveError]:
        return refusals(self.game, self.state, self.ids)

    @cached_property
    def views(self) -> dict[str, Any]:
        return {
            name: v for seat in self.seats for name, v in views(self.game, self.state, seat).items()
        }

    @cached_property
    def events(self) -> dict[str, tuple[Any, ...]]:
        return {
            f"events(state, {str(self.move)!r}, {seat})": self.game.events(
                self.state, self.move, seat
            )
            for seat in (self.seats if self.moves else ())
        }

    def some(self, items: Any, count: int) -> list[Any]:
        items = list(items)
        return self.run.rng.sample(items, min(count, len(items)))


def pieces_in(run: Run, state: object) -> Counter[Hashable]:
    pieces = run.pieces(state) if run.pieces else ()
    if not isinstance(pieces, Iterable):
        raise ToolError("pieces", f"must list the pieces, not give {shown(pieces)}")
    return Counter(pieces)


def views(game: AnyGame, state: object, seat: int | None) -> dict[str, Any]:
    return {
        f"view(state, {seat})": game.view(state, seat, recall=False),
        f"view(state, {seat}, recall=True)": game.view(state, seat, recall=True),
    }


def refusals(game: AnyGame, state: object, moves: Any) -> dict[Any, IllegalMoveError]:
    found = {}
    for move in moves:
        try:
            game.apply(state, move)
        except IllegalMoveError as error:
            found[move] = error.with_traceback(None)
        except Exception as error:
            why = f"apply raises {type(error).__name__}, not IllegalMoveError, for {move!s}"
            raise BrokenPromiseError(why) from error
    return found
