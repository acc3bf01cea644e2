"""The engine against the naive model in tests/models."""

import random
from itertools import permutations

import attrs
import pytest
from hypothesis import given, settings, strategies as st

from tabletop_rules.games import mythic_quests as game
from tests.games.mythic_quests.positions import (
    ORDINARY,
    PLAYER_COUNTS,
    hands_of,
    model_of,
    table,
    texts,
)
from tests.models import mythic_quests as naive

DRAGON_RULES = ["cannot_win", "wins"]
TIE_RULES = ["first_played", "real_card", "ally"]


def options_for(players):
    return st.builds(
        game.Options,
        target=st.sampled_from([30, 100, 200, 500]),
        first_fate=st.integers(0, players - 1),
        dragon=st.sampled_from(DRAGON_RULES),
        treasure=st.sampled_from(["same_challenge", "next_challenge"]),
        ally_ace=st.booleans(),
        ally_tie=st.sampled_from(TIE_RULES),
        treasure_needs_boast=st.booleans(),
        threat=st.sampled_from(["reset", "carry_over"]),
        hand_size=st.sampled_from([2, 3, 1, 5, None]),
        gold_a_win=st.sampled_from([10, 1, 7]),
        exact_bonus=st.sampled_from([20, 0, 33]),
        treasure_gold=st.sampled_from([50, 0, 11]),
        threat_limit=st.sampled_from([10, 1, 2, 13]),
        threat_penalty=st.sampled_from([100, 0, 17]),
        shortfall_penalty=st.sampled_from([0, 3]),
    )


def crowded_setup(players, options, rng):
    """Every joker that fits is dealt, and gold and Threat lie near their limits."""
    size = options.hand_size or 55 // players
    cards = [*rng.sample(naive.JOKERS, 3), *rng.sample(ORDINARY, 52)][: players * size]
    rng.shuffle(cards)
    return game.Setup(
        hands=[cards[seat::players] for seat in range(players)],
        gold=[rng.choice([0, options.target - 30, options.target - 20]) for _ in range(players)],
        threat=[rng.choice([0, -2, -1]) % options.threat_limit for _ in range(players)],
    )


def choose(model, rng):
    """Uniform play, but the Ally often copies a card on the table and boasts are often low."""
    moves = sorted(model.legal())
    likely = ["boast 0", "boast 1"]
    if model.phase == "declare":
        likely = [f"declare {card}" for card in model.table]
    likely = [move for move in likely if move in moves]
    return rng.choice(likely if likely and rng.random() < 0.6 else moves)


def assert_agreement(state, model):
    seen, outcome = table(state), game.outcome(state)
    assert set(texts(game.legal_moves(state))) == model.legal()
    assert game.to_move(state) == model.to_move
    assert list(game.score(state)) == model.scores()
    assert game.leaders(state) == model.leaders()
    assert list(seen.threat) == model.threat
    if model.reason:
        assert (outcome.reason, outcome.winners) == (model.reason, model.leaders())
        return
    assert outcome is None
    assert (seen.phase, seen.fate, seen.trump) == (model.phase, model.fate, model.trump)
    assert (list(seen.boasts), list(seen.wins)) == (model.boasts, model.wins)
    assert seen.treasure_seat == model.treasure_holder
    assert (seen.treasure == "waiting") == model.treasure_waiting


@pytest.mark.parametrize("players", PLAYER_COUNTS)
@settings(max_examples=settings.default.max_examples // 2)
@given(data=st.data(), seed=st.integers(0, 2**256 - 1))
def test_the_engine_agrees_with_the_model_move_by_move(players, data, seed):
    options, rng = data.draw(options_for(players)), random.Random(seed)
    setup = crowded_setup(players, options, rng)
    state = game.new_game(players, seed=seed, options=options, setup=setup)
    # The model has no shuffle, so it is handed the cards that the engine has just dealt.
    model = model_of(players, options, lambda: hands_of(state), setup.gold, setup.threat)
    assert_agreement(state, model)
    for _ in range(90):
        move = choose(model, rng)
        state = game.apply(state, game.parse_move(move))
        model.play(move)
        assert_agreement(state, model)
        if model.reason:
            break


# With Undead as trump: two cards of one kingdom, one of another, two trumps and every joker.
POOL = ["5C", "9C", "5H", "5S", "9S", *naive.JOKERS]
# Below, level with, between and above the cards of the pool, and of a kingdom that it lacks.
DECLARATIONS = ["2C", "5C", "7C", "9C", "AC", "5H", "AD", "2S", "5S", "7S", "9S", "AS"]


@pytest.mark.parametrize("dragon", DRAGON_RULES)
@pytest.mark.parametrize("ally_tie", TIE_RULES)
def test_the_winner_of_every_small_challenge_agrees_with_the_model(dragon, ally_tie):
    options = game.Options(dragon=dragon, ally_tie=ally_tie)
    rules = attrs.asdict(options)
    for cards in (cards for size in (2, 3, 4) for cards in permutations(POOL, size)):
        for declared in DECLARATIONS if "ally" in cards else [None]:
            found = game.challenge_winner(cards, "S", declared=declared, options=options)
            assert found == naive.winner(cards, "S", declared, rules), (cards, declared)
