"""`toward=`: going on from the best positions so far."""

from collections.abc import Callable
from math import isnan
from numbers import Real
from typing import Any, Final

import attrs

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.text import shown
from tabletop_rules.testing.lines import AnyStep
from tabletop_rules.testing.pickers import MovePicker
from tabletop_rules.testing.searching import Hit, Search
from tabletop_rules.testing.starts import Start

_STRIDES: Final = (5, 20, 80, 200)
_SLIPS: Final = (1, 1, 10, None)  # How many moves in a row a line may spend below its camp.
_HEIGHTS: Final = 60  # Lower ones are kept, since the highest may be a dead end.
_AT_EACH_HEIGHT: Final = 6
_DEAD_END: Final = (
    8_000  # After this much work for nothing, and as much as the climb took, start anew.
)


@attrs.frozen(eq=False)
class _Camp:
    """A position to go on from, and the player who got there."""

    given: Start
    step: AnyStep
    player: MovePicker


@attrs.define
class Climb:
    search: Search
    toward: Callable[[Any], float]
    highest: float | None = None
    _camps: dict[float, list[_Camp]] = attrs.Factory(dict)
    _stalled: int = 0  # Lines since the last new height.

    def hit(self, until: int) -> Hit | None:
        """The first line that meets the goal, before that much work is done in all."""
        search, hit = self.search, None
        began = gained = search.work
        while not hit and search.work < until:
            gained = gained if self._stalled else search.work
            if search.work - gained > max(gained - began, _DEAD_END):
                self._camps.clear()
                began = gained = search.work
            self._stalled += 1
            hit = self._go_on(self._foothold())
            for height in sorted(self._camps)[:-_HEIGHTS]:
                del self._camps[height]
        return hit

    def _foothold(self) -> _Camp:
        """A high position. The longer nothing is gained, the further down it may be."""
        search, heights = self.search, sorted(self._camps, reverse=True)
        down = int(search.rng.expovariate(1 / (0.2 + self._stalled / 60)))
        if down >= len(heights) or search.rng.random() < 0.05:
            given, start = search.fresh()
            return _Camp(given, search.begin(start), search.player())
        camp = search.rng.choice(self._camps[heights[down]])
        return camp if search.rng.random() < 0.5 else attrs.evolve(camp, player=search.player())

    def _go_on(self, camp: _Camp) -> Hit | None:
        search, rng = self.search, self.search.rng
        limit = camp.step.match.move_count + rng.choice(_STRIDES) * (1 + self._stalled // 100)
        patience, floor, slipped = rng.choice(_SLIPS), self._height(camp.step), 0
        passed: dict[float, list[AnyStep]] = {}
        for step in search.steps(camp.step, camp.player, limit):
            if search.goal(step):
                return Hit(camp.given, step)
            height = self._height(step)
            passed.setdefault(height, []).append(step)
            floor, slipped = max(floor, height), slipped + 1 if height < floor else 0
            if slipped == patience:
                break
        self.highest = floor if self.highest is None else max(self.highest, floor)
        for height, steps in passed.items():
            # The step that first reached this height, or else a later one, to cross a plateau.
            step = rng.choice(steps) if height in self._camps and rng.random() < 0.5 else steps[0]
            if step is not camp.step or height not in self._camps:
                self._keep(height, _Camp(camp.given, step, camp.player))
        return None

    def _keep(self, height: float, camp: _Camp) -> None:
        match = camp.step.match
        if match.to_move is None or match.move_count >= self.search.max_moves:
            return
        if not self._camps or height > max(self._camps):
            self._stalled = 0
        camps = self._camps.setdefault(height, [])
        camps.append(camp)
        if len(camps) > _AT_EACH_HEIGHT:
            camps.sort(key=lambda each: each.step.match.move_count)
            del camps[self.search.rng.randrange(2, len(camps))]  # The two quickest stay.

    def _height(self, step: AnyStep) -> float:
        height = self.toward(step.after)
        if not isinstance(height, Real) or isnan(height):
            raise SetupError("toward", f"must give a number for every state, not {shown(height)}")
        return height
