"""The one suite that runs over all games: the conformance kit."""

from fractions import Fraction

import attrs
import pytest
from hypothesis import find

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import testing
from tests.helpers import BARE_TIDE, each_game, sweep
from tests.testing import salvage
from tests.testing.faults import altered


@each_game
def test_a_bundled_game_keeps_every_promise(game):
    report = testing.check_game(game, strict=True, effort=sweep(0.1, deep=2))
    assert report.unchecked == frozenset()
    assert "no twin differed" not in str(report)


@pytest.mark.deep
@each_game
def test_so_does_its_full_game_at_the_largest_table(game):
    players = game.INFO.players[-1]
    report = testing.check_game(game, players=players, options=game.Options(), max_moves=200)
    assert not report.unchecked


@pytest.mark.parametrize("game", [low_tide, salvage])
def test_so_does_a_game_from_outside_the_library(game):
    assert not testing.check_game(game, strict=True, effort=sweep(0.2, deep=2)).unchecked


def test_a_game_may_be_an_instance():
    members = {name: value for name, value in vars(low_tide).items() if name in vars(tr.Game)}
    functions = {name: staticmethod(value) for name, value in members.items() if name[0] != "_"}
    assert testing.check_game(type("LowTide", (), functions)(), effort=0.1).positions


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        ({"players": 9}, "players"),
        ({"effort": 0}, "effort"),
        ({"options": "short"}, "options"),
        ({"twin": lambda match, seat, seed: seed}, "twin"),
        ({"twin": lambda match, seat, seed: (seed, None, match.moves, [3])}, "twin"),
        ({"pieces": lambda state: 20}, "pieces"),
        ({"policy": lambda view, moves, seed: "lay"}, "policy"),
    ],
)
def test_the_callers_mistake_is_not_blamed_on_the_game(arguments, field):
    with pytest.raises(tr.SetupError) as caught:
        testing.check_game(low_tide if field != "options" else tr.GAMES["quest_kids"], **arguments)
    assert caught.value.field == field


@attrs.frozen
class View:
    seat: object
    to_move: object
    scores: tuple
    left: Fraction
    phase: str = "take"


def test_a_number_may_be_a_state_and_a_view_may_hold_a_fraction():
    """One pile, from which two players take one stone each until none is left."""

    def new_game(players, **more):
        low_tide.new_game(tr.check_players(game.INFO, players), **more)
        return 4

    def apply(left, move):
        if move not in game.legal_moves(left):
            raise tr.IllegalMoveError(move, "take_one", "Take one stone, while there is one.")
        return left - 1

    def view(left, seat, *, recall=False):
        return View(tr.check_seat(seat, 2), game.to_move(left), (0, left), Fraction(left, 4))

    game = altered(
        BARE_TIDE,
        INFO=tr.Info(name="stones", title="Stones", players=range(2, 3)),
        new_game=new_game,
        apply=apply,
        view=view,
        to_move=lambda left: left % 2 if left else None,
        legal_moves=lambda left: (low_tide.Lay(1),) if left else (),
        score=lambda left: (0, left),
        leaders=lambda left: frozenset({1}),
        outcome=lambda left: None if left else tr.Outcome({1}, "empty"),
        events=lambda left, move, seat: view(left, seat) and (),
    )
    assert testing.check_game(game, effort=0.1).positions
    assert find(testing.setups(game), lambda setup: True) == low_tide.Setup()
