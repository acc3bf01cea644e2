"""Setting up, and a turn: one draw, one action, back to six."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import (
    CLAIM_PENANG,
    PASS,
    PENANG_HAND,
    hand,
    hand_of,
    legal,
    play,
    start,
    table,
    turn,
)

each_player_count = pytest.mark.parametrize("players", [2, 3, 4, 5])


def test_the_game_is_for_two_to_five():
    info = tr.Info(name="penyu_quest", title="Penyu Quest", players=range(2, 6), revision=1)
    assert info == game.INFO


@each_player_count
def test_everyone_is_dealt_six_cards_from_one_deck(players):
    state = game.new_game(players, seed=1)
    seen = table(state)
    assert seen.hand_sizes == (6,) * players
    assert seen.deck_size == 142 - 6 * players
    assert (seen.discard, seen.permanent_discard, seen.face_up) == ((), (), ((),) * players)
    assert game.score(state) == (0,) * players
    assert turn(state) == (0, "draw")
    assert game.outcome(state) is None


@each_player_count
def test_play_passes_to_the_next_seat_from_the_first_player(players):
    state = start(players=players, first_player=players - 1)
    order = [game.to_move(play(state, PASS * turns)) for turns in range(players + 1)]
    assert order == [players - 1, *range(players)]


def test_the_discard_pile_starts_empty_so_the_first_draw_is_from_the_deck():
    assert legal(start()) == ["draw deck"]


def test_the_draw_is_compulsory_and_from_either_pile():
    assert legal(start(discard="ipoh")) == ["draw deck", "draw discard"]


def test_drawing_from_the_deck_takes_its_top_card():
    before = start(deck="ipoh jam", discard="penang")
    state = play(before, "draw deck")
    assert hand(state, 0) == hand_of("ipoh", 7)
    assert table(state).deck_size == table(before).deck_size - 1
    assert table(state).discard == ("penang",)
    assert turn(state) == (0, "act")


def test_drawing_from_the_discard_pile_takes_its_top_card():
    before = start(discard="ipoh jam penang ipoh")
    state = play(before, "draw discard")
    assert hand(state, 0) == hand_of("ipoh", 7)
    assert table(state).discard == ("ipoh", "jam", "penang")
    assert table(state).deck_size == table(before).deck_size


def test_the_action_is_compulsory_and_one_of_four_kinds():
    state = start("jam melaka bus-100 taxi-100 paddy-walk", face_up=["ipoh"])
    assert legal(play(state, "draw deck")) == [
        "discard bus-100",
        "discard jam",
        "discard melaka",
        "discard paddy-walk",
        "discard postcard",
        "discard taxi-100",
        "play jam",
        "play paddy-walk",
        "claim melaka",
    ]


def test_example_d_an_unwanted_card_goes_on_top_of_the_normal_discard():
    state = play(start("ipoh", discard="jam"), "draw deck, discard ipoh")
    assert table(state).discard == ("jam", "ipoh")
    assert table(state).permanent_discard == ()
    assert hand(state, 0) == hand_of("")
    assert turn(state) == (1, "draw")


def test_the_card_just_drawn_may_be_put_straight_back():
    state = play(start(discard="ipoh"), "draw discard, discard ipoh")
    assert table(state).discard == ("ipoh",)
    assert turn(state) == (1, "draw")


def test_the_card_just_drawn_may_be_used_at_once():
    state = play(start(deck="paddy-walk", face_up=["ipoh"]), "draw deck, play paddy-walk")
    assert table(state).face_up == (("ipoh", "paddy-walk"), ())


def test_a_short_hand_is_refilled_to_six_from_the_deck():
    state = start(PENANG_HAND, deck="postcard jam ipoh kuching", discard="melaka")
    state = play(state, CLAIM_PENANG)
    assert hand(state, 0) == hand_of("jam ipoh")
    assert table(state).discard == ("melaka",)
    assert hand(play(state, "draw deck"), 1) == hand_of("kuching", 7)


def test_excess_cards_are_discarded_one_move_each():
    state = play(start("windfall", deck="postcard jam ipoh"), "draw deck, play windfall")
    assert (turn(state), table(state).discards_due) == ((0, "discard"), 2)
    assert legal(state) == ["discard ipoh", "discard jam", "discard postcard"]
    state = play(state, "discard jam")
    assert (turn(state), table(state).discards_due) == ((0, "discard"), 1)
    state = play(state, "discard postcard")
    assert turn(state) == (1, "draw")
    assert hand(state, 0) == hand_of("ipoh")
    assert table(state).discard == ("jam", "postcard")
