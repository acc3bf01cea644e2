"""Looking for a goal: from many starts, and then for a shorter and plainer way to it."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, Final, NamedTuple, TypeAlias

import attrs

from tabletop_rules.core.dice import Dice
from tabletop_rules.core.errors import SetupError
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.choosing import gives_whole_options
from tabletop_rules.testing.engine import AnyStep, Engine
from tabletop_rules.testing.habits import Picker, following
from tabletop_rules.testing.starts import Change, Start, clutter

Goal: TypeAlias = Callable[[AnyStep], object]

WORK: Final = 320_000
"""Of a whole search, in moves."""
_SHORT: Final = 20


class _Way(NamedTuple):
    share: int
    limit: int | None
    player: Callable[[Engine], Picker] = Engine.anyone
    normal: bool = False


_WAYS: Final = (
    _Way(2, _SHORT),
    _Way(1, 60),
    _Way(1, 300),
    _Way(1, None),
    # What a plain loop would do: many deals, and whole games. Bots end the games that it cannot.
    _Way(2, 1, Engine.uniform, normal=True),
    _Way(1, 8, Engine.uniform, normal=True),
    _Way(5, None, Engine.uniform, normal=True),
    _Way(3, None, Engine.skilled, normal=True),
)


def size(match: AnyMatch) -> tuple[int, int, int]:
    return match.move_count, clutter(match), len(str(match.seed))


@attrs.define(eq=False)
class Search(Engine):
    """An engine with a goal. A *hit* is the first step of a line at which the goal holds."""

    goal: Goal
    positions: int = attrs.field(default=0, init=False)
    _spent: dict[_Way, float] = attrs.field(factory=lambda: dict.fromkeys(_WAYS, 0), init=False)

    def meets(self, step: AnyStep) -> object:
        self.positions += 1
        return self.goal(step)

    def play(self, first: AnyStep, player: Picker, limit: int) -> AnyStep | None:
        for step in chain([first], self.line(first.match, player, limit)):
            if self.meets(step):
                return step
        return None

    def hit(self, until: int) -> AnyStep | None:
        """The next one from a fresh start, before that much work is done in all."""
        hit, spent = None, self._spent
        while not hit and self.work < until:
            way, before = min(spent, key=spent.__getitem__), self.work
            first = self.opening(self.start(normal=way.normal), normal=way.normal)
            hit = self.play(first, way.player(self), way.limit or self.max_moves)
            spent[way] = 0 if hit else spent[way] + (self.work - before) / way.share
        return hit

    def shortened(self, best: AnyStep, until: int, patience: int) -> AnyStep:
        """Vary the best line and keep each gain. Once it is short, stop when gains dry up."""
        least, gained = size(best.match), self.work
        while self.work < until and least > (0, 0, 1):
            length = best.match.move_count
            if length <= _SHORT and self.work > gained + patience:
                break
            hit = self.varied(best, length) if self.rng.random() < 0.7 else None
            limit = min(length, self.rng.choice((_SHORT, 60)))
            hit = hit or self.play(self.opening(self.start()), self.anyone(), limit)
            if hit and (new := size(hit.match)) <= least:
                best, least, gained = hit, new, self.work if new[:2] < least[:2] else gained
        for change in Start.of(best.match).extras(self.givens[0]):
            best = self.without(best, [change])
        return best

    def varied(self, hit: AnyStep, limit: int) -> AnyStep | None:
        """A line like this one, with another start, another seed or other moves."""
        rng, given = self.rng, self.givens[0]
        start, seed, script = Start.of(hit.match), hit.match.seed, hit.match.moves
        match rng.randrange(7):
            case 0:
                extras = start.extras(given)
                some = rng.sample(extras, min(len(extras), rng.randint(1, 2)))
                start = start.without(some, given)
            case 1:
                start = self._rechosen(start)
            case 2:
                start, seed = self._rechosen(start), rng.randrange(1_000)
                script = script[-rng.randint(1, _SHORT) :]
            case 3:
                seed = rng.randrange(rng.choice((10, 1_000)))
            case 4:
                script = script[: rng.randint(0, len(script))]
            case _:
                gap = rng.randint(1, max(rng.choice((4, 12, len(script) // 2)), 1))
                place = rng.randint(0, max(len(script) - gap, 0))
                script = script[:place] + script[place + gap :]
        return self._replayed(start, seed, script, limit)

    def without(self, hit: AnyStep, changes: Collection[Change]) -> AnyStep:
        """The hit less these changes, if its line can do without them."""
        match = hit.match
        start = Start.of(match).without(changes, self.givens[0])
        return self._replayed(start, match.seed, match.moves, match.move_count) or hit

    def _replayed(
        self, start: Start, seed: int, script: Sequence[Any], limit: int
    ) -> AnyStep | None:
        player = self.anyone() if self.policy else following(script, self.anyone(), self.rng)
        return self.play(self.opening(start, seed), player, limit)

    def _rechosen(self, old: Start) -> Start:
        """With some of the open parts chosen again, often as the simplest."""
        rng, given = self.rng, self.givens[0]
        parts = rng.choice((["players"], ["players", "setup"], ["options", "setup"], ["setup"]))
        if "players" in parts and gives_whole_options(self.game, old.players):
            parts = ["players", "options", "setup"]  # The game's own were made for that number.
        reopened: dict[str, Any] = dict.fromkeys(filter(given.is_open, parts))
        start = attrs.evolve(old, **reopened)
        with suppress(SetupError):
            start = start.completed(lambda part: Dice(min if rng.random() < 0.3 else rng.randint))
            if start.players <= old.players or rng.random() < 0.2:
                return old if start.fault() else start
            return self._rechosen(old)  # A small table gets further in a few moves.
        return old
