"""Small helpers about seats, and tuples that hold one value a seat."""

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


def places(values: Sequence[int] | Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's place from 1, the highest value first. Ties share the better place."""
    ordered = sorted(values, reverse=True)
    return tuple([ordered.index(value) + 1 for value in values])


def state_repr(title: str, to_move: int | None, phase: str) -> str:
    """It holds no secret, so that a state may end up in a log."""
    return f"<State of {title}: {'over' if to_move is None else f'seat {to_move}, {phase}'}>"
