"""Wrong values get library errors, and odd values that are accepted come back from a save."""

import copy
import enum
import pickle

import numpy as np
import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import Card, Options, Setup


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
