"""What a seat sees, and what it could remember."""

import attrs
import pytest

from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import (
    ALL_BAD_GUYS,
    BOTH,
    DOUBLED,
    places,
    play,
    small,
    start,
    table,
)


def recall(state, seat):
    return game.view(state, seat, recall=True).recall


@pytest.mark.parametrize("seat", [0, 1, None])
def test_every_field_in_the_middle_of_a_busy_turn(seat):
    options = small(first_player=1)
    state = start(options=options, heroes=BOTH, allies=["owl fox hare"], treasure="bob-map")
    state = play(state, "use extra-turn, use peek T5, flip R0, flip F1, flip F0, use extra-flip")
    gifts = tuple(game.AllyTile(ally, starred=False, used=True) for ally in ("owl", "fox", "hare"))
    kept = tuple(attrs.evolve(tile, starred=True, used=False) for tile in gifts)
    view = game.view(state, seat)
    assert view == game.View(
        seat=seat,
        to_move=1,
        phase="flip",
        scores=(2 + 1 + 10 + 20, 3 + 3),
        options=options,
        groups=("giants", "wolves"),
        tree_house=places("T", 14),
        tree_house_columns=5,
        forest=places("F", 4),
        river=places("R", 4),
        face_down=("T4", "T5", "T12", "T13", "F2", "F3", "R1", "R2", "R3"),
        face_up=(("F1", "ogre"),),
        flipped=("R0", "F1", "F0"),
        flips_left=1,
        peeked_at=("T5",),
        peeked=(("T5", "cy"),) if seat == 1 else (),
        holdings=(
            game.Holding(heroes=("ann",), allies=kept, bad_guys=(), tokens=()),
            game.Holding(heroes=("bob",), allies=gifts, bad_guys=("imp",), tokens=("bob-map",)),
        ),
        token_stars=((), (3,)),
        pile_size=5,
        gate_open=True,
        gift=None,
        extra_flip_used=True,
        extra_turns=1,
        legend=table(start()).legend,
        recall=None,
    )
    assert attrs.evolve(game.view(state, seat, recall=True), recall=None) == view


def test_a_turn_starts_with_nothing_flipped_peeked_at_or_owed():
    first = start(allies=["owl fox"])
    second = play(first, "use peek T0, flip T0, flip T2, use extra-flip, flip T4, end")
    for view in (game.view(first, 0), game.view(second, 1)):
        assert (view.flipped, view.peeked_at, view.peeked, view.gift) == ((), (), (), None)
        assert (view.extra_flip_used, view.extra_turns, view.gate_open) == (False, 0, False)


@pytest.mark.parametrize(
    ("moves", "phase", "flips_left", "gift"),
    [
        ("", "flip", None, None),
        ("flip T6", "flip", 1, None),
        ("flip T6, flip T4", "end", 0, None),
        ("flip T6, flip T4, use extra-flip", "flip", 1, None),
        ("flip T6, flip T7", "give", 0, "owl"),
        ("flip T6, flip T7, give 1", "end", 0, None),
        ("flip F0", "flip", 2, None),
        ("flip F0, flip R0", "flip", 1, None),
        ("flip F0, flip R0, flip R1", "end", 0, None),
    ],
)
def test_the_phase_and_the_flips_left_follow_the_turn(moves, phase, flips_left, gift):
    view = table(play(start(heroes=BOTH, allies=["fox"]), moves))
    assert (view.phase, view.flips_left, view.gift) == (phase, flips_left, gift)


def test_no_more_flips_are_left_than_there_are_tiles():
    assert table(play(start(heroes=BOTH, bad_guys=["imp ogre fang"]), "flip F3")).flips_left == 1
    assert table(start(heroes=["ann"], bad_guys=[ALL_BAD_GUYS])).flips_left == 0


def test_the_view_of_a_finished_game():
    state = start(options=small(allies=False), heroes=BOTH, bad_guys=[ALL_BAD_GUYS])
    view = table(play(state, "flip T4, flip T5"))
    assert (view.phase, view.to_move, view.face_down, view.face_up) == ("over", None, (), ())
    assert (view.flipped, view.flips_left, view.pile_size) == (("T4", "T5"), 0, 0)


def test_without_recall_a_view_shows_no_face_down_tile_seen_before_or_not():
    state = play(start(), "flip T0, flip T2, end, flip T4, flip T6, end")
    assert game.view(state, 0) == game.view(start(), 0)


def test_recall_holds_every_tile_flipped_so_far_in_the_order_of_the_table():
    assert recall(start(), 0) == game.Recall(tiles=(), seen_by_all=(), peeks=())
    state = play(start(heroes=BOTH), "flip R1, flip F2, flip F0, end, flip T10, flip T4, end")
    state = play(state, "flip T4, flip T9")
    seen = {"T4": "cy", "T9": "fox", "T10": "hare", "F0": "imp", "F2": "fang", "R1": "ogre"}
    for seat in (0, 1, None):
        assert recall(state, seat) == game.Recall(tuple(seen.items()), tuple(seen), ())
        assert recall(play(state, "end"), seat) == recall(state, seat)


def test_recall_holds_your_own_peeks_and_only_the_places_of_the_others():
    state = play(start(allies=["owl"]), "use peek T9, flip T0, flip T2, end, use peek T4")
    public = (("T0", "ann"), ("T2", "bob"))
    for seat, private in [(0, (("T9", "fox"),)), (1, (("T4", "cy"),)), (None, ())]:
        assert recall(state, seat) == game.Recall(
            tiles=public + private, seen_by_all=("T0", "T2"), peeks=((0, "T9"), (1, "T4"))
        )


def test_a_taken_tile_leaves_recall_and_the_peeks():
    state = play(start(allies=["owl"]), "flip T0, flip T2, end, use peek T1, flip T0, flip T1")
    assert recall(state, 1) == game.Recall((("T2", "bob"),), ("T2",), ())
    assert (game.view(state, 1).peeked, table(state).peeked_at) == ((), ())


@pytest.mark.parametrize(("second", "peeked_at"), [("T0", ("T4", "T0")), ("T4", ("T4",))])
def test_two_peeks_in_a_turn_show_each_place_once(second, peeked_at):
    state = start(options=small(components=DOUBLED), allies=["owl owl2"])
    assert table(play(state, f"use peek T4, use peek {second}")).peeked_at == peeked_at


def test_the_legend_says_what_to_print_on_every_piece_in_the_box():
    fresh = attrs.evolve(small().components)  # A set builds its legend only once.
    legend = table(start(options=small(components=fresh))).legend
    assert [attrs.astuple(face) for face in legend[:9] + legend[12:16]] == [
        ("ann", "hero", "Ann", None, "2 stars."),
        ("bob", "hero", "Bob", None, "3 stars."),
        ("cy", "hero", "Cy", None, "5 stars."),
        ("owl", "ally", "Owl", "peek", "Look at one face-down tile in secret."),
        ("fox", "ally", "Fox", "extra-flip", "Flip one more tile after the usual ones."),
        ("hare", "ally", "Hare", "extra-turn", "Take another turn after this one."),
        ("mole", "ally", "Mole", "trade", "Swap one of your treasures for the top of the pile."),
        ("imp", "bad_guy", "Imp", "giants", "1 treasure."),
        ("ogre", "bad_guy", "Ogre", "giants", "2 treasures."),
        ("wisp", "bad_guy", "Wisp", "ghosts", "1 treasure."),
        ("ann-gold-coin", "token", "Ann's gold coin", "gold-coin", "4 stars, or 9 with Ann."),
        ("ann-key", "token", "Ann's key", "key", "2 stars, or 6 with Ann."),
        ("ann-map", "token", "Ann's map", "map", "1 star, or 3 with Ann."),
    ]
    assert len(legend) == 3 + 4 + 6 + 9


def test_printing_leaves_out_the_seed_the_legend_and_the_stand_in_set():
    state = game.new_game(2, seed=987654321)
    assert repr(state) == "<State of Quest Kids: seat 0, flip>"
    assert "Face(" not in repr(table(state))
    assert "components=STAND_IN)" in repr(table(state))
    assert "components=Components(heroes=(Hero(name='Ann'" in repr(small())
