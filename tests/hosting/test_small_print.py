"""Corners of the core that no whole game reaches."""

import dataclasses
import enum

import jsonschema
import pytest

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests, quest_kids
from tests.variants import as_copy, passed_on


def with_gold(game):
    return tr.Match.start(game, 3, seed=1, setup=game.Setup(gold=[90, 40, 10]))


def test_a_variant_that_wins_as_its_parent_does_keeps_the_verdict():
    house = as_copy(mythic_quests, apply=passed_on(mythic_quests, "apply"))
    assert "90g" in tr.narrate(with_gold(house).stop().outcome)


def test_two_who_resign_are_plural():
    outcome = with_gold(mythic_quests).stop("resigned", [0, 1]).outcome
    assert tr.narrate(outcome, names=["Ann", "Bo"]).startswith("Ann and Bo have resigned.")


def test_two_copies_of_one_variant_make_equal_matches():
    apply = passed_on(mythic_quests, "apply")
    one, other = (as_copy(mythic_quests, apply=apply) for _ in range(2))
    assert with_gold(one) == with_gold(other) != with_gold(mythic_quests)


def test_a_variant_that_replaces_every_function_still_loses_the_tools_that_read_states():
    names = [name for name in vars(tr.Game) if name.islower() and name[0] != "_"]
    house = as_copy(mythic_quests, **{name: passed_on(mythic_quests, name) for name in names})
    assert "TOOLS.evaluate" in bots.search(house).fallback


def test_showing_ones_own_piece_to_the_players_alone_can_be_taken_back():
    def events(state, move, seat):
        return () if seat is None else low_tide.events(state, move, seat)

    match = tr.Match.start(as_copy(low_tide, events=events), 2, seed=1)
    assert match.play(match.legal_moves[0]).can_take_back


def test_a_dataclass_may_keep_a_field_out_of_its_data():
    @dataclasses.dataclass(frozen=True)
    class Note:
        text: str
        cached: int = dataclasses.field(default=0, metadata={"data": False})

    assert tr.to_data(Note("a", 1)) == {"text": "a"}


def test_a_message_shows_an_enum_by_its_value():
    with pytest.raises(tr.SetupError, match='not "red"'):
        tr.check_number("colour", enum.Enum("Colour", {"RED": "red"}).RED, 0)


def test_a_set_with_no_fixed_order_is_not_shuffled():
    with pytest.raises(tr.SetupError, match=r"^items: must be a list"):
        tr.shuffled({object(), object()}, 1, 0)


def test_the_schema_knows_the_stock_groups():
    schema = tr.schema(quest_kids)
    validator = jsonschema.Draft202012Validator(
        {"$defs": schema["$defs"], "$ref": "#/$defs/Options"}
    )
    assert validator.is_valid({"groups": ["bears", "snakes", "trolls"]})
    assert not validator.is_valid({"groups": ["bears", "snakes", "kittens"]})
