"""The promise that `determinize` can give every world that could lie behind a view.

The true state is one such world. So whatever is true of it, in another seat's view or a few moves
later, must be true of some sample. A value may be merely rare, so its absence counts only where
the samples have settled on a few common values, and only if that happens in several matches.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import Any, Final, NamedTuple, TypeAlias

from tabletop_rules.core.text import listed
from tabletop_rules.testing.promises.blame import promise
from tabletop_rules.testing.promises.facts import Fact, facts, is_blank
from tabletop_rules.testing.promises.position import Position, Run, require
from tabletop_rules.testing.promises.values import fields
from tabletop_rules.testing.promises.worlds import other_worlds

_BUDGET: Final = 5_000  # Samples, in a small game.
_SAMPLES: Final = 2_000
_COMMON: Final = 5
_MATCHES: Final = 3
_MOVES_AHEAD: Final = (1, 1, 1, 2, 2, 3, 5)  # A shuffle may show only when a card is turned later.
# After so many samples, give up on a place where so many values have come only once.
_TOO_VARIED: Final = {40: 25, 200: 7, 600: 1}
_Source: TypeAlias = tuple[str, int | None]


class _Plan(NamedTuple):
    ahead: int
    fine: bool
    suspects: Collection[object] = ()
    """If there are any, nothing else is sought."""


class _Place(NamedTuple):
    """A field of a seat's view, now or after the moves, or its events of one kind."""

    when: str
    seat: int | None
    field: str


def every_value_is_sampled(run: Run, kinds: Sequence[list[Position]]) -> None:
    for positions in kinds:
        run.rng.shuffle(positions)
    # Each kind of position in turn, so that a rare roll or shuffle gets its share.
    rows = zip_longest(*([(at, each, None) for at in each] for each in sorted(kinds, key=len)))
    waiting = deque[tuple[Position, list[Position], _Plan | None]](
        entry for row in rows for entry in row if entry
    )
    budget = run.tally["samples"] + _BUDGET * run.effort / run.weight
    invented: dict[object, set[object]] = defaultdict(set)
    misses: dict[object, set[int]] = defaultdict(set)
    while waiting and run.tally["samples"] < budget:
        at, kind, plan = waiting.popleft()
        plan = plan or _Plan(run.rng.choice(_MOVES_AHEAD), fine=run.rng.random() < 0.2)
        with promise("sampling", at.match):
            found = _Probe(at, plan).misses(invented[id(kind), plan.ahead])
            for place, (path, _), why in found:
                seeds = misses[place.when, place.field, path]
                seeds.add(at.match.seed)
                require(len(seeds) < _MATCHES, why)
        if found and run.tally["misses"] < 4 * _MATCHES:  # Look at more like it, at no charge.
            run.tally["misses"] += 1
            budget += _SAMPLES * 1.5
            plan = plan._replace(suspects={(p.when, p.field, path) for p, (path, _), _ in found})
            waiting.extendleft((other, kind, plan) for other in at.some(kind, 60))


class _Probe:
    """Samples of one view, drawn until each fact of the true state has turned up."""

    def __init__(self, at: Position, plan: _Plan) -> None:
        rng, self.line = at.run.rng, [at]
        while len(self.line) < plan.ahead and (later := self.line[-1].next) and later.moves:
            self.line.append(later)
        self.at, self.fine, self.suspects = at, plan.fine, plan.suspects
        self.recall = rng.random() < 0.75
        self.seat = rng.choice([at.to_move, rng.choice(at.seats)])
        others = at.some((seat for seat in at.seats[:-1] if seat != self.seat), 2)
        self.sources = [("now", seat) for seat in others]
        self.sources += [("after", seat) for seat in dict.fromkeys([self.seat, *others[:1]])]
        self.sources += [
            ("events", seat) for seat in dict.fromkeys([self.seat, self.line[-1].to_move])
        ]
        self.view = at.game.view(at.state, self.seat, recall=self.recall)
        self.counts: dict[tuple[_Place, str], Counter[Any]] = defaultdict(Counter)

    def misses(self, invented: set[object]) -> list[tuple[_Place, Fact, str]]:
        """`invented` holds what samples have made up at like positions, which is seldom sought."""
        truth, first = self._seen(self.at.state, self.sources), self._sample(self.sources)
        self.true = {
            place: dict.fromkeys(facts(value, self.fine))
            for place, value in truth.items()
            if value != first.get(place)
        }
        missing = [
            (place, fact)
            for place, true in self.true.items()
            for fact in true
            if self._is_sought(place, fact, invented)
        ]
        for drawn in range(1, _SAMPLES + 1):
            if not missing:
                break
            places = dict.fromkeys(place for place, _ in missing)
            seen = first if drawn == 1 else self._sample({place[:2]: 0 for place in places})
            for place in places:
                self._count(place, seen.get(place), invented)
            missing = [(p, f) for p, f in missing if f[1] not in self.counts[p, f[0]]]
            if drawn in _TOO_VARIED:
                missing = [pair for pair in missing if self._worth_seeking(*pair, drawn)]
        return [
            (place, fact, self._complaint(place, fact))
            for place, fact in missing
            if min(self.counts[place, fact[0]].values()) >= _COMMON
        ]

    def _is_sought(self, place: _Place, fact: Fact, invented: set[object]) -> bool:
        if self.suspects:
            return (place.when, place.field, fact[0]) in self.suspects
        return self.fine or (place.when, place.field, fact) not in invented

    def _count(self, place: _Place, value: object, invented: set[object]) -> None:
        for fact in set(facts(value, self.fine)):
            self.counts[place, fact[0]][fact[1]] += 1
            if fact not in self.true[place]:
                invented.add((place.when, place.field, fact))

    def _sample(self, sources: Collection[_Source]) -> dict[_Place, object]:
        run = self.at.run
        game: Any = run.game
        run.tally["samples"] += 1
        return self._seen(game.determinize(self.view, seed=run.rng.getrandbits(64)), sources)

    def _seen(self, state: Any, sources: Collection[_Source]) -> dict[_Place, object]:
        game, seen = self.at.game, dict[_Place, Any]()
        step = self._last_step(state) if any(when != "now" for when, _ in sources) else None
        after = step and game.apply(*step)
        for when, seat in sources:
            if when == "events":
                for event in game.events(*step, seat) if step else ():
                    place = _Place(when, seat, event.kind)
                    seen[place] = (*seen.get(place, ()), event)
            elif when == "now" or step:
                view = game.view(state if when == "now" else after, seat)
                seen |= {_Place(when, seat, name): part for name, part in fields(view).items()}
        return seen

    def _last_step(self, state: Any) -> tuple[Any, Any] | None:
        """Follow the moves of the real match, if they are legal in this world."""
        game, step = self.at.game, None
        for at in self.line:
            state = game.apply(*step) if step else state
            if at.move not in game.legal_moves(state):
                return None
            step = state, at.move
        return step

    def _worth_seeking(self, place: _Place, fact: Fact, drawn: int) -> bool:
        counts = self.counts[place, fact[0]]
        if counts.total() < drawn / 4:  # A sampler need not fill in what others remember.
            return False
        if len(counts) == 1:
            return self._should_vary(place, fact[0], *counts)
        return [*counts.values()].count(1) < _TOO_VARIED[drawn]

    def _should_vary(self, place: _Place, path: str, constant: object) -> bool:
        """Tells a secret or a roll from bookkeeping, such as a count of turns, that views lack."""
        at = self.at
        if not self.recall or (place.seat != self.seat and is_blank(constant)):
            return False
        if place.when == "now":
            return True
        true = {fact for fact in self.true[place] if fact[0] == path}
        for state in other_worlds(at, self.seat):
            seen = self._seen(state, [place[:2]]).get(place)
            if true != ({f for f in facts(seen, self.fine) if f[0] == path} or true):
                return True
        last = self.line[-1]
        news = at.game.events(last.state, last.move, last.to_move) if place.when == "events" else ()
        return any(event.reveals and event.kind == place.field for event in news)

    def _complaint(self, place: _Place, fact: Fact) -> str:
        path, value = fact
        moves = [str(at.move) for at in self.line]
        name = {
            "now": f"view(state, {place.seat}).{place.field}",
            "after": f"view(..., {place.seat}).{place.field}",
            "events": f"the {place.field!r} events(..., {place.seat})",
        }[place.when]
        given = sorted(map(repr, self.counts[place, path]), key=lambda text: (len(text), text))
        given[12:] = ["more"] if given[12:] else []
        later = "" if place.when == "now" else f" after the moves {moves}"
        hint = later and ". Is all that is hidden, and the seed of the future, drawn afresh?"
        return (
            f"determinize(view(state, {self.seat}, recall={self.recall}), seed=...) never gives"
            f" {value!r} for {name}{path}{later}, as the true state does."
            f" In {_SAMPLES:,} samples it gave only {listed(given)}{hint}"
        )
