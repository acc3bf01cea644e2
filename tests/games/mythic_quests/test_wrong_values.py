"""Wrong values get library errors, and odd values that are accepted come back from a save."""

import copy
import enum
import pickle

import attrs
import numpy as np
import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests as game, penyu_quest, quest_kids
from tabletop_rules.games.mythic_quests import Card, Options, Setup
from tests.games.mythic_quests.positions import random_steps

MATCH = tr.Match.start(game, 2, seed=1)
NO_STATES = [
    *(None, 3, "state", {}, game.State, MATCH, MATCH.view(0)),
    *(other.new_game(2, seed=1) for other in (penyu_quest, quest_kids)),
]
CALLS = [
    *((call,) for call in (game.legal_moves, game.to_move, game.score, game.leaders, game.outcome)),
    *((game.apply, move) for move in (game.Play("2C"), game.Boast(1), None)),
    (game.ranks,),
    (game.verdict, [0]),
    (game.view, 0),
    (game.events, game.Play("2C"), 0),
]


@pytest.mark.parametrize(
    "call",
    [
        lambda: Setup(hands={"AS KS", "2C 3C"}),
        lambda: Setup(gold={1, 2}),
        lambda: game.challenge_winner({"2C", "3H"}, "S"),
    ],
)
def test_a_set_is_refused_where_order_carries_meaning(call):
    with pytest.raises(tr.SetupError):
        call()


def test_one_hand_may_be_a_set():
    assert set(Setup(hands=[{"KS", "2C"}]).hands[0]) == {Card("2C"), Card("KS")}


def test_a_copied_card_is_still_that_card():
    for card in game.DECK:
        assert pickle.loads(pickle.dumps(card)) == copy.deepcopy(card) == Card(str(card)) == card


def as_enum(text):
    return enum.Enum("Word", {"WORD": text}, type=str).WORD


class Loud(str):
    def __str__(self):
        return "LOUD"


@pytest.mark.parametrize("text", [as_enum, Loud, np.str_])
def test_whatever_is_accepted_comes_back_from_a_save(text):
    options = Options(
        dragon=text("wins"), ally_ace=np.False_, first_fate=np.int8(1), gold_a_win=np.int64(3)
    )
    setup = Setup(hands=[[text("ally")], text("2C 3C")], threat=[np.uint8(2)])
    match = tr.Match.start(game, np.int64(2), seed=np.int64(5), options=options, setup=setup)
    moves = game.Trump(text("H")), game.Boast(np.int16(1)), text("boast 0"), game.Play(text("ally"))
    for move in (*moves, game.Declare(text("QH"))):
        match = match.play(move)
    loaded = tr.loads(tr.dumps(match))
    assert (loaded, loaded.view(0)) == (match, match.view(0))
    assert loaded.options == Options(dragon="wins", ally_ace=False, first_fate=1, gold_a_win=3)


JUNK = [None, -1, 99, 10**30, 1.5, True, "x", [], {}, object(), np.zeros(3), (), (None,) * 3]
JUNK += [(99,) * 3, (10**12,) * 3, ((),) * 3, (((),) * 3,)]


def views_along_a_game():
    opening = game.new_game(3, seed=2, options=Options(hand_size=4), setup=Setup(hands=["ally"]))
    for number, (_, state) in enumerate(random_steps(opening, 3, 30)):
        yield game.view(state, [0, 1, None][number % 3], recall=number % 2 == 0)


def damaged(value, donors):
    """The value with one part replaced, at any depth: by junk, or by that part of another view."""
    yield from JUNK
    yield from donors
    if isinstance(value, tuple) and value:
        yield from (value[1:], value[::-1], value + value[-1:])
        others = [donor[-1] for donor in donors if isinstance(donor, tuple) and donor]
        yield from ((*value[:-1], last) for last in damaged(value[-1], others))
    elif attrs.has(type(value)) and not isinstance(value, Card | Options):
        for name in attrs.fields_dict(type(value)):
            others = [getattr(donor, name) for donor in donors if type(donor) is type(value)]
            for part in damaged(getattr(value, name), others):
                yield attrs.evolve(value, **{name: part})
