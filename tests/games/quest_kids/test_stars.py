"""Collecting Treasure, and Winning the Game."""

import attrs

import tabletop_rules as tr
from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import (
    ALL_BAD_GUYS,
    BOTH,
    NO_TREE_HOUSE_PAIR,
    SMALL,
    TOKENS,
    held,
    legal,
    play,
    small,
    start,
    table,
)


def test_the_example_of_erik_who_brings_two_tokens():
    layout = {"F0": "erik", "R0": "erik"}
    state = game.new_game(2, seed=0, setup=game.Setup(layout=layout, heroes=["mason"]))
    state = play(state, "flip F0, flip R0, flip R1")
    assert (len(held(state).tokens), table(state).pile_size) == (2, 16)


def test_the_example_of_masons_token_worth_one_star_or_two_once_he_is_recruited():
    setup = game.Setup(
        layout={"T0": "mason", "T1": "mason"},
        heroes=["priya", "juno"],
        bad_guys=["erik"],
        tokens=["mason-map"],
    )
    state = game.new_game(2, seed=0, setup=setup)
    assert table(state).token_stars[0][0] == 1
    assert table(play(state, "flip T0, flip T1")).token_stars[0][0] == 2


def test_each_treasure_icon_draws_one_token_from_the_top_and_it_lies_face_up():
    state = start(heroes=BOTH, treasure="cy-key ann-map bob-key")
    state = play(state, "flip F0, flip R0, flip F2, end, flip F1, flip R1, flip F2")
    for seat in (0, 1, None):
        view = game.view(state, seat)
        assert [each.tokens for each in view.holdings] == [("cy-key",), ("ann-map", "bob-key")]
        assert view.pile_size == 3


def test_heroes_and_allies_bring_no_treasure():
    state = play(start(), "flip T0, flip T1, end, flip T6, flip T7")
    assert table(state).pile_size == 6


def test_heroes_score_their_stars():
    assert game.score(start(heroes=["ann cy", "bob"])) == (2 + 5, 3)


def test_the_hero_value_replaces_the_normal_one_and_bad_guys_score_nothing():
    state = start(heroes=BOTH, bad_guys=["ogre"], tokens=["ann-key cy-key"])
    assert table(state).token_stars == ((6, 2), ())
    assert game.score(state) == (2 + 6 + 2, 3)


def test_another_players_hero_does_not_raise_a_token():
    assert game.score(start(heroes=BOTH, bad_guys=["imp"], tokens=["bob-key"])) == (2 + 2, 3)


def test_a_hero_recruited_later_raises_the_tokens_already_held():
    state = start(heroes=BOTH, bad_guys=["ogre"], tokens=["cy-map cy-key"])
    assert game.score(state) == (2 + 1 + 2, 3)
    assert game.score(play(state, "flip T4, flip T5")) == (2 + 5 + 3 + 6, 3)


def test_only_the_starred_ally_tile_scores_even_when_used():
    assert game.score(start(allies=["owl fox", "hare"], used=["fox"])) == (1 + 10, 20)


def test_the_leaders_are_the_seats_with_most_stars_at_any_time():
    assert game.leaders(start(3)) == {0, 1, 2}
    assert game.leaders(start(3, heroes=["ann", "cy", "bob"])) == {1}
    assert game.leaders(start(3, heroes=BOTH, allies=["owl"])) == {0, 1}


def test_the_game_goes_on_while_either_area_has_tiles():
    no_bad_guys = start(heroes=BOTH, bad_guys=[ALL_BAD_GUYS])
    assert game.outcome(play(no_bad_guys, NO_TREE_HOUSE_PAIR)) is None
    no_friends = play(start(options=small(allies=False), heroes=BOTH), "flip T4, flip T5")
    assert game.outcome(no_friends) is None
    assert legal(play(no_friends, "end"))[0] == "flip F0"


def test_the_last_pair_ends_the_game_at_once_and_unused_powers_lapse():
    state = start(
        heroes=["ann cy", "bob"],
        allies=["owl", "fox hare mole"],
        bad_guys=["imp ogre fang"],
        treasure="cy-map bob-key",
    )
    state = play(state, "flip F3, flip R3")
    assert game.score(state) == (2 + 5 + 1 + (3 + 6) * 2 + 1 + 2, 3 + 10 + 20 + 30)
    assert game.outcome(state) == tr.Outcome(frozenset({1}), "all_matched")
    assert (game.to_move(state), game.legal_moves(state)) == (None, ())
    assert sorted(held(state).tokens) == list(TOKENS)


def test_a_last_pair_of_allies_ends_the_game_only_after_the_gift():
    state = start(heroes=["ann cy", "bob"], allies=["fox hare mole"], bad_guys=[ALL_BAD_GUYS])
    state = play(state, "flip T6, flip T7")
    assert (game.outcome(state), game.to_move(state), legal(state)) == (None, 0, ["give 1"])
    assert game.outcome(play(state, "give 1")) == tr.Outcome(frozenset({0}), "all_matched")


def test_a_tie_is_shared_whoever_has_more_heroes():
    state = start(
        options=small(components=attrs.evolve(SMALL, allies=SMALL.allies[:1])),
        heroes=["ann", "cy"],
        allies={1: "owl"},
        bad_guys=["imp ogre", "fang howl"],
        tokens=["ann-map bob-map cy-key", "cy-map ann-key bob-key"],
    )
    state = play(state, "flip T2, flip T3")
    assert game.score(state) == (2 + 3 + 3 + 3 + 2, 5 + 1 + 3 + 2 + 2) == (13, 13)
    assert game.outcome(state) == tr.Outcome(frozenset({0, 1}), "all_matched")
