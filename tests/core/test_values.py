"""The protocol's own values, and the small helpers that every game uses."""

import pickle

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.core.events import GameEnded
from tabletop_rules.core.log import Log
from tabletop_rules.core.protocol import picklable
from tabletop_rules.core.seats import highest, replaced
from tests.helpers import each_game

INFO = tr.Info(name="go", title="Go", players=range(2, 3))
OUTCOME = tr.Outcome(frozenset({1}), "target")


def test_a_game_starts_at_revision_one():
    assert INFO.revision == 1


def test_an_outcome_is_by_the_rules_unless_it_says_otherwise():
    assert OUTCOME.stopped is False


def test_fields_that_are_easy_to_swap_are_given_by_name():
    with pytest.raises(TypeError):
        tr.Info("go", "Go", range(2, 3))
    with pytest.raises(TypeError):
        GameEnded(OUTCOME, True)


@pytest.mark.parametrize("value", [INFO, OUTCOME, GameEnded(OUTCOME), tr.Fault("a", "b"), Log()])
def test_values_are_frozen_and_equal_after_pickling(value):
    assert {pickle.loads(pickle.dumps(value))} == {value}
    with pytest.raises(AttributeError):
        setattr(value, attrs.fields(type(value))[0].name, None)


@pytest.mark.parametrize(
    ("winners", "verdict"),
    [({2}, "seat 2 wins"), ({8, 1}, "seat 1 and seat 8 share the win")],
)
def test_the_last_event_names_the_winners(winners, verdict):
    event = GameEnded(tr.Outcome(frozenset(winners), "target"))
    assert (event.kind, event.reveals) == ("game_ended", False)
    assert str(event) == f"The game is over: {verdict}."


def test_one_seats_value_is_replaced():
    assert replaced((1, 2, 3), 1, 9) == (1, 9, 3)


def test_the_highest_seats_share_a_tie():
    assert highest([3, -7, 3, 2]) == frozenset({0, 2})
    assert highest([(3, 1), (3, 2), (2, 9)]) == frozenset({1})


@each_game
def test_a_game_module_unpickles_as_itself(game):
    assert pickle.loads(pickle.dumps(picklable(game))) is game


def test_a_game_that_is_an_object_is_left_to_pickle_itself():
    assert picklable(INFO) is INFO


def test_the_protocol_has_the_documented_members():
    def members(protocol):
        return {name for name in dir(protocol) if not name.startswith("_")}

    assert members(tr.Game) == {
        *("INFO", "Options", "Setup", "new_game", "to_move", "legal_moves", "apply", "score"),
        *("leaders", "outcome", "view", "events", "all_moves", "parse_move"),
    }
    assert members(tr.SearchableGame) - members(tr.Game) == {"determinize"}
    assert members(tr.View) == {"seat", "to_move", "phase", "scores"}
    assert members(tr.Event) == {"kind", "reveals"}


def test_an_outcome_freezes_its_winners():
    assert {tr.Outcome({1}, "target")} == {OUTCOME}
