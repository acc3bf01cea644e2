"""A variant never passes for its parent: not in a save, and not in who is said to win."""

import pickle
import re
from functools import cache, partial

import attrs
import pytest

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.helpers import play_at_random
from tests.hosting.samples import data_error
from tests.testing import pig, salvage
from tests.variants import NoModesty, as_copy, each_way, passed_on

GAMES = [*tr.GAMES.values(), low_tide, salvage, pig]
NAMES = ["Ann", "Bo", "Cy"]


def name_of(game):
    return game.INFO.name


def renamed(game):
    return attrs.evolve(game.INFO, name="house")


@each_way
@pytest.mark.parametrize("game", GAMES, ids=name_of)
def test_a_variant_under_its_parents_name_is_neither_saved_nor_equal_to_it(game, variant):
    stock = tr.Match.start(game, 2, seed=1)
    for rule in ("new_game", "to_move", "legal_moves", "apply", "score", "leaders", "outcome"):
        house = tr.Match.start(variant(game, **{rule: passed_on(game, rule)}), 2, seed=1)
        assert (house == stock, stock == house, house == house.undo(0)) == (False, False, True)
        error = data_error(tr.dumps, house)
        assert (error.where, rule in error.why, "INFO" in error.why) == ("game", True, True)


@pytest.mark.parametrize("game", [mythic_quests, low_tide], ids=name_of)
@pytest.mark.parametrize("info", [{"title": "House"}, {"players": range(2, 3)}])
def test_another_title_or_table_size_is_no_name_of_its_own(game, info):
    house = as_copy(game, apply=passed_on(game, "apply"), INFO=attrs.evolve(game.INFO, **info))
    assert data_error(tr.dumps, tr.Match.start(house, 2, seed=1)).where == "game"


@each_way
@pytest.mark.parametrize("game", [mythic_quests, low_tide], ids=name_of)
def test_a_variant_with_a_name_of_its_own_loads_only_as_itself(game, variant):
    house = variant(game, INFO=renamed(game), apply=passed_on(game, "apply"))
    match = play_at_random(tr.Match.start(house, 2, seed=1), 3)
    assert tr.loads(tr.dumps(match), game=house) == match
    assert data_error(tr.loads, tr.dumps(match), game=game).where == "game"


@each_way
@pytest.mark.parametrize("game", [mythic_quests, low_tide], ids=name_of)
def test_a_copy_that_changes_no_rule_is_the_same_game(game, variant):
    same = variant(game, TOOLS=tr.Tools(), how_to_play=passed_on(game, "how_to_play"))
    match = play_at_random(tr.Match.start(same, 2, seed=1), 3)
    assert tr.loads(tr.dumps(match), game=game) == match


def test_a_variant_of_a_variant_needs_a_name_of_its_own_too():
    class NoBoldness(NoModesty):
        def legal_moves(self, state):
            return super().legal_moves(state)[:4]

    parent = tr.Match.start(NoModesty(), 3, seed=1).play("trump H")
    assert pickle.loads(pickle.dumps(parent)) == parent
    assert tr.loads(tr.dumps(parent), game=NoModesty()) == parent
    child = tr.Match.start(NoBoldness(), 3, seed=1).play("trump H")
    assert child != parent
    assert data_error(tr.dumps, child).where == "game"


SHORT = {
    mythic_quests: mythic_quests.Options(target=60, hand_size=3),
    penyu_quest: penyu_quest.Options(ending="time", rounds=8),
    quest_kids: quest_kids.Options(),
    low_tide: low_tide.Options(),
}


@cache
def finished(game):
    """A short game in which no two seats are level."""
    for seed in range(50):
        start = tr.Match.start(game, 3, seed=seed, options=SHORT[game])
        match = bots.play(start, [bots.heuristic(game)] * 3, seed=seed)
        if len(set(game.score(match.state))) == 3:
            return match
    pytest.fail("every game had a tie")


def last_place(game, state):
    ranks = game.ranks(state)
    return frozenset({ranks.index(max(ranks))})


def upside_down(game, variant, *, outcome=None):
    """The game in which the seat that would be last wins."""

    def evolved(state):
        ended = game.outcome(state)
        return ended and attrs.evolve(ended, winners=last_place(game, state))

    leaders = partial(last_place, game)
    return variant(game, INFO=renamed(game), leaders=leaders, outcome=outcome or evolved)


def replayed(house, match):
    again = tr.Match.start(house, 3, seed=match.seed, options=match.options)
    for move in match.moves:
        again = again.play(move)
    return again


def named(thing):
    return {NAMES.index(name) for name in re.findall("Ann|Bo|Cy", tr.narrate(thing, names=NAMES))}


@each_way
@pytest.mark.parametrize("game", SHORT, ids=name_of)
def test_nothing_that_a_match_says_names_a_winner_other_than_its_outcomes(game, variant):
    match = replayed(upside_down(game, variant), finished(game))
    winners = last_place(game, match.state)
    assert match.outcome.winners == winners == {match.ranks.index(1)}
    assert (
        named(match.outcome) == named(match.snapshot(0)) == named(match.snapshot(None)) == winners
    )
    assert named(match.outcome.why) <= winners
    assert named(match.view(0)) <= winners
    for event in match.events(0, since=match.move_count - 1):
        if event.kind == "game_ended":
            assert (event.outcome, named(event)) == (match.outcome, winners)


@each_way
@pytest.mark.parametrize("game", SHORT, ids=name_of)
def test_nor_does_it_after_a_stop(game, variant):
    match = replayed(upside_down(game, variant), finished(game).undo()).stop()
    assert match.outcome.winners == last_place(game, match.state)
    assert named(match.outcome) == named(match.snapshot(1)) == match.outcome.winners


def test_a_variant_that_plays_on_is_not_told_of_its_parents_ending():
    def never(state):
        return None

    match = replayed(upside_down(mythic_quests, as_copy, outcome=never), finished(mythic_quests))
    assert "game_ended" not in [event.kind for event in match.events(None)]


@pytest.mark.parametrize("game", SHORT, ids=name_of)
def test_a_variant_that_scores_otherwise_is_not_told_with_its_parents_numbers(game):
    """Its leaders are its parent's, but each score is 1000 more."""
    house = as_copy(
        game, INFO=renamed(game), score=lambda s: tuple(n + 1000 for n in game.score(s))
    )
    match = replayed(house, finished(game).undo()).stop()
    assert all(
        int(number) > 900 for number in re.findall(r"\d+", tr.narrate(match.outcome, names=NAMES))
    )
    assert named(match.outcome) == match.outcome.winners
