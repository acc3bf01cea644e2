"""What each seat sees happen: the events' fields, their sentences, and what they reveal."""

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import PASS, play, start

DECK = "postcard white-coffee jam melaka"


def position(cards="", **rest):
    """Seat 1 of three holds the cards and moves first."""
    return start("", cards, **{"players": 3, "first_player": 1, "deck": DECK, **rest})


def seen(state, moves, seat=1):
    """The events of the last of the moves."""
    before, _, last = moves.rpartition(",")
    return game.events(play(state, before), game.parse_move(last), seat)


def told(state, moves, seat=1):
    return [str(event) for event in seen(state, moves, seat)]


def test_only_the_drawer_sees_a_card_from_the_deck():
    state = position(deck="street-art")
    assert seen(state, "draw deck") == (
        game.Drew(seat=1, count=1, cards=("street-art",), names=("Street Art",), reveals=True),
    )
    assert told(state, "draw deck") == ["Seat 1 draws Street Art."]
    for other in (0, 2, None):
        assert seen(state, "draw deck", other) == (game.Drew(1, 1, (), (), reveals=False),)
        assert told(state, "draw deck", other) == ["Seat 1 draws 1 card."]


@pytest.mark.parametrize("seat", [0, 1, 2, None])
@pytest.mark.parametrize(
    ("moves", "card", "name"),
    [("draw discard", "jam", "Jam"), ("draw deck, play salvage, take ipoh", "ipoh", "Ipoh")],
)
def test_taking_from_the_discard_pile_reveals_nothing(moves, card, name, seat):
    state = position("salvage", discard="ipoh penang jam")
    assert seen(state, moves, seat)[0] == game.TookDiscard(seat=1, card=card, name=name)
    assert told(state, moves, seat)[0] == f"Seat 1 takes {name} from the discard pile."


@pytest.mark.parametrize(("move", "allowed"), [("draw discard", True), ("draw deck", False)])
def test_only_a_draw_from_the_discard_pile_can_be_taken_back(move, allowed):
    match = tr.Match.start(game, 2, seed=0, setup=game.Setup(discard="penang"))
    assert match.play(move).can_take_back is allowed


@pytest.mark.parametrize("seat", [0, 1, 2, None])
@pytest.mark.parametrize(
    ("moves", "event", "text"),
    [
        ("discard penang", game.Discarded(1, "penang", "Penang"), "discards Penang"),
        ("play jam", game.ActionPlayed(1, "jam", "Jam"), "plays Jam"),
        (
            "play street-art",
            game.ExperiencePlayed(1, "street-art", "Street Art", points=4),
            "enjoys Street Art, for 4 points",
        ),
        (
            "claim penang",
            game.ClaimBegun(1, "penang", "Penang", cost=300),
            "sets out for Penang, which costs 300 PD",
        ),
        (
            "claim penang, ride motorbike-100",
            game.TravelSpent(1, "motorbike-100", "Motorbike 100", as_ride=True, owed=300),
            "rides Motorbike 100, and owes 300 PD",
        ),
        (
            "claim penang, ride motorbike-100, pay taxi-200",
            game.TravelSpent(1, "taxi-200", "Taxi 200", as_ride=False, owed=100),
            "pays with Taxi 200, and owes 100 PD",
        ),
    ],
)
def test_a_card_that_leaves_a_hand_is_revealed_to_everyone_else(moves, event, text, seat):
    cards = "penang jam street-art motorbike-100 taxi-100 taxi-200"
    state, moves = position(cards, face_up=["", "penang"]), f"draw deck, {moves}"
    assert seen(state, moves, seat)[0] == attrs.evolve(event, reveals=seat != 1)
    assert told(state, moves, seat)[0] == f"Seat 1 {text}."


def test_the_last_payment_claims_the_city_and_the_refill_follows():
    state = position("penang motorbike-100 flight-300", face_up=["", "ipoh street-art"])
    moves = "draw deck, claim penang, ride motorbike-100, pay flight-300"
    assert seen(state, moves, 0) == (
        game.TravelSpent(1, "flight-300", "Flight 300", as_ride=False, owed=0, reveals=True),
        game.CityClaimed(1, "penang", "Penang", points=4 + 2, reveals=False),
        game.Drew(1, 2, (), ()),
        game.TurnEnded(1, next_seat=2, rounds_played=0),
    )
    assert told(state, moves) == [
        "Seat 1 pays with Flight 300.",
        "Seat 1 claims Penang, and gains 6 points.",
        "Seat 1 draws Jam and White Coffee.",
        "Seat 2 is next.",
    ]


def test_a_ride_that_pays_may_claim_the_city():
    state = position("melaka bus-100", deck="", transport_pays=True)
    assert told(state, "draw deck, claim melaka, ride bus-100", None) == [
        "Seat 1 rides Bus 100.",
        "Seat 1 claims Melaka, and gains 1 point.",
        "Seat 1 draws 1 card.",
        "Seat 2 is next.",
    ]


def test_the_cards_that_an_action_draws_are_told_in_the_order_of_their_ids():
    _, drew = seen(position("lucky-draw-winner"), "draw deck, play lucky-draw-winner")
    assert (drew.count, drew.cards) == (3, ("jam", "melaka", "white-coffee"))
    assert drew.names == ("Jam", "Melaka", "White Coffee")


@pytest.mark.parametrize("seat", [0, 1, 2, None])
@pytest.mark.parametrize(("card", "name"), [("jam", "Jam"), ("monkeys", "Monkeys")])
def test_a_target_is_told_to_everyone(card, name, seat):
    state, moves = position(card), f"draw deck, play {card}, target 0"
    assert seen(state, moves, seat)[0] == game.Targeted(seat=1, card=card, name=name, target=0)
    assert told(state, moves, seat)[0] == f"{name} is played on seat 0."


def test_a_forced_discard_is_the_targets_and_the_refill_after_it_is_not():
    state = position("holiday monkeys")
    moves = "draw deck, play holiday, discard postcard, play monkeys, target 2"
    moves += ", discard postcard" * 2
    assert seen(state, moves, 2) == (
        game.Discarded(2, "postcard", "Postcard", reveals=False),
        game.ActionSpent(1, "monkeys", "Monkeys"),
        game.Drew(1, 2, (), (), reveals=False),
        game.TurnEnded(1, next_seat=2, rounds_played=0),
    )
    assert [event.reveals for event in seen(state, moves, 1)] == [True, False, True, False]


def test_a_delay_on_the_next_seat_is_served_in_the_same_move():
    assert told(position("jam"), "draw deck, play jam, target 2")[1:] == [
        "Jam goes to the Permanent Discard.",
        "Seat 2 misses a turn.",
        "Seat 0 is next.",
    ]


def test_a_missed_turn_is_told_when_play_passes_the_seat():
    moves = "draw deck, play jam, target 0, draw deck, discard postcard"
    assert seen(position("jam"), moves)[1:] == (game.TurnMissed(0), game.TurnEnded(2, 1, 1))


def test_missed_turns_are_told_in_the_order_of_play():
    moves = "draw deck, play holiday, play jam, target 0, play jam, target 2"
    assert seen(position("holiday jam jam"), moves)[3:-1] == (
        game.TurnMissed(2),
        game.TurnMissed(0),
    )


def test_a_second_delay_on_one_seat_waits_for_the_next_round():
    moves = "draw deck, play holiday, play jam, target 2, play jam, target 2"
    assert seen(position("holiday jam jam"), moves)[3:-1] == (game.TurnMissed(2),)


def test_a_reshuffle_is_told_between_the_draws_on_either_side_of_it():
    state = position(
        "lucky-draw-winner", deck="postcard ipoh", discard="jam jam jam", only=True, ending="time"
    )
    moves = "draw deck, play lucky-draw-winner"
    assert seen(state, moves, None)[1:] == (
        game.Drew(1, 1, (), ()),
        game.Reshuffled(count=3, reveals=False),
        game.Drew(1, 2, (), ()),
    )
    assert told(state, moves)[1:] == [
        "Seat 1 draws Ipoh.",
        "The discard pile is shuffled into a new deck of 3 cards.",
        "Seat 1 draws Jam and Jam.",
    ]


def test_a_reshuffle_is_told_once():
    state = position(
        "paddy-walk",
        deck="postcard",
        discard="postcard",
        face_up=["ipoh"],
        only=True,
        ending="time",
    )
    assert seen(state, PASS + "draw deck") == (game.Reshuffled(2), game.Drew(2, 1, (), ()))
    assert seen(state, PASS * 2 + "draw deck") == (game.Drew(0, 1, (), ()),)


@pytest.mark.parametrize("seat", [0, 1, None])
def test_the_end_of_the_game_is_told_last(seat):
    state = position(deck="postcard", face_up=["ipoh"], only=True)
    _, ended = seen(state, "draw deck, discard postcard", seat)
    assert ended == game.GameEnded(tr.Outcome(frozenset({0}), "deck"), reveals=False)
    assert str(ended) == "The game is over: seat 0 wins."


def test_an_illegal_move_has_no_events():
    with pytest.raises(tr.IllegalMoveError, match="Start your turn"):
        seen(position(), "discard postcard")


def test_no_turn_is_missed_once_the_cards_have_run_out():
    state = position("jam", deck="postcard", only=True, ending="time")
    kinds = [event.kind for event in seen(state, "draw deck, play jam, target 2")]
    assert kinds == ["targeted", "action_spent", "game_ended"]


def test_a_turn_of_the_last_round_is_missed_but_none_after_it():
    moves = "draw deck, play holiday, play jam, target 0, play jam, target 2"
    state = start("", "holiday jam jam", players=3, ending="time", rounds=1)
    *_, missed, ended = seen(state, PASS + moves)
    assert (missed, ended.kind) == (game.TurnMissed(2), "game_ended")
