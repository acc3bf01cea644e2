"""The one suite that runs over all games: the conformance kit."""

import pytest

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import testing
from tests.helpers import each_game


@each_game
def test_a_bundled_game_keeps_every_promise(game):
    assert testing.check_game(game, effort=3) is None


@each_game
def test_so_does_its_full_game_at_the_largest_table(game):
    players = game.INFO.players[-1]
    assert testing.check_game(game, players=players, options=game.Options(), max_moves=400) is None


def test_so_does_a_game_from_outside_the_library():
    assert testing.check_game(low_tide) is None


def test_a_game_may_be_an_instance():
    members = {name: value for name, value in vars(low_tide).items() if name in vars(tr.Game)}
    functions = {name: staticmethod(value) for name, value in members.items() if name[0] != "_"}
    assert testing.check_game(type("LowTide", (), functions)()) is None


@pytest.mark.parametrize(
    ("arguments", "field"),
    [({"players": 9}, "players"), ({"effort": 0}, "effort"), ({"options": "short"}, "options")],
)
def test_the_callers_mistake_is_not_blamed_on_the_game(arguments, field):
    with pytest.raises(tr.SetupError) as caught:
        testing.check_game(low_tide if field != "options" else tr.GAMES["quest_kids"], **arguments)
    assert caught.value.field == field
