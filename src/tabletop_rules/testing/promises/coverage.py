"""The promise that `determinize` can give every world that could lie behind a view.

The true state is one such world. So whatever is true of it, in another seat's view or one move
later, must be true of some sample. A value may be merely rare, so its absence counts only where
the samples have settled on a few common values, and only if that happens in several matches.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any, Final, NamedTuple

from tabletop_rules.core.text import listed
from tabletop_rules.testing.promises.blame import promise
from tabletop_rules.testing.promises.facts import Fact, facts
from tabletop_rules.testing.promises.position import Position, Run, require
from tabletop_rules.testing.promises.values import fields
from tabletop_rules.testing.promises.worlds import played_out, twin_world

_BUDGET: Final = 5_000  # Samples, in a small game.
_SAMPLES: Final = 2_000
_COMMON: Final = 5
_MATCHES: Final = 3
# After so many samples, give up on a place where so many values have come only once.
_TOO_VARIED: Final = {40: 25, 200: 7, 600: 1}


class _Place(NamedTuple):
    """A field of a seat's view, now or after the move, or its events of one kind."""

    when: str
    seat: int | None
    field: str


def every_value_is_sampled(run: Run, kinds: Sequence[list[Position]]) -> None:
    for positions in kinds:
        run.rng.shuffle(positions)
    # Each kind of position in turn, so that a rare roll or shuffle gets its share.
    rows = zip_longest(*([(at, each, False) for at in each] for each in sorted(kinds, key=len)))
    waiting = deque(entry for row in rows for entry in row if entry)
    budget = run.tally["samples"] + _BUDGET * run.effort / run.weight**1.5
    invented: dict[int, set[object]] = defaultdict(set)
    misses: dict[object, set[int]] = defaultdict(set)
    while waiting and run.tally["samples"] < budget:
        at, kind, following = waiting.popleft()
        with promise("sampling", at.match, at.move):
            probe = _Probe(at, fine=following or run.rng.random() < 0.2)
            found = probe.misses(invented[id(kind)])
            for place, (path, _), why in found:
                seeds = misses[place.when, place.field, path]
                seeds.add(at.match.seed)
                require(len(seeds) < _MATCHES, why)
        if found and run.tally["misses"] < 4 * _MATCHES:  # Look at more like it, at no charge.
            run.tally["misses"] += 1
            budget += _SAMPLES * 1.5
            waiting.extendleft((other, kind, True) for other in at.some(kind, 30))


class _Probe:
    """Samples of one view, drawn until each fact of the true state has turned up."""

    def __init__(self, at: Position, fine: bool) -> None:
        rng = at.run.rng
        self.at, self.fine, self.recall = at, fine, rng.random() < 0.75
        self.seat = rng.choice([at.to_move, rng.choice(at.seats)])
        others = at.some((seat for seat in at.seats[:-1] if seat != self.seat), 2)
        self.sources = [("now", seat) for seat in others]
        self.sources += [("after", seat) for seat in dict.fromkeys([self.seat, *others[:1]])]
        self.sources += [("events", seat) for seat in dict.fromkeys([self.seat, at.to_move])]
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
            if self.fine or (place.when, place.field, fact) not in invented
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

    def _count(self, place: _Place, value: object, invented: set[object]) -> None:
        for fact in set(facts(value, self.fine)):
            self.counts[place, fact[0]][fact[1]] += 1
            if fact not in self.true[place]:
                invented.add((place.when, place.field, fact))

    def _sample(self, sources: Iterable[tuple[str, int | None]]) -> dict[_Place, object]:
        run = self.at.run
        game: Any = run.game
        run.tally["samples"] += 1
        return self._seen(game.determinize(self.view, seed=run.rng.getrandbits(64)), sources)

    def _seen(self, state: Any, sources: Iterable[tuple[str, int | None]]) -> dict[_Place, object]:
        game, move, seen = self.at.game, self.at.move, dict[_Place, Any]()
        legal = after = None
        for when, seat in sources:
            if when != "now" and legal is None:
                legal = move in game.legal_moves(state)
                after = game.apply(state, move) if legal else None
            if when == "events":
                for event in game.events(state, move, seat) if legal else ():
                    place = _Place(when, seat, event.kind)
                    seen[place] = (*seen.get(place, ()), event)
            elif when == "now" or legal:
                view = game.view(state if when == "now" else after, seat)
                seen |= {_Place(when, seat, name): part for name, part in fields(view).items()}
        return seen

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
        if not self.recall or (place.seat != self.seat and constant in (0, -1, "")):
            return False
        if place.when == "now":
            return True
        true = {fact for fact in self.true[place] if fact[0] == path}
        seeds = (at.run.rng.getrandbits(64) for _ in range(8))
        reseeded = [played_out(at, (seed, at.match.setup)) for seed in seeds]
        for world in filter(None, [*reseeded, *(twin_world(at, self.seat) for _ in range(8))]):
            seen = self._seen(world.state, [place[:2]])
            if seen and true != {f for f in facts(seen.get(place), self.fine) if f[0] == path}:
                return True
        news = any(event.reveals for event in at.game.events(at.state, at.move, at.to_move))
        return news and not any(reseeded)

    def _complaint(self, place: _Place, fact: Fact) -> str:
        path, value = fact
        name = {
            "now": f"view(state, {place.seat}).{place.field}",
            "after": f"view(apply(state, move), {place.seat}).{place.field}",
            "events": f"the {place.field!r} events(state, move, {place.seat})",
        }[place.when]
        given = sorted(map(repr, self.counts[place, path]))
        given[12:] = ["more"] if given[12:] else []
        hint = "" if place.when == "now" else ". Does each sample get a future of its own?"
        return (
            f"determinize(view(state, {self.seat}, recall={self.recall}), seed=...) never gives"
            f" {value!r} for {name}{path}, as the true state does. In {_SAMPLES:,} samples it gave"
            f" only {listed(given)}{hint}"
        )
