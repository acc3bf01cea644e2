"""Which shuffle does what. Saves are replayed from their seeds, so none of this may change."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import BOTH, TOKENS, held, play, small, start, table, uncover

BAD_GUYS = {"giants": ["imp", "ogre"], "wolves": ["fang", "howl"], "ghosts": ["spook", "wisp"]}
FRIENDS = ["ann", "bob", "cy", "owl", "fox", "hare", "mole"]


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 2**256 - 1])
def test_counters_0_to_4_shuffle_the_groups_the_three_areas_and_the_pile(seed):
    state = game.new_game(2, seed=seed, options=small(groups=None))
    layout, pile, _ = uncover(state)
    groups = tr.shuffled(BAD_GUYS, seed, 0)[:2]
    assert set(table(state).groups) == set(groups)
    bad_guys = sorted(guy for group in groups for guy in BAD_GUYS[group])
    areas = [("T", sorted(FRIENDS * 2), 1), ("F", bad_guys, 2), ("R", bad_guys, 3)]
    assert layout == {
        f"{area}{n}": tile
        for area, tiles, counter in areas
        for n, tile in enumerate(tr.shuffled(tiles, seed, counter))
    }
    assert pile == tr.shuffled(TOKENS, seed, 4)[: 5 if "ghosts" in groups else 6]


def test_missing_tokens_are_dealt_from_the_shuffled_pile_in_seat_order():
    state = start(seed=3, heroes=BOTH, bad_guys=["ogre", "imp"])
    pile = tr.shuffled(TOKENS, 3, 4)
    assert (held(state).tokens, held(state, 1).tokens) == (pile[:2], pile[2:3])
    assert uncover(state)[1] == pile[3:]


@pytest.mark.parametrize(("used", "counter"), [([], 5), (["owl"], 6), (["owl", "owl mole"], 8)])
def test_a_trade_shuffles_with_5_plus_the_number_of_ally_tiles_used_before_it(used, counter):
    position = {"bad_guys": ["imp"], "tokens": ["ann-key"], "treasure": "cy-map"}
    state = start(seed=9, heroes=BOTH, allies=["owl mole"], used=used, **position)
    _, pile, _ = uncover(play(state, "use trade ann-key"))
    assert pile == tr.shuffled(TOKENS[:5], 9, counter)


RECORDED = """
    flip T0, flip T1, end, flip T6, flip T4, end, flip T9, flip T1, end, flip T0, flip T6,
    give 0, use extra-turn, end, flip T3, flip T2, end, flip F0, flip R0, flip F1,
    use extra-turn, end, flip R2, flip F0, flip F2, end, flip T5, flip T4, end, flip R3,
    flip F2, flip F3, end, flip T7, flip T2, end, flip T8, flip T10, end, flip T3, flip T10,
    give 0, use extra-flip, flip T11, end, flip T7, flip T11, give 1, end, use peek T13,
    flip T12, flip T8, give 0, end, flip T13, flip T2, use trade bob-key, use peek F3, end,
    flip F3, flip R1
"""


def test_a_recorded_game_replays_for_good():
    state = play(game.new_game(2, seed=2024, options=small(groups=None)), RECORDED)
    assert [holding.tokens for holding in table(state).holdings] == [
        ("cy-map", "bob-map", "ann-key", "cy-key"),
        ("bob-key",),
    ]
    assert game.score(state) == (18, 67)
    assert game.outcome(state) == tr.Outcome(frozenset({1}), "all_matched")
