"""How the seed is used. Saves replay from it, so none of this may ever change."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests as game
from tests.games.mythic_quests.positions import (
    ALL_CARDS,
    PLAYER_COUNTS,
    hands_of,
    lay,
    random_steps,
    start,
)
from tests.helpers import play


def deals(state, count):
    """The hands of the first few quests of uniform play, as sets."""
    steps = random_steps(state, 0, 100 * count)
    found = [hands_of(after) for move, after in steps if isinstance(move, game.Trump)]
    return [[set(hand) for hand in hands] for hands in found[:count]]


def cut(deck, players, size):
    return [set(deck[seat * size : (seat + 1) * size]) for seat in range(players)]


def test_a_recorded_game_replays_alike():
    state = game.new_game(3, seed=2024, options=game.Options(hand_size=3, target=60))
    assert game.to_move(state) == 2
    state = play(game, state, "trump S, boast 2, boast 2, boast 1")
    assert hands_of(state) == [["10C", "4D", "QH"], ["2C", "10H", "10S"], ["4C", "9H", "9S"]]
    state = lay(state, "4D 2C 9H  QH 10H 9S  4C 10C 10S")
    assert game.score(state) == (0, 0, 30)
    state = play(game, state, "trump S, boast 2, boast 1, boast 2")
    assert hands_of(state) == [["7D", "4S", "QS"], ["3C", "10C", "AC"], ["QC", "6H", "2S"]]
    state = lay(state, "3C QC QS  7D 10C 2S  6H 4S AC")
    assert game.score(state) == (40, 0, 60)
    assert game.outcome(state) == tr.Outcome(frozenset({2}), "target")


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_the_first_fate_is_a_die_roll_with_counter_0(players):
    fates = [game.to_move(game.new_game(players, seed=seed)) for seed in range(60)]
    assert fates == [tr.roll(players, seed, 0) - 1 for seed in range(60)]
    assert set(fates) == set(range(players))


@pytest.mark.parametrize("players", PLAYER_COUNTS)
@pytest.mark.parametrize("seed", [0, 2**256 - 1], ids=["lowest seed", "highest seed"])
def test_quest_n_is_dealt_from_the_shuffle_with_counter_n(players, seed):
    first, second, third = deals(game.new_game(players, seed=seed), 3)
    decks = [tr.shuffled(ALL_CARDS, seed, quest) for quest in (1, 2, 3)]
    assert [first, second, third] == [cut(deck, players, 55 // players) for deck in decks]
    assert first != second != third != first


def test_the_deal_does_not_depend_on_the_trump_or_on_who_is_fate():
    def dealt(trump, fate):
        state = game.new_game(4, seed=9, options=game.Options(first_fate=fate))
        return hands_of(play(game, state, f"trump {trump}"))

    assert dealt("C", 0) == dealt("S", 3)


def test_a_setup_stacks_only_the_first_deal_and_the_rest_of_it_is_shuffled():
    first, second = deals(start("2C ally / KS", hand_size=3, seed=5), 2)
    rest = tr.shuffled([card for card in ALL_CARDS if card not in ("2C", "ally", "KS")], 5, 1)
    assert first == [{"2C", "ally", rest[0]}, {"KS", rest[1], rest[2]}]
    assert second == cut(tr.shuffled(ALL_CARDS, 5, 2), 2, 3)
