"""What the parts of a tensor are made of. Every value lies between -1 and 1."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tabletop_rules.core.protocol import View

Tensor: TypeAlias = NDArray[np.float32]
Parts: TypeAlias = Mapping[str, ArrayLike]


class Axis:
    """A place for each of some things, such as seats or cards, in a fixed order."""

    def __init__(self, things: Iterable[Hashable]) -> None:
        self._places = {thing: place for place, thing in enumerate(things)}

    def one(self, thing: Hashable | None) -> Tensor:
        """1 at the thing's place; all zeros for `None`."""
        return self.count([thing])

    def count(self, things: Iterable[Hashable | None]) -> Tensor:
        """How often each thing occurs."""
        return self.rows([things]).reshape(-1)

    def rows(self, groups: Sequence[Iterable[Hashable | None]]) -> Tensor:
        """A row of counts for each group."""
        rows = np.zeros((len(groups), len(self._places)), np.float32)
        for row, things in enumerate(groups):
            for thing in things:
                if thing is not None:
                    rows[row, self._places[thing]] += 1
        return rows


def share(numbers: Iterable[int], most: int) -> list[float]:
    return [number / most for number in numbers]


def squashed(numbers: Iterable[int], scale: int) -> list[float]:
    """For numbers with no bound. `scale` gives a half, and unlike clipping it keeps their order."""
    return [number / (abs(number) + scale) for number in numbers]


def seat_parts(view: View) -> Parts:
    seats = Axis(range(len(view.scores)))
    return {"seat": seats.one(view.seat), "to_move": seats.one(view.to_move)}


def default_parts(view: View) -> Parts:
    """All that can be said of a game that is not known."""
    return {**seat_parts(view), "scores": squashed(view.scores, 10)}
