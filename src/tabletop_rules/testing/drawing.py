"""From an example's tickets to its match: anywhere in a game, or where a goal is met."""

import sys
import threading
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from itertools import chain
from random import Random
from typing import Final, NamedTuple

import attrs
import hypothesis
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable

from tabletop_rules.core.tools import Player, Tools
from tabletop_rules.testing import accounts
from tabletop_rules.testing.engine import AnyStep, kind_of
from tabletop_rules.testing.searching import WORK, Goal, Search, size
from tabletop_rules.testing.shrinking import TINY, Tickets
from tabletop_rules.testing.starts import Start

_LAST_STEPS: Final = 31  # Of a line, among which an example may stop.
_STRETCHES: Final = (1, 1, 6, 20)  # Most limits are too short for a goal to come round again.

_SURVEY_HITS: Final = 12
_SURVEY_EXAMPLES: Final = 60
# Work, in moves.
_MORE_HITS: Final = 25_000
_SHORTENING: Final = 25_000
_AN_EXAMPLE: Final = 150
_AN_EXAMPLE_UNSURVEYED: Final = 4_000


class _Survey(NamedTuple):
    hits: list[AnyStep]  # The shortest first.
    failure: str = ""


class _Example(NamedTuple):
    step: AnyStep | None
    remark: str
    ballast: st.SearchStrategy[object] = st.none()


@contextmanager
def _at_full_speed() -> Iterator[None]:
    """On Python 3.11 the tracer with which Hypothesis explains a failure slows play tenfold.

    One that follows every thread, as coverage does, wants the game's lines too and is left on.
    """
    if (tracer := sys.gettrace()) and not threading.gettrace():
        sys.settrace(None)
    try:
        yield
    finally:
        if tracer and not sys.gettrace():
            sys.settrace(tracer)


@attrs.frozen(eq=False)
class Source:
    """The examples of one strategy. Without a `goal`, any step from `min_moves` on will do."""

    given: Start
    tools: Tools
    policy: Player | None
    max_moves: int
    min_moves: int
    goal: Goal | None
    # A strategy made within a test is one of many, and it is no fault if some are barren.
    _surveyed: bool = attrs.Factory(lambda: not hypothesis.currently_in_test_context())

    @_at_full_speed()
    def step(self, draw: st.DrawFn) -> AnyStep:
        """Every example runs all of these lines, so none of them can "explain" a failure."""
        if failure := self._survey.failure:  # Before any draw, or Hypothesis would shrink it.
            raise Unsatisfiable(failure)
        given, tickets = self.given.drawn(draw), Tickets.drawn(draw)
        step, remark, ballast = _example(self, given, tickets)
        hypothesis.event(remark)
        hypothesis.assume(step)
        draw(ballast)
        assert step
        return step

    def played(self, given: Start, tickets: Tickets) -> _Example:
        search = self._search([given])
        step, remark = self._first(search, tickets) if self.goal else (None, "")
        if not self.goal or (step and self.min_moves):
            step = self._later(search, tickets, step)
        if not step:
            return _Example(None, remark or "the game has no move")
        if dropped := tickets.to_drop(step.match, given):
            length = step.match.move_count if self.min_moves or not self.goal else 0
            goal = search.goal
            search.goal = lambda step: step.match.move_count >= length and goal(step)
            step = search.without(step, dropped)
        remark = remark or f"the game is {'over' if step.match.to_move is None else 'in play'}"
        return _Example(step, remark, tickets.ballast(step.match, len(dropped)))

    def _search(self, givens: Sequence[Start]) -> Search:
        goal = self.goal or (lambda step: step.match.move_count >= self.min_moves)
        return Search(givens, self.tools, self.policy, self.max_moves, goal)

    def _first(self, search: Search, tickets: Tickets) -> tuple[AnyStep | None, str]:
        """From the tickets' own starts, and in turn with them, variations on the known hits."""
        (given,), hit = search.givens, None
        known = [each for each in self._survey.hits if given.allows(each.match)]
        slack = tickets.limit(self.max_moves)  # How much longer than the shortest way it may be.
        if known and not slack:
            return known[0], "where= was met"
        short = slack + (known[0].match.move_count if known else 0)
        more = _AN_EXAMPLE if known else _AN_EXAMPLE_UNSURVEYED
        for limit, work in ((short, _AN_EXAMPLE), (self.max_moves, more)):
            near = [each for each in known if each.match.move_count <= limit]
            until = search.work + work
            while not hit and search.work < until:
                attempt = search.starts
                search.rng = tickets.rng(-1 - attempt)
                if near and attempt > 2 and attempt % 2:
                    hit = search.varied(search.rng.choice(near), limit)
                else:
                    first = search.opening(*tickets.opening(given, attempt))
                    hit = search.play(first, search.anyone(), limit)
        if hit or not known:
            return hit, "where= was met" if hit else "where= was not met from this example's starts"
        return tickets.rng("stop").choice(known), "where= is rare: an example was used again"

    def _later(self, search: Search, tickets: Tickets, hit: AnyStep | None) -> AnyStep | None:
        """Plays on from the hit or an opening, and gives one of the last steps that meet the goal.

        A lower limit cuts the same line shorter, so a failure can move to an earlier step of it.
        """
        search.rng, further = tickets.rng("line"), tickets.limit(self.max_moves)
        first = hit or search.opening(*tickets.opening(search.givens[0]))
        further *= search.rng.choice(_STRETCHES) if hit else 1
        limit = max(first.match.move_count + further, self.min_moves)
        steps = deque[AnyStep](maxlen=_LAST_STEPS)
        for step in chain([first], search.line(first.match, search.anyone(), limit)):
            if search.meets(step):  # In a generator, a predicate's StopIteration would be lost.
                steps.append(step)
        return _landmark(steps, Random(tickets.stop)) if steps else None

    @cached_property
    def _survey(self) -> _Survey:
        """No example has a say in it, so a failure replays.

        It is made for Hypothesis's first example, which no health check times.
        """
        if not (self.goal and self._surveyed):
            return _Survey([])
        search, hits = self._search(self.given.examples(_SURVEY_EXAMPLES)), list[AnyStep]()
        while len(hits) < _SURVEY_HITS and (hit := search.hit(_MORE_HITS if hits else WORK)):
            hits.append(hit)
        if not hits:
            return _Survey([], accounts.never_met(search))
        best, work = min(hits, key=lambda hit: size(hit.match)), min(_SHORTENING, 10 * search.work)
        return _Survey([search.shortened(best, search.work + work, patience=work // 5), *hits])


@lru_cache(maxsize=1024)
def _example(source: Source, given: Start, tickets: Tickets) -> _Example:
    """Remembered, so that a failure, when it is run again, runs no line of our play.

    Hypothesis would "explain" it by the first line that only failures always run.
    """
    return source.played(given, tickets)


def _landmark(steps: Sequence[AnyStep], rng: Random) -> AnyStep:
    """The last step, or one of a kind. The ticket ranks the kinds, whatever the line.

    A tiny line ends at its last step, or a ticket that is spent could put one length out of reach.
    """
    salt, occurrence = rng.random(), rng.choice((0, -1))
    if len(steps) == 1 or salt < 0.3 or steps[-1].match.move_count <= TINY:
        return steps[-1]
    kinds = defaultdict(list)
    for step in filter(lambda step: step.match.move_count, steps):
        kinds[kind_of(step.match)].append(step)
    return kinds[min(kinds, key=lambda kind: Random(f"{salt}{kind}").random())][occurrence]
