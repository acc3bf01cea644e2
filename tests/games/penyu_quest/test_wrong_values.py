"""Wrong seats or options are refused, and the look-up tables cannot be changed."""

import copy
import pickle

import pytest

from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import CARDS, faults, start


@pytest.mark.parametrize("seats", [None, 1, [], [2], ["0"], "01"])
def test_a_verdict_needs_seats_at_the_table(seats):
    assert faults(game.verdict, start(), seats)[0].startswith("seats")


def test_a_guide_needs_this_games_options():
    assert faults(game.how_to_play, {})[0].startswith("options")


def test_the_box_cannot_be_changed():
    box = CARDS.box
    for owner in box, box.moves:
        for name in [name for name in dir(owner) if not name.startswith("_")]:
            with pytest.raises(AttributeError):
                setattr(owner, name, None)
            with pytest.raises(TypeError):
                getattr(owner, name)["penang"] = None
    with pytest.raises(AttributeError):
        CARDS.box = None


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_set_with_its_box_built_can_be_copied(clone):
    assert CARDS.box.legend == clone(CARDS.box).legend
    assert (clone(CARDS), hash(clone(CARDS))) == (CARDS, hash(CARDS))
    assert clone(CARDS).box.pieces == CARDS.box.pieces
