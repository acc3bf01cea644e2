"""A reproduction can be pasted anywhere."""

import pytest
from hypothesis import Phase, settings
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import testing
from tests.helpers import play_at_random

MATCH = play_at_random(tr.Match.start(low_tide, 3, seed=1), 4)


class Machine(RuleBasedStateMachine):
    @initialize(match=testing.matches(low_tide, max_moves=2))
    def sit_down(self, match):
        self.match = match

    @rule()
    def fail(self):
        raise AssertionError


def test_the_note_spares_the_machine_of_a_stateful_report():
    Machine.TestCase.settings = settings(phases=[Phase.generate])
    with pytest.raises(AssertionError) as caught:
        Machine.TestCase().runTest()
    (note,) = [note for note in caught.value.__notes__ if note.startswith("To reproduce:")]
    names = {"state": "the machine"}
    exec(note.removeprefix("To reproduce:"), names)
    assert (names["state"], names["match"].game) == ("the machine", low_tide)


def test_it_replaces_the_state_of_an_earlier_one():
    names = {}
    exec(testing.reproduction(MATCH.undo()) + testing.reproduction(MATCH), names)
    assert names["state"] == MATCH.state


def test_it_keeps_the_losers_of_a_stop():
    names = {}
    exec(testing.reproduction(MATCH.stop("resigned", losers=[2, 0])), names)
    assert names["match"].outcome.winners == {1}
