"""Turning how the seats stand into values from 0 to 1."""

import math
from collections.abc import Sequence, Set
from statistics import fmean
from typing import Self

import attrs


def shares(leaders: Set[int], players: int) -> list[float]:
    return [1 / len(leaders) if seat in leaders else 0.0 for seat in range(players)]


def odds(standings: Sequence[float]) -> list[float]:
    """About each seat's chance to win, where 1 is a clear lead."""
    best = max(standings)
    weights = [math.exp(standing - best) for standing in standings]
    total = sum(weights)
    return [weight / total for weight in weights]


def handicapped(chance: float, handicap: float) -> float:
    """A chance to win, after losing so much standing. What is certain stays so."""
    weight = chance * math.exp(-handicap)
    return weight / (weight + (1 - chance)) if chance < 1 else 1.0


@attrs.frozen
class Scale:
    """The usual size and spread of an author's evaluations."""

    middle: float
    spread: float
    together: bool
    """Whether the seats always stand level, as a team or a lone player does."""

    @classmethod
    def of(cls, samples: Sequence[Sequence[float]]) -> Self:
        numbers = [number for sample in samples for number in sample]
        middle = fmean(numbers)
        spread = 2 * fmean([abs(number - middle) for number in numbers])
        return cls(middle, spread or 1.0, all(min(sample) == max(sample) for sample in samples))

    def odds(self, evaluation: Sequence[float]) -> list[float]:
        standings = [(number - self.middle) / self.spread for number in evaluation]
        if self.together:  # With no rival to beat, the aim is to do better than usual.
            return [odds((standing, 0.0))[0] for standing in standings]
        return odds(standings)
