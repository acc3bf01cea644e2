"""The promise that `determinize` can give every world that could lie behind a view.

The true state is one such world. So whatever is true of it, in another seat's view or a few moves
later, must be true of some sample. A value may be merely rare, so its absence counts only where
the samples have settled on a few common values, and only if that happens in several matches.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple, TypeAlias

from tabletop_rules.core.text import listed
from tabletop_rules.testing.promises.blame import BrokenPromiseError, promise
from tabletop_rules.testing.promises.draws import replayed, with_other_seed
from tabletop_rules.testing.promises.position import Position, Run, view_name
from tabletop_rules.testing.promises.twins import twin_world
from tabletop_rules.testing.promises.values import ATOMS, field_names, fields
from tabletop_rules.testing.searching import size

_BUDGET: Final = 5_000  # Samples, in a small game.
_SAMPLES: Final = 2_000
_COMMON: Final = 5
_MATCHES: Final = 3
_EARLIER_TRIES: Final = 400
_OTHER_WORLDS: Final = 8
_MOVES_AHEAD: Final = (0, 0, 0, 1, 1, 1, 1, 2, 3, 5)  # A shuffle may show only in a later move.
# After so many samples, give up on a path at which so many values have come only once.
_TOO_VARIED: Final = {40: 25, 200: 7, 600: 1}

_Fact: TypeAlias = tuple[str, str, Any]
"""A field of a view or a kind of event, a path within it such as `[*].suit`, and what is there."""


class _Plan(NamedTuple):
    ahead: int
    in_events: bool
    by_place: bool
    suspects: frozenset[tuple[str, str]] = frozenset()
    """If there are any, no other path is sought."""


def every_value_is_sampled(run: Run, positions: Sequence[Position]) -> None:
    rng, budget = run.engine.rng, run.tally["samples"] + _BUDGET * run.effort / run.weight
    waiting = deque[tuple[Position, _Plan | None]]((at, None) for at in positions)
    invented: dict[object, set[_Fact]] = defaultdict(set)
    seeds_with_a_miss: dict[object, set[int]] = defaultdict(set)
    while waiting and run.tally["samples"] < budget:
        last, plan = waiting.popleft()
        ahead = rng.choice(_MOVES_AHEAD)
        plan = plan or _Plan(ahead, bool(ahead) and rng.random() < 0.5, rng.random() < 0.2)
        at = (probe := _Probe(last, plan)).at
        with promise("sampling", at.match):
            for fact in (found := probe.misses(invented[last.kind, plan.ahead, plan.in_events])):
                seeds_with_a_miss[fact[:2]].add(at.match.seed)
                if len(seeds_with_a_miss[fact[:2]]) >= _MATCHES:
                    raise _earliest(probe, fact, positions)
        if found and run.tally["misses"] < 4 * _MATCHES:  # Look at more like it, at no charge.
            run.tally["misses"] += 1
            budget += _SAMPLES * 1.5
            plan = plan._replace(suspects=frozenset(fact[:2] for fact in found))
            alike = [each for each in positions if each.kind == last.kind]
            waiting.extendleft((each, plan) for each in at.some(alike, 60))


def _earliest(probe: "_Probe", fact: _Fact, positions: Sequence[Position]) -> BrokenPromiseError:
    """The same complaint, after as few moves as it can be made."""
    plan = probe.plan._replace(suspects=frozenset([fact[:2]]))
    length = probe.last.match.move_count
    earlier = [at for at in positions if plan.ahead <= at.match.move_count < length]
    for last in sorted(earlier, key=lambda at: size(at.match))[:_EARLIER_TRIES]:
        if fact in (again := _Probe(last, plan)).misses(set()):
            return again.complaint(fact)
    return probe.complaint(fact)


class _Probe:
    """Samples of one view, drawn until all that a witness sees of the true state has turned up."""

    def __init__(self, last: Position, plan: _Plan) -> None:
        rng, (at, *later) = last.rng, last.line()[-1 - plan.ahead :]
        self.at, self.last, self.plan = at, last, plan
        self.moves = [each.match.last_move for each in later]
        self.seat, self.recall = rng.choice([at.to_move, rng.choice(at.seats)]), rng.random() < 0.75
        others = at.some((seat for seat in at.seats[:-1] if seat != self.seat), 1)
        self.witness = rng.choice([*others, self.seat] if later or not others else others)
        self.counts: dict[tuple[str, str], Counter[Any]] = defaultdict(Counter)

    def misses(self, invented: set[_Fact]) -> list[_Fact]:
        """`invented` holds what samples have made up at like positions, which is seldom sought."""
        plan, truth, first = self.plan, self._seen(self.at.state), self._sample()
        self.true = self._facts(truth, [name for name in truth if truth[name] != first.get(name)])
        if plan.suspects:
            missing = [fact for fact in self.true if fact[:2] in plan.suspects]
        else:
            missing = [fact for fact in self.true if plan.by_place or fact not in invented]
        drawn = 0
        while missing and (drawn := drawn + 1) <= _SAMPLES:
            for fact in self._facts(self._sample(), {fact[0] for fact in missing}):
                self.counts[fact[:2]][fact[2]] += 1
                if fact not in self.true:
                    invented.add(fact)
            missing = [fact for fact in missing if fact[2] not in self.counts[fact[:2]]]
            if drawn in _TOO_VARIED:
                missing = [fact for fact in missing if self._worth_seeking(fact, drawn)]
        return [fact for fact in missing if min(self.counts[fact[:2]].values()) >= _COMMON]

    def _sample(self) -> dict[str, Any]:
        at, view = self.at, self.at.view(self.seat, self.recall)
        at.run.tally["samples"] += 1
        return self._seen(at.game.determinize(view, seed=at.rng.getrandbits(64)))

    def _seen(self, state: Any) -> dict[str, Any]:
        """By the witness, after the moves of the true match, if they are legal in this world."""
        game, seen = self.at.game, dict[str, Any]()
        for count, move in enumerate(self.moves, 1):
            if move not in game.legal_moves(state):
                return seen
            if self.plan.in_events and count == len(self.moves):
                for event in game.events(state, move, self.witness):
                    seen[event.kind] = (*seen.get(event.kind, ()), event)
                return seen
            state = game.apply(state, move)
        return fields(game.view(state, self.witness))

    def _facts(self, seen: dict[str, Any], names: Any) -> dict[_Fact, None]:
        return {(n, *it): None for n in names for it in _paths(seen.get(n), self.plan.by_place)}

    def _worth_seeking(self, fact: _Fact, drawn: int) -> bool:
        counts = self.counts[fact[:2]]
        if counts.total() < drawn / 4:  # A sampler need not fill in what others remember.
            return False
        if len(counts) == 1:
            return self._should_vary(fact, *counts)
        return [*counts.values()].count(1) < _TOO_VARIED[drawn]

    def _should_vary(self, fact: _Fact, constant: object) -> bool:
        """Tells a secret or a roll from bookkeeping, such as a count of turns, that views lack."""
        at = self.at
        parts = fields(constant).values() if field_names(type(constant)) else [constant]
        blank = all(part in (None, 0, -1, "") for part in parts)
        if not self.recall or (blank and self.witness != self.seat):
            return False
        news = self.last.events(self.witness) if self.plan.in_events else ()
        if not self.moves or any(event.reveals and event.kind == fact[0] for event in news):
            return True
        for seed in at.rng.sample(range(2**32), _OTHER_WORLDS):
            twin = twin_world(at, self.seat)
            worlds = with_other_seed(at.match, seed), replayed(at.match, seed=seed)
            for world in filter(None, (*worlds, twin.match if twin else None)):
                theirs = self._facts(self._seen(world.state), fact[:1])
                if any(it[:2] == fact[:2] and it not in self.true for it in theirs):
                    return True
        return False

    def complaint(self, fact: _Fact) -> BrokenPromiseError:
        (field, path, value), seat = fact, self.witness
        where = (
            f"the {field!r} events of {seat}" if self.plan.in_events else f"view({seat}).{field}"
        )
        given = sorted(map(repr, self.counts[field, path]), key=lambda text: (len(text), text))
        given[12:] = ["more"] if given[12:] else []
        later = f" after the moves {[*map(str, self.moves)]}" if self.moves else ""
        hint = later and ". Is all that is hidden, and the seed of the future, drawn afresh?"
        why = (
            f"determinize({view_name(self.seat, self.recall)}, seed=...) never gives"
            f" {value!r} for {where}{path}{later}, as the true state does."
            f" In {_SAMPLES:,} samples it gave only {listed(given)}{hint}"
        )
        return BrokenPromiseError(why, self.at.match)


def _paths(value: Any, by_place: bool, path: str = "", depth: int = 5) -> Iterator[tuple[str, Any]]:
    """A value taken apart into small facts. `None` and empty tuples say nothing."""
    if isinstance(value, ATOMS):
        if value is not None:
            yield path, value
    elif depth and field_names(type(value)):
        inner = fields(value)
        if all(isinstance(it, ATOMS) for it in inner.values()):  # A card is more than its suit.
            yield path, value
        for name, part in inner.items():
            yield from _paths(part, by_place, f"{path}.{name}", depth - 1)
    elif depth and isinstance(value, tuple | frozenset) and value:
        yield f"{path}, counted", len(value)
        for item in (distinct := dict.fromkeys(value)):
            yield from _paths(item, by_place, f"{path}[*]", depth - 1)
        yield f"{path}, being all different", len(distinct) == len(value)
        if by_place and isinstance(value, tuple) and len(value) <= 6:
            for place, item in enumerate(value):
                yield from _paths(item, by_place, f"{path}[{place}]", depth - 1)
