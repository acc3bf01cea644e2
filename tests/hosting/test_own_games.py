"""Saves and data, for the types that a game from outside the library may use."""

import types
from fractions import Fraction
from typing import NamedTuple, NewType

import attrs
import pytest

import tabletop_rules as tr
from examples import low_tide

Shell = NewType("Shell", int)


class Place(NamedTuple):
    row: int
    column: int


def match_with(kind, value):
    setup = attrs.make_class("Setup", {"it": attrs.field(type=kind, default=())}, frozen=True)
    setup.__annotations__ = {"it": kind}
    game = types.SimpleNamespace(**{**vars(low_tide), "Setup": setup})
    game.new_game = lambda players, *, seed, **_: low_tide.new_game(players, seed=seed)
    return tr.Match.start(game, 2, seed=1, setup=setup(value))


@pytest.mark.parametrize(
    ("kind", "value"), [(tuple[Shell, ...], (1, 2)), (Place, Place(1, 2)), (tuple, (1, "a"))]
)
def test_new_types_named_tuples_and_bare_tuples_are_saved(kind, value):
    match = match_with(kind, value)
    loaded = tr.loads(tr.dumps(match), game=match.game).setup.it
    assert (loaded, type(loaded)) == (value, type(value))


@pytest.mark.parametrize(("kind", "value"), [(Fraction, 1), (tuple, ((1, 2),))])
def test_a_save_that_would_not_load_alike_is_never_written(kind, value):
    with pytest.raises(tr.DataError, match=r"^setup"):
        tr.dumps(match_with(kind, value))


def test_a_state_without_a_seed_is_still_no_data():
    with pytest.raises(tr.DataError, match="holds secrets"):
        tr.to_data(low_tide.new_game(2, seed=1))


def test_moves_travel_as_notation_and_a_snapshot_comes_back():
    match = tr.Match.start(low_tide, 2, seed=1, setup=low_tide.Setup(top=[3])).play("lay 3")
    assert tr.to_data(match.moves) == ["lay 3"]
    snapshot = match.snapshot(1)
    assert tr.from_data(tr.Snapshot[low_tide.View, low_tide.Lay], tr.to_data(snapshot)) == snapshot
