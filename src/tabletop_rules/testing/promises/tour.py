"""Which matches are played, and which promise is checked at which position."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Final

import attrs

from tabletop_rules.core.dice import Dice
from tabletop_rules.core.errors import SetupError
from tabletop_rules.match import with_ledger
from tabletop_rules.testing.engine import Engine
from tabletop_rules.testing.habits import Picker
from tabletop_rules.testing.promises import (
    chance,
    conservation,
    frontends,
    members,
    purity,
    sampling,
    secrecy,
    twins,
)
from tabletop_rules.testing.promises.blame import (
    ACCEPTED,
    BrokenPromiseError,
    Checks,
    hold_to,
    promise,
    require,
)
from tabletop_rules.testing.promises.coverage import every_value_is_sampled
from tabletop_rules.testing.promises.own_worlds import own_worlds
from tabletop_rules.testing.promises.position import Position, Run
from tabletop_rules.testing.promises.values import fields
from tabletop_rules.testing.starts import Start, clutter

_AT_THE_START: Final[Checks] = {
    "clear errors": members.clear_errors,
    "action ids": members.action_ids,
    "conservation": conservation.in_the_deal,
    "words": frontends.how_to_play,
}
_EVERYWHERE: Final[Checks] = {
    "the ending": members.the_ending,
    "legal moves": members.legal_moves,
    "scores": members.scores,
    "conservation": conservation.since_the_start,
}
# At the first positions of each kind. A fault can break several, so the nearest cause comes first.
_CLOSELY: Final[Checks] = {
    "immutability": purity.immutability,
    "determinism": purity.determinism,
    ACCEPTED: members.listed_iff_accepted,
    "conservation": conservation.after_any_move,
    "secrecy": secrecy.secrecy,
    "views and events": members.views_and_events,
    "notation": members.notation,
    "copies": purity.copies,
    "sampling": sampling.sampling,
    "words": frontends.words,
    "describe": frontends.described,
}
# After the play, at each kind of position in turn, for so much work in a small game.
_WIDELY: Final = (
    ("secrecy", own_worlds, 20_000),
    ("secrecy", twins.for_several_seats, 100_000),
    ("sampling", sampling.one_sample, 20_000),
    ("sampling", sampling.fresh_future, 5_000),
)

MATCHES: Final = 100
_WHOLE_MATCHES: Final = 12  # The others are glances, in search of rare positions.
_GLANCE: Final = 60  # In moves.
_POSITIONS: Final = 4_000  # A small game gets more matches, up to this many positions.
_FAIR_POSITIONS: Final = 3_000
_LOOKS_AT_EACH_KIND: Final = 3
_LOOKS: Final = 40  # After this many, one look at each kind must do.
_TURNS: Final = 40
_PREVIEWS: Final = 15
_SMALL: Final = 13  # The most fields in the view of a small game.


class Tour:
    def __init__(self, run: Run) -> None:
        self._run, self._engine, self._rng = run, run.engine, run.engine.rng
        self._met: Counter[str] = Counter()

    def check(self, twin_given: bool) -> None:
        run, ends = self._run, list(self._play())
        self._some_game_ends(ends)
        positions = self._each_kind_in_turn(at for end in ends for at in end.line())
        for end in ends:
            hold_to({"chance": chance.fresh_chance}, end)
        for name, check, work in _WIDELY:
            until = run.work + work * run.effort / run.weight
            for at in positions:
                if run.work < until:
                    _hold_to_the_nearest({name: check}, at)
        with promise("secrecy"):
            legal = run.tally["legal twins"]
            require(legal or not twin_given, "twin gave no world in which the moves are legal")
        if run.samples:
            every_value_is_sampled(run, self._each_kind_in_turn(self._fair_positions()))
        for at in positions[: round(_PREVIEWS * run.effort) + 1]:
            hold_to({"preview": frontends.previewed}, at)
        # A record is slow to write, and it is options and setups that may not fit in one.
        busiest = max(ends, key=lambda at: clutter(at.match))
        for at in (busiest.opening, ends[0].line()[:_GLANCE][-1]):
            hold_to({"records": frontends.recorded}, at)
        with promise("determinism"):
            purity.same_in_other_processes(run, [at.match for at in ends[-8:]])

    def _play(self) -> Iterator[Position]:
        """The last position of each match."""
        run, engine, rng, tally = self._run, self._engine, self._rng, self._run.tally
        while (number := tally["matches"]) < round(MATCHES * run.effort) or (
            tally["positions"] < _POSITIONS * run.effort / run.weight
        ):
            first = self._opening(self._start(number), long_seed=number % MATCHES == 5)
            limit, looks = _GLANCE * (1 if number < MATCHES * run.effort else 5), set[int]()
            if number < MATCHES * run.effort and number % MATCHES < _WHOLE_MATCHES:
                hold_to(_AT_THE_START, first)
                limit, looks = engine.max_moves, {0, rng.randrange(20), rng.randrange(160)}
            player = engine.steered() if looks or rng.random() < 0.5 else engine.habitual()
            for at in self._line(first, engine, player, limit):
                self._examine(at, look=at.match.move_count in looks)
            tally["matches"] += 1
            yield at

    def _start(self, number: int) -> Start:
        """The plainest comes first."""
        given = self._engine.givens[number % len(self._engine.givens)]
        with promise("clear errors", passing=SetupError):
            return given.completed(lambda part: Dice(self._rng.randint if number else min))

    def _opening(self, start: Start, long_seed: bool = False) -> Position:
        seed = secrecy.LONG_SEED + self._rng.getrandbits(127) if long_seed else None
        with promise("clear errors", passing=SetupError):
            at = Position(self._run, with_ledger(self._engine.opening(start, seed).match))
        with promise("action ids", at.match):
            _ = at.ids
        return at

    def _line(self, at: Position, engine: Engine, player: Picker, limit: int) -> Iterator[Position]:
        yield at
        try:
            for step in engine.line(at.match, player, limit):
                yield (at := Position(self._run, step.match, at))
        except Exception:
            hold_to({ACCEPTED: members.listed_iff_accepted}, at)  # It can name the move.
            raise

    def _examine(self, at: Position, look: bool) -> None:
        run, tally = self._run, self._run.tally
        _hold_to_the_nearest(_EVERYWHERE, at)
        with promise("views and events", at.match):
            self._met[at.kind] += 1
        run.phases.add(at.phase)
        tally["positions"] += 1
        care = max(run.effort, 1)  # Less effort plays less, but looks at as much of what it meets.
        wanted = care * (_LOOKS_AT_EACH_KIND if tally["looks"] < _LOOKS * care else 1)
        if look or self._met[at.kind] <= wanted:
            tally["looks"] += 1
            _hold_to_the_nearest(_CLOSELY, at)
            run.weight = min(max(len(fields(at.view(0))) / _SMALL, 1) ** 2, 4)

    def _some_game_ends(self, ends: list[Position]) -> None:
        engine = self._engine
        if not engine.endings:
            why = f"none of {len(ends)} games ended within max_moves={engine.max_moves}"
            given, self._run.notes["ending"] = engine.givens[0], why
            with promise("the ending", ends[0].opening.match):
                require(engine.policy or not all(map(given.is_open, ("options", "setup"))), why)

    def _each_kind_in_turn(self, positions: Iterable[Position]) -> list[Position]:
        """Every kind gets its turns, and the rest follow at random. Early ones are cheaper."""
        rng, met, turns = self._rng, Counter[str](), dict[Position, int]()
        for at in sorted(positions, key=lambda at: rng.random() * (_GLANCE + at.match.move_count)):
            met[at.kind] += 1
            turns[at] = min(met[at.kind], _TURNS)
        return sorted(turns, key=lambda at: (turns[at], turns[at] < _TURNS and met[at.kind]))

    def _fair_positions(self) -> Iterator[Position]:
        """Their secrets are as chance left them: there is no setup, policy or habit."""
        engine = attrs.evolve(self._engine, policy=None)
        for number in range(MATCHES):
            if engine.work > _FAIR_POSITIONS * self._run.effort:
                return
            start = attrs.evolve(self._start(number), setup=engine.game.Setup())
            if not start.fault():
                limit = _GLANCE * (1 if number % 5 else 5)
                yield from self._line(self._opening(start), engine, engine.steered(0.5), limit)


def _hold_to_the_nearest(checks: Checks, at: Position) -> None:
    """A leak, say, also spoils samples, and should be named as a leak."""
    try:
        hold_to(checks, at)
    except BrokenPromiseError as broken:
        at.suspect = True
        if broken.promise in _CLOSELY:
            hold_to(
                {name: _CLOSELY[name] for name in takewhile(broken.promise.__ne__, _CLOSELY)}, at
            )
        raise
