"""A program that tests each bundled game."""

from typing import assert_type

from hypothesis import given, strategies as st

import tabletop_rules as tr
from tabletop_rules import bots, testing
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu, quest_kids as kids


def debt(state: mythic.State) -> int:
    return -min(mythic.score(state))


def check_mythic_quests() -> None:
    assert_type(testing.options(mythic), st.SearchStrategy[mythic.Options])
    assert_type(testing.setups(mythic, 3, mythic.Options()), st.SearchStrategy[mythic.Setup])
    assert_type(testing.states(mythic, where=mythic.outcome), st.SearchStrategy[mythic.State])
    found = testing.find(mythic, lambda state: debt(state) > 50, toward=debt, setup=mythic.Setup())
    if found.match:
        assert_type(found.match.view(0), mythic.View)
        assert_type(testing.reproduction(found.match), str)
    assert_type(testing.check_game(mythic, strict=True), testing.Report)


def check_penyu_quest() -> None:
    payments = testing.steps(penyu, where=lambda step: isinstance(step.move, penyu.Pay))
    assert_type(payments.example().after, penyu.State)
    assert_type(payments.example().events(0), tuple[penyu.Event, ...])
    assert_type(testing.options(penyu), st.SearchStrategy[penyu.Options])
    found = testing.find(penyu, lambda state: penyu.view(state, None).reshuffles, effort=0.5)
    if found.match:
        assert_type(found.match.state, penyu.State)
    testing.check_game(penyu, players=st.integers(2, 3), options=testing.options(penyu))


def check_quest_kids() -> None:
    matches = testing.matches(kids, options=kids.Options(allies=False), policy=bots.heuristic(kids))
    assert_type(matches.example().view(0), kids.View)
    for found in (
        testing.find(kids, kids.outcome, players=2, policy=bots.heuristic(kids)),
        testing.explore(tr.Match.start(kids, 2, seed=1), lambda state: any(kids.score(state))),
    ):
        if found.match:
            assert_type(found.match.legal_moves, tuple[kids.Move, ...])
    assert_type(testing.check_game(kids, policy=bots.uniform(), effort=0.1).positions, int)


@given(testing.states(kids, players=st.integers(2, 4)))
def check_a_property(state: kids.State) -> None:
    assert min(kids.score(state)) >= 0
