"""The kit catches each planted fault, and says how to reproduce it."""

import importlib
import re

import attrs
import pytest
from hypothesis import Phase, given, settings

from examples import low_tide
from tabletop_rules import testing
from tabletop_rules.games import mythic_quests as mythic
from tabletop_rules.games.mythic_quests import cardset
from tests.helpers import sweep
from tests.testing import salvage_faults
from tests.testing.corners import ally_copies_a_card
from tests.testing.faults import FAULTS, altered


def report(game, **arguments):
    with pytest.raises(AssertionError) as caught:
        testing.check_game(game, **arguments)
    return str(caught.value)


@pytest.mark.parametrize("name", FAULTS)
def test_the_kit_names_the_promise_broken(name):
    promise, game = FAULTS[name]
    effort = sweep(0.1, deep=1) if name == "the_game_never_ends" else 1  # It takes a whole tour.
    assert report(game, max_moves=300, effort=effort).startswith(f"Broken promise ({promise}): ")


# These take seconds each.
SLOW = {
    "dice_show_in_a_tied_last_round",
    "a_penniless_seat_with_double_one_sees_the_bids",
    "the_crate_shows_when_three_are_level",
    "a_refusal_names_the_crate_when_all_are_level",
    "a_refusal_tells_what_would_be_enough",
    "going_all_in_on_double_six_is_announced",
    "sinking_the_best_crate_shows_the_next",
    *(name for name, (promise, _) in salvage_faults.FAULTS.items() if promise == "sampling"),
}


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.deep] * (name in SLOW))
        for name in salvage_faults.FAULTS
        if name != "the_last_of_four_gets_other_dice_in_one_position"  # It is seldom caught.
    ],
)
def test_it_does_so_in_a_game_that_it_has_never_seen(name):
    promise, game = salvage_faults.FAULTS[name]
    assert report(game).startswith(f"Broken promise ({promise}): ")


@pytest.mark.parametrize("place", ["a hand", "the leftovers"])
def test_a_card_that_mythic_quests_loses_is_named(place):
    """No `determinize` and no twin, so only the count of the pieces can tell."""

    def apply(state, move):
        after = mythic.apply(state, move)
        if not isinstance(move, mythic.Trump):
            return after
        quest = after.table.quest
        if place == "a hand":
            first = cardset.without(quest.dealt[0], [mythic.Card("7H")])
            quest = attrs.evolve(quest, dealt=(first, *quest.dealt[1:]))
        else:
            rest = cardset.without(quest.set_aside, [mythic.Card("7H")])
            quest = attrs.evolve(quest, set_aside=rest)
        return attrs.evolve(after, table=attrs.evolve(after.table, quest=quest))

    tools = attrs.evolve(mythic.TOOLS, twin=None)
    game = altered(mythic, apply=apply, determinize=None, TOOLS=tools)
    setup = mythic.Setup(hands=["7H 2C" if place == "a hand" else "3C 2C", "4C 5C"])
    found = report(game, players=2, options=mythic.Options(hand_size=2), setup=setup, effort=0.1)
    assert found.startswith("Broken promise (conservation): pieces lost: ['7H']; pieces gained: []")


def test_a_missing_member_is_named():
    game = altered(low_tide)
    del game.leaders
    assert report(game) == "Broken promise (the protocol): it lacks leaders"


def test_the_reproduction_leads_to_the_fault():
    _, game = FAULTS["an_empty_deck_freezes_the_game"]
    names = {"game": game}
    exec(report(game, max_moves=300).partition("To reproduce:")[2], names)
    assert game.outcome(names["state"]) is None
    assert game.legal_moves(names["state"]) == ()


def test_a_leak_is_reported_with_its_field():
    _, game = FAULTS["a_spectator_sees_a_hand_in_one_phase"]
    assert re.search(r"view\(state, None\)\.hand.* a spectator has never seen", report(game))


PREAMBLE = """
import attrs
from examples import low_tide
from examples.low_tide import *
del TOOLS, determinize
"""
DEALT_BY_A_SET = """
def new_game(players, **more):
    state = low_tide.new_game(players, **more)
    rank = [int(text) for text in {str(shell) for shell in SHELLS}]
    return State(tuple(tuple(sorted(rank[s - 1] for s in h)) for h in state.hands), state.scores)
"""
SHOWN_BY_A_SET = """
def view(state, seat, *, recall=False):
    return attrs.evolve(low_tide.view(state, seat), phase="".join(set("abcdefgh")))
"""


@pytest.mark.parametrize(("name", "source"), [("dealt", DEALT_BY_A_SET), ("shown", SHOWN_BY_A_SET)])
def test_the_order_of_a_set_is_caught_in_other_processes(name, source, tmp_path, monkeypatch):
    source = PREAMBLE + source
    (tmp_path / f"{name}_by_a_set.py").write_text(source, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert "PYTHONHASHSEED" in report(importlib.import_module(f"{name}_by_a_set"))


def test_a_twin_that_never_gives_a_world_is_no_proof():
    assert "twin gave no world" in report(low_tide, twin=lambda match, seat, seed: None, effort=0.1)


def test_an_ignored_declaration_is_caught_by_a_property_of_the_rules():
    """Such a game keeps the protocol, so it takes a strategy and a rule to catch it."""

    def apply(state, move):
        after = mythic.apply(state, move)
        return mythic.apply(state, mythic.Declare("2C")) if type(move) is mythic.Declare else after

    def check(game):
        @settings(max_examples=20, phases=[Phase.generate])
        @given(testing.matches(game, where=ally_copies_a_card))
        def the_ally_is_the_card_declared(match):
            said = [move.card for move in match.moves if isinstance(move, mythic.Declare)]
            assert said[-1] in [played.declared for played in match.view(None).last_challenge.cards]

        the_ally_is_the_card_declared()

    check(mythic)
    with pytest.raises(AssertionError):
        check(altered(mythic, apply=apply))
