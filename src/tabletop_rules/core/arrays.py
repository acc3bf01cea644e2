"""The named parts of a tensor, with values from -1 to 1. Only encoding imports this."""

import math
from array import array
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tabletop_rules.core.protocol import View

Tensor: TypeAlias = NDArray[np.float32]
Shapes: TypeAlias = Mapping[str, tuple[int, ...]]
Axis: TypeAlias = Mapping[Any, int]
"""A place for each of some things, such as seats or cards."""


def axis(things: Iterable[Hashable]) -> Axis:
    return {thing: place for place, thing in enumerate(things)}


@cache
def numbered(count: int) -> Axis:
    return axis(range(count))


class Parts(Mapping[str, Tensor]):
    """Arrays by name, written end to end. That is quicker than to make each one and join them."""

    def __init__(self) -> None:
        self.shapes: dict[str, tuple[int, ...]] = {}
        self._cells = array("f")

    def numbers(self, name: str, values: Sequence[float]) -> None:
        self.shapes[name] = (len(values),)
        self._cells.extend(values)

    def shares(self, name: str, values: Sequence[float], most: int) -> None:
        """Each number as a share of the most. If that is 0, so is every number."""
        self.numbers(name, [value / (most or 1) for value in values])

    def squashed(self, name: str, values: Sequence[float], half: int) -> None:
        """For numbers with no bound. `half` gives 0.5, and unlike clipping it keeps their order."""
        self.numbers(name, [value / (abs(value) + half) for value in values])

    def one(self, name: str, places: Axis, thing: Hashable | None) -> None:
        """1 at the thing's place; all zeros for `None`."""
        self.marks(name, places, () if thing is None else (thing,))

    def marks(self, name: str, places: Axis, things: Iterable[Hashable]) -> None:
        """1 at the place of each thing."""
        self.shapes[name] = (len(places),)
        row = _ZERO * len(places)
        for thing in things:
            row[places[thing]] = 1
        self._cells += row

    def grid(
        self, name: str, down: Axis, across: Axis, pairs: Iterable[tuple[Any, Hashable | None]]
    ) -> None:
        """1 for each pair of a row and a column. A column of `None` marks nothing."""
        height, width = self.shapes[name] = len(down), len(across)
        cells = _ZERO * (height * width)
        for row, column in pairs:
            if column is not None:
                cells[down[row] * width + across[column]] = 1
        self._cells += cells

    def rows(
        self, name: str, height: int, across: Axis, groups: Iterable[Iterable[Hashable]]
    ) -> None:
        """For each group, a row with 1 at the place of each thing in it."""
        pairs = [(row, thing) for row, things in enumerate(groups) for thing in things]
        self.grid(name, numbered(height), across, pairs)

    def table(self, name: str, rows: Sequence[Sequence[float]]) -> None:
        """Rows of numbers, all of one length."""
        self.shapes[name] = (len(rows), len(rows[0]))
        for row in rows:
            self._cells.extend(row)

    def seats(self, view: View) -> None:
        """The viewer, and the seat to move."""
        seats = numbered(len(view.scores))
        self.one("seat", seats, view.seat)
        self.one("to_move", seats, view.to_move)

    def joined(self) -> Tensor:
        return np.frombuffer(self._cells[:], np.float32)

    def __getitem__(self, name: str) -> Tensor:
        return split_tensor(self.joined(), self.shapes)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.shapes)

    def __len__(self) -> int:
        return len(self.shapes)


_ZERO: Final = array("f", [0])


def split_tensor(tensor: Tensor, shapes: Shapes) -> dict[str, Tensor]:
    parts, start = {}, 0
    for name, shape in shapes.items():
        end = start + math.prod(shape)
        parts[name], start = tensor[start:end].reshape(shape), end
    return parts
