import copy
import pickle

import pytest

import tabletop_rules as tr
from tabletop_rules.core import moves

FAULTS = (tr.Fault("hands[0]", "is too long"), tr.Fault("", "is odd"), tr.Fault("gold", "is low"))
ARGUMENTS = {
    tr.SetupError: ("gold", "is low", *FAULTS),
    tr.DataError: ("gold", "is low", *FAULTS),
    tr.NotationError: ("flop", ("flip T3", "end")),
    tr.IllegalMoveError: ("end", "too_soon", "Flip first.", {"flips": 2}),
}


@pytest.fixture(params=ARGUMENTS)
def error(request):
    return request.param(*ARGUMENTS[request.param])


def test_one_handler_catches_every_error(error):
    assert isinstance(error, tr.TabletopError)
    assert isinstance(error, ValueError)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))])
def test_a_copy_of_an_error_keeps_its_facts(error, clone):
    twin = clone(error)
    assert (type(twin), vars(twin), str(twin)) == (type(error), vars(error), str(error))


def test_an_error_keeps_the_arguments_that_made_it(error):
    assert error.args == ARGUMENTS[type(error)]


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


def facts(error):
    assert str(error) == error.message
    return error.move, error.code, error.message, error.details


def test_any_word_may_name_a_detail():
    assert facts(moves.refuse(1, "shut", "No.", move="x")) == (1, "shut", "No.", {"move": "x"})


def test_the_refusal_after_the_end():
    message = "The game is over, so there are no more moves."
    assert facts(moves.game_over(2)) == (2, "game_over", message, {})


@pytest.mark.parametrize(
    ("move", "hint"), [(3, ""), ("e4", " Turn text into a move with parse_move.")]
)
def test_the_refusal_of_what_is_no_move(move, hint):
    message = f"That is not a move of Go.{hint}"
    assert facts(moves.not_a_move(move, "Go")) == (move, "not_a_move", message, {"game": "Go"})


def test_the_refusal_of_a_seat_that_is_not_at_the_table():
    message = "There is no seat 7. Choose another player, from 0 to 2."
    details = {"seat": 7, "last": 2}
    assert facts(moves.no_such_seat(4, 7, 3)) == (4, "no_such_seat", message, details)
