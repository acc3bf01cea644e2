"""Options and setups come from a game's declarations, its parent's knowledge or its `TOOLS`."""

from random import Random
from types import SimpleNamespace

import attrs
import pytest
from hypothesis import strategies as st

import tabletop_rules as tr
from tabletop_rules import testing
from tabletop_rules.core.dice import Dice
from tabletop_rules.core.options import declarations
from tabletop_rules.games import mythic_quests as mythic
from tabletop_rules.testing.choosing import example, some_options
from tests.helpers import each_game
from tests.testing import pig


def examples(strategy, count):
    return [example("strategy", strategy, number) for number in range(count)]


def variant(game, **members):
    return SimpleNamespace(**{**vars(game), **members})


def rolled(game, players, count=600):
    dice = Dice(Random(0).randint)
    return [some_options(game, dice, players) for _ in range(count)]


def test_every_declared_value_is_reached_and_plain_fields_keep_their_defaults():
    drawn = rolled(pig, 3, 2000)
    values = {
        name: {getattr(each, name) for each in drawn} for name in attrs.fields_dict(pig.Options)
    }
    assert min(values.pop("goal")) == 1
    assert values == {
        "sides": set(range(2, 13)),
        "first": {None, 0, 1, 2},
        "bust": {"turn", "all", "fine"},
        "fine": {None, 1, 2, 3, 4, 5},
        "exact": {False, True},
        "table": {"oak"},
    }


@each_game
def test_every_choice_of_a_bundled_game_is_reached(game):
    drawn = rolled(game, 3, 300)
    for option in declarations(game.Options):
        assert set(option.choices) <= {getattr(each, option.name) for each in drawn}, option.name


@each_game
def test_a_bundled_game_accepts_every_setup_that_is_made_for_it(game):
    for players in game.INFO.players:
        for number, options in enumerate(rolled(game, players, 30)):
            setup = example("setups", game.TOOLS.setups(players, options), number)
            assert game.legal_moves(game.new_game(players, seed=0, options=options, setup=setup))


def test_floats_and_collections_stay_within_their_declarations():
    @attrs.frozen(kw_only=True)
    class Options(pig.Options):
        rake: float = tr.option(0.1, low=0, high=0.5)
        lucky: tuple[int, ...] = tr.option((), low=2, high=4)

    drawn = rolled(variant(pig, Options=Options), 2)
    assert {0, 0.5} < {each.rake for each in drawn}
    assert {face for each in drawn for face in each.lucky} == {2, 3, 4}


def test_options_that_only_new_game_refuses_are_not_given():
    def new_game(players, *, seed, options=None, setup=None):
        if options.sides < players:
            raise tr.SetupError("options.sides", "must be as many as the players")
        return pig.new_game(players, seed=seed, options=options, setup=setup)

    assert min(each.sides for each in rolled(variant(pig, new_game=new_game), 5)) == 5


def test_a_subclass_gets_its_own_class_and_its_parents_knowledge():
    @attrs.frozen(kw_only=True)
    class Options(mythic.Options):
        omens: int = tr.option(0, low=0, high=2)

    drawn = examples(testing.matches(variant(mythic, Options=Options), max_moves=0), 60)
    assert {type(match.options) for match in drawn} == {Options}
    assert any(match.options.omens for match in drawn)
    assert any(match.setup.hands for match in drawn)


def test_a_games_own_strategies_are_used_by_every_tool():
    tools = tr.Tools(
        options=lambda players: st.sampled_from([7, 9]).map(
            lambda n: pig.Options(goal=n * players)
        ),
        setups=lambda players, options: st.just(pig.Setup(banked=(options.goal - 1,))),
    )
    game = variant(pig, TOOLS=tools)
    assert {each.goal for each in examples(testing.options(game, 3), 20)} == {21, 27}
    assert examples(testing.setups(game), 1) == [pig.Setup(banked=(99,))]
    found = testing.find(game, pig.outcome)
    assert "fell back" not in str(found)
    for match in [found.match, *examples(testing.matches(game), 30)]:
        assert match.options.goal / match.players in (7, 9)
        assert match.setup.banked == (match.options.goal - 1,)


def test_a_tool_that_gives_no_strategy_is_named():
    with pytest.raises(tr.SetupError) as caught:
        testing.options(variant(pig, TOOLS=tr.Tools(options=lambda players: pig.Options())))
    assert caught.value.field == "TOOLS.options"
