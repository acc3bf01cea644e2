"""The kit says what it could not try, and takes the caller's tools."""

from functools import partial

import attrs
import pytest
from hypothesis import given, settings, strategies as st

from examples import low_tide
from tabletop_rules import testing
from tabletop_rules.games import mythic_quests as mythic
from tests.helpers import BARE_TIDE
from tests.testing import salvage
from tests.testing.faults import altered

check_game = partial(testing.check_game, effort=0.1)  # No test here waits for a rare position.


def test_a_game_that_tells_nothing_leaves_three_promises_unchecked():
    report = check_game(BARE_TIDE)
    assert report.unchecked == frozenset({"secrecy", "sampling", "conservation"})
    assert all(f"Unchecked ({name})" in str(report) for name in report.unchecked)


def test_strictly_an_unchecked_promise_is_a_failure():
    with pytest.raises(AssertionError, match=r"^Unchecked promises: sampling\n"):
        check_game(altered(low_tide, determinize=None), strict=True)


def test_arguments_come_before_the_games_tools():
    report = check_game(
        low_tide, twin=lambda match, seat, seed: (match.seed, match.setup), pieces=lambda state: ()
    )
    assert report.unchecked == {"secrecy", "conservation"}


def same_world_in_text(match, seat, seed):
    return match.seed, match.setup, [str(move) for move in match.moves]


def only_the_future_differs(match, seat, seed):
    players, rounds = match.players, range(match.state.round + 1)
    rolls = tuple(salvage.roll(players, match.seed, round) for round in rounds)
    return seed, salvage.Setup(rolls=rolls, crates=match.undo(match.move_count).state.pile)


@pytest.mark.parametrize("twin", [same_world_in_text, only_the_future_differs])
def test_a_twin_that_changes_no_secret_proves_nothing(twin):
    assert check_game(salvage, twin=twin).unchecked == {"secrecy"}


def test_the_gaps_of_a_twin_are_reported():
    def first_round_dice(match, seat, seed):
        early = match.move_count < match.players and seat is not None
        return salvage.twin(match, seat, seed)[:2] if early else None

    report = str(check_game(salvage, players=3, twin=first_round_dice, strict=True))
    for gap in ("for a spectator", "after move 2", "never gave other moves"):
        assert gap in report


def test_a_twin_that_seldom_trips_is_reported_and_one_that_often_does_fails():
    def tripping(one_in):
        return lambda match, seat, seed: low_tide.TOOLS.twin(match, seat, seed // (seed % one_in))

    game = altered(low_tide, determinize=None)
    assert "ZeroDivisionError" in str(check_game(game, twin=tripping(100)))
    with pytest.raises(AssertionError, match="the twin raised ZeroDivisionError"):
        check_game(game, twin=tripping(2))


def test_a_policy_leads_to_a_fault_that_chance_would_not_reach():
    def apply(state, move):
        after = salvage.apply(state, move)
        misers = after.round == salvage.ROUNDS and not after.bank
        return attrs.evolve(after, pile=()) if misers else after

    game = altered(salvage, apply=apply, determinize=None)
    check_game(game, players=4, policy=lambda view, moves, seed: moves[-1], max_moves=21)
    with pytest.raises(AssertionError, match=r"\(conservation\)"):
        check_game(game, players=4, policy=lambda view, moves, seed: moves[0])


def test_the_kit_works_inside_a_property_test():
    reports = []

    @settings(max_examples=2, deadline=None)
    @given(st.integers(1, 2))
    def check(size):
        options = low_tide.Options(hand_size=size)
        reports.append(check_game(BARE_TIDE, players=st.integers(2, 3), options=options))

    check()
    assert len(reports) == 2


def test_a_variant_may_show_what_the_stock_game_hides():
    def view(state, seat, *, recall=False):
        sound = mythic.view(state, seat, recall=recall)
        return attrs.evolve(sound, hand=mythic.view(state, seat or 0).hand)

    game = altered(mythic, view=view, determinize=None, TOOLS=attrs.evolve(mythic.TOOLS, twin=None))
    report = check_game(game, players=2, options=mythic.Options(), max_moves=3)
    assert report.unchecked == {"secrecy", "sampling"}
