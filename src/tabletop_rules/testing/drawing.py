"""From an example's tickets to its match: anywhere in a game, or where a goal is met."""

from collections import deque
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from random import Random
from typing import Final

import attrs
import hypothesis
from hypothesis.errors import Unsatisfiable

from tabletop_rules.testing import accounts
from tabletop_rules.testing.lines import AnyStep, Goal, standing, walk
from tabletop_rules.testing.pickers import MovePicker, Pickers
from tabletop_rules.testing.searching import Hit, Search
from tabletop_rules.testing.starts import Start
from tabletop_rules.testing.tickets import Ballast, Tickets

_LAST_STEPS: Final = 31  # Of a line, among which an example may stop.
_STRETCHES: Final = (1, 1, 6, 20)  # Most limits are too short for a goal to come round again.

_SURVEY: Final = 100_000  # Work, in moves, before a goal is called never met.
_SURVEY_HITS: Final = 12
_SURVEY_EXAMPLES: Final = 60
_SHORTENING: Final = 25_000
_WORK_OF_AN_EXAMPLE: Final = 150
_WORK_UNSURVEYED: Final = 4_000


def anywhere(
    tickets: Tickets,
    ballast: Ballast,
    given: Start,
    pickers: Pickers,
    min_moves: int,
    max_moves: int,
) -> AnyStep:
    start, seed = tickets.start(given)
    start = start.without(tickets.to_drop(start, given), given)
    player = pickers.anyone(tickets.rng("play", -1))
    limit, cut = tickets.limit(max_moves), tickets.rng("stop", 1)
    # Without a cut, a failure would stay near its limit.
    if limit <= 2 * _LAST_STEPS and cut.random() < (0.2 if tickets.spare else 0.5):
        limit = cut.randint(limit // 3, limit)
    line = walk(standing(start.match(seed)), player, max(limit, min_moves))
    steps, rng = deque[AnyStep](maxlen=_LAST_STEPS), tickets.rng("stop")
    for step in islice(line, min_moves, None):
        steps.append(step)
        ballast.so_far(steps[0].match.move_count)
    if not steps:
        hypothesis.reject()
    return steps[-1] if len(steps) == 1 or rng.random() < 0.4 else _landmark(steps, rng)


def _landmark(steps: Sequence[AnyStep], rng: Random) -> AnyStep:
    """Each kind of step is as likely as another, however rare it is.

    The tickets rank the kinds, so another line with the same tickets stops at the same kind.
    """
    salt, occurrence = rng.random(), rng.choice((0, 0, -1, None))
    kinds: dict[str, list[AnyStep]] = {}
    for step in steps:
        game = step.match.game
        events = () if step.move is None else game.events(step.before, step.move, None)
        kind = f"{type(step.move).__name__}{sorted({event.kind for event in events})}"
        kinds.setdefault(kind, []).append(step)
    alike = kinds[min(kinds, key=lambda kind: Random(f"{salt}{kind}").random())]
    return rng.choice(alike) if occurrence is None else alike[occurrence]


def _or_later(
    first: AnyStep, goal: Goal, player: MovePicker, limit: int, rng: Random, ballast: Ballast
) -> AnyStep:
    """Plays on, and gives the last step that meets the goal, or else any of them.

    A lower limit cuts the same line shorter, so a failure can move to an earlier step of it.
    """
    chosen, last = first, rng.random() < 0.5
    for count, step in enumerate(filter(goal, islice(walk(first, player, limit), 1, None)), 2):
        if last or rng.random() < 1 / count:
            chosen = step
            ballast.so_far(step.match.move_count)
    return chosen


@attrs.frozen(slots=False)
class Corner:
    """The examples of one strategy with a `where=`."""

    given: Start
    pickers: Pickers
    goal: Goal
    max_moves: int
    first_only: bool
    # A strategy made within a test is one of many, and it is no fault if some are barren.
    surveyed: bool = attrs.Factory(lambda: not hypothesis.currently_in_test_context())

    def step(self, tickets: Tickets, ballast: Ballast, given: Start) -> AnyStep:
        first = self._first(tickets, given)
        if self.first_only:
            return first
        player = self.pickers.anyone(tickets.rng("play", 1))
        rng = tickets.rng("stop", 1)
        further = tickets.limit(self.max_moves) * (1 if tickets.spare else rng.choice(_STRETCHES))
        limit = min(first.match.move_count + further, self.max_moves)
        return _or_later(first, self.goal, player, limit, rng, ballast)

    def _first(self, tickets: Tickets, given: Start) -> AnyStep:
        known = [hit for hit in self.known() if hit.given == given]
        slack = tickets.limit(self.max_moves)  # How much longer than the shortest way it may be.
        if known and not slack:
            return known[0].step
        search = Search([given], self.pickers, self.goal, self.max_moves)
        limit = slack + (known[0].length if known else 0)
        work = _WORK_OF_AN_EXAMPLE if known else _WORK_UNSURVEYED
        hit = _attempts(search, tickets, known, limit, _WORK_OF_AN_EXAMPLE)
        hit = hit or _attempts(search, tickets, known, self.max_moves, search.work + work)
        if hit:
            return search.without(hit, tickets.to_drop(hit.start, given)).step
        if not known:
            hypothesis.event("where= was not met from this example's starts")
            hypothesis.reject()
        hypothesis.event("where= is rare: an example was used again")
        return tickets.rng("stop").choice(known).step

    def known(self) -> list[Hit]:
        found = self._survey if self.surveyed else []
        if isinstance(found, str):
            raise Unsatisfiable(found)
        return found

    @cached_property
    def _survey(self) -> list[Hit] | str:
        """Some ways to the goal, the shortest first, or else an account of the search.

        No example has a say in it, so a failure replays. It is made for Hypothesis's first
        example, which no health check times.
        """
        givens = self.given.examples(_SURVEY_EXAMPLES)
        search = Search(givens, self.pickers, self.goal, self.max_moves)
        hits: list[Hit] = []
        while len(hits) < _SURVEY_HITS and (hit := search.hit(_SURVEY // 4 if hits else _SURVEY)):
            hits.append(hit)
        if not hits:
            return accounts.never_met(search, self.given)
        best = min(hits, key=lambda hit: hit.size)
        work = min(_SHORTENING, 10 * search.work)
        return [search.shortened(best, search.work + work, patience=work // 5), *hits]


def _attempts(
    search: Search, tickets: Tickets, known: Sequence[Hit], limit: int, until: int
) -> Hit | None:
    """The tickets' own starts, and in turn with them, variations on the ways that are known."""
    (given,) = search.givens
    hit, near = None, [hit for hit in known if hit.length <= limit]
    while not hit and search.work < until:
        attempt = search.starts
        search.rng = tickets.rng("play", -1 - attempt)
        if near and attempt > 2 and attempt % 2:
            hit = search.varied(search.rng.choice(near), limit)
        else:
            first = search.begin(*tickets.start(given, attempt))
            hit = search.play(given, first, search.player(), limit)
    return hit
