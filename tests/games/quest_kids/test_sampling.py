"""Samples against brute force, and at every move of whole games."""

import random
from collections import Counter
from itertools import permutations, product

import attrs
import pytest

from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import (
    BOTH,
    DOUBLED,
    SMALL,
    play,
    small,
    start,
    table,
    uncover,
    wise_flip,
)

ONLY_OWL = small(components=attrs.evolve(SMALL, allies=SMALL.allies[:1]))
LATE = {"heroes": BOTH, "bad_guys": ["ogre", "howl"]}
LOOKS = "flip F0, flip F2, flip R3, use peek R2, end"


def every_deal(state, known):
    """Each way to rearrange the true areas and pile that leaves the known places alone."""
    layout, pile, _ = uncover(state)
    areas = []
    for area in "TFR":
        places = sorted(at for at in layout if at[0] == area)
        orders = set(permutations(layout[at] for at in places))
        ways = [tuple(zip(places, order, strict=True)) for order in orders]
        areas.append([way for way in ways if all(layout[at] == t for at, t in way if at in known)])
    return {(frozenset(t + f + r), p) for t, f, r, p in product(*areas, permutations(pile))}


@pytest.mark.parametrize(
    ("position", "moves", "seat", "recall", "known", "count"),
    [
        (LATE, "", None, False, "", 6 * 2 * 2 * 2),
        (LATE, "flip T4, flip T6, end", 1, True, "T4 T6", 2 * 2 * 2 * 2),
        (LATE, "flip T4, flip T6, end, flip T5", 0, False, "T5", 3 * 2 * 2 * 2),
        ({**LATE, "allies": ["owl"]}, "use peek R0", 0, False, "R0", 2 * 2),
        ({**LATE, "allies": ["owl"]}, "use peek R0, flip F2", 1, True, "F2", 2 * 2),
        ({**LATE, "allies": ["owl"], "bad_guys": ["ogre"]}, LOOKS, 0, True, "F0 F2 R2 R3", 24),
    ],
)
def test_samples_are_uniform_over_the_deals_that_agree_with_the_view(
    position, moves, seat, recall, known, count
):
    state = play(start(options=ONLY_OWL, **position), moves)
    deals = every_deal(state, known.split())
    assert len(deals) == count
    view, each = game.view(state, seat, recall=recall), max(12, 400 // count)
    samples = (uncover(game.determinize(view, seed=seed)) for seed in range(each * count))
    tally = Counter((frozenset(layout.items()), pile) for layout, pile, _ in samples)
    assert tally.keys() == deals
    # Pearson's statistic, against its mean plus four standard deviations.
    statistic = sum((times - each) ** 2 / each for times in tally.values())
    assert statistic < count - 1 + 4 * (2 * (count - 1)) ** 0.5


def pieces(state):
    """The tiles of each area, and the tokens: these games all empty the pile."""
    layout, pile, end = uncover(state)
    assert table(end).pile_size == 0
    return Counter((at[0], tile) for at, tile in layout.items()), sorted(pile)


def whole_game(players, options, rng):
    state = game.new_game(players, seed=rng.getrandbits(64), options=options)
    while moves := game.legal_moves(state):
        yield state
        view = game.view(state, None, recall=True)
        flips = [move.position for move in moves if isinstance(move, game.Flip)]
        move = rng.choice(moves)
        if flips and rng.random() < 0.8:
            face_up = [tile for _, tile in view.face_up]
            move = game.Flip(wise_flip(flips, dict(view.recall.tiles), face_up))
        state = game.apply(state, move)
    yield state


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, small(components=DOUBLED)),
        (3, small(components=DOUBLED, hero_gate="allies_only")),
        (3, small(allies=False)),
        (6, game.Options()),
    ],
)
def test_no_sample_is_impossible_at_any_move_of_a_game(players, options):
    rng = random.Random(players)
    for number, state in enumerate(whole_game(players, options, rng)):
        for seat, recall in product([*range(players), None], [False, True]):
            view = game.view(state, seat, recall=recall)
            sample = game.determinize(view, seed=rng.getrandbits(64))
            assert game.view(sample, seat, recall=recall) == view
            assert game.legal_moves(sample) == game.legal_moves(state)
        if number % 5 == 0:
            assert pieces(sample) == pieces(state)
    assert table(state).phase == "over"
