"""A wrong state or a damaged view gets a `SetupError`, and the box cannot be changed."""

import copy
import pickle
from collections.abc import Mapping

import attrs
import numpy as np
import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids as game
from tests.games.quest_kids.kit import BOTH, SMALL, faults, play, start, table, uncover

CALLS = [
    *((name, ()) for name in ("legal_moves", "to_move", "score", "leaders", "outcome", "ranks")),
    *(("apply", (move,)) for move in (game.Flip("T0"), game.End(), game.Give(1), None)),
    ("events", (game.End(), 0)),
    ("resolve_move", (game.End(),)),
    ("view", (0,)),
    ("verdict", ([0],)),
]
NO_STATES = [
    None,
    "state",
    game.State,
    table(start()),
    tr.Match.start(game, 2, seed=0),
    mythic_quests.new_game(3, seed=0),
    penyu_quest.new_game(3, seed=0),
]


@pytest.mark.parametrize("seats", [None, 0, "0", [2], [-1], [None], range(10**12)])
def test_a_verdict_needs_seats_at_the_table(seats):
    assert faults(game.verdict, start(), seats)[0].startswith("seats")


@pytest.mark.parametrize("thing", [3, "longest", mythic_quests.Options()])
def test_the_guide_needs_this_games_options(thing):
    assert faults(game.how_to_play, thing)[0].startswith("options: ")


BUSY = play(
    start(heroes=BOTH, allies=["owl fox"], bad_guys=["imp"], tokens=["ann-map"]),
    "flip T4, flip T10, end, use peek R3, flip F1, flip F2",
)
VIEW = game.view(BUSY, 1, recall=True)
JUNK = [
    *(None, -1, 99, 10**30, 1.5, "x", b"x", {}, object(), range(10**12), np.arange(3)),
    *(("x",), (99, 99), (("T0",),), (("T0", "x"),), ((), ()), ([], []), (None, None)),
]


def changed(seat, **fields):
    holdings = list(VIEW.holdings)
    holdings[seat] = attrs.evolve(holdings[seat], **fields)
    return {"holdings": tuple(holdings)}


def remembering(*tiles):
    return {"recall": attrs.evolve(VIEW.recall, tiles=tiles)}


def test_a_view_may_forget():
    sample = game.determinize(attrs.evolve(VIEW, **remembering(("T4", "cy"))), seed=0)
    assert uncover(sample)[0]["T4"] == "cy"


def test_nothing_in_the_box_can_be_changed():
    pieces = attrs.evolve(SMALL)
    box = pieces.box
    with pytest.raises(AttributeError):
        pieces.box = None
    names = [name for name in dir(box) if not name.startswith("_")]
    assert {"heroes", "tokens", "flip"} <= set(names)
    for name in names:
        value = getattr(box, name)
        assert not isinstance(value, list | set)
        with pytest.raises(AttributeError):
            setattr(box, name, None)
        if isinstance(value, Mapping):
            with pytest.raises(TypeError):
                value["ann"] = None


@pytest.mark.parametrize("again", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_set_whose_box_is_open_still_copies_compares_and_hashes(again):
    assert SMALL.box.flip
    assert (again(SMALL), hash(again(SMALL))) == (SMALL, hash(SMALL))
    assert again(SMALL.box).flip == again(SMALL).box.flip == SMALL.box.flip
