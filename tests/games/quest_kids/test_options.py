"""Options, players and seeds: what is tidied and what is refused."""

import inspect
from functools import partial

import attrs
import pytest

from tabletop_rules.games import mythic_quests, quest_kids as game
from tests.games.quest_kids.kit import SMALL, faults, small, start, table

each_entry = pytest.mark.parametrize(
    "entry", [partial(game.new_game, seed=0), game.all_moves], ids=["new_game", "all_moves"]
)


def test_choices_may_be_spelt_in_any_case_spacing_and_order():
    options = game.Options(
        mode=" LONGER", hero_gate="Allies Only", groups="Trolls, bears snakes,DRAGONS", allies=False
    )
    assert attrs.astuple(options, recurse=False) == (
        "longer",
        ("bears", "dragons", "snakes", "trolls"),
        False,
        0,
        "allies_only",
        game.STAND_IN,
    )


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [
        ("mode", "longer", 'mode: "longer" is not a mode of this set; did you mean "longest"?'),
        ("mode", 1, "mode: 1 is not"),
        ("allies", "false", 'allies: must be true or false, not "false"'),
        ("first_player", -1, "first_player: must be a whole number from 0 to 5, not -1"),
        ("first_player", 6, "first_player: must be a whole number from 0 to 5, not 6"),
        ("hero_gate", None, "hero_gate: null is not"),
        ("components", {}, "components: must be Components, not a table"),
        ("groups", 2, "groups: must be a list, not 2"),
        ("groups", [], "groups: must name 2 for the shortest mode, not 0"),
        ("groups", "giants wolves ghosts", "groups: must name 2 for the shortest mode, not 3"),
        ("groups", "giants giants", 'groups[1]: "giants" is already at groups[0]'),
        ("groups", "giant", 'groups[0]: "giant" is not a group; did you mean "giants"?'),
        ("groups", range(10**12), "groups: must have at most"),
    ],
)
def test_a_bad_option_is_refused_by_name(field, value, fault):
    [found] = faults(small, **{field: value})
    assert found.startswith(fault)


def test_groups_are_counted_for_the_mode_chosen_and_not_for_a_bad_one():
    assert faults(small, mode="longest") == ["groups: must name 3 for the longest mode, not 2"]
    for mode in ("longst", "longer"):
        [found] = faults(small, mode=mode, groups="giants wolves ghosts")
        assert found.startswith("mode: ")
        assert found.endswith('did you mean "longest"?')


def test_all_bad_options_are_reported_together():
    found = faults(game.Options, mode="", groups=[1], allies=1, first_player="", hero_gate="")
    fields = [fault.split(":")[0] for fault in found]
    assert sorted(fields) == ["allies", "first_player", "groups[0]", "hero_gate", "mode"]


@each_entry
@pytest.mark.parametrize(("players", "shown"), [(1, 1), (7, 7), ("2", '"2"'), (None, "null")])
def test_a_lone_player_or_a_seventh_is_refused(entry, players, shown):
    assert faults(entry, players) == [f"players: must be a whole number from 2 to 6, not {shown}"]


@each_entry
def test_the_options_must_suit_the_number_of_players(entry):
    assert faults(entry, 4, options=game.Options(first_player=4, components=SMALL)) == [
        "options.first_player: must be a whole number from 0 to 3, not 4",
        "options.components: has 3 heroes, too few for 4 players",
    ]


@each_entry
def test_another_games_options_are_refused(entry):
    assert faults(entry, 2, options=mythic_quests.Options()) == [
        "options: must be this game's Options or None, not another game's"
    ]


@pytest.mark.parametrize("seed", [-1, 2**256, "7", 7.0, None, True])
def test_a_bad_seed_is_refused_without_being_repeated(seed):
    expected = ["seed: must be a whole number from 0 to 2**256 - 1"]
    assert faults(game.new_game, 2, seed=seed) == expected
    assert faults(game.determinize, table(start()), seed=seed) == expected


@pytest.mark.parametrize(
    "name",
    ["Options", "Setup", "Components", "Hero", "Ally", "BadGuy", "Group", "Token", "Mode", "View"],
)
def test_fields_are_given_by_keyword_so_that_their_order_is_no_promise(name):
    parameters = inspect.signature(getattr(game, name)).parameters.values()
    assert {parameter.kind for parameter in parameters} == {inspect.Parameter.KEYWORD_ONLY}
