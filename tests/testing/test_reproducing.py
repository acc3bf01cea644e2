"""A reproduction can be pasted anywhere."""

import textwrap

from hypothesis.stateful import RuleBasedStateMachine, rule

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import testing
from tests.helpers import play_at_random

MATCH = play_at_random(tr.Match.start(low_tide, 3, seed=1), 4)


class Machine(RuleBasedStateMachine):
    @rule()
    def step(self):
        return "stepped"


def test_it_spares_the_machine_of_a_stateful_report():
    report = f"state = Machine()\n{testing.reproduction(MATCH)}found = state.step(), match\n"
    in_a_test = f"def test():\n{textwrap.indent(report, '    ')}    return found\nfound = test()"
    for source in (report, in_a_test):
        names = {"Machine": Machine}
        exec(source, names)
        assert names["found"] == ("stepped", MATCH)


def test_it_replaces_the_state_of_an_earlier_one():
    names = {}
    exec(testing.reproduction(MATCH.undo()) + testing.reproduction(MATCH), names)
    assert names["state"] == MATCH.state


def test_it_keeps_the_losers_of_a_stop():
    names = {}
    exec(testing.reproduction(MATCH.stop("resigned", losers=[2, 0])), names)
    assert names["match"].outcome.winners == {1}
