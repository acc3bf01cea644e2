"""The two ways to lay a view out flat: by declared parts, or by a user's function."""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, Self, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tabletop_rules.adapters.parts import Cells, Part
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import ViewT
from tabletop_rules.core.text import shown

Tensor: TypeAlias = NDArray[np.float32]
Parts: TypeAlias = Mapping[str, ArrayLike]
Shapes: TypeAlias = Mapping[str, tuple[int, ...]]
Declare: TypeAlias = Callable[[ViewT], Mapping[str, Part[ViewT]]]
"""Given any one view, the parts for all views with its players and options."""

MISFITS = (AttributeError, LookupError, TypeError, ValueError)
"""What declared parts raise on a view that they were not written for."""


def spans(shapes: Shapes) -> Iterator[slice]:
    """Where each part lies in the tensor."""
    start = 0
    for size in map(math.prod, shapes.values()):
        yield slice(start, start + size)
        start += size


class DeclaredLayout(Generic[ViewT]):
    def __init__(self, declare: Declare[ViewT], first: ViewT) -> None:
        self._declare, self._first, self._table = declare, first, _table_of(first)
        parts = declare(first)
        self.shapes: Shapes = {name: part.shape for name, part in parts.items()}
        self._fills = list(zip([p.fill for p in parts.values()], spans(self.shapes), strict=True))
        divisors = [np.broadcast_to(p.divisors, p.shape).ravel() for p in parts.values()]
        self._divisors = np.concatenate(divisors).astype(np.float32)
        self._divides = bool((self._divisors != 1).any())

    def flat(self, view: ViewT) -> Tensor:
        try:
            # Other options may keep the shapes, and change a scale.
            same = _table_of(view) == self._table
            layout = self if same else DeclaredLayout(self._declare, view)
            if same or layout.shapes == self.shapes:
                return layout._filled(view)
        except MISFITS as error:
            raise _misfit() from error
        raise _misfit()

    def _filled(self, view: ViewT) -> Tensor:
        tensor = np.zeros(len(self._divisors), np.float32)
        cells = cast("Cells", tensor.data)  # For single numbers, much quicker than the array.
        for fill, span in self._fills:
            fill(view, cells[span])
        return tensor / self._divisors if self._divides else tensor

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[object, ...]]:
        return type(self), (self._declare, self._first)

    def __deepcopy__(self, memo: object) -> Self:
        return self


class OwnLayout(Generic[ViewT]):
    def __init__(self, parts: Callable[[ViewT], Parts], first: ViewT) -> None:
        self._parts = parts
        self.shapes: Shapes = {name: array.shape for name, array in self._arrays(first).items()}

    def flat(self, view: ViewT) -> Tensor:
        arrays = self._arrays(view)
        shapes = {name: array.shape for name, array in arrays.items()}
        if shapes != self.shapes:
            name = min(name for name, _ in shapes.items() ^ self.shapes.items())
            wanted, given = (each.get(name, "none") for each in (self.shapes, shapes))
            raise _misfit(f": the shape of part {shown(name)} must be {wanted}, not {given}")
        return np.concatenate([arrays[name].ravel() for name in self.shapes])

    def _arrays(self, view: ViewT) -> dict[str, Tensor]:
        parts = self._parts(view)
        if not (isinstance(parts, Mapping) and parts and all(isinstance(n, str) for n in parts)):
            raise SetupError("parts", f"must give a dict of arrays by name, not {shown(parts)}")
        return {name: _array(name, part) for name, part in parts.items()}


def _array(name: str, part: ArrayLike) -> Tensor:
    try:
        return np.asarray(part, np.float32)
    except (OverflowError, TypeError, ValueError):
        why = f"must give numbers in rows of equal length, and {shown(name)} is {shown(part)}"
        raise SetupError("parts", why) from None


def _table_of(view: Any) -> tuple[int, object]:
    return len(view.scores), getattr(view, "options", None)


def _misfit(detail: str = "") -> SetupError:
    return SetupError("view", f"does not fit the layout for these players and options{detail}")
