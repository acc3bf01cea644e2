"""The six house rules, in payouts, setups, tensors and bots."""

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules import bots
from tabletop_rules.adapters.tensors import Encoder
from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import Options, Payout, Setup
from tests.games.mythic_quests.positions import position, random_steps, table
from tests.helpers import play

LEAST = {
    "gold_a_win": 1,
    "exact_bonus": 0,
    "treasure_gold": 0,
    "threat_limit": 1,
    "threat_penalty": 0,
    "shortfall_penalty": 0,
}


@pytest.mark.parametrize(
    ("rules", "boast", "wins", "before", "expected"),
    [
        ({"gold_a_win": 7}, 3, 3, {}, Payout(41, 0)),
        ({"gold_a_win": 7}, 3, 5, {}, Payout(21, 2)),
        ({"exact_bonus": 0}, 0, 0, {}, Payout(0, 0)),
        ({"exact_bonus": 5}, 2, 2, {}, Payout(25, 0)),
        ({"treasure_gold": 3}, 1, 1, {"treasure": True}, Payout(33, 0)),
        ({"threat_limit": 3}, 0, 2, {}, Payout(0, 2)),
        ({"threat_limit": 3}, 0, 7, {}, Payout(-100, 0)),
        ({"threat_limit": 3, "threat": "carry_over"}, 0, 7, {}, Payout(-200, 1)),
        ({"threat_limit": 20}, 0, 1, {"threat": 9}, Payout(0, 10)),
        ({"threat_penalty": 0}, 0, 1, {"threat": 9}, Payout(0, 0)),
        ({"threat_penalty": 35}, 1, 2, {"threat": 9}, Payout(-25, 0)),
        ({"shortfall_penalty": 15}, 4, 1, {}, Payout(-45, 0)),
        ({"shortfall_penalty": 15}, 4, 1, {"treasure": True}, Payout(5, 0)),
        ({"shortfall_penalty": 15}, 1, 4, {}, Payout(10, 3)),
    ],
)
def test_a_payout_follows_each_house_rule(rules, boast, wins, before, expected):
    assert game.quest_payout(boast, wins, **before, options=Options(**rules)) == expected


@pytest.mark.parametrize(("name", "least"), LEAST.items())
def test_a_house_rule_has_a_least_value(name, least):
    assert getattr(Options(**{name: least}), name) == least
    with pytest.raises(tr.SetupError) as caught:
        Options(**{name: least - 1})
    assert caught.value.field == name


@pytest.mark.parametrize("limit", [1, 10, 25])
def test_a_starting_threat_must_be_below_the_limit(limit):
    options = Options(threat_limit=limit)
    state = game.new_game(2, seed=0, options=options, setup=Setup(threat=[0, limit - 1]))
    assert table(state).threat == (0, limit - 1)
    with pytest.raises(tr.SetupError) as caught:
        game.new_game(2, seed=0, options=options, setup=Setup(threat=[0, limit]))
    assert caught.value.field == "setup.threat[1]"


@pytest.mark.parametrize("rules", [LEAST, dict.fromkeys(LEAST, 10**9)], ids=["least", "huge"])
def test_tensors_and_bots_cope_with_extreme_house_rules(rules):
    options = Options(hand_size=3, target=10**15, **rules)
    setup, encoder = Setup(threat=[options.threat_limit - 1]), Encoder(game, 3, options)
    for _, state in random_steps(game.new_game(3, seed=1, options=options, setup=setup), 1, 40):
        view, moves = game.view(state, game.to_move(state), recall=True), game.legal_moves(state)
        assert abs(encoder.encode(view)).max() <= 1
        for bot in (bots.heuristic(game), bots.search(game, simulations=3)):
            assert bot(view, moves, 1) in moves


def advice(state):
    view = game.view(state, game.to_move(state), recall=True)
    return bots.heuristic(game)(view, game.legal_moves(state), 1)


def test_the_heuristic_boasts_away_from_the_dearer_mistake():
    def boast(**rules):
        deals = [game.new_game(3, seed=n, options=game.Options(**rules)) for n in range(20)]
        return sum(advice(play(game, deal, "trump S")).wins for deal in deals)

    assert boast(shortfall_penalty=500) < boast() < boast(threat_limit=1)


def test_the_heuristic_spoils_an_exact_boast_only_for_a_treasure_that_is_worth_it():
    def card(**rules):
        return str(advice(position("treasure 2D / 5C 2H / AC 2C", "treasure 5C", **rules)).card)

    assert card() == "AC"
    assert card(treasure_gold=5) == card(exact_bonus=200) == card(threat_limit=1) == "2C"


def test_house_rules_come_back_from_a_save():
    options = attrs.evolve(Options(**LEAST), shortfall_penalty=4)
    match = tr.Match.start(game, 2, seed=1, options=options)
    assert tr.loads(tr.dumps(match)).options == options
