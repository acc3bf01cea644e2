"""What each check is given."""

from collections import Counter
from functools import cached_property
from random import Random
from typing import Any

import attrs

from tabletop_rules.core.errors import IllegalMoveError
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.knowledge import Knowledge


class BrokenPromiseError(Exception):
    """Not an `assert`, which `python -O` would drop."""


def require(condition: object, why: str) -> None:
    if not condition:
        raise BrokenPromiseError(why)


@attrs.define
class Run:
    """What lasts from one position to the next."""

    knowledge: Knowledge
    rng: Random
    tally: Counter[object] = attrs.Factory(Counter)


class Position:
    """A match, and the move about to be played in it: `None` at the end."""

    def __init__(self, run: Run, match: AnyMatch, ids: dict[Any, int]) -> None:
        self.run, self.match, self.ids = run, match, ids
        self.game, self.state = match.game, match.state
        self.seats = (*range(match.players), None)
        self.move: Any = None

    @cached_property
    def moves(self) -> tuple[Any, ...]:
        return self.match.legal_moves

    @cached_property
    def refusals(self) -> dict[Any, IllegalMoveError]:
        return refusals(self.match, self.ids)

    @cached_property
    def views(self) -> dict[str, Any]:
        return {name: v for seat in self.seats for name, v in views(self.match, seat).items()}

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


def views(match: AnyMatch, seat: int | None) -> dict[str, Any]:
    return {
        f"view(state, {seat})": match.view(seat),
        f"view(state, {seat}, recall=True)": match.view(seat, recall=True),
    }


def refusals(match: AnyMatch, moves: Any) -> dict[Any, IllegalMoveError]:
    found = {}
    for move in moves:
        try:
            match.game.apply(match.state, move)
        except IllegalMoveError as error:
            found[move] = error.with_traceback(None)
        except Exception as error:
            why = f"apply raises {type(error).__name__}, not IllegalMoveError, for {move!s}"
            raise BrokenPromiseError(why) from error
    return found
