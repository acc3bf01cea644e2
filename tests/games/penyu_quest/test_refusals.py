"""Each refusal: its code, its sentence and its details."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import PASS, play, refusal, start

CHOICES = "Discard a card, play one, or claim a City."
HAND = "penang motorbike-100 motorbike-300 taxi-100 ipoh street-art"
CLAIM = "draw deck, claim penang, "


def refused(moves, cards=HAND, **position):
    """Why the last of the moves is refused."""
    before, _, last = moves.rpartition(",")
    error = refusal(play(start(cards, **position), before), last)
    return error.code, str(error), error.details


@pytest.mark.parametrize(
    "move", ["discard ipoh", "play jam", "claim ipoh", "ride a", "pay a", "target 1", "take a"]
)
def test_must_draw(move):
    assert refused(move) == ("must_draw", "Start your turn by drawing a card.", {})


def test_discard_pile_empty():
    message = "The discard pile is empty, so draw from the deck."
    assert refused("draw discard") == ("discard_pile_empty", message, {})


@pytest.mark.parametrize(
    ("move", "code", "message"),
    [
        ("draw deck", "already_drew", f"You have drawn for this turn. {CHOICES}"),
        ("target 1", "nothing_to_target", f"No Action needs a target. {CHOICES}"),
        ("take ipoh", "nothing_to_take", f"No Action lets you take a card. {CHOICES}"),
        ("ride taxi-100", "no_claim", "Travel cards are spent on a City, so claim one first."),
        ("pay taxi-100", "no_claim", "Travel cards are spent on a City, so claim one first."),
    ],
)
def test_a_move_that_is_no_action(move, code, message):
    assert refused(f"draw deck, {move}") == (code, message, {})


@pytest.mark.parametrize(
    ("moves", "code", "message"),
    [
        (
            "discard kuching",
            "card_not_in_hand",
            "You do not hold Kuching. Choose a card from your hand.",
        ),
        (
            "discard penag",
            "unknown_card",
            '"penag" is not a card of this game; did you mean "penang"?',
        ),
        (
            "play penang",
            "city_must_be_claimed",
            "Penang is a City. Claim it, then pay with Travel cards.",
        ),
        (
            "play taxi-100",
            "travel_cannot_be_played",
            "Taxi 100 is a Travel card. Keep it to pay for a City, or discard it.",
        ),
        ("claim street-art", "not_a_city", "Street Art is not a City. Only Cities are claimed."),
        (
            "claim penang, ride ipoh",
            "not_a_travel_card",
            "Ipoh is not a Travel card. Only Travel cards are rides and money.",
        ),
        (
            "claim penang, ride motorbike-100, pay ipoh",
            "not_a_travel_card",
            "Ipoh is not a Travel card. Only Travel cards are rides and money.",
        ),
    ],
)
def test_the_wrong_card(moves, code, message):
    assert refused(f"draw deck, {moves}") == (code, message, {"card": moves.split()[-1]})


@pytest.mark.parametrize(
    "moves",
    [
        "play jam",
        "claim melaka",
        "claim penang, ride flight-300",
        "claim penang, ride motorbike-100, pay taxi-200",
    ],
)
def test_every_verb_needs_the_card_in_hand(moves):
    code, _, details = refused(f"draw deck, {moves}")
    assert (code, details) == ("card_not_in_hand", {"card": moves.split()[-1]})


def test_a_forced_discard_is_checked_against_the_targets_hand():
    code, _, _ = refused("draw deck, play monkeys, target 1, discard ipoh", "monkeys ipoh")
    assert code == "card_not_in_hand"


def test_a_long_unknown_card_is_shortened():
    _, _, details = refused("draw deck, discard " + "x" * 100)
    assert details == {"card": "x" * 57 + "..."}


def test_need_city_in_region():
    assert refused("draw deck, play street-art", face_up=["kuching", "penang"]) == (
        "need_city_in_region",
        "To play Street Art, first claim a City in the Northern region.",
        {"card": "street-art", "region": "Northern"},
    )


@pytest.mark.parametrize(
    ("city", "transport", "message"),
    [
        ("ipoh", "train", "You need a Train or a Flight to reach Ipoh."),
        ("kuching", "flight", "You need a Flight to reach Kuching."),
    ],
)
def test_no_ride(city, transport, message):
    assert refused(f"draw deck, claim {city}", f"{city} taxi-200 taxi-200") == (
        "no_ride",
        message,
        {"city": city, "transport": transport},
    )


def test_cannot_afford_counts_the_money_beside_the_best_ride():
    assert refused("draw deck, claim ipoh", "ipoh train-200 flight-300") == (
        "cannot_afford",
        "Ipoh costs 400 PD, and you have only 300 PD beside your ride.",
        {"city": "ipoh", "cost": 400, "money": 300},
    )


def test_cannot_afford_counts_the_ride_too_when_it_pays():
    assert refused("draw deck, claim ipoh", "ipoh train-200 bus-100", transport_pays=True) == (
        "cannot_afford",
        "Ipoh costs 400 PD, and you have only 300 PD.",
        {"city": "ipoh", "cost": 400, "money": 300},
    )


@pytest.mark.parametrize("move", ["pay taxi-100", "discard ipoh", "draw deck"])
def test_must_ride(move):
    assert refused(CLAIM + move) == (
        "must_ride",
        "To reach Penang, first ride a Motorbike or a Flight.",
        {"city": "penang", "transport": "motorbike"},
    )


def test_wrong_transport():
    assert refused(CLAIM + "ride taxi-100") == (
        "wrong_transport",
        "Taxi 100 does not go to Penang. Ride a Motorbike or a Flight.",
        {"card": "taxi-100", "city": "penang", "transport": "motorbike"},
    )


def test_ride_leaves_too_little():
    assert refused(CLAIM + "ride motorbike-300") == (
        "ride_leaves_too_little",
        "That would leave 200 PD, and Penang costs 300. Ride a cheaper card.",
        {"city": "penang", "cost": 300, "money": 200},
    )


@pytest.mark.parametrize("move", ["ride motorbike-300", "discard ipoh", "claim ipoh"])
def test_must_pay(move):
    assert refused(f"{CLAIM} ride motorbike-100, pay taxi-100, {move}") == (
        "must_pay",
        "You still owe 200 PD for Penang, so pay with a Travel card.",
        {"city": "penang", "owed": 200},
    )


def test_must_target():
    message = "Choose another player to play your Action on."
    assert refused("draw deck, play jam, discard postcard", "jam") == ("must_target", message, {})


def test_cannot_target_self():
    assert refused(PASS + "draw deck, play jam, target 1", deck="postcard jam") == (
        "cannot_target_self",
        "Choose another player, not yourself.",
        {},
    )


@pytest.mark.parametrize("seat", [-1, 3])
def test_no_such_seat(seat):
    assert refused(f"draw deck, play jam, target {seat}", "jam", players=3) == (
        "no_such_seat",
        f"There is no seat {seat}. Choose another player, from 0 to 2.",
        {"seat": seat, "last": 2},
    )


def test_must_take():
    assert refused("draw deck, play salvage, draw discard", "salvage", discard="jam") == (
        "must_take",
        "Take a card from the discard pile first.",
        {},
    )


def test_card_not_in_discard():
    assert refused("draw deck, play salvage, take ipoh", "salvage ipoh", discard="jam") == (
        "card_not_in_discard",
        "Ipoh is not in the discard pile. Take a card that is.",
        {"card": "ipoh"},
    )


@pytest.mark.parametrize(
    ("moves", "cards", "count"), [("", "2 cards", 2), ("discard postcard,", "1 card", 1)]
)
def test_must_discard(moves, cards, count):
    assert refused(f"draw deck, play windfall, {moves} play jam", "windfall jam") == (
        "must_discard",
        f"You have {cards} to discard first.",
        {"count": count},
    )


@pytest.mark.parametrize("move", ["draw deck", "discard ipoh"])
def test_game_over(move):
    message = "The game is over, so there are no more moves."
    assert refused(PASS + move, deck="postcard", only=True) == ("game_over", message, {})


@pytest.mark.parametrize(
    ("move", "hint"),
    [
        (None, ""),
        ([], ""),
        (game.Draw, ""),
        (tr.GAMES["mythic_quests"].parse_move("boast 1"), ""),
        ("draw deck", " Turn text into a move with parse_move."),
    ],
)
def test_not_a_move(move, hint):
    with pytest.raises(tr.IllegalMoveError) as caught:
        game.apply(start(), move)
    error = caught.value
    assert (error.code, error.move, error.details) == ("not_a_move", move, {"game": "Penyu Quest"})
    assert str(error) == f"That is not a move of Penyu Quest.{hint}"
