"""The testing tools on corners of the rules. Name parts or games to run only those."""

import time
from collections import Counter
from contextlib import suppress
from operator import lt

from hypothesis import HealthCheck, given, seed, settings
from hypothesis.errors import FailedHealthCheck, Unsatisfiable

import tabletop_rules as tr
from tabletop_rules import testing
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu
from tests.testing.corners import CORNERS, a_winner_was_last, exact_boast, states_at, three_jokers
from tests.testing.impossible import IMPOSSIBLE, breach

SEEDS = (1, 2, 3)
DEFAULTS = settings(settings.get_profile("default"), database=None)


def timed(function, *arguments, **keywords):
    start = time.process_time()
    return function(*arguments, **keywords), time.process_time() - start


def examples(corner, number):
    """How many examples a default test is given; none if it fails a health check."""
    found = []

    @seed(number)
    @DEFAULTS
    @given(states_at(corner))
    def test(state):
        assert CORNERS[corner][1](state)
        found.append(state)

    with suppress(FailedHealthCheck, Unsatisfiable):
        test()
        return len(found)
    return 0


def shrinking(strategy, fails, number, examples=500):
    """The moves of the first failure and of the last, and the seconds between them."""
    failures = []

    @seed(number)
    @settings(
        DEFAULTS, max_examples=examples, deadline=None, suppress_health_check=[HealthCheck.too_slow]
    )
    @given(strategy)
    def test(value):
        if fails(value):
            failures.append((getattr(value, "match", value).move_count, time.process_time()))
            raise AssertionError

    with suppress(AssertionError):
        test()
        return "no failure"
    (first, began), (last, ended) = failures[0], failures[-1]
    return f"{first} to {last} moves in {ended - began:.0f} s"


def reach(corners):
    for corner in corners:
        counts, seconds = timed(list, (examples(corner, number) for number in SEEDS))
        yield (
            f"{corner:40} {sum(map(bool, counts))} of {len(SEEDS)} seeds;"
            f" at least {min(counts)} examples; {seconds / len(SEEDS):.1f} s a test"
        )


def find(corners):
    for corner, (game, where) in corners.items():
        found, seconds = timed(testing.find, game, where)
        yield f"{corner:40} {found.match.move_count if found else 'no'} moves in {seconds:.1f} s"


def shrink(corners):
    for corner, (game, where) in corners.items():

        def fails(match, where=where):
            return where(match.state)

        told = shrinking(testing.matches(game, where=where), fails, SEEDS[0])
        untold = [shrinking(testing.matches(game), fails, number) for number in SEEDS]
        yield f"{corner:40} with where=: {told}; without: {'; '.join(untold)}"


def properties(corners):
    """False ones, with no `where=`."""
    false = {
        "No score falls": (
            testing.steps(mythic),
            lambda step: any(map(lt, mythic.score(step.after), mythic.score(step.before))),
        ),
        "Three jokers never meet": (testing.matches(mythic), lambda it: three_jokers(it.state)),
        "Two seats never score": (
            testing.matches(penyu, setup=penyu.Setup()),
            lambda match: sum(map(bool, penyu.score(match.state))) > 1,
        ),
    }
    for name, (strategy, fails) in false.items():
        results = [shrinking(strategy, fails, number, 2_000) for number in SEEDS]
        yield f"{name:40} {'; '.join(results)}"


def far(corners):
    """Whole games of four players, with the default options and no setup."""
    far = {"A winner was last before the final quest": (a_winner_was_last, None)}
    far |= {f"A boast of {wins} is made exactly": exact_boast(wins) for wins in (10, 12)}
    normal = {"players": 4, "options": mythic.Options(), "setup": mythic.Setup()}
    for corner, (where, toward) in far.items():
        found, seconds = timed(testing.find, mythic, where, toward=toward, **normal)
        yield f"{corner:40} {found.match.move_count if found else 'no'} moves in {seconds:.1f} s"


def explore(corners):
    for game in dict.fromkeys(game for game, _ in corners.values()):
        match = tr.Match.start(game, 4, seed=1)
        for _ in range(5 if game is mythic else 0):  # To the first card.
            match = match.play(match.legal_moves[0])
        found, seconds = timed(testing.explore, match, lambda state: False)
        yield f"{game.INFO.title:40} {found.positions / seconds:,.0f} positions a second"


def rulings(corners):
    for game in dict.fromkeys(game for game, _ in corners.values()):
        met = Counter()
        broken = breach(game, met)
        found = testing.find(game, broken)
        yield f"{game.INFO.title}: {found.positions:,} positions"
        yield f"BROKEN: {broken(found.match.state)}\n{found}" if found else "No ruling was broken."
        yield from (f"  {met[name]:7,} chances for: {name}" for name in IMPOSSIBLE[game])


def main(*names):
    parts = (find, far, explore, rulings, reach, shrink, properties)
    games = [tr.GAMES[name] for name in names if name in tr.GAMES] or tr.GAMES.values()
    corners = {name: corner for name, corner in CORNERS.items() if corner[0] in games}
    for part in [part for part in parts if part.__name__ in names] or parts:
        print(f"\n{part.__name__}")
        for line in part(corners):
            print(line, flush=True)
