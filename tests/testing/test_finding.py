"""`find` and `explore` give short, true answers, and say what they tried."""

from functools import partial
from itertools import product

import attrs
import pytest
from hypothesis import given, settings, strategies as st

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import testing
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu
from tests.testing import pig
from tests.testing.corners import a_winner_was_last, exact_boast, reshuffle, three_jokers

PLAIN_PIG = {"options": pig.Options(), "setup": pig.Setup()}
NORMAL = {"options": mythic.Options(), "setup": mythic.Setup()}
find = partial(testing.find, effort=0.1)


def test_three_jokers_need_a_trump_three_boasts_three_cards_and_a_declaration():
    found = find(mythic, three_jokers, effort=1)
    assert (found.match.move_count, found.match.players, found.proved) == (8, 3, False)
    assert three_jokers(found.match.state)


def test_a_finding_admits_to_a_setup():
    def gold_before_any_quest(state):
        return any(mythic.score(state)) and not mythic.view(state, None).sheet

    assert "a setup" in str(find(mythic, gold_before_any_quest))
    assert "a setup" not in str(find(mythic, lambda state: True))


def test_a_finding_is_the_same_in_every_run_and_names_the_options_it_needs():
    def in_debt(state):
        return min(state.banked) < 0

    found = find(pig, in_debt)
    assert found == find(pig, in_debt)
    assert (found.match.move_count, found.match.options.bust) == (1, "fine")
    assert "bust='fine'" in str(found)


def test_a_finding_admits_to_invented_cards():
    assert "invent" in str(find(penyu, reshuffle))


def test_a_finding_says_what_it_could_not_vary():
    text = str(find(pig, lambda state: True))
    assert "fell back on the default of table" in text
    assert "fell back on the default setup" in text
    assert "fell back" not in str(find(pig, lambda state: True, **PLAIN_PIG))
    assert "fell back" not in str(find(mythic, lambda state: True))


def test_what_is_not_found_is_not_proved_and_every_position_is_counted():
    seen = []
    found = find(pig, seen.append)
    assert (found.match, found.proved, found.positions) == (None, False, len(seen))
    assert not found
    assert f"{len(seen):,} positions" in str(found)


def test_toward_reaches_what_chance_does_not():
    def toward(state):
        return sum(min(points, 95) for points in state.banked)

    def far(state):
        return min(state.banked) >= 95

    arguments = {"players": 5, **PLAIN_PIG}
    assert not find(pig, far, **arguments)
    assert far(find(pig, far, toward=toward, **arguments).match.state)


def test_a_corner_of_the_ending_is_found_in_a_game_that_random_play_never_ends():
    assert a_winner_was_last(
        find(mythic, a_winner_was_last, players=2, effort=0.3, **NORMAL).match.state
    )


def test_a_rare_deal_is_found():
    """The four highest shells of twenty: one deal in 4,845."""
    hand, table = (17, 18, 19, 20), {"players": 2, "options": low_tide.Options()}
    found = find(low_tide, lambda state: state.hands[0] == hand, effort=1, **table)
    assert found.match.view(0).hand == hand


def test_toward_reaches_what_needs_a_seat_to_play_well_for_a_whole_quest():
    made, toward = exact_boast(10)
    assert made(find(mythic, made, toward=toward, players=4, effort=0.2, **NORMAL).match.state)


def test_a_policy_makes_every_move():
    def timid(view, moves, seed):
        return moves[-1]

    assert not find(pig, lambda state: len(state.run) > 1, policy=timid, effort=0.01)
    found = find(pig, pig.outcome, policy=timid, players=2, effort=0.05, **PLAIN_PIG)
    assert "rolled rolled" not in " ".join(event.kind for event in found.match.events(None))


@settings(max_examples=1)
@given(st.just(3))
def test_find_takes_strategies_even_within_a_test(fewest):
    found = find(pig, lambda state: state.rolls, players=st.integers(fewest, 4))
    assert found.match.players == fewest


def naive_lines(match, depth):
    yield match
    for move in match.legal_moves if depth else ():
        yield from naive_lines(match.play(move), depth - 1)


@pytest.mark.parametrize(("seed", "points"), list(product(range(3), (4, 14, 60))))
def test_explore_agrees_with_a_walk_of_every_line(seed, points):
    def rich(state):
        return state.banked[1] >= points

    start = tr.Match.start(pig, 2, seed=seed).play("roll")
    lines = list(naive_lines(start, 9))
    found = testing.explore(start, rich, depth=9)
    if lengths := [line.move_count for line in lines if rich(line.state)]:
        assert (found.match.move_count, found.proved) == (min(lengths), False)
        assert found.match in lines
        assert rich(found.match.state)
    else:
        assert (found.match, found.proved) == (None, True)
        assert found.positions == len({line.state for line in lines})
        assert "within 9 moves" in str(found)


def test_explore_proves_nothing_when_one_position_short():
    start = tr.Match.start(mythic, 2, seed=1, options=mythic.Options(hand_size=2))
    whole = testing.explore(start, three_jokers, depth=5)
    assert testing.explore(start, three_jokers, depth=5, max_positions=whole.positions).proved
    cut = testing.explore(start, three_jokers, depth=5, max_positions=whole.positions - 1)
    assert (cut.match, cut.proved, cut.positions) == (None, False, whole.positions - 1)


def test_explore_ends_in_a_game_that_goes_round_in_circles():
    class Endless:
        def __getattr__(self, name):
            return getattr(pig, name)

        def apply(self, state, move):
            return attrs.evolve(state, seat=1 - state.seat)

    found = testing.explore(tr.Match.start(Endless(), 2, seed=0), pig.outcome)
    assert (found.proved, found.positions) == (True, 2)


def test_explore_looks_at_its_first_position_and_not_past_a_stop():
    start = tr.Match.start(pig, 2, seed=0)
    assert testing.explore(start, lambda state: True, depth=0).match == start
    assert testing.explore(start.stop(), lambda state: state.rolls).proved


@pytest.mark.parametrize(
    "call",
    [
        lambda broken: find(pig, broken),
        lambda broken: find(pig, lambda state: False, toward=broken),
        lambda broken: testing.explore(tr.Match.start(pig, 2, seed=0), broken),
    ],
)
@pytest.mark.parametrize("error", [KeyError, StopIteration, tr.SetupError])
def test_an_exception_in_a_predicate_comes_through(call, error):
    def broken(state):
        if state.rolls:
            raise error("mine", "all mine")
        return 0

    with pytest.raises(error, match="mine"):
        call(broken)


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda: find("pig", bool), "game"),
        (lambda: find(pig, bool, effort=0), "effort"),
        (lambda: find(pig, bool, players=9), "players"),
        (
            lambda: find(pig, bool, players=st.integers(2, 3).filter(lambda n: n == 9 or None)),
            "players",
        ),
        (lambda: find(pig, pig.outcome, policy=lambda *_: None), "policy"),
        (lambda: find(pig, bool, options=mythic.Options()), "options"),
        (lambda: find(pig, lambda state: False, toward=pig.score), "toward"),
        (lambda: testing.explore(tr.Match.start(pig, 2, seed=0), bool, depth=-1), "depth"),
    ],
)
def test_a_bad_argument_is_named(call, field):
    with pytest.raises(tr.SetupError) as caught:
        call()
    assert caught.value.field == field
