"""The fields of a view, with and without recall."""

import attrs
import pytest

from tabletop_rules.games import penyu_quest as game
from tabletop_rules.games.penyu_quest import Face, Recall
from tests.games.penyu_quest.kit import CARDS, PASS, hand_of, play, start, table


def recalled(state, seat=None):
    return game.view(state, seat, recall=True).recall


@pytest.mark.parametrize(
    ("seat", "hand"),
    [(0, ("taxi-100",)), (1, hand_of("kuching")), (2, hand_of("")), (None, ())],
)
def test_a_view_holds_the_whole_table_and_only_its_own_hand(seat, hand):
    state = start(
        "holiday holiday jam penang motorbike-100 taxi-200",
        "kuching",
        "",
        deck="taxi-100",
        discard="melaka storm",
        face_up=["", "ipoh white-coffee"],
    )
    state = play(state, "draw deck, play holiday, play holiday, play jam, target 2, claim penang")
    state = play(state, "ride motorbike-100, pay taxi-200")
    view = game.view(state, seat)
    assert view == game.View(
        seat=seat,
        to_move=0,
        phase="pay",
        scores=(0, 5, 0),
        options=game.Options(components=CARDS),
        turn=0,
        hand=hand,
        hand_sizes=(1, 6, 6),
        deck_size=108 - 18 - 2 - 2 - 1,
        discard=("melaka", "storm"),
        permanent_discard=("holiday", "holiday", "jam", "motorbike-100", "taxi-200"),
        face_up=((), ("ipoh", "white-coffee"), ()),
        face_up_points=((), (3, 2), ()),
        claim=game.OpenClaim(city="penang", owed=100),
        action=None,
        actions_left=1,
        discards_due=0,
        delays=(0, 0, 1),
        rounds_played=0,
        reshuffles=0,
        ended=None,
        legend=table(start()).legend,
        recall=None,
    )
    nothing = Recall(known=((), (), ()), reshuffled=None, drawn=())
    assert game.view(state, seat, recall=True) == attrs.evolve(view, recall=nothing)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("", ("draw", 0, 0, None, 1, 0, None)),
        ("draw deck", ("act", 0, 0, None, 1, 0, None)),
        ("draw deck, play monkeys", ("target", 0, 0, "monkeys", 0, 0, None)),
        ("draw deck, play monkeys, target 1", ("discard", 1, 0, "monkeys", 0, 2, None)),
        ("draw deck, play salvage", ("take", 0, 0, "salvage", 0, 0, None)),
        ("draw deck, claim melaka", ("ride", 0, 0, None, 0, 0, None)),
        ("draw discard, discard jam", ("draw", 1, 1, None, 1, 0, None)),
        (PASS, ("over", None, None, None, 0, 0, "deck")),
    ],
)
def test_a_view_shows_how_far_the_turn_has_come(moves, expected):
    state = start("monkeys salvage melaka bus-100 taxi-100", deck="jam", discard="jam", only=True)
    v = table(play(state, moves))
    progress = v.phase, v.to_move, v.turn, v.action, v.actions_left, v.discards_due, v.ended
    assert progress == expected


def test_the_legend_has_one_face_for_each_card_in_the_order_of_the_set():
    pieces = (*CARDS.cities, *CARDS.experiences, *CARDS.travel, *CARDS.actions)
    assert [face.id for face in table(start()).legend] == [piece.id for piece in pieces]


@pytest.mark.parametrize(
    ("kind", "name", "region", "family", "text"),
    [
        ("city", "Penang", "Northern", "motorbike", "4 points. Motorbike and 300 PD."),
        ("city", "Melaka", "Southern", "bus", "1 point. Bus and 100 PD."),
        ("experience", "White Coffee", "Northern", None, "1 point, double with Ipoh."),
        ("experience", "Orangutans", "East Malaysia", None, "3 points."),
        ("travel", "Taxi 200", None, "taxi", "A Taxi ride, or 200 PD."),
        ("travel", "Flight 300", None, "flight", "Any ride, or 300 PD."),
        ("action", "Clear Out", None, "draw_and_discard", "Draw 1 card, then discard 9."),
        ("action", "Holiday", None, "extra_actions", "Take 2 more actions."),
        ("action", "Salvage", None, "salvage", "Take any card from the discard pile."),
        ("action", "Jam", None, "delay", "Another player misses a turn."),
        ("action", "Monkeys", None, "forced_discard", "Another player discards 2 cards."),
    ],
)
def test_the_legend_says_what_to_print_on_a_card(kind, name, region, family, text):
    face = Face(name.lower().replace(" ", "-"), kind, name, region, family, text)
    options = game.Options(components=attrs.evolve(CARDS))  # A set builds its legend only once.
    assert face in table(game.new_game(2, seed=1, options=options)).legend


def test_a_printed_view_is_short_and_a_printed_state_has_no_seed():
    state = game.new_game(2, seed=987654321)
    assert "components=STAND_IN" in repr(table(state))
    assert "Face(" not in repr(table(state))
    assert repr(state) == "<State of Penyu Quest: seat 0, draw>"


@pytest.mark.parametrize("seat", [0, 1, None])
def test_everyone_recalls_a_card_taken_from_the_discard_pile(seat):
    state = play(
        start("salvage", discard="ipoh jam penang"), "draw discard, play salvage, take ipoh"
    )
    assert recalled(state, seat) == Recall((("ipoh", "penang"), ()), None, ())


def test_a_taken_card_is_known_until_any_copy_leaves_that_hand():
    state = play(start("jam", "jam", discard="jam"), "draw discard, discard postcard")
    state = play(state, "draw deck, discard jam")
    assert recalled(state).known == (("jam",), ())
    assert recalled(play(state, "draw deck, play jam")).known == ((), ())


def test_copies_are_recalled_one_by_one():
    state = play(start("salvage", discard="jam jam"), "draw discard, play salvage, take jam")
    assert recalled(state).known == (("jam", "jam"), ())
    assert recalled(play(state, "discard jam")).known == (("jam",), ())


def test_a_forced_discard_clears_what_was_known_of_the_target():
    state = play(start("", "monkeys", discard="jam"), "draw discard, discard postcard")
    state = play(state, "draw deck, play monkeys, target 0, discard jam")
    assert recalled(state).known == ((), ())


def test_recall_holds_the_latest_reshuffle_and_only_the_seats_own_draws_from_it():
    state = start(
        "jam paddy-walk", deck="ipoh", discard="jam", face_up=["ipoh"], only=True, ending="time"
    )
    state = play(state, "draw deck, discard jam, draw deck")
    assert [recalled(state, seat) for seat in (0, 1, None)] == [
        Recall(((), ()), ("jam", "jam"), drawn) for drawn in [(), ("jam",), ()]
    ]
    state = play(state, "discard postcard, draw deck")
    assert [recalled(state, seat).drawn for seat in (0, 1)] == [("jam",), ("jam",)]
    state = play(state, "discard ipoh, draw deck")
    assert recalled(state, 0) == Recall(((), ()), ("ipoh", "postcard"), ())
    assert recalled(state, 1).drawn in [("ipoh",), ("postcard",)]
    assert table(state).reshuffles == 2
