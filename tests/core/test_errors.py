import copy
import pickle

import pytest

import tabletop_rules as tr
from tabletop_rules.core import errors

FAULTS = (tr.Fault("hands[0]", "is too long"), tr.Fault("", "is odd"), tr.Fault("gold", "is low"))
ERRORS = [
    tr.SetupError.of(*FAULTS),
    tr.DataError.of(*FAULTS),
    tr.NotationError("x" * 100, ("flip T3", "end")),
    tr.IllegalMoveError("end", "too_soon", "Flip first.", {"flips": 2}),
]
each_error = pytest.mark.parametrize("error", ERRORS, ids=lambda error: type(error).__name__)


@each_error
def test_one_handler_catches_every_error(error):
    assert isinstance(error, tr.TabletopError)
    assert isinstance(error, ValueError)


@each_error
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))])
def test_a_copy_of_an_error_keeps_its_facts(error, clone):
    twin = clone(error)
    assert (type(twin), vars(twin), str(twin)) == (type(error), vars(error), str(error))


@each_error
def test_the_arguments_of_an_error_make_it_again(error):
    assert vars(type(error)(*error.args)) == vars(error)


def test_faults_are_told_one_to_a_line():
    assert str(tr.DataError.of(*FAULTS)) == "hands[0]: is too long\nis odd\ngold: is low"


def test_the_first_fault_has_names_of_its_own():
    setup, data = tr.SetupError.of(*FAULTS), tr.DataError.of(*FAULTS)
    assert (setup.field, setup.allowed) == (data.where, data.why) == ("hands[0]", "is too long")
    assert setup.faults == data.faults == FAULTS


def test_a_notation_error_gives_the_text_and_the_forms():
    error = tr.NotationError("flop", ["flip T3", "end"])
    assert (error.text, error.forms) == ("flop", ("flip T3", "end"))
    assert str(error) == 'Cannot read "flop". Write one of: flip T3, end.'


def test_a_notation_error_keeps_only_short_text():
    assert tr.NotationError("x" * 100, ()).text == "x" * 57 + "..."
    assert tr.NotationError([1], ()).text == "a list"


def test_a_refusal_has_details_of_its_own():
    details = {"seat": 1}
    error = tr.IllegalMoveError("end", "code", "No.", details)
    details.clear()
    assert error.details == {"seat": 1}
    assert tr.IllegalMoveError("end", "code", "No.").details == {}


@pytest.mark.parametrize(
    ("error", "move", "code", "message", "details"),
    [
        (errors.refuse(1, "shut", "No.", move="x"), 1, "shut", "No.", {"move": "x"}),
        (errors.game_over(2), 2, "game_over", "The game is over, so there are no more moves.", {}),
        (errors.not_a_move(3, "Go"), 3, "not_a_move", "That is not a move of Go.", {"game": "Go"}),
        (
            errors.not_a_move("e4", "Go"),
            "e4",
            "not_a_move",
            "That is not a move of Go. Turn text into a move with parse_move.",
            {"game": "Go"},
        ),
        (
            errors.no_such_seat(4, 7, 3),
            4,
            "no_such_seat",
            "There is no seat 7. Choose another player, from 0 to 2.",
            {"seat": 7, "last": 2},
        ),
    ],
)
def test_the_refusals_that_games_share(error, move, code, message, details):
    assert (error.move, error.code, error.details) == (move, code, details)
    assert str(error) == error.message == message
