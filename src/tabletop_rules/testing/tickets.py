"""The choices of one example, laid out so that Hypothesis shrinks towards a short, plain match.

Hypothesis keeps a change if the test still fails and the choices are fewer, or as many and lower.
Taking a move out of a game spoils those after it, so the choices are not the moves:

- Tickets come first. Each part of the example is rolled from a hash of its own tickets and the
  shared ones. So lowering a ticket tries another deal, say, under the same options and setup.
- Ballast comes last: choices that decide nothing, and are as many as the match is large. So no
  change to a longer match is ever kept.
"""

from math import log
from random import Random
from typing import Final

import attrs
from hypothesis import strategies as st

from tabletop_rules.testing.dice import Dice, numbers
from tabletop_rules.testing.starts import Start

_PARTS: Final = {
    "shared": 3,
    "players": 1,
    "options": 2,
    "setup": 2,
    "tidy": 2,
    "play": 2,
    "stop": 2,
}
_TICKET: Final = st.integers(0, 2**16 - 1)
_NOTHING: Final = st.integers(0, 0)

# An example's most moves lie in one of these bands. Hypothesis first lowers choices of 10 or less.
_BANDS: Final = (0, 4, 8, 13, 20, 30, 60, 150, 500)
_LAST_BAND: Final = 10  # Those past the table run to `max_moves`.
_WITHIN: Final = 63

# Up to each length, the ballast for a move. What a move has beyond 1 lets clutter break ties.
_BALLAST: Final = ((4, 7), (9, 6), (14, 3), (40, 1))
_GROWTH: Final = 1.08  # Past those, a choice stands for this much more: each slows the shrinking.


@attrs.frozen
class Tickets:
    band: int
    within: int
    parts: dict[str, tuple[int, ...]]

    @staticmethod
    def drawn(draw: st.DrawFn) -> "Tickets":
        parts = {part: tuple(draw(_TICKET) for _ in range(size)) for part, size in _PARTS.items()}
        # Last, since Hypothesis lowers from the end, and a low limit makes every later try cheap.
        within, band = draw(numbers(0, _WITHIN)), draw(numbers(0, _LAST_BAND))
        return Tickets(band, within, parts)

    def limit(self, max_moves: int) -> int:
        """The most moves for this example. About half are short, and a fifth run to the end."""
        low, high, *_ = (*_BANDS[self.band :], max_moves, max_moves)
        return min(low + max(high - low, 0) * self.within // (_WITHIN + 1), max_moves)

    def rng(self, part: str, attempt: int = 0) -> Random:
        return Random(f"{part}{attempt}{self.parts['shared']}{self.parts[part]}")

    def start(self, given: Start, attempt: int = 0) -> tuple[Start, int]:
        """A start and a seed. With every ticket at zero, they are the plainest."""
        if not attempt and not any(map(any, self.parts.values())):
            return given.completed(Dice(min)), 0
        players, options, setup, seed = (
            Dice(self.rng(part, attempt).randint)
            for part in ("players", "options", "setup", "play")
        )
        start = given.with_players(players).with_options(options).with_setup(setup)
        tidy = self.rng("tidy", attempt)
        if share := tidy.choice((0, 0, 0, 0.3, 0.5, 0.8)):
            start = start.without([c for c in start.needless(given) if tidy.random() < share])
        return start, seed.number(0, 2**256 - 1 if seed.chance(1) else 9999)


@attrs.define
class Ballast:
    """Drawn as a line grows, so that Hypothesis can break off one that is too long to keep."""

    draw: st.DrawFn
    drawn: int = 0

    def at_least(self, length: int, clutter: int = 0) -> None:
        while self.drawn < _ballast(length, clutter):
            self.draw(_NOTHING)
            self.drawn += 1


def _ballast(length: int, clutter: int) -> int:
    total = done = 0
    for upto, weight in _BALLAST:
        if length < upto:
            return total + (length - done) * weight + min(clutter, weight - 1)
        total, done = total + (upto - done) * weight, upto
    return total + int(log(length / done, _GROWTH))
