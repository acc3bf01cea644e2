"""Looking for a goal: from many starts, and then for a shorter and plainer way to it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, Final

import attrs

from tabletop_rules.core.dice import Dice
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.testing.choosing import gives_whole_options
from tabletop_rules.testing.lines import AnyStep, Goal, clutter, following, standing, walk
from tabletop_rules.testing.pickers import MovePicker, Pickers
from tabletop_rules.testing.starts import Change, Start

# Work is counted in moves and not by a clock, so that every run gives the same answer.
COST_OF_A_START: Final = 15
_COST_OF_A_BOTS_MOVE: Final = 3
_SHORT: Final = 20
_LIMITS: Final = (_SHORT, _SHORT, 60, 300, None)  # Lines of each length get equal work.


@attrs.frozen
class Hit:
    """The first step of a line at which the goal holds."""

    given: Start
    step: AnyStep

    @property
    def start(self) -> Start:
        match = self.step.match
        return Start(match.game, match.players, match.options, match.setup)

    @property
    def length(self) -> int:
        return self.step.match.move_count

    @property
    def size(self) -> tuple[int, int]:
        return self.length, clutter(self.step.match)


@attrs.define
class Search:
    """One search, with a count of its work. `givens` are what the caller fixed, in each case."""

    givens: Sequence[Start]
    pickers: Pickers
    goal: Goal
    max_moves: int
    rng: Random = attrs.Factory(lambda: Random(0))
    work: int = 0
    positions: int = 0
    starts: int = 0
    endings: int = 0
    _spent: list[int] = attrs.Factory(lambda: [0] * len(_LIMITS))

    @property
    def game(self) -> AnyGame:
        return self.givens[0].game

    def player(self) -> MovePicker:
        return self.pickers.anyone(self.rng)

    def begin(self, start: Start, seed: int | None = None) -> AnyStep:
        self.starts += 1
        self.work += COST_OF_A_START
        return standing(start.match(self.rng.getrandbits(16) if seed is None else seed))

    def fresh(self) -> tuple[Start, Start]:
        """What is given, and a start that suits it."""
        given = self.rng.choice(self.givens)
        return given, given.completed(Dice(self.rng.randint))

    def steps(self, first: AnyStep, player: MovePicker, limit: int) -> Iterator[AnyStep]:
        cost, step = _COST_OF_A_BOTS_MOVE if self.pickers.policy else 1, first
        for step in walk(first, player, min(limit, self.max_moves)):
            self.positions += 1
            self.work += cost
            yield step
        self.endings += step.match.to_move is None

    def play(self, given: Start, first: AnyStep, player: MovePicker, limit: int) -> Hit | None:
        for step in self.steps(first, player, limit):
            if self.goal(step):
                return Hit(given, step)
        return None

    def restart(self, limit: int) -> Hit | None:
        given, start = self.fresh()
        return self.play(given, self.begin(start), self.player(), limit)

    def hit(self, until: int) -> Hit | None:
        """The next hit from a fresh start, before that much work is done in all."""
        hit = None
        while not hit and self.work < until:
            turn, before = self._spent.index(min(self._spent)), self.work
            hit = self.restart(_LIMITS[turn] or self.max_moves)
            self._spent[turn] += self.work - before
        return hit

    def shortened(self, best: Hit, until: int, patience: int) -> Hit:
        """Vary the best line and keep each gain. Once it is short, stop when gains dry up."""
        size, gained = best.size, self.work
        while self.work < until and size > (0, 0):
            if best.length <= _SHORT and self.work > gained + patience:
                break
            hit = self.varied(best, best.length) if self.rng.random() < 0.7 else None
            hit = hit or self.restart(min(best.length, self.rng.choice((_SHORT, 60))))
            if hit and (new := hit.size) <= size:
                best, size, gained = hit, new, self.work if new < size else gained
        return best

    def varied(self, hit: Hit, limit: int) -> Hit | None:
        """A line like this one, with another start, another seed or other moves."""
        rng, match = self.rng, hit.step.match
        start, seed, script = hit.start, match.seed, match.moves
        match rng.randrange(6):
            case 0:
                needless = start.needless(hit.given)
                some = rng.sample(needless, min(len(needless), rng.randint(1, 2)))
                start = start.without(some, hit.given)
            case 1:
                start = self._rechosen(hit)
            case 2:
                start, seed = self._rechosen(hit), rng.getrandbits(16)
                script = script[-rng.randint(1, _SHORT) :]
            case 3:
                script = script[: rng.randint(0, len(script))]
            case _:
                script = _with_a_gap(script, rng)
        return self.play(hit.given, self.begin(start, seed), self._led(script), limit)

    def without(self, hit: Hit, changes: Sequence[Change]) -> Hit:
        """A short hit, less each of these changes that its line can do without."""
        for change in changes if hit.length <= _SHORT else ():
            match = hit.step.match
            first = self.begin(hit.start.without([change], hit.given), match.seed)
            hit = self.play(hit.given, first, self._led(match.moves), hit.length) or hit
        return hit

    def _led(self, script: Sequence[Any]) -> MovePicker:
        player = self.player()
        return player if self.pickers.policy else following(script, player, self.rng)

    def _rechosen(self, hit: Hit) -> Start:
        """The hit's start, with new players, options or setup where the caller left them open."""
        dice, given, old = Dice(self.rng.randint), hit.given, hit.start
        parts = {dice.pick("players", "options", "setup")}
        if "players" in parts and gives_whole_options(self.game, old.players):
            parts.add("options")  # The game's own were made for that number of players.
        start = attrs.evolve(old, **{part: getattr(given, part) for part in (*parts, "setup")})
        with suppress(SetupError):
            start = start.with_players(dice).with_options(dice)
            with suppress(SetupError):  # The old setup may not suit the rest.
                if "setup" not in parts:
                    return start.with_setup_like(old)
            return start.with_setup(dice).with_setup_like(old)
        return old


def _with_a_gap(script: tuple[Any, ...], rng: Random) -> tuple[Any, ...]:
    size = rng.randint(1, max(rng.choice((4, 12, len(script) // 2)), 1))
    place = rng.randint(0, max(len(script) - size, 0))
    return script[:place] + script[place + size :]
