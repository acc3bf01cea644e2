"""Sharing the simulations among the moves, by sequential halving.

Every move is tried in the same worlds, and the worse half is dropped each round. With few
simulations, comparing like with like finds more than UCB does.
"""

import math
from collections.abc import Callable, Sequence
from typing import Final, Generic

from tabletop_rules.core.protocol import MoveT

_ROUNDING: Final = 1e-9


class Race(Generic[MoveT]):
    """The heuristic's `usual` move against its rivals. It stays in to the end."""

    def __init__(
        self,
        usual: MoveT,
        rivals: Sequence[MoveT],
        value: Callable[[MoveT, int], float],
        caution: float,
    ) -> None:
        self.usual, self.rivals, self.value, self.caution = usual, rivals, value, caution
        self.results: dict[MoveT, list[float]] = {move: [] for move in (usual, *rivals)}

    def run(self, simulations: int) -> MoveT:
        """The best move. A rival must be clearly better than the usual one."""
        rivals, results = list(self.rivals), self.results
        for rounds_left in range(max(len(rivals) - 1, 0).bit_length() + 1, 0, -1):
            runners = (self.usual, *rivals)
            affordable = simulations // len(runners)
            for _ in range(min(max(affordable // rounds_left, 1), affordable)):
                for move in runners:
                    results[move].append(self.value(move, len(results[move])))
                simulations -= len(runners)
            rivals.sort(key=lambda move: -sum(results[move]))
            del rivals[(len(rivals) + 1) // 2 :]
        if rivals and results[rivals[0]]:
            gain, error = self._gain(rivals[0])
            if gain > self.caution * error + _ROUNDING:
                return rivals[0]
        return self.usual

    def ranking(self, winner: MoveT) -> tuple[tuple[MoveT, float], ...]:
        """Each move with its value, best first. One that lost the race is never put higher."""
        usual = self.results[self.usual]
        values = {move: sum(usual) / len(usual) + self._gain(move)[0] for move in self.results}
        best = min(max(values[winner], 0.0), 1.0)
        order = sorted(values, key=lambda move: (move != winner, -values[move]))
        return tuple([(move, min(max(values[move], 0.0), best)) for move in order])

    def _gain(self, move: MoveT) -> tuple[float, float]:
        """How much better than the usual move it did in the same worlds, and the standard error."""
        pairs = zip(self.results[move], self.results[self.usual], strict=False)
        gains = [new - old for new, old in pairs]
        mean = sum(gains) / len(gains)
        if len(gains) == 1:
            return mean, 1.0  # One world says nothing of the others.
        squares = sum([(gain - mean) ** 2 for gain in gains])
        return mean, math.sqrt(squares / (len(gains) - 1) / len(gains))
