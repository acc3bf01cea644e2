"""Each refusal has the code of its rule, a sentence for the player and the facts in it."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests, quest_kids as game
from tests.games.quest_kids.kit import play, refusal, start
from tests.games.quest_kids.refused import CASES, OVER, TITLE


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.code}: {case.moves}")
def test_a_refusal_names_its_rule(case):
    before, _, move = case.moves.rpartition(",")
    state = play(start(**case.position), before)
    error = refusal(state, move)
    assert (error.code, error.message, error.details) == (case.code, case.message, case.details)
    assert state == play(start(**case.position), before)


@pytest.mark.parametrize("thing", [None, 3, [], game.End, mythic_quests.parse_move("boast 1")])
@pytest.mark.parametrize("position", [{}, OVER])
def test_what_is_no_move_of_this_game_is_refused(thing, position):
    state = play(start(**position), "flip T4, flip T5")
    with pytest.raises(tr.IllegalMoveError) as caught:
        game.apply(state, thing)
    error = caught.value
    assert (error.move, error.code, error.details) == (thing, "not_a_move", {"game": TITLE})
    assert error.message == f"That is not a move of {TITLE}."


def test_text_given_as_a_move_is_pointed_to_parse_move():
    with pytest.raises(tr.IllegalMoveError, match=r"Turn text into a move with parse_move\.$"):
        game.apply(start(), "flip T0")


def test_there_are_no_events_for_an_illegal_move():
    with pytest.raises(tr.IllegalMoveError) as caught:
        game.events(start(), game.Flip("F0"), 0)
    assert caught.value.code == "need_hero"
