"""Chosen starting positions."""

from collections import Counter

import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import faults, hand, hands, play, small_set, table

CARDS = small_set(postcards=2)
PILES = ["deck", "discard", "permanent_discard"]


def begin(players=2, **setup):
    options = game.Options(components=CARDS)
    return game.new_game(players, seed=3, options=options, setup=game.Setup(**setup))


def test_cards_may_be_text_or_lists_and_seats_a_list_or_a_mapping():
    loose = game.Setup(hands={1: "Penang, TAXI-100"}, deck=["Street Art"], face_up={1: "ipoh"})
    assert (loose.hands, loose.face_up) == (((), ("penang", "taxi-100")), ((), ("ipoh",)))
    assert loose == game.Setup(
        hands=["", "penang taxi-100"], deck="street-art", face_up=["", "ipoh"]
    )


def test_an_empty_setup_is_no_setup():
    assert begin() == game.new_game(2, seed=3, options=game.Options(components=CARDS))


def test_every_chosen_card_is_in_its_place_and_the_seed_fills_the_hands():
    state = begin(
        3,
        hands={1: "storm kuching"},
        deck="melaka windfall",
        discard="jam penang",
        permanent_discard="bus-100 holiday",
        face_up={2: "ipoh paddy-walk"},
    )
    seen = table(state)
    assert (seen.hand_sizes, seen.deck_size) == ((6, 6, 6), len(CARDS.deck) - 18 - 6)
    assert {"storm", "kuching"} < set(hand(state, 1))
    assert (seen.discard, seen.permanent_discard) == (("jam", "penang"), ("bus-100", "holiday"))
    assert seen.face_up == ((), (), ("ipoh", "paddy-walk"))
    assert "windfall" in hand(play(state, "draw deck, discard melaka, draw deck"), 1)


def test_the_permanent_discard_takes_any_card():
    cards = ("penang", "street-art", "jam", "bus-100")
    assert table(begin(permanent_discard=cards)).permanent_discard == cards


@pytest.mark.parametrize(("doubling", "points"), [("live", 8), ("when_played", 6)])
def test_face_up_cards_are_in_the_order_played(doubling, points):
    options = game.Options(components=CARDS, doubling=doubling)
    setup = game.Setup(face_up=["street-art penang"])
    assert game.score(game.new_game(2, seed=0, options=options, setup=setup)) == (points, 0)


@pytest.mark.parametrize("field", ["hands", "face_up", *PILES])
def test_each_field_is_a_list_of_known_cards(field):
    given, at = ("ipoh penag", field) if field in PILES else (["", "ipoh penag"], f"{field}[1]")
    assert faults(game.Setup, **{field: 7}) == [f"{field}: must be a list, not 7"]
    assert faults(begin, **{field: given}) == [
        f'setup.{at}[1]: "penag" is not a card of this set; did you mean "penang"?'
    ]


def test_the_lists_have_limits():
    many = ["jam"] * 2001
    assert faults(game.Setup, hands=[many[:7]], deck=many, face_up=[many]) == [
        "hands[0]: must have at most 6 entries",
        "deck: must have at most 2,000 entries",
        "face_up[0]: must have at most 2,000 entries",
    ]


@pytest.mark.parametrize("field", ["hands", "face_up"])
def test_a_setup_names_only_seats_at_the_table(field):
    assert faults(begin, **{field: {2: "ipoh"}}) == [
        f"setup.{field}: names seat 2, but the seats are 0 to 1"
    ]


def test_a_card_is_placed_no_more_often_than_the_set_has_it():
    assert faults(begin, hands=["ipoh"], face_up=["ipoh"], discard="jam ipoh ipoh") == [
        'setup.discard[1]: the set has only 2 of "ipoh"'
    ]


def test_only_cities_and_experiences_of_their_regions_lie_face_up():
    assert faults(begin, face_up=["penang jam", "bus-100 kuching street-art"]) == [
        'setup.face_up[0][1]: only Cities and Experiences lie face up, not "jam"',
        'setup.face_up[1][0]: only Cities and Experiences lie face up, not "bus-100"',
        'setup.face_up[1][2]: "street-art" needs a City of the Northern region',
    ]


@pytest.mark.parametrize(
    ("chosen", "needed"), [({}, 13), ({"deck": "bus-100"}, 12), ({"hands": ["bus-100"]}, 12)]
)
def test_a_card_must_be_left_in_the_deck_after_the_deal(chosen, needed):
    rest = sorted((Counter(CARDS.deck) - Counter(["bus-100"] if chosen else [])).elements())
    state = begin(**chosen, discard=rest[needed:])
    assert (table(state).deck_size, list(map(len, hands(state)))) == (1, [6, 6])
    assert faults(begin, **chosen, discard=rest[needed - 1 :]) == [
        f"setup: leaves {needed - 1} cards; the deal and the first draw need {needed}"
    ]


def test_the_setup_must_be_this_games():
    assert faults(game.new_game, 2, seed=0, setup={}) == [
        "setup: must be this game's Setup or None, not a table"
    ]


def test_a_setup_can_say_how_many_cards_are_left_in_the_deck():
    state = game.new_game(2, seed=1, setup=game.Setup(deck="penang", deck_size=1))
    view = game.view(state, None)
    assert (view.deck_size, len(view.permanent_discard)) == (1, 142 - 2 * 6 - 1)
    assert game.outcome(play(state, "draw deck, discard penang")).reason == "deck"


@pytest.mark.parametrize("size", [0, 1, 131])
def test_the_deck_must_hold_the_cards_named_and_no_more_than_are_left(size):
    with pytest.raises(tr.SetupError, match="deck_size"):
        game.new_game(2, seed=1, setup=game.Setup(deck="penang ipoh", deck_size=size))
