"""What a variant inherits of `TOOLS`, and what an outside game gains by its own."""

import attrs
import pytest
from hypothesis import find, settings, strategies as st

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import bots, testing
from tabletop_rules.adapters.tensors import Encoder
from tabletop_rules.games import mythic_quests
from tests.bots.kit import asked, choices
from tests.helpers import each_game, play_at_random
from tests.testing import pig
from tests.variants import as_copy, each_way, passed_on

RULES = ["new_game", "to_move", "legal_moves", "apply", "score", "leaders", "outcome"]
SEEDED = settings.get_profile("seeded")  # Under other seeds, shrinking may stop at another value.
UNSHRUNK = settings.get_profile("unshrunk")


def lacks_evaluate(game):
    return "TOOLS.evaluate" in bots.search(game).fallback


@each_way
@pytest.mark.parametrize("game", [*tr.GAMES.values(), low_tide])
def test_a_variant_loses_the_tools_that_read_states_only_with_a_rules_function(game, variant):
    def replacing(name):
        return variant(game, **{name: passed_on(game, name)})

    others = ["view", "events", "parse_move", "how_to_play", "determinize"]
    assert [name for name in RULES + others if lacks_evaluate(replacing(name))] == RULES
    assert not lacks_evaluate(variant(game, INFO=attrs.evolve(game.INFO, name="house")))


@each_game
def test_it_keeps_those_that_read_views_and_options(game):
    house = as_copy(game, **{name: passed_on(game, name) for name in RULES})
    match = play_at_random(tr.Match.start(game, 3, seed=1), 9)
    view, _ = asked(match)
    assert choices(bots.heuristic(house), match) == choices(bots.heuristic(game), match)
    assert Encoder(house, 3).encode(view).tolist() == Encoder(game, 3).encode(view).tolist()
    assert find(testing.setups(house), lambda setup: setup != game.Setup(), settings=UNSHRUNK)


@each_game
def test_a_variant_that_changes_no_rule_searches_as_its_parent_does(game):
    house = as_copy(game, INFO=attrs.evolve(game.INFO, name="house"))
    view, moves = asked(play_at_random(tr.Match.start(game, 3, seed=1), 9))
    hints = [bots.analyse(each, view, moves, seed=1, simulations=10) for each in (game, house)]
    assert hints[0] == hints[1]


def test_the_kit_counts_no_pieces_by_a_parents_tool():
    house = as_copy(low_tide, apply=passed_on(low_tide, "apply"))
    assert testing.check_game(house, effort=0.1).unchecked == {"conservation"}


@pytest.mark.parametrize("game", [mythic_quests, low_tide])
def test_a_variants_own_tool_holds_and_the_rest_of_its_parents_do_not(game):
    rules = {"apply": passed_on(game, "apply")}
    own = attrs.evolve(game.TOOLS, evaluate=lambda state: game.TOOLS.evaluate(state))
    assert not lacks_evaluate(as_copy(game, TOOLS=own, **rules))
    assert lacks_evaluate(as_copy(game, TOOLS=attrs.evolve(game.TOOLS, horizon=3), **rules))


def test_a_variant_may_evaluate_by_a_function_of_its_parent_that_was_no_tool():
    house = as_copy(low_tide, apply=passed_on(low_tide, "apply"))
    house.TOOLS = attrs.evolve(low_tide.TOOLS, evaluate=low_tide.score)
    assert not lacks_evaluate(house)


@each_game
def test_a_variant_with_one_more_option_keeps_its_tensor_and_varies_the_option(game):
    @attrs.frozen(kw_only=True)
    class Options(game.Options):
        candles: int = tr.option(1, low=1, high=5)

    house = as_copy(game, Options=Options)
    assert Encoder(house, 2).size == Encoder(game, 2).size
    found = find(testing.options(house), lambda it: it.candles > 1, settings=SEEDED)
    assert found == Options(candles=2)


def test_a_games_own_options_may_give_a_plain_field():
    tools = tr.Tools(options=lambda players: st.just({"table": "elm"}))
    assert find(testing.options(as_copy(pig, TOOLS=tools)), lambda _: True).table == "elm"
