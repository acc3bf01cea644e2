"""Gaining Allies, and the four stand-in powers."""

import pytest

from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import (
    ALL_BAD_GUYS,
    BOTH,
    DOUBLED,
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
    uncover,
)

ADVENTURE = [*places("F", 4), *places("R", 4)]


def test_the_finder_keeps_the_starred_tile_and_gives_the_other_to_any_other_seat():
    state = play(start(3, small(first_player=1)), "flip T6, flip T7")
    assert legal(state) == ["give 0", "give 2"]
    state = play(state, "give 0")
    assert [holding.allies for holding in table(state).holdings] == [
        (game.AllyTile("owl", starred=False, used=False),),
        (game.AllyTile("owl", starred=True, used=False),),
        (),
    ]
    assert (game.score(state), game.to_move(state)) == ((0, 1, 0), 1)


def test_at_a_full_table_the_gift_may_go_to_the_sixth_seat():
    state = game.new_game(6, seed=0, setup=game.Setup(layout={"T0": "owl", "T1": "owl"}))
    assert named("give", play(state, "flip T0, flip T1")) == ["1", "2", "3", "4", "5"]


def test_the_gift_comes_before_any_power():
    state = play(start(allies=["owl fox"]), "flip T10, flip T11")
    assert legal(state) == ["give 1"]


def test_an_ally_may_be_found_before_a_hero_but_allows_no_adventure():
    state = play(start(), f"flip T12, flip T13, give 1, end, {NO_TREE_HOUSE_PAIR}, end")
    assert named("flip", state) == list(places("T", 12))


def test_a_power_works_in_the_turn_that_its_ally_was_found():
    assert legal(play(start(), "flip T10, flip T11, give 1")) == ["end", "use extra-turn"]


@pytest.mark.parametrize("flips", ["", "flip T0", "flip T0, flip T2"])
def test_a_power_works_at_any_point_of_the_turn_and_leaves_the_flips_alone(flips):
    before = play(start(allies=["hare"]), flips)
    after = play(before, "use extra-turn")
    assert legal(before) == [*legal(after), "use extra-turn"]
    assert table(after).face_up == table(before).face_up


def test_each_of_the_two_tiles_works_once_for_its_own_holder():
    state = play(start(3, allies=["owl"], gifts={2: "owl"}), "use peek T0")
    assert held(state).allies == (game.AllyTile("owl", starred=True, used=True),)
    can_peek = []
    for _ in range(4):
        can_peek.append(bool(named("use peek", state)))
        state = play(state, "flip T0, flip T2, end")
    assert can_peek == [False, False, True, False]


def test_using_a_power_spends_only_that_ally():
    state = play(start(allies=["owl hare fox"]), "use extra-turn")
    assert [tile.used for tile in held(state).allies] == [False, True, False]
    assert [tile.used for tile in held(state, 1).allies] == [False] * 3


def test_a_peek_is_private_and_lasts_until_the_end_of_the_turn():
    state = play(start(allies=["owl"]), "use peek T4, flip T0, flip T2")
    assert [game.view(state, seat).peeked for seat in (0, 1, None)] == [(("T4", "cy"),), (), ()]
    assert game.view(state, 1).peeked_at == ("T4",)
    assert game.view(play(state, "end"), 0).peeked == ()


def test_a_peek_fixes_no_area_and_is_bound_by_none():
    state = start(heroes=BOTH, allies=["owl"])
    assert named("flip", play(state, "use peek F0")) == named("flip", state)
    assert named("use peek", play(state, "flip T4")) == ["T5", *places("T", 14)[8:], *ADVENTURE]


def test_a_peek_lifts_neither_the_hero_requirement_nor_the_gate():
    assert named("use peek", start(allies=["owl"])) == [*places("T", 6), *places("T", 14)[8:]]
    assert named("use peek", start(heroes=["ann"], allies=["owl"])) == ADVENTURE


def test_a_hero_recruited_this_turn_allows_an_adventure_peek_at_once():
    assert named("use peek", play(start(allies=["owl"]), "flip T0, flip T1")) == ADVENTURE


def test_a_peeked_tile_is_not_face_up_and_matches_nothing():
    state = play(start(allies=["owl"]), "use peek T1, flip T0, flip T2")
    assert held(state).heroes == ()
    assert "T1" in table(state).face_down


@pytest.mark.parametrize("flips", ["", "flip T4", "flip F0, flip F1"])
def test_the_extra_flip_waits_for_the_usual_flips(flips):
    assert named("use", play(start(heroes=BOTH, allies=["fox"]), flips)) == []


@pytest.mark.parametrize(("last", "hero"), [("T1", "ann"), ("T3", "bob")])
def test_the_extra_flip_may_match_any_face_up_tile(last, hero):
    state = play(start(allies=["fox"]), f"flip T0, flip T2, use extra-flip, flip {last}")
    assert (held(state).heroes, legal(state)) == ((hero,), ["end"])


def test_the_extra_flip_is_one_tile_in_the_turns_area_and_must_be_made():
    state = play(start(heroes=BOTH, allies=["fox"]), f"{NO_ADVENTURE_PAIR}, use extra-flip")
    assert legal(state) == ["flip F3", "flip R0", "flip R1", "flip R2", "flip R3"]
    assert legal(play(state, "flip F3")) == ["end"]


def test_the_extra_flip_may_bring_a_second_pair():
    state = start(heroes=BOTH, allies=["fox"], treasure="cy-map cy-key ann-map")
    state = play(state, "flip F0, flip R0, flip F1, use extra-flip, flip R1")
    assert held(state).bad_guys == ("imp", "ogre")
    assert held(state).tokens == ("cy-map", "cy-key", "ann-map")


def test_an_ally_found_by_the_extra_flip_is_shared_too():
    state = play(start(allies=["fox"]), "flip T6, flip T0, use extra-flip, flip T7")
    assert legal(state) == ["give 1"]


def test_there_is_one_extra_flip_a_turn_and_an_extra_turn_is_a_new_turn():
    state = start(options=small(components=DOUBLED), allies=["fox fox2 hare"])
    state = play(state, "use extra-turn, flip T0, flip T2, use extra-flip, flip T4")
    assert legal(state) == ["end"]
    assert legal(play(state, "end, flip T0, flip T2")) == ["end", "use extra-flip"]


def test_a_first_hero_can_shut_the_gate_on_the_extra_flip():
    assert legal(play(start(allies=["fox"]), "flip T0, flip T1")) == ["end"]


def test_the_last_first_hero_leaves_the_gate_open_for_the_extra_flip():
    state = play(start(heroes={1: "bob"}, allies=["fox"]), "flip T0, flip T1, use extra-flip")
    assert named("flip", state) == ["T4", "T5", "T6", "T7", "T10", "T11", "T12", "T13"]


def test_the_extra_flip_does_not_lift_the_allies_only_gate():
    state = start(options=small(hero_gate="allies_only"), heroes=["ann"], allies=["fox"])
    assert held(play(state, "flip T2, flip T4, use extra-flip, flip T3")).heroes == ("ann",)


def test_no_extra_flip_is_offered_when_the_area_is_empty():
    state = start(heroes=BOTH, allies=["fox"], bad_guys=["imp ogre fang"])
    assert legal(play(state, "flip F3, flip R3")) == ["end"]


def test_an_extra_turn_is_a_whole_turn_after_this_one():
    state = play(start(allies=["hare"]), "flip T0, flip T1, use extra-turn, end")
    assert (game.to_move(state), named("flip", state)) == (0, ADVENTURE)
    assert game.to_move(play(state, f"{NO_ADVENTURE_PAIR}, end")) == 1


def test_extra_turns_add_up():
    state = start(3, small(components=DOUBLED, first_player=1), allies={1: "hare hare2"})
    state = play(state, "use extra-turn, use extra-turn")
    turns = []
    for _ in range(4):
        turns.append((game.to_move(state), table(state).extra_turns))
        state = play(state, "flip T0, flip T2, end")
    assert turns == [(1, 2), (1, 1), (1, 0), (2, 0)]


def test_a_seat_that_may_flip_nothing_may_still_use_a_power_that_needs_no_tile():
    state = start(heroes=["ann"], bad_guys=[ALL_BAD_GUYS], allies=["owl fox hare"])
    assert legal(state) == ["end", "use extra-turn"]


def trader(seed=0, **setup):
    setup = {"bad_guys": ["ogre"], "tokens": ["cy-map bob-key"], "treasure": "ann-key", **setup}
    return start(seed=seed, heroes=BOTH, allies=["mole"], **setup)


def test_a_trade_swaps_one_of_your_tokens_for_the_top_one():
    assert named("use trade", trader()) == ["bob-key", "cy-map"]
    state = play(trader(), "use trade cy-map")
    assert held(state).tokens == ("bob-key", "ann-key")
    assert (table(state).pile_size, game.score(state)) == (4, (2 + 30 + 2 + 6, 3))


def test_a_traded_token_is_shuffled_anywhere_into_the_pile():
    piles = [uncover(play(trader(seed), "use trade cy-map"))[1] for seed in range(40)]
    assert {tuple(sorted(pile)) for pile in piles} == {("ann-map", "bob-map", "cy-key", "cy-map")}
    assert {pile.index("cy-map") for pile in piles} == {0, 1, 2, 3}


def test_a_trade_needs_a_token_in_the_pile():
    one_left = trader(bad_guys=["ogre", "howl imp"])
    assert uncover(play(one_left, "use trade cy-map"))[1] == ("cy-map",)
    none_left = trader(bad_guys=[ALL_BAD_GUYS], treasure=())
    assert refusal(none_left, "use trade cy-map").code == "treasure_pile_empty"
