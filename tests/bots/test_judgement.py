"""Positions in which a sensible player's choice is plain."""

import pytest

import tabletop_rules as tr
from tabletop_rules import bots
from tabletop_rules.games import penyu_quest, quest_kids
from tests.bots.kit import asked, choices, remembering


def test_the_quest_kids_bot_takes_a_pair_that_it_has_seen():
    assert set(choices(bots.heuristic(quest_kids), remembering())) == {"flip T0"}


@pytest.mark.parametrize(("forget", "low", "high"), [(0.5, 85, 130), (1, 2, 22)])
def test_it_forgets_as_much_as_it_is_told_to(forget, low, high):
    """A forgotten tile is still found by luck, about once in the 19 face down."""
    bot = bots.heuristic(quest_kids, forget=forget)
    assert low <= choices(bot, remembering(), 200).count("flip T0") <= high


def test_penyu_bots_gather_the_last_cards_rather_than_stall():
    """In this game the last Travel cards are split among the hands."""
    seed, options = tr.roll(2**128, 0, 42), penyu_quest.Options(ending="time")
    match = tr.Match.start(penyu_quest, 4, seed=seed, options=options)
    match = bots.play(match, [bots.heuristic(penyu_quest)] * 4, seed=seed, max_moves=2000)
    assert match.outcome.reason == "exhausted"


def test_a_hint_gives_unseen_tiles_one_value_and_the_known_partner_a_higher():
    (best, high), *rest = bots.analyse(quest_kids, *asked(remembering()), seed=1, simulations=300)
    unseen = {value for move, value in rest if int(move.position[1:]) > 3}
    assert (str(best), len(unseen)) == ("flip T0", 1)
    assert high > max(unseen)
