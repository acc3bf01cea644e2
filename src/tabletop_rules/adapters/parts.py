"""The kinds of part that a tensor is made of. Every value lies between -1 and 1.

A part's shape is fixed when it is declared, so that encoding a view only writes what is not zero.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, MutableSequence, Sequence
from typing import Generic, TypeAlias

import attrs

from tabletop_rules.core.protocol import View, ViewT

Axis: TypeAlias = Mapping[Hashable, int]
Cells: TypeAlias = MutableSequence[float]
Scale: TypeAlias = Callable[[float], float]
Things: TypeAlias = Iterable[Hashable | None]


@attrs.frozen
class Part(Generic[ViewT]):
    """`fill` writes a view into cells that start at zero, row by row."""

    shape: tuple[int, ...]
    fill: Callable[[ViewT, Cells], None]
    divisors: Sequence[int] = (1,)

    def out_of(self, totals: Sequence[int]) -> "Part[ViewT]":
        """Each count as a share of the total for its column."""
        return attrs.evolve(self, divisors=totals)


def axis(things: Iterable[Hashable]) -> Axis:
    """A place for each of some things, such as seats or cards, in a fixed order."""
    return {thing: place for place, thing in enumerate(things)}


def one(places: Axis, thing_in: Callable[[ViewT], Hashable | None]) -> Part[ViewT]:
    """1 at the thing's place; all zeros for `None`."""

    def fill(view: ViewT, cells: Cells) -> None:
        if (thing := thing_in(view)) is not None:
            cells[places[thing]] = 1

    return Part((len(places),), fill)


def counts(places: Axis, things_in: Callable[[ViewT], Things]) -> Part[ViewT]:
    """How often each thing occurs."""

    def fill(view: ViewT, cells: Cells) -> None:
        for thing in things_in(view):
            if thing is not None:
                cells[places[thing]] += 1

    return Part((len(places),), fill)


def rows(height: int, columns: Axis, groups_in: Callable[[ViewT], Iterable[Things]]) -> Part[ViewT]:
    """A row of counts for each group."""
    width = len(columns)

    def fill(view: ViewT, cells: Cells) -> None:
        for row, things in enumerate(groups_in(view)):
            for thing in things:
                cells[row * width + columns[thing]] += 1

    return Part((height, width), fill)


def grid(
    down: Axis, across: Axis, pairs_in: Callable[[ViewT], Iterable[tuple[Hashable, Hashable]]]
) -> Part[ViewT]:
    """1 for each pair of a row and a column. A column of `None` marks nothing."""
    width = len(across)

    def fill(view: ViewT, cells: Cells) -> None:
        for row, column in pairs_in(view):
            if column is not None:
                cells[down[row] * width + across[column]] = 1

    return Part((len(down), width), fill)


def numbers(size: int, scale: Scale, numbers_in: Callable[[ViewT], Iterable[float]]) -> Part[ViewT]:
    def fill(view: ViewT, cells: Cells) -> None:
        for place, each in enumerate(numbers_in(view)):
            cells[place] = scale(each)

    return Part((size,), fill)


def number(scale: Scale, number_in: Callable[[ViewT], float]) -> Part[ViewT]:
    def fill(view: ViewT, cells: Cells) -> None:
        cells[0] = scale(number_in(view))

    return Part((1,), fill)


def flag(flag_in: Callable[[ViewT], bool]) -> Part[ViewT]:
    return number(float, flag_in)


def share(most: int) -> Scale:
    """If the most is 0, so is every number."""
    return lambda value: value / (most or 1)


def squashed(half: int) -> Scale:
    """For numbers with no bound. `half` gives 0.5, and unlike clipping it keeps their order."""
    return lambda value: value / (abs(value) + half)


def seat_parts(first: ViewT) -> dict[str, Part[ViewT]]:
    seats = axis(range(len(first.scores)))
    return {
        "seat": one(seats, lambda view: view.seat),
        "to_move": one(seats, lambda view: view.to_move),
    }


def default_parts(first: View) -> dict[str, Part[View]]:
    """All that can be said of a game that is not known."""
    scores: Part[View] = numbers(len(first.scores), squashed(10), lambda view: view.scores)
    return {**seat_parts(first), "scores": scores}
