"""A game gains an option or a revision, and what was saved before still loads."""

import json
import types
from typing import Literal

import attrs
import jsonschema
import pytest
from hypothesis import find

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import testing
from tabletop_rules.games import mythic_quests, penyu_quest
from tests.hosting.samples import FIXTURES, data_error, recorded

OLD = tr.Match.start(low_tide, 2, seed=1, setup=low_tide.Setup(top=[3])).play("lay 3")


def variant(**members):
    return types.SimpleNamespace(**{**vars(low_tide), **members})


def without(text, key):
    save = json.loads(text)
    del save["options"][key]
    return json.dumps(save)


@attrs.frozen(kw_only=True)
class Options(low_tide.Options):
    bonus: int = tr.option(5, low=0, formerly=0)


LATER = variant(Options=Options)


def test_an_older_save_gets_the_value_that_gives_its_game():
    loaded = tr.loads(tr.dumps(OLD), game=LATER)
    assert (loaded.options, loaded.state) == (Options(bonus=0), OLD.state)


def test_a_key_that_a_save_had_is_never_filled_in():
    new = tr.dumps(tr.Match.start(LATER, 2, seed=1))
    assert tr.loads(new, game=LATER).options.bonus == 5
    for text, key in ((new, "bonus"), (tr.dumps(OLD), "hand_size")):
        error = data_error(tr.loads, without(text, key), game=LATER)
        assert str(error) == f"options.{key}: is missing"


@pytest.mark.parametrize("name", tr.GAMES)
def test_every_key_of_a_first_format_save_is_still_needed(name):
    text = (FIXTURES / f"{name}_unfinished.json").read_text(encoding="utf-8")
    for key in json.loads(text)["options"]:
        assert f"options.{key}" in data_error(tr.loads, without(text, key)).where


@attrs.frozen(kw_only=True)
class Tides(low_tide.Options):
    tide: Literal["neap", "spring"] = tr.option("neap")
    surge: bool = tr.option(False, only_with={"tide": "spring"})
    height: int = tr.option(1, low=1, only_with={"surge": True})


SPRING_TIDE = variant(Options=Tides, INFO=attrs.evolve(low_tide.INFO, name="spring_tide"))


def idle_save(name, **options):
    """A save by release 0.1.0 or 0.2.0, with options that had no effect."""
    save = json.loads((FIXTURES / "idle_options" / f"{name}.json").read_bytes())
    return json.dumps(save | {"options": save["options"] | options})


@pytest.mark.parametrize(("format", "targets"), [(1, (15, 3)), (2, (15, 2))])
def test_a_saved_target_without_its_ending_goes_back_to_its_default(format, targets):
    match = recorded(f"idle_options/penyu_quest_format_{format}")
    assert (match.options.target_points, match.options.target_cities) == targets
    assert tr.loads(tr.dumps(match), game=penyu_quest) == match


@pytest.mark.parametrize("name", ["spring_tide_format_1", "spring_tide_format_2"])
def test_so_does_an_option_of_any_game_and_one_that_counted_only_with_that(name):
    match = tr.loads(idle_save(name), game=SPRING_TIDE)
    assert match.options == Tides()
    assert (match.view(0).scores, match.outcome.winners) == ((87, 0), {1})
    spring = tr.loads(idle_save(name, tide=" Spring"), game=SPRING_TIDE)
    assert spring.options == Tides(tide="spring", surge=True, height=4)
    assert data_error(tr.loads, idle_save(name, surge=0), game=SPRING_TIDE).where == "options.surge"


def test_so_does_an_option_within_a_setup():
    @attrs.frozen(kw_only=True)
    class Setup(low_tide.Setup):
        tides: tuple[Tides, ...] = (Tides(),)

    match = tr.Match.start(variant(Setup=Setup), 2, seed=1)
    text = tr.dumps(match).replace('"height": 1', '"height": 4')
    assert tr.loads(text, game=match.game) == match


def test_data_that_is_no_save_may_hold_no_such_option():
    assert data_error(tr.from_data, Tides, {"height": 4}).why == "goes only with surge=true"


def test_the_strategies_vary_an_option_with_all_that_it_needs():
    assert find(testing.options(SPRING_TIDE), lambda it: it.height > 1).tide == "spring"


def second_revision(**members):
    return variant(INFO=attrs.evolve(low_tide.INFO, revision=2), **members)


def upgrade_save(save):
    save["options"]["hand_size"] = save["options"].pop("shells")
    save["moves"] = [move.replace("put", "lay") for move in save["moves"]]
    return save


def test_a_game_brings_an_older_revision_forward():
    game = second_revision(upgrade_save=upgrade_save)
    old = tr.dumps(OLD).replace("hand_size", "shells").replace("lay 3", "put 3")
    loaded = tr.loads(old, game=game)
    assert loaded.state == OLD.state
    assert tr.loads(tr.dumps(loaded), game=game) == loaded  # It is not upgraded twice.
    assert data_error(tr.loads, without(old, "shells"), game=game).where == "revision"


OLD_RECORD = """\
Game: Low Tide
Revision: 1
Players: 2
Options: shells=2
Setup: top=[3]
Seat 0: put 3
"""


def test_a_record_is_brought_forward_as_a_save_is():
    game = second_revision(upgrade_save=upgrade_save, Options=Options)
    match = tr.Record.parse(OLD_RECORD, seed=1, game=game).match
    assert (match.options, match.moves) == (Options(hand_size=2, bonus=0), (low_tide.Lay(3),))


@pytest.mark.parametrize(
    ("members", "revision", "why"),
    [
        ({}, "1", "these rules are revision 2"),
        ({"upgrade_save": upgrade_save}, "3", "these rules are revision 2"),
        ({"upgrade_save": upgrade_save}, "one", "must be a whole number"),
        ({"upgrade_save": lambda save: save | {"moves": []}}, "1", "one for one"),
    ],
)
def test_a_record_that_cannot_be_brought_forward_is_refused(members, revision, why):
    text = OLD_RECORD.replace("Revision: 1", f"Revision: {revision}")
    error = data_error(tr.Record.parse, text, seed=1, game=second_revision(**members))
    assert error.line == 2
    assert why in error.why


def test_any_other_revision_is_refused():
    newer = tr.dumps(OLD).replace('"revision": 1', '"revision": 3')
    assert data_error(tr.loads, tr.dumps(OLD), game=second_revision()).where == "revision"
    assert data_error(tr.loads, newer, game=second_revision(upgrade_save=dict)).where == "revision"


def test_a_move_that_only_equals_one_of_the_games_is_saved_as_that():
    assert tr.loads(tr.dumps(OLD.undo().play(low_tide.Lay(3.0))), game=low_tide) == OLD


def test_a_setup_that_its_owner_changes_later_does_not_change_the_save():
    @attrs.frozen
    class Setup:
        start: dict[int, int] = attrs.Factory(dict)

    game = variant(
        Setup=Setup, new_game=lambda players, seed, **_: low_tide.new_game(players, seed=seed)
    )
    start = {0: 1}
    match = tr.Match.start(game, 2, seed=1, setup=Setup(start))
    start[0] = 9
    assert tr.loads(tr.dumps(match), game=game).setup == Setup({0: 1})


def test_the_views_of_a_variant_with_a_new_option_fit_its_schema():
    @attrs.frozen(kw_only=True)
    class More(mythic_quests.Options):
        bonus: int = tr.option(1)

    game = types.SimpleNamespace(**vars(mythic_quests) | {"Options": More})
    schema = {"$defs": tr.schema(game)["$defs"], "$ref": "#/$defs/View"}
    validator = jsonschema.Draft202012Validator(schema)
    assert validator.is_valid(tr.to_data(tr.Match.start(game, 2, seed=1).view(0)))
