"""Estimates with their 95% confidence intervals."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

Z = statistics.NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A value with its 95% confidence interval."""

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


def share(hits: float, games: int) -> Estimate:
    """Wilson's interval. Split wins vary less than whole ones, so it errs on the wide side."""
    centre = (hits + Z**2 / 2) / (games + Z**2)
    margin = Z * math.sqrt(hits * (games - hits) / games + Z**2 / 4) / (games + Z**2)
    return Estimate(hits / games, max(centre - margin, 0), min(centre + margin, 1))


def mean(values: Sequence[float]) -> Estimate:
    """By the normal approximation. One value says nothing of the spread."""
    spread = statistics.stdev(values) if len(values) > 1 else math.inf
    centre, margin = statistics.fmean(values), Z * spread / math.sqrt(len(values))
    return Estimate(centre, centre - margin, centre + margin)


def paired_change(changes: Sequence[float], z: float = Z) -> Estimate:
    """The mean change in a share, game by game.

    As Agresti and Min do, it adds two games' worth of doubt, so that a few games which happen to
    agree prove nothing.
    """
    games, total = len(changes) + 2, sum(changes)
    squares = sum(change**2 for change in changes) + 1
    centre, margin = total / games, z * math.sqrt(squares - total**2 / games) / games
    return Estimate(total / len(changes), max(centre - margin, -1), min(centre + margin, 1))


def z_for(questions: int) -> float:
    """For 95% confidence in this many intervals at once, by Bonferroni's rule."""
    return statistics.NormalDist().inv_cdf(1 - 0.025 / questions)
