"""Small helpers for tuples that hold one value a seat."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def replaced(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[seat] = value
    return tuple(changed)


def highest(values: Sequence[int] | Sequence[tuple[int, ...]]) -> frozenset[int]:
    """Every seat whose value is the highest, so that a tie is shared."""
    best = max(values)
    return frozenset(seat for seat, value in enumerate(values) if value == best)
