"""The Fate and the Boast."""

import pytest

from tabletop_rules.games import mythic_quests as game
from tests.games.mythic_quests.positions import (
    ALL_CARDS,
    PLAYER_COUNTS,
    challenge,
    hands_of,
    position,
    random_steps,
    start,
    table,
    texts,
)
from tests.helpers import legal, play


def test_the_deck_is_52_cards_and_three_jokers():
    assert texts(game.DECK) == ALL_CARDS
    assert game.DECK[52:] == (game.ALLY, game.DRAGON, game.TREASURE)


def test_fate_chooses_the_trump_before_any_card_is_dealt():
    state = start("2C / 3C / 4C", first_fate=1)
    assert game.to_move(state) == 1
    assert legal(game, state) == ["trump C", "trump D", "trump H", "trump S"]
    assert hands_of(state) == [[], [], []]
    assert hands_of(play(game, state, "trump D")) == [["2C"], ["3C"], ["4C"]]


@pytest.mark.parametrize(
    ("players", "size"), [(2, 27), (3, 18), (4, 13), (5, 11), (6, 9), (7, 7), (8, 6)]
)
def test_the_deck_is_dealt_out_equally_and_leftovers_are_set_aside(players, size):
    hands = hands_of(play(game, game.new_game(players, seed=3), "trump C"))
    assert [len(hand) for hand in hands] == [size] * players
    assert len({card for hand in hands for card in hand}) == size * players


@pytest.mark.parametrize("size", [1, 5, 13])
def test_the_hand_size_option_deals_fewer_cards(size):
    state = game.new_game(4, seed=3, options=game.Options(hand_size=size))
    assert table(play(game, state, "trump C")).hand_sizes == (size,) * 4


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_fate_moves_to_the_left_after_each_quest(players):
    options = game.Options(first_fate=0, hand_size=1, target=10_000)
    steps = random_steps(game.new_game(players, seed=1, options=options), 1, 200)
    fates = [game.to_move(state) for _, state in steps if table(state).phase == "trump"]
    assert fates[:players] == [*range(1, players), 0]


def test_each_quest_has_its_own_trump():
    state = challenge("2C 3C", trump="H")
    assert table(state).trump is None
    assert table(play(game, state, "trump D")).trump is game.Kingdom.DWARVES


def test_boasts_go_clockwise_from_the_left_of_fate():
    state = play(game, start("2C 3C / 4C 5C / 6C 7C / 8C 9C", first_fate=1), "trump S")
    speakers = []
    for wins in (2, 0, 1, 2):
        speakers.append(game.to_move(state))
        state = play(game, state, f"boast {wins}")
    assert speakers == [2, 3, 0, 1]
    assert table(state).boasts == (1, 2, 2, 0)


@pytest.mark.parametrize("before", ["", "boast 0", "boast 1", "boast 2"])
def test_a_boast_runs_from_0_to_the_hand_size_whatever_the_sum(before):
    state = play(game, start("2C 3C / 4C 5C"), f"trump S, {before}")
    assert legal(game, state) == ["boast 0", "boast 1", "boast 2"]


@pytest.mark.parametrize(("boasts", "leader"), [((2, 0, 1), 0), ((0, 2, 1), 1), ((1, 0, 2), 2)])
def test_the_largest_boast_leads(boasts, leader):
    assert game.to_move(position("2C 3C / 4C 5C / 6C 7C", boasts=boasts)) == leader


@pytest.mark.parametrize(("spoken", "leader"), [((1, 1, 1), 2), ((0, 1, 1), 0), ((1, 0, 1), 2)])
def test_the_first_spoken_of_the_largest_boasts_leads(spoken, leader):
    assert game.to_move(position("2C / 3C / 4C", boasts=spoken, first_fate=1)) == leader
