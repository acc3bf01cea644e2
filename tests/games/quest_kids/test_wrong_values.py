"""Wrong seats or options get a `SetupError`, and the box cannot be changed."""

import copy
import pickle
from collections.abc import Mapping

import attrs
import pytest

from tabletop_rules.games import mythic_quests, quest_kids as game
from tests.games.quest_kids.kit import BOTH, SMALL, faults, play, start, uncover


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


def test_a_view_may_forget():
    recall = attrs.evolve(VIEW.recall, tiles=(("T4", "cy"),))
    sample = game.determinize(attrs.evolve(VIEW, recall=recall), seed=0)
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
