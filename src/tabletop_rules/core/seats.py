"""Small helpers about seats, and tuples that hold one value a seat."""

import math
from collections.abc import Collection, Sequence
from typing import TypeVar

from tabletop_rules.core.faults import Checker

T = TypeVar("T")


def replaced(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[seat] = value
    return tuple(changed)


def highest(values: Sequence[int] | Sequence[tuple[int, ...]]) -> frozenset[int]:
    """Every seat whose value is the highest, so that a tie is shared."""
    best = max(values)
    return frozenset(seat for seat, value in enumerate(values) if value == best)


def highest_among(
    values: Sequence[int] | Sequence[tuple[int, ...]], seats: Sequence[int]
) -> list[int]:
    """The same, when only these seats count."""
    ranks = places(values)
    best = min(ranks[seat] for seat in seats)
    return [seat for seat in seats if ranks[seat] == best]


def places(values: Sequence[int] | Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's place from 1, the highest value first. Ties share the better place."""
    ordered = sorted(values, reverse=True)
    return tuple([ordered.index(value) + 1 for value in values])


def check_contenders(seats: Collection[int], players: int) -> list[int]:
    """The seats given to a game's `verdict`, in order."""
    with Checker() as check:
        given = check.each("seats", seats, players)
        chosen = {check.number(where, seat, 0, players - 1) for where, seat in given}
        if not chosen and check.sound("seats"):
            check.fault("seats", "must hold at least one seat")
    return sorted(chosen)


def chances_to_win(standings: Sequence[float]) -> list[float]:
    """About each seat's chance to win, where 1 is a clear lead."""
    best = max(standings)
    weights = [math.exp(standing - best) for standing in standings]
    total = sum(weights)
    return [weight / total for weight in weights]
