"""Recruiting heroes and going on adventures: the rulebook, and the rulings on flips."""

import pytest

from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import (
    ALL_BAD_GUYS,
    BOTH,
    NO_ADVENTURE_PAIR,
    NO_TREE_HOUSE_PAIR,
    held,
    legal,
    named,
    places,
    play,
    refusal,
    small,
    start,
    table,
)

ADVENTURE = [*places("F", 4), *places("R", 4)]


def test_two_matching_tree_house_tiles_recruit_the_hero():
    state = play(start(), "flip T3, flip T2")
    assert table(state).holdings == (game.Holding(heroes=("bob",)), game.Holding())
    assert table(state).face_up == ()
    assert {"T2", "T3"}.isdisjoint(table(state).face_down)


def test_tiles_that_do_not_match_go_back_exactly_where_they_were():
    first = start()
    state = play(first, "flip T0, flip T2, end")
    assert table(state).face_down == table(first).face_down
    assert table(play(state, "flip T2, flip T0")).face_up == (("T2", "bob"), ("T0", "ann"))
    assert held(state) == game.Holding()


@pytest.mark.parametrize("flips", ["flip T4, flip T5", "flip F0, flip F1, flip R0"])
def test_a_match_does_not_bring_another_turn(flips):
    state = play(start(heroes=BOTH), flips)
    assert legal(state) == ["end"]
    assert game.to_move(play(state, "end")) == 1


@pytest.mark.parametrize("players", range(2, 7))
def test_play_passes_to_the_next_seat_and_round_again(players):
    setup = game.Setup(layout={"T0": "mason", "T1": "priya"})
    state = game.new_game(players, seed=0, options=game.Options(first_player=1), setup=setup)
    seats = []
    for _ in range(players + 1):
        seats.append(game.to_move(state))
        state = play(state, "flip T0, flip T1, end")
    assert seats == [*range(1, players), 0, 1]


def test_nobody_adventures_without_a_hero():
    assert named("flip", start(heroes={1: "ann"})) == list(places("T", 14)[2:])


def test_a_new_hero_may_adventure_from_the_next_turn():
    state = play(start(), "flip T0, flip T1")
    assert legal(state) == ["end"]
    assert named("flip", play(state, f"end, {NO_TREE_HOUSE_PAIR}, end")) == ADVENTURE


def test_nobody_tries_for_a_second_hero_until_all_have_one():
    assert named("flip", start(3, heroes=BOTH)) == ADVENTURE


def test_the_last_seats_first_hero_opens_the_gate():
    state = play(start(heroes=["ann"]), f"{NO_ADVENTURE_PAIR}, end, flip T2, flip T3, end")
    assert named("flip", state) == [*places("T", 14)[4:], *ADVENTURE]
    assert held(play(state, "flip T4, flip T5")).heroes == ("ann", "cy")


def test_the_allies_only_gate_lets_a_hero_look_for_allies():
    state = start(options=small(hero_gate="allies_only"), heroes=["ann"])
    assert named("flip", state) == [*places("T", 14)[2:], *ADVENTURE]
    assert held(play(state, "flip T6, flip T7")).allies == (game.AllyTile("owl", starred=True),)


def test_at_the_allies_only_gate_a_second_hero_lies_there_like_unmatched_tiles():
    state = start(options=small(hero_gate="allies_only"), heroes=["ann"])
    state = play(state, "flip T2, flip T3")
    assert held(state).heroes == ("ann",)
    assert table(state).face_up == (("T2", "bob"), ("T3", "bob"))
    state = play(state, "end, flip T2, flip T3, end, flip T4, flip T5")
    assert [holding.heroes for holding in table(state).holdings] == [("ann", "cy"), ("bob",)]


@pytest.mark.parametrize(
    "flips", ["flip F1, flip R1, flip F0", "flip R1, flip F0, flip F1", "flip F0, flip F1, flip R1"]
)
def test_any_two_of_three_adventure_tiles_match_and_the_third_goes_back(flips):
    state = play(start(heroes=BOTH), flips)
    assert held(state).bad_guys == ("ogre",)
    assert table(state).face_up == (("F0", "imp"),)
    assert named("flip", play(state, "end"))[-6:] == ["F0", "F2", "F3", "R0", "R2", "R3"]


def test_without_a_match_all_three_adventure_tiles_go_back():
    first = start(heroes=BOTH)
    state = play(first, f"{NO_ADVENTURE_PAIR}, end")
    assert table(state).face_down == table(first).face_down
    assert held(state) == held(first)


def test_a_pair_found_in_two_flips_waits_for_the_third():
    state = play(start(heroes=BOTH), "flip F0, flip R0")
    assert legal(state) == [f"flip {at}" for at in ("F1", "F2", "F3", "R1", "R2", "R3")]
    assert table(state).face_up == (("F0", "imp"), ("R0", "imp"))
    assert held(state).bad_guys == ()


def test_a_pair_is_one_character_and_not_one_group():
    assert held(play(start(heroes=BOTH), "flip F0, flip R1, flip F2")).bad_guys == ()


def test_a_first_flip_in_the_tree_house_keeps_the_turn_there():
    assert named("flip", play(start(heroes=BOTH), "flip T4")) == list(places("T", 14)[5:])


@pytest.mark.parametrize("first", ["F2", "R2"])
def test_a_first_adventure_flip_allows_any_mix_of_forest_and_river(first):
    state = play(start(heroes=BOTH), f"flip {first}")
    assert named("flip", state) == [at for at in ADVENTURE if at != first]


@pytest.mark.parametrize("flips", ["flip T4", "flip F0", "flip F0, flip R1"])
def test_a_tile_never_matches_itself(flips):
    state = play(start(heroes=BOTH), flips)
    for text in flips.split(", "):
        assert refusal(state, text).code == "already_face_up"


def test_when_only_two_adventure_tiles_remain_two_flips_take_them():
    state = play(start(heroes=BOTH, bad_guys={1: "imp ogre fang"}), "flip R3, flip F3")
    assert held(state).bad_guys == ("howl",)
    assert legal(state) == ["end"]


def test_unmatched_tiles_stay_face_up_until_the_end_of_the_turn():
    state = play(start(), "flip T0, flip T2")
    assert (game.to_move(state), legal(state)) == (0, ["end"])
    assert table(state).face_up == (("T0", "ann"), ("T2", "bob"))
    assert table(play(state, "end")).face_up == ()


@pytest.mark.parametrize("flips", ["", "flip T4", "flip F0", "flip F0, flip F1"])
def test_a_turn_cannot_be_passed_or_cut_short(flips):
    assert refusal(play(start(heroes=BOTH), flips), "end").code == "must_flip"


def test_a_seat_that_may_flip_nothing_can_only_end():
    state = start(heroes=["ann"], bad_guys=[ALL_BAD_GUYS])
    assert legal(state) == ["end"]
    assert game.outcome(state) is None
    assert legal(play(state, f"end, {NO_TREE_HOUSE_PAIR}, end")) == ["end"]
    assert legal(play(state, "end, flip T2, flip T3, end"))[0] == "flip T4"
