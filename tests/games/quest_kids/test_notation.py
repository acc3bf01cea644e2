"""Moves as text, and as action ids."""

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import SMALL, TOKENS, places, small

FORMS = (
    "flip T3",
    "give SEAT",
    "end",
    "use peek F2",
    "use extra-flip",
    "use extra-turn",
    "use trade TOKEN",
)
SPELLINGS = {
    game.Flip(position="T3"): ["flip T3", "FLIP t3", "  flip\tT 3\r\n", "flip T03", "flip Ｔ３"],
    game.Flip(position="R19"): ["flip R19", "Flip r 19", "flip r000000019"],
    game.Give(seat=0): ["give 0", " Give  00 "],
    game.Give(seat=5): ["give 5"],
    game.End(): ["end", "END\n", "\ufeffend"],
    game.Peek(position="F2"): ["use peek F2", "Use Peek f 2"],
    game.ExtraFlip(): ["use extra-flip", "USE EXTRA FLIP", "use extra_flip", "use extra - flip"],
    game.ExtraTurn(): ["use extra-turn", "use Extra  Turn", "use extra\u2013turn"],
    game.Trade(token="cy-gold-coin"): ["use trade cy-gold-coin", "use TRADE Cy Gold  Coin"],
    game.Trade(token="小明-地图"): ["use trade 小明-地图"],
}


def texts(players, options=None):
    return [str(move) for move in game.all_moves(players, options)]


@pytest.mark.parametrize(("move", "spellings"), SPELLINGS.items(), ids=str)
def test_a_move_is_written_one_way_and_read_in_any_case_and_spacing(move, spellings):
    assert str(move) == spellings[0]
    assert {game.parse_move(text) for text in spellings} == {move}


def test_every_move_round_trips():
    moves = game.all_moves(6, game.Options(mode="longest"))
    assert tuple(game.parse_move(str(move)) for move in moves) == moves


@pytest.mark.parametrize(
    "text",
    [
        *("", "T3", "flip", "flip 3", "flip X3", "flip T", "flip T-1", "flip T3 T4", "flop T3"),
        *("flip T1234567890", "give", "give one", "give 1 2", "give 1.0", "end turn", "use"),
        *("use peek", "use peek owl", "use trade", "use trade /", "use extra", "use owl"),
        "use extra-flip T3",
    ],
)
def test_text_that_is_no_move_is_refused_with_the_forms_allowed(text):
    with pytest.raises(tr.NotationError) as caught:
        game.parse_move(text)
    assert (caught.value.text, caught.value.forms) == (text, FORMS)


@pytest.mark.parametrize("thing", [None, 3, b"end", ["end"], "end" + " " * 1000])
def test_what_is_not_short_text_is_no_move(thing):
    with pytest.raises(tr.NotationError):
        game.parse_move(thing)


@pytest.mark.parametrize(
    ("kind", "value", "text", "forms"),
    [
        (game.Flip, "X1", "X1", ("T0", "F0", "R0")),
        (game.Peek, 3, "3", ("T0", "F0", "R0")),
        (game.Give, "1", "1", ("a whole number",)),
        (game.Trade, None, "null", ("an id of letters, digits and hyphens",)),
    ],
)
def test_no_move_can_be_built_that_could_not_be_written(kind, value, text, forms):
    with pytest.raises(tr.NotationError) as caught:
        kind(value)
    assert (caught.value.text, caught.value.forms) == (text, forms)


def test_action_ids_are_flips_gifts_end_peeks_extras_and_trades_by_id():
    positions = places("T", 14) + places("F", 4) + places("R", 4)
    assert texts(3, small()) == [
        *(f"flip {at}" for at in positions),
        *("give 0", "give 1", "give 2", "end"),
        *(f"use peek {at}" for at in positions),
        *("use extra-flip", "use extra-turn"),
        *(f"use trade {token}" for token in TOKENS),
    ]


def test_the_action_ids_of_the_default_game():
    moves = texts(2)
    assert {n: moves[n] for n in (0, 20, 32, 44, 46, 47, 91, 92, 93, 110)} == {
        0: "flip T0",
        20: "flip F0",
        32: "flip R0",
        44: "give 0",
        46: "end",
        47: "use peek T0",
        91: "use extra-flip",
        92: "use extra-turn",
        93: "use trade juno-crown",
        110: "use trade wren-shield",
    }
    assert len(moves) == 111


def test_without_allies_there_are_only_flips_and_end():
    positions = places("T", 6) + places("F", 4) + places("R", 4)
    assert texts(2, small(allies=False)) == [*(f"flip {at}" for at in positions), "end"]


def test_only_the_powers_in_the_set_have_action_ids():
    only_hare = small(components=attrs.evolve(SMALL, allies=SMALL.allies[2:3]))
    assert texts(2, only_hare)[-5:] == ["flip R3", "give 0", "give 1", "end", "use extra-turn"]


def test_action_ids_do_not_depend_on_the_groups_chosen():
    assert texts(2, small(groups="wolves ghosts")) == texts(2, small(groups=None))
