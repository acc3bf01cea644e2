"""Sharing the simulations among the moves, by sequential halving.

Every move is tried in the same worlds, and the worse half is dropped each round. With few
simulations, comparing like with like finds more than UCB does.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import Final, Generic

from tabletop_rules.core.protocol import MoveT

_ROUNDING: Final = 1e-9


class Race(Generic[MoveT]):
    """The heuristic's `usual` move against its rivals. It stays in to the end.

    A rival that is not among the `handicaps` runs only to be valued, and cannot win.
    """

    def __init__(
        self,
        usual: MoveT,
        handicaps: Mapping[MoveT, float],
        simulate: Callable[[MoveT, int], float],
        caution: float,
    ) -> None:
        self.usual, self.handicaps = usual, handicaps
        self.simulate, self.caution = simulate, caution
        self.results: dict[MoveT, list[float]] = defaultdict(list)

    def run(self, rivals: Sequence[MoveT], simulations: int) -> MoveT:
        """The best move. A rival must be clearly better than the usual one."""
        rivals, results = list(rivals), self.results
        if simulations <= len(rivals):
            return self.usual
        for rounds_left in range(max(len(rivals) - 1, 0).bit_length() + 1, 0, -1):
            runners = (self.usual, *rivals)
            affordable = simulations // len(runners)
            for _ in range(min(max(affordable // rounds_left, 1), affordable)):
                for move in runners:
                    results[move].append(self.simulate(move, len(results[move])))
                simulations -= len(runners)
            rivals.sort(key=lambda move: (move not in self.handicaps, -self._value(move)))
            del rivals[(len(rivals) + 1) // 2 :]
        if rivals and (best := rivals[0]) in self.handicaps:
            gain = self._value(best) - self._value(self.usual)
            if gain > self.caution * self._error(best) + _ROUNDING:
                return best
        return self.usual

    def ranking(self, winner: MoveT) -> tuple[tuple[MoveT, float], ...]:
        """Each move with its value, best first. One that lost the race is never put higher."""
        values = {move: self._value(move) for move in self.results}
        order = sorted(values, key=lambda move: (move != winner, -values[move]))
        return tuple([(move, min(values[move], values[winner])) for move in order])

    def _value(self, move: MoveT) -> float:
        """From 0 to 1. It starts from the usual move's mean, which has met the most worlds."""
        chance = fmean(self.results[self.usual]) + fmean(self._gains(move))
        return _handicapped(min(max(chance, 0.0), 1.0), self.handicaps.get(move, 0.0))

    def _gains(self, move: MoveT) -> list[float]:
        """How much better than the usual move it did in each world."""
        pairs = zip(self.results[move], self.results[self.usual], strict=False)
        return [new - old for new, old in pairs]

    def _error(self, move: MoveT) -> float:
        """The standard error of its mean gain."""
        gains = self._gains(move)
        if len(gains) == 1:
            return 1.0  # One world says nothing of the others.
        mean = fmean(gains)
        squares = sum([(gain - mean) ** 2 for gain in gains])
        return math.sqrt(squares / (len(gains) - 1) / len(gains))


def _handicapped(chance: float, handicap: float) -> float:
    """The chance to win, with the handicap off the log of its odds. What is certain stays so."""
    weight = chance * math.exp(-handicap)
    return weight / (weight + (1 - chance)) if chance < 1 else 1.0
