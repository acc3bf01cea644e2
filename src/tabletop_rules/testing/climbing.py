"""`toward=`: going on from the best positions so far."""

from collections.abc import Callable
from math import isnan
from numbers import Real
from typing import Any, Final

import attrs

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.text import shown
from tabletop_rules.testing.lines import AnyStep
from tabletop_rules.testing.searching import Hit, Search
from tabletop_rules.testing.starts import Start

_STRIDES: Final = (5, 20, 80, 200)
_HEIGHTS: Final = 60  # Lower ones are kept, since the highest may be a dead end.
_AT_EACH_HEIGHT: Final = 6


@attrs.define
class Climb:
    search: Search
    toward: Callable[[Any], float]
    highest: float | None = None
    _camps: dict[float, list[tuple[Start, AnyStep]]] = attrs.Factory(dict)
    _stalled: int = 0

    def hit(self, until: int) -> Hit | None:
        """The first line that meets the goal, before that much work is done in all."""
        search = self.search
        while search.work < until:
            given, first = self._foothold()
            limit = first.match.move_count + search.rng.choice(_STRIDES) * (1 + self._stalled // 60)
            self._stalled += 1
            passed: dict[float, list[AnyStep]] = {}
            for step in search.steps(first, search.player(), limit):
                if search.goal(step):
                    return Hit(given, step)
                passed.setdefault(self._height(step), []).append(step)
            for height, steps in passed.items():
                self._camp(height, given, steps)
            for height in sorted(self._camps)[:-_HEIGHTS]:
                del self._camps[height]
        return None

    def _foothold(self) -> tuple[Start, AnyStep]:
        """A high position. The longer nothing is gained, the further down it may be."""
        rng, heights = self.search.rng, sorted(self._camps, reverse=True)
        down = int(rng.expovariate(1 / (0.3 + self._stalled / 25)))
        if down >= len(heights) or rng.random() < 0.1:
            given, start = self.search.fresh()
            return given, self.search.begin(start)
        return rng.choice(self._camps[heights[down]])

    def _camp(self, height: float, given: Start, steps: list[AnyStep]) -> None:
        """Keep the step that first reached this height, or a later one, to cross a plateau."""
        rng = self.search.rng
        if self.highest is None or height > self.highest:
            self.highest = height
        step = steps[0] if height not in self._camps or rng.random() < 0.5 else rng.choice(steps)
        if step.match.to_move is None or step.match.move_count >= self.search.max_moves:
            return
        if not self._camps or height > max(self._camps):
            self._stalled = 0
        camp = self._camps.setdefault(height, [])
        if any(step is other for _, other in camp):
            return
        camp.append((given, step))
        if len(camp) > _AT_EACH_HEIGHT:
            camp.sort(key=lambda entry: entry[1].match.move_count)
            del camp[rng.randrange(2, len(camp))]  # The two quickest stay.

    def _height(self, step: AnyStep) -> float:
        height = self.toward(step.after)
        if not isinstance(height, Real) or isnan(height):
            raise SetupError("toward", f"must give a number for every state, not {shown(height)}")
        return height
