"""What makes Hypothesis shrink a failure to a short, plain match.

It earns its place: without it, five of twelve failures stayed at 150 moves or more.

Hypothesis keeps a change if the test still fails and the choices are fewer, or as many and lower.
Taking a move out of a game spoils those after it, so the choices are not the moves:

- Tickets come first. Each part of the example is rolled from a hash of its own tickets and the
  shared ones. So lowering a ticket tries another deal, say, under the same options and setup.
- Spares decide nothing until one is zero, and then they swap a long example for a fresh short one.
  Tickets can all run down to zero on a long failure, and leave nothing to try. Spares cannot: the
  shrinker tries each at zero and settles for one, which also renews its patience.
- A drop that is zero takes away one option, or one field of the setup.
- Ballast comes last: choices that decide nothing, and are as many as the match is large. So no
  change to a longer match is ever kept.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache
from math import log
from random import Random
from typing import Any, Final

import attrs
from hypothesis import strategies as st

from tabletop_rules.core.dice import Dice
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.starts import Change, Start, clutter

# A ticket is a character, of few values: the shrinker goes on for as long as it can lower one,
# and after lowering an integer it would try in vain to delete each choice of the ballast. These
# are in no program's constants, which Hypothesis would mix in even under a seed.
_DIGITS: Final = "".join(map(chr, range(0x2460, 0x2480)))
_PARTS: Final = {"shared": 5, "players": 1, "options": 2, "setup": 2, "play": 1, "stop": 1}

# An example's most moves lie in one of these bands. Two more run to the end.
_BANDS: Final = (0, 4, 8, 13, 20, 30, 60, 150, 500)
_SPARE_BANDS: Final = (2, 3, 4, 4)  # From 8 to 30 moves.
_SPARES_HASHED: Final = 4  # Those before the zero. Each costs the shrinker some 25 more tries.

# Up to each length, the ballast for a move. What a move has beyond 1 lets clutter break ties.
_BALLAST: Final = ((4, 7), (9, 6), (14, 3), (40, 1))
_GROWTH: Final = 1.08  # Past those, a choice stands for this much more: each slows the shrinking.


def _tickets(count: int, values: int = 16) -> st.SearchStrategy[str]:
    return st.text(_DIGITS[:values], min_size=count, max_size=count)


@attrs.frozen
class Tickets:
    drops: bytes
    spares: bytes
    parts: tuple[str, ...]
    within: str
    band: str

    @cached_property
    def spare(self) -> str:
        """Empty unless one is in use. A short example can shed them all."""
        if 0 not in self.spares or not (self._is_long or any(self.spares)):
            return ""
        place = self.spares.index(0)
        return f"{place}{self.spares[:place][-_SPARES_HASHED:].hex()}"

    @property
    def _is_long(self) -> bool:
        return _DIGITS.index(self.band) > max(_SPARE_BANDS)

    def limit(self, max_moves: int) -> int:
        """The most moves for this example. Over half are short, and a sixth run to the end."""
        band, within = _DIGITS.index(self.band), _DIGITS.index(self.within)
        if self.spare and self._is_long:
            rng = Random(self.spare)
            band, within = rng.choice(_SPARE_BANDS), rng.randrange(len(_DIGITS))
        low, high, *_ = (*_BANDS[band:], max_moves, max_moves)
        return min(low + max(high - low, 0) * within // len(_DIGITS), max_moves)

    def rng(self, part: str, attempt: int = 0) -> Random:
        return Random(f"{part}{attempt}{self._of('shared')}{self._of(part)}{self.spare}")

    def start(self, given: Start, attempt: int = 0) -> tuple[Start, int]:
        """A start and a seed."""
        seed = Dice(self.rng("play", attempt).randint)
        start = given.completed(lambda part: Dice(self._numbers(part, attempt)))
        return start, seed.number(0, 2**256 - 1 if seed.chance(1) else 9999)

    def to_drop(self, match: AnyMatch, given: Start) -> list[Change]:
        """Only from a short match, since what makes a long one short may be among them."""
        if 0 not in self.drops or match.move_count > _BANDS[6]:
            return []
        drops = self.rng("shared", 1).sample(self.drops, len(self.drops))
        extras = zip(Start.of(match).extras(given), drops, strict=False)
        return [change for change, drop in extras if not drop]

    def ballast(self, match: AnyMatch, dropped: int) -> st.SearchStrategy[object]:
        """A zero that drops nothing weighs, to be saved for later, until the match is tiny."""
        idle = self.drops.count(0) - dropped if match.move_count > _BANDS[1] else 0
        return _choices(_weight(match.move_count, clutter(match)) + idle)

    def _of(self, part: str) -> str:
        return self.parts[list(_PARTS).index(part)]

    def _numbers(self, part: str, attempt: int) -> Callable[[int, int], int]:
        """Tickets at zero mostly give the plainest choices. Not always, or that would be final."""
        rng = self.rng(part, attempt)
        if self.spare and self.rng("shared").random() < 0.7:  # The plainest has been tried.
            tries = 2 if part == "players" else 1  # A small table gets further in a few moves.
            return lambda low, high: min(rng.randint(low, high) for _ in range(tries))
        lowest = not attempt and not self._of(part).strip(_DIGITS[0])
        plain = lowest and (not self._of("shared").strip(_DIGITS[0]) or rng.random() < 0.6)
        return min if plain else rng.randint


TICKETS: Final[tuple[st.SearchStrategy[Any], ...]] = (
    st.binary(min_size=17, max_size=17),
    st.binary(min_size=48, max_size=48),  # By chance, one draw in six has a zero.
    st.tuples(*map(_tickets, _PARTS.values())),
    _tickets(1, len(_DIGITS)),
    _tickets(1, len(_BANDS) + 2),
)
"""The fields of `Tickets`. Hypothesis lowers from the end, and a low limit makes each try cheap."""


def _weight(length: int, clutter: int) -> int:
    total = done = 0
    clutter = min(clutter, 2 + clutter // 2)  # Coarser as it grows, since there is little room.
    for upto, weight in _BALLAST:
        if length < upto:
            return total + (length - done) * weight + min(clutter, weight - 1)
        total, done = total + (upto - done) * weight, upto
    return total + int(log(length / done, _GROWTH))


@lru_cache(maxsize=256)
def _choices(count: int) -> st.SearchStrategy[object]:
    """In nested blocks, since the shrinker is slow to find that many siblings are in order."""
    one = st.integers(0, 0)
    four = st.tuples(*[one] * 4)
    sixteen = st.tuples(*[four] * 4)
    return st.tuples(*[sixteen] * (count // 16), *[four] * (count % 16 // 4), *[one] * (count % 4))
