"""What makes Hypothesis shrink a failure to a short, plain match.

It earns its place: without it, five of twelve failures stayed at 150 moves or more.

Hypothesis keeps a change if the test still fails and the choices are fewer, or as many and lower.
Taking a move out of a game spoils those after it, so the choices are not the moves:

- Tickets come first. The start and the play are each rolled from a hash, so every ticket that the
  shrinker lowers tries another match. It stops at the same kind of move as the last one did.
- A drop that is zero takes away one option, or one field of the setup.
- Ballast comes last: choices that decide nothing, and are as many as the match is large. So no
  change to a longer match is ever kept.
"""

from functools import lru_cache
from math import log
from random import Random
from typing import Final

import attrs
from hypothesis import strategies as st

from tabletop_rules.core.dice import Dice
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.starts import Change, Start, clutter

# A ticket is a character, of few values: the shrinker goes on for as long as it can lower one,
# and after lowering an integer it would try in vain to delete each choice of the ballast. These
# are in no program's constants, which Hypothesis would mix in even under a seed.
_DIGITS: Final = "".join(map(chr, range(0x2460, 0x2470)))
# All in one text, or Hypothesis would spend most examples on copying one text over another.
_TICKETS: Final = st.text(_DIGITS, min_size=30, max_size=30)
_DROPS: Final = st.binary(min_size=17, max_size=17)

# An example's most moves: over half are short, and three in sixteen run to the end.
_CAPS: Final = (0, 2, 4, 6, 8, 10, 13, 16, 22, 30, 60, 150, 500)
_SHORT: Final = 60
TINY: Final = 4

# Up to each length, the ballast for a move. What a move has beyond 1 lets clutter break ties.
_BALLAST: Final = ((4, 7), (9, 6), (14, 3), (40, 1))
_GROWTH: Final = 1.08  # Past those, a choice stands for this much more: each slows the shrinking.


@attrs.frozen
class Tickets:
    drops: bytes
    start: str
    play: str
    stop: str
    players: int
    within: int
    cap: int

    @staticmethod
    def drawn(draw: st.DrawFn) -> "Tickets":
        """Hypothesis lowers from the end, and a low cap makes each later try cheap."""
        drops, text = draw(_DROPS), draw(_TICKETS)
        return Tickets(drops, text[:16], text[16:-4], text[-4], *map(_DIGITS.index, text[-3:]))

    def limit(self, max_moves: int) -> int:
        """From half the cap to all of it, so that a failure can shrink to a length between two."""
        cap = min([*_CAPS[self.cap :], max_moves])
        return min(cap * (10 + self.within) // 20, cap)

    def rng(self, purpose: object) -> Random:
        return Random(f"{purpose}{self.start}{self.play}")

    def opening(self, given: Start, attempt: int = 0) -> tuple[Start, int]:
        """A start and a seed."""
        rng, seed = Random(f"{attempt}{self.start}"), Dice(self.rng(attempt).randint)
        # Lowering this ticket changes nothing until it rules out the present number of players.
        counts = Random(rng.random())

        def players(low: int, high: int) -> int:
            while (pick := counts.randint(low, high)) > low + self.players:
                pass
            return pick

        start = given.completed(lambda part: Dice(players if part == "players" else rng.randint))
        return start, seed.number(0, 2**256 - 1 if seed.chance(1) else 9999)

    def to_drop(self, match: AnyMatch, given: Start) -> list[Change]:
        """Only from a short match, since what makes a long one short may be among them."""
        if 0 not in self.drops or match.move_count > _SHORT:
            return []
        drops = self.rng("drops").sample(self.drops, len(self.drops))
        extras = zip(Start.of(match).extras(given), drops, strict=False)
        return [change for change, drop in extras if not drop]

    def ballast(self, match: AnyMatch, dropped: int) -> st.SearchStrategy[object]:
        """A zero that drops nothing weighs, to be saved for later, until the match is tiny."""
        idle = self.drops.count(0) - dropped if match.move_count > TINY else 0
        return _choices(_weight(match.move_count, clutter(match)) + idle)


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
