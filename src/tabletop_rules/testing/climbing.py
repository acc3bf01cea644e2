"""`toward=`: many lines advance side by side, and the low ones give way to copies of the high."""

from collections.abc import Callable
from itertools import cycle
from math import inf, isnan
from numbers import Real
from typing import Any, Final, NamedTuple

import attrs

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.text import shown
from tabletop_rules.testing.engine import AnyStep
from tabletop_rules.testing.habits import Picker
from tabletop_rules.testing.searching import Search

# How many lines, how many moves they make between comparisons, and how many with no new height.
# Few lines climb far and cross a plateau, many find a narrow path, and a long stride crosses a dip.
_PARTIES: Final = ((12, 4, 400), (100, 1, 80), (4, 32, 1_500), (30, 16, 300), (300, 2, 80))
_RIVALS: Final = 2


class _Line(NamedTuple):
    height: float
    step: AnyStep
    player: Picker


@attrs.define
class Climb:
    search: Search
    toward: Callable[[Any], float]
    highest: float = -inf

    def hit(self, until: int) -> AnyStep | None:
        """The first line that meets the goal, before that much work is done in all."""
        hit, parties = None, cycle(_PARTIES)
        while not hit and self.search.work < until:
            hit = self._attempt(*next(parties), until)
        return hit

    def _attempt(self, width: int, stride: int, patience: int, until: int) -> AnyStep | None:
        search, rng = self.search, self.search.rng
        lines = [_Line(0, search.opening(search.start()), search.anyone()) for _ in range(width)]
        depth, best, gained = 0, -inf, 0
        while lines and search.work < until and depth < gained + max(gained // 2, patience):
            depth, advanced = depth + stride, []
            for _, start, player in lines:
                step = start
                for step in search.line(start.match, player, depth):
                    if search.meets(step):
                        return step
                height = self._height(step)
                if step.match.move_count == depth and step.match.to_move is not None:
                    advanced.append(_Line(height, step, player))
            if advanced and (top := max(line.height for line in advanced)) > best:
                best, gained = top, depth
            lines = advanced + rng.choices(advanced, k=width - len(advanced)) if advanced else []
            lines = [self._better(line, rng.choices(lines, k=_RIVALS)) for line in lines]
        return None

    def _better(self, line: _Line, rivals: list[_Line]) -> _Line:
        """A tie keeps the line, so that a plateau costs no variety."""
        rival = max(rivals, key=lambda each: each.height)
        if rival.height <= line.height:
            return line
        keeps_player = self.search.rng.random() < 0.5
        return rival if keeps_player else rival._replace(player=self.search.anyone())

    def _height(self, step: AnyStep) -> float:
        height = self.toward(step.after)
        if not isinstance(height, Real) or isnan(height):
            raise SetupError("toward", f"must give a number for every state, not {shown(height)}")
        self.highest = max(self.highest, height)
        return height
