"""The table as areas and items, and what is due in one sentence."""

import random
import re
from collections import namedtuple
from types import SimpleNamespace

import attrs
import pytest

import tabletop_rules as tr
from examples import low_tide
from examples.languages import translations
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu, quest_kids as kids
from tests.testing import salvage

NAMES = ["Ann", "Bo", "Cy", "Di"]
PLAIN_BUTTONS = (mythic.Trump, mythic.Boast, kids.End, kids.ExtraFlip, kids.ExtraTurn)
each_described = pytest.mark.parametrize("game", [*tr.GAMES.values(), low_tide])


def positions(game):
    """Those of a whole game, mostly sensible, with each phase's first and some others."""
    options = game.Options(target=100) if game is mythic else None
    match, rng, met = tr.Match.start(game, 4, seed=2, options=options), random.Random(1), set()
    seats = [bots.heuristic(game)] * 4
    while not match.outcome:
        kinds = frozenset(map(type, match.legal_moves))
        if kinds not in met or rng.random() < 0.1:
            yield match
        met.add(kinds)
        if rng.random() < 0.3:
            match = match.play(rng.choice(match.legal_moves))
        else:
            match = bots.play(match, seats, seed=1, max_moves=1)
    yield match


def table(view, **more):
    return {area.title: area.items for area in tr.describe(view, names=NAMES, **more)}


def texts(items):
    return [item.text for item in items]


def test_a_hand_a_challenge_and_the_scores():
    setup = mythic.Setup(hands=["AH 2C", "KH 9S"], gold=[40], threat=[0, 3])
    options = mythic.Options(hand_size=2, first_fate=1)
    match = tr.Match.start(mythic, 2, seed=1, options=options, setup=setup)
    match = match.play("trump S").play("boast 1").play("boast 0").play("play AH")
    areas = table(match.view(1))
    assert areas["Your hand"] == (
        tr.Item("King of Elves", [mythic.Play("KH")]),
        tr.Item("9 of Undead", [mythic.Play("9S")]),  # Not legal, so that a tap gets its reason.
    )
    assert texts(areas["This challenge"]) == ["Ann: Ace of Elves"]
    assert texts(areas["Scores"]) == ["Ann: 40g, 0 Threat", "Bo: 0g, 3 Threat"]
    assert "Your hand" not in table(match.view(None))
    assert texts(table(match.view(1), translations=translations("ms"))["Kad anda"]) != texts(
        areas["Your hand"]
    )


@each_described
def test_every_move_that_names_a_piece_or_a_seat_is_on_an_item(game):
    for match in positions(game):
        areas = tr.describe(match.view(match.to_move))
        offered = {move for area in areas for item in area.items for move in item.moves}
        assert [
            m for m in match.legal_moves if m not in offered and type(m) not in PLAIN_BUTTONS
        ] == []
        assert offered <= set(game.all_moves(4, match.options))


@each_described
def test_the_areas_are_plain_text_with_names_and_fit_a_chat_message(game):
    for match in positions(game):
        areas = tr.describe(match.view(match.to_move or 0), names=NAMES)
        assert {type(t) for area in areas for t in (area.title, *texts(area.items))} == {str}
        text = tr.narrate(areas)
        assert len(text.splitlines()) == len(areas)
        assert len(text) <= 2000
        assert "seat " not in text.lower()


@each_described
def test_a_brief_prompt_is_one_sentence(game):
    for match in positions(game):
        for seat in (match.to_move, None):
            text = tr.narrate(match.snapshot(seat), names=NAMES, brief=True)
            assert re.fullmatch(r"[^.!?]+[.!?]", text)
            assert len(text.split()) <= 25


def test_a_game_with_no_areas_gets_the_fields_of_its_view():
    areas = table(tr.Match.start(salvage, 2, seed=1).view(0))
    assert texts(areas["Scores"]) == ["Ann: 0", "Bo: 0"]
    assert texts(areas["To move"]) == ["Ann"]
    assert texts(areas["Purses"]) == ["7", "7"]


@attrs.frozen
class Piece:
    colour: str
    crowned: bool


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (3, ["3"]),
        (None, []),
        (False, ["no"]),
        (Piece("red", True), ["(colour red, crowned yes)"]),
        (namedtuple("Square", "file rank")("e", 4), ["(file e, rank 4)"]),
        (mythic.Card("KS"), ["KS"]),
        (((1, 2), None), ["(1, 2)", "-"]),
        (frozenset("cab"), ["a", "b", "c"]),
        ({"wood": 2}, ["wood 2"]),
    ],
)
def test_such_a_field_may_hold_any_value(value, expected):
    view = SimpleNamespace(seat=0, to_move=0, phase="play", scores=(0, 0), last_seen=value)
    assert texts(table(view)["Last seen"]) == expected


@pytest.mark.parametrize(("mover", "words"), [(0, "your turn"), (1, "Bo is"), (None, "is over")])
def test_a_view_with_no_prompt_says_whose_turn_it_is(mover, words):
    view = SimpleNamespace(seat=0, to_move=mover, phase="play", scores=(0, 0))
    assert words in tr.narrate(view, names=NAMES)


def test_areas_can_be_sent_to_a_client():
    area = tr.Area("Deck", [tr.Item("9 cards", [penyu.Draw("deck")])])
    assert tr.to_data(area) == {
        "title": "Deck",
        "items": [{"text": "9 cards", "moves": ["draw deck"]}],
    }


def test_only_a_view_is_described():
    with pytest.raises(tr.SetupError, match=r"^view"):
        tr.describe(tr.Match.start(mythic, 2, seed=1).state)
