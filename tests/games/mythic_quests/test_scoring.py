"""The Score, the Threat and the end of the adventure."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests as game
from tests.games.mythic_quests.positions import PLAYER_COUNTS, challenge, position, start, table
from tests.helpers import play

EXACT = {"boasts": (1, 0)}


def sweep(boast, **settings):
    """Seat 0's line on the score sheet after it wins all three challenges."""
    state = position("AC KC QC / 2C 3C 4C", "AC 2C KC 3C QC 4C", boasts=(boast, 0), **settings)
    return table(state).sheet[0][0]


def test_an_exact_boast_pays_10g_a_win_and_20g_more():
    assert sweep(3) == game.SheetLine(3, 3, earned=50, treasure=0, penalty=0, gold=50, threat=0)


def test_an_exact_boast_of_nothing_pays_20g():
    assert game.score(challenge("AC 2C", **EXACT)) == (30, 20)


@pytest.mark.parametrize(("boast", "gold", "threat"), [(2, 20, 1), (1, 10, 2), (0, 0, 3)])
def test_each_win_above_the_boast_pays_nothing_and_gives_a_threat(boast, gold, threat):
    assert sweep(boast) == game.SheetLine(boast, 3, gold, 0, 0, gold, threat)


def test_falling_short_of_the_boast_pays_nothing():
    state = position("AC 2C / 3C 4C", "AC 3C 2C 4C", boasts=(2, 1), gold=(70, 0), threats=(4, 0))
    assert table(state).sheet[0][0] == game.SheetLine(2, 1, 0, 0, 0, 70, 4)


def test_gold_and_threat_add_up_from_quest_to_quest():
    state = challenge("AC 2C", gold=(100, 5), threats=(3, 8), seed=1)
    assert (game.score(state), table(state).threat) == ((100, 25), (4, 8))
    state = play(game, state, "trump S, boast 0, boast 0")
    while table(state).quest == 2:
        state = game.apply(state, game.legal_moves(state)[0])
    by_winner = {0: ((100, 45), (5, 8)), 1: ((120, 25), (4, 9))}
    assert (game.score(state), table(state).threat) == by_winner[table(state).last_challenge.winner]


@pytest.mark.parametrize(
    ("rule", "before", "penalty", "after"),
    [
        ("reset", 6, 0, 9),
        ("reset", 7, 100, 0),
        ("reset", 9, 100, 0),
        ("carry_over", 6, 0, 9),
        ("carry_over", 7, 100, 0),
        ("carry_over", 9, 100, 2),
    ],
)
def test_ten_threat_costs_100g_and_gold_may_go_below_zero(rule, before, penalty, after):
    line = sweep(0, gold=[30], threats=[before], threat=rule)
    assert line == game.SheetLine(0, 3, 0, 0, penalty, 30 - penalty, after)


@pytest.mark.parametrize(("needs_boast", "gold"), [(False, 50), (True, 0)])
def test_an_option_decides_whether_a_missed_boast_keeps_the_treasure(needs_boast, gold):
    hands, cards = "AC 2C / treasure 3C", "AC treasure 2C 3C"
    state = position(hands, cards, boasts=(2, 1), treasure_needs_boast=needs_boast)
    assert game.score(state) == (gold, 30)


@pytest.mark.parametrize(("boast", "gold"), [(1, 80), (0, 50)])
def test_a_boast_met_or_passed_always_keeps_the_treasure(boast, gold):
    state = challenge("AC treasure", boasts=(boast, 0), treasure_needs_boast=True)
    assert game.score(state) == (gold, 20)


@pytest.mark.parametrize(
    ("boast", "wins", "more", "gold", "threat"),
    [
        (0, 0, {}, 20, 0),
        (4, 4, {}, 60, 0),
        (4, 3, {}, 0, 0),
        (4, 6, {}, 40, 2),
        (4, 3, {"treasure": True}, 50, 0),
        (4, 3, {"treasure": True, "options": game.Options(treasure_needs_boast=True)}, 0, 0),
        (4, 6, {"threat": 9, "treasure": True}, -10, 0),
        (0, 27, {}, -100, 0),
        (0, 27, {"threat": 4, "options": game.Options(threat="carry_over")}, -300, 1),
    ],
)
def test_quest_payout_scores_one_seat_alone(boast, wins, more, gold, threat):
    assert game.quest_payout(boast, wins, **more) == game.Payout(gained=gold, threat=threat)


@pytest.mark.parametrize(("target", "options"), [(500, {}), (200, {"target": 200})])
def test_the_first_to_the_target_wins(target, options):
    assert game.outcome(challenge("AC 2C", gold=[target - 31], **EXACT, **options)) is None
    state = challenge("AC 2C", gold=[target - 30], **EXACT, **options)
    assert game.outcome(state) == tr.Outcome(frozenset({0}), "target")
    assert (game.to_move(state), game.legal_moves(state)) == (None, ())


def test_when_several_reach_the_target_the_most_gold_wins():
    state = challenge("AC 2C", gold=(480, 495), **EXACT)
    assert (game.score(state), game.outcome(state).winners) == ((510, 515), {1})


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_a_tie_is_shared(players):
    cards = " ".join(f"{10 - seat}C" for seat in range(players))
    others = players - 1
    state = challenge(cards, boasts=[1] + [0] * others, gold=[470] + [480] * others)
    assert game.outcome(state) == tr.Outcome(frozenset(range(players)), "target")


def test_the_threat_penalty_comes_before_the_target_is_checked():
    state = challenge("AC treasure", gold=[490], threats=[9])
    assert (game.score(state), game.outcome(state)) == ((440, 20), None)


def test_gold_at_the_target_from_a_setup_ends_nothing_until_a_quest_is_scored():
    assert game.outcome(start("AC / 2C", gold=[600])) is None
    assert game.outcome(challenge("AC 2C", gold=[600])).winners == {0}


def test_the_leaders_are_the_seats_with_the_most_banked_gold():
    state = position("2C 3C / AC KC / 4C 5C", "2C AC 4C", gold=(40, -10, 40), threats=(9, 0, 0))
    assert (game.score(state), game.leaders(state)) == ((40, -10, 40), frozenset({0, 2}))
