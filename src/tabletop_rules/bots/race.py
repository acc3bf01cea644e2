"""Sharing the simulations among the moves, by sequential halving.

Every move is tried in the same worlds, and the worse half is dropped each round. With few
simulations, comparing like with like finds more than UCB does.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import Final, Generic, NamedTuple, Self

from tabletop_rules.core.protocol import MoveT

_ROUNDING: Final = 1e-9
_CLEAR: Final = 2.5


class Gain(NamedTuple):
    """How much better one move did than another in the same worlds, with the standard error."""

    mean: float
    error: float

    @classmethod
    def of(cls, results: Sequence[float], others: Sequence[float]) -> Self:
        gains = [new - old for new, old in zip(results, others, strict=False)]
        mean, worlds = fmean(gains), len(gains)
        if worlds == 1:
            return cls(mean, 1.0)  # One world says nothing of the others.
        squares = sum([(gain - mean) ** 2 for gain in gains])
        return cls(mean, math.sqrt(squares / (worlds - 1) / worlds))

    @property
    def is_clear(self) -> bool:
        return self.mean > _CLEAR * self.error + _ROUNDING


class Race(Generic[MoveT]):
    """The heuristic's `usual` move against its rivals. It stays in to the end.

    A rival that is not among the `handicaps` cannot win a `run`.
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
        if simulations <= len(rivals):
            return self.usual
        last = self._last(rivals, simulations, lambda m: (m in self.handicaps, self._merit(m)))
        return last if self._is_preferred(last) else self.usual

    def rank(self, rivals: Sequence[MoveT], simulations: int) -> list[tuple[MoveT, float]]:
        """Each move with its chance to win, best first. Handicaps only settle a close finish.

        So a later move may seem better than the first, though not clearly.
        """
        last = self._last(rivals, simulations, lambda move: (True, self._chance(move)))
        best = last if self._is_preferred(last) or self._gain(last).is_clear else self.usual
        chances = {move: self._certainty_or_chance(move) for move in self.results}
        return sorted(chances.items(), key=lambda each: (each[0] != best, -each[1]))

    def _last(
        self, rivals: Sequence[MoveT], simulations: int, key: Callable[[MoveT], tuple[bool, float]]
    ) -> MoveT:
        """The rival that stays in longest, if there is any."""
        rivals, results = list(rivals), self.results
        for rounds_left in range(max(len(rivals) - 1, 0).bit_length() + 1, 0, -1):
            runners = (self.usual, *rivals)
            affordable = simulations // len(runners)
            for _ in range(min(max(affordable // rounds_left, 1), affordable)):
                for move in runners:
                    results[move].append(self.simulate(move, len(results[move])))
                simulations -= len(runners)
            rivals.sort(key=key, reverse=True)
            del rivals[(len(rivals) + 1) // 2 :]
        return rivals[0] if rivals else self.usual

    def _is_preferred(self, move: MoveT) -> bool:
        margin = self.caution * self._gain(move).error + _ROUNDING
        return move in self.handicaps and self._merit(move) > self._merit(self.usual) + margin

    def _merit(self, move: MoveT) -> float:
        """Its chance, with the handicap off the log of the odds. What is certain stays so."""
        chance = self._chance(move)
        weight = chance * math.exp(-self.handicaps.get(move, 0.0))
        return weight / (weight + (1 - chance)) if chance < 1 else 1.0

    def _chance(self, move: MoveT) -> float:
        """It starts from the usual move's mean, which has met the most worlds."""
        return min(max(fmean(self.results[self.usual]) + self._gain(move).mean, 0.0), 1.0)

    def _certainty_or_chance(self, move: MoveT) -> float:
        """A move that did the same in every world owes nothing to the luck of the usual one."""
        first, *rest = self.results[move]
        return first if set(rest) == {first} else self._chance(move)

    def _gain(self, move: MoveT) -> Gain:
        return Gain.of(self.results[move], self.results[self.usual])
