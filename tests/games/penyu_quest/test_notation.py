"""Moves as text, and action ids. Both are promised for good."""

import hashlib

import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game

FORMS = (
    "draw deck",
    "draw discard",
    "discard CARD",
    "play CARD",
    "claim CITY",
    "ride CARD",
    "pay CARD",
    "target SEAT",
    "take CARD",
)


@pytest.mark.parametrize(
    ("move", "text", "loose"),
    [
        (game.Draw(pile="deck"), "draw deck", "  Draw\tDECK\r\n"),
        (game.Draw(pile="discard"), "draw discard", "DRAW  discard"),
        (game.Discard(card="penang"), "discard penang", "Discard Penang"),
        (game.Play(card="lucky-draw-winner"), "play lucky-draw-winner", "play Lucky  Draw Winner"),
        (game.Claim(card="kota-bharu"), "claim kota-bharu", "claim kota_bharu"),
        (game.Ride(card="motorbike-100"), "ride motorbike-100", "Ride Motorbike 100"),
        (game.Pay(card="taxi-200"), "pay taxi-200", "pay taxi - 200"),
        (game.Target(seat=0), "target 0", " TARGET  0 "),
        (game.Take(card="蓝湖"), "take 蓝湖", "TAKE　蓝湖"),
    ],
)
def test_each_kind_of_move_is_written_one_way_and_read_in_many(move, text, loose):
    assert str(move) == text
    assert game.parse_move(text) == game.parse_move(loose) == move


def test_every_move_is_read_back_from_its_text_and_equals_no_other():
    moves = game.all_moves(5)
    assert [game.parse_move(str(move)) for move in moves] == list(moves)
    assert len(set(moves)) == len(moves)


def test_moves_built_in_code_are_as_forgiving():
    assert game.Draw(" Discard") == game.Draw("discard")
    assert game.Pay("Taxi 200") == game.Pay("taxi-200")


@pytest.mark.parametrize(
    "text",
    ["", "draw", "draw hand", "draw deck now", "claim", "pay $", "target", "target me", "fly kl"],
)
def test_text_that_is_no_move_is_refused_with_the_forms(text):
    with pytest.raises(tr.NotationError) as caught:
        game.parse_move(text)
    assert (caught.value.text, caught.value.forms) == (text, FORMS)


@pytest.mark.parametrize("value", [None, 3, b"draw deck", ["draw", "deck"], "play " + "x" * 999])
def test_what_is_no_text_or_far_too_long_is_refused(value):
    with pytest.raises(tr.NotationError):
        game.parse_move(value)


@pytest.mark.parametrize(
    ("kind", "value", "forms"),
    [
        (game.Draw, "hand", ("deck", "discard")),
        (game.Target, "1", ("a whole number",)),
        (game.Play, "!", ("an id of letters, digits and hyphens",)),
    ],
)
def test_a_move_that_could_not_be_written_cannot_be_built(kind, value, forms):
    with pytest.raises(tr.NotationError) as caught:
        kind(value)
    assert (caught.value.text, caught.value.forms) == (value, forms)


def test_action_ids_go_by_verb_and_then_by_id():
    city = {"state": "perlis", "transport": "bus", "cost": 1, "points": 1}
    cards = game.Components(
        cities=[game.City(name="Z", **city), game.City(name="C", **city)],
        experiences=[game.Experience(name="E", state="perlis", points=1)],
        travel=[game.Travel(transport="bus", value=value, count=9) for value in (5, 10)],
        actions=[game.Action(name=name, effect="delay") for name in "JA"],
    )
    assert ", ".join(map(str, game.all_moves(3, game.Options(components=cards)))) == (
        "draw deck, draw discard, "
        "discard a, discard bus-10, discard bus-5, discard c, discard e, discard j, discard z, "
        "play a, play e, play j, claim c, claim z, ride bus-10, ride bus-5, pay bus-10, pay bus-5, "
        "target 0, target 1, target 2, "
        "take a, take bus-10, take bus-5, take c, take e, take j, take z"
    )


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_stand_in_set_has_325_moves_and_one_for_each_seat(players):
    kinds = 28 + 56 + 14 + 5
    assert len(game.all_moves(players)) == 2 + kinds + (56 + 5) + 28 + 14 + 14 + players + kinds


def test_the_action_ids_of_the_stand_in_set_never_change():
    text = "\n".join(map(str, game.all_moves(5)))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "f5a92e1529c00d11"
