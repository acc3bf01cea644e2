"""The choices of one example, laid out so that Hypothesis shrinks towards a short, plain match.

Hypothesis keeps a change if the test still fails and the choices are fewer, or as many and lower.
Taking a move out of a game spoils those after it, so the choices are not the moves:

- Tickets come first. Each part of the example is rolled from a hash of its own tickets and the
  shared ones. So lowering a ticket tries another deal, say, under the same options and setup.
- Spare tickets decide nothing until one is zero, and then they swap a long example for a fresh
  short one. The others can all run down to zero on a long failure, and leave nothing to try. These
  cannot: the shrinker tries each at zero and settles for one, which also renews its patience.
- Ballast comes last: choices that decide nothing, and are as many as the match is large. So no
  change to a longer match is ever kept.
"""

from collections.abc import Callable
from math import log
from random import Random
from typing import Final

import attrs
from hypothesis import strategies as st

from tabletop_rules.core.dice import Dice
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.lines import clutter
from tabletop_rules.testing.starts import Change, Start

# A ticket is a character, of few values: the shrinker goes on for as long as it can lower one,
# and after lowering an integer it would try in vain to delete each choice of the ballast.
_DIGITS: Final = "0123456789ABCDEFGHIJKLMNOPQRSTUV"
_PARTS: Final = {
    "shared": 5,
    "players": 1,
    "options": 2,
    "setup": 2,
    "tidy": 2,
    "play": 1,
    "stop": 1,
}
_TICKETS: Final = {n: st.text(_DIGITS[:16], min_size=n, max_size=n) for n in _PARTS.values()}

# In nested blocks, since the shrinker is slow to find that many siblings are in order already.
_ONE: Final = st.integers(0, 0)
_FOUR: Final = st.tuples(*[_ONE] * 4)
_BLOCKS: Final[dict[int, st.SearchStrategy[object]]] = {
    16: st.tuples(*[_FOUR] * 4),
    4: _FOUR,
    1: _ONE,
}

# An example's most moves lie in one of these bands.
_BANDS: Final = (0, 4, 8, 13, 20, 30, 60, 150, 500)
_BAND: Final = st.text(_DIGITS[: len(_BANDS) + 2], min_size=1, max_size=1)  # Two run to the end.
_WITHIN: Final = st.text(_DIGITS, min_size=1, max_size=1)

# By chance, one draw in six has a zero.
_SPARES: Final = st.binary(min_size=48, max_size=48)
_SPARES_HASHED: Final = 4  # Those before the zero. Each costs the shrinker some 25 more tries.
_SPARE_BANDS: Final = (2, 3, 4, 4)  # From 8 to 30 moves.

# Up to each length, the ballast for a move. What a move has beyond 1 lets clutter break ties.
_BALLAST: Final = ((4, 7), (9, 6), (14, 3), (40, 1))
_GROWTH: Final = 1.08  # Past those, a choice stands for this much more: each slows the shrinking.


@attrs.frozen
class Tickets:
    band: int
    within: int
    parts: dict[str, str]
    spare: str = ""  # Empty unless one is in use.

    @staticmethod
    def drawn(draw: st.DrawFn) -> "Tickets":
        spares = draw(_SPARES)
        parts = {part: draw(_TICKETS[size]) for part, size in _PARTS.items()}
        # Last, since Hypothesis lowers from the end, and a low limit makes every later try cheap.
        within, band = _DIGITS.index(draw(_WITHIN)), _DIGITS.index(draw(_BAND))
        long = band > max(_SPARE_BANDS)
        if 0 not in spares or not (long or any(spares)):  # A short example can shed them all.
            return Tickets(band, within, parts)
        place = spares.index(0)
        spare = f"{place}{spares[:place][-_SPARES_HASHED:].hex()}"
        if long:
            rng = Random(spare)
            band, within = rng.choice(_SPARE_BANDS), rng.randrange(len(_DIGITS))
        return Tickets(band, within, parts, spare)

    def limit(self, max_moves: int) -> int:
        """The most moves for this example. Over half are short, and a sixth run to the end."""
        low, high, *_ = (*_BANDS[self.band :], max_moves, max_moves)
        return min(low + max(high - low, 0) * self.within // len(_DIGITS), max_moves)

    def rng(self, part: str, attempt: int = 0) -> Random:
        return Random(f"{part}{attempt}{self.parts['shared']}{self.parts[part]}{self.spare}")

    def dice(self, part: str, attempt: int) -> Dice:
        """Tickets at zero mostly give the plainest choices. Not always, or that would be final."""
        rng = self.rng(part, attempt)
        if self.spare and self.rng("shared").random() < 0.7:  # The plainest has been tried.
            return Dice(_leaning_low(rng) if part == "players" else rng.randint)
        lowest = not attempt and not self.parts[part].strip("0")
        plain = lowest and (not self.parts["shared"].strip("0") or rng.random() < 0.6)
        return Dice(min if plain else rng.randint)

    def start(self, given: Start, attempt: int = 0) -> tuple[Start, int]:
        """A start and a seed."""
        players, options, setup = (self.dice(p, attempt) for p in ("players", "options", "setup"))
        seed = Dice(self.rng("play", attempt).randint)
        start = given.with_players(players).with_options(options).with_setup(setup)
        return start, seed.number(0, 2**256 - 1 if seed.chance(1) else 9999)

    def to_drop(self, start: Start, given: Start) -> list[Change]:
        """Some of the options and setup to do without, so that a failure can shed them."""
        rng = self.rng("tidy")
        share = rng.choice((0, 0, 0, 0.4, 0.7, 0.85))
        return [change for change in start.needless(given) if rng.random() < share] if share else []


def _leaning_low(rng: Random) -> Callable[[int, int], int]:
    """A small table gets further in a few moves."""
    return lambda low, high: min(rng.randint(low, high), rng.randint(low, high))


@attrs.define
class Ballast:
    """Drawn as a line grows, so that Hypothesis can break off one that is too long to keep."""

    draw: st.DrawFn
    drawn: int = 0

    def so_far(self, length: int) -> None:
        self._fill(_ballast(length, 0), max(_BLOCKS))

    def complete(self, match: AnyMatch) -> None:
        for size in _BLOCKS:
            self._fill(_ballast(match.move_count, clutter(match)), size)

    def _fill(self, total: int, size: int) -> None:
        while self.drawn + size <= total:
            self.draw(_BLOCKS[size])
            self.drawn += size


def _ballast(length: int, clutter: int) -> int:
    total = done = 0
    clutter = min(clutter, 2 + clutter // 2)  # Coarser as it grows, since there is little room.
    for upto, weight in _BALLAST:
        if length < upto:
            return total + (length - done) * weight + min(clutter, weight - 1)
        total, done = total + (upto - done) * weight, upto
    return total + int(log(length / done, _GROWTH))
