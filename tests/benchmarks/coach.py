"""How far to trust the coach: `bench coach [GAME ...] [values] [blunders] [seats] [SETTING=N ...]`.

Heuristic bots play with the default options, at tables of two, three and four in turn.
"""

import itertools
import random
import time
from statistics import fmean

import tabletop_rules as tr
from examples.study.estimates import share
from tabletop_rules import bots
from tabletop_rules.bots.explaining import Comparison
from tabletop_rules.bots.searching import searcher
from tests.benchmarks.strength import chosen

SETTINGS = {"seed": 0, "games": 400, "simulations": 200, "blunders": 100, "seats": 24}
BLUNDER, TRIFLE, LEAD = 0.1, 0.02, 0.05


def played(game, seed, careless=0.0):
    """A match, and the counts before the moves that were planted at random."""
    rng, bot, planted = random.Random(seed), bots.heuristic(game), []
    match = tr.Match.start(game, 2 + seed % 3, seed=seed)
    while not match.outcome:
        if len(match.legal_moves) > 1 and rng.random() < careless:
            planted.append(match.move_count)
            match = match.play(rng.choice(match.legal_moves))
        else:
            match = bots.play(match, [bot] * match.players, seed=seed, max_moves=1)
    return match, planted


def position(match, count):
    before = match.undo(match.move_count - count)
    return before.view(before.to_move, recall=True), before.legal_moves


def gap(groups):
    return fmean([abs(fmean([value - won for value, won in group])) for group in groups if group])


def values(game, seed, games, simulations, **_):
    """The first move's value at five choices of each game, against who won."""
    found = []
    for number in range(seed, seed + games):
        match, _ = played(game, number)
        counts = random.Random(number).sample(range(match.move_count), match.move_count)
        choices = filter(lambda it: len(it[1]) > 1, (position(match, count) for count in counts))
        for view, moves in itertools.islice(choices, 5):
            [(_, value), *_] = bots.analyse(game, view, moves, seed=number, simulations=simulations)
            winners = match.outcome.winners
            found.append((value, (view.seat in winners) / len(winners)))
    found.sort(key=lambda pair: pair[0])
    by_rank = [found[n * len(found) // 10 : (n + 1) * len(found) // 10] for n in range(10)]
    by_value = [[pair for pair in found if min(int(10 * pair[0]), 9) == n] for n in range(10)]
    tenths = ", ".join("{:.2f}/{:.2f}".format(*map(fmean, zip(*g, strict=True))) for g in by_rank)
    return (
        f"a mean gap of {gap(by_rank):.3f} over tenths of {len(found)} positions, and"
        f" {gap(by_value):.3f} over tenths of the scale; value/wins: {tenths}"
    )


def reference(match, count, better, worlds=300):
    """What the move after `count` lost to `better`, in worlds that no review has met."""
    pair = (better, match.moves[count])
    comparison = Comparison(searcher(match.game, 1), *position(match, count), -worlds % 2**64, pair)
    comparison.extend_to(worlds)
    return comparison.gain(*pair)


def is_blunder(match, count):
    """By a search of its own. A short first look spares most moves the 300 worlds."""
    [(best, _), *_] = bots.analyse(match.game, *position(match, count), seed=count, simulations=200)
    if best == match.moves[count]:
        return False
    glance = reference(match, count, best, worlds=24)
    return (
        glance.mean + 3 * glance.error >= BLUNDER and reference(match, count, best).mean >= BLUNDER
    )


def blunders(game, seed, blunders, **_):
    """How many of the costly planted moves get a remark."""
    found, tried = [], []
    while len(found) < blunders:
        number = seed + len(tried)
        match, planted = played(game, number, careless=0.1)
        tried.append(len(planted))
        for count in planted:
            if is_blunder(match, count):
                found.append(any(bots.review(match, seed=number, since=count, until=count + 1)))
    return (
        f"{sum(found)} of {len(found)} found, {share(sum(found), len(found)):.1%},"
        f" among {sum(tried)} planted moves in {len(tried)} games"
    )


def seats(game, seed, seats, **_):
    """One seat's whole share of each game, reviewed under two seeds."""
    seconds, costs, agreed = [], [], []
    for number in range(seed, seed + seats):
        match, _ = played(game, number, careless=0.1)
        start, seat = time.process_time(), number // 3 % match.players
        both = [list(bots.review(match, seed=2 * number + n, seats=[seat])) for n in (0, 1)]
        seconds.append((time.process_time() - start) / 2)
        costs += [reference(match, each.move_count - 1, each.best).mean for each in both[0]]
        for remarks, others in (both, both[::-1]):
            worst, *rest = sorted(remarks, key=lambda each: -each.loss) or [None]
            if worst and worst.loss - (rest[0].loss if rest else LEAD) >= LEAD:
                theirs = max(others, key=lambda each: each.loss, default=None)
                agreed.append(bool(theirs) and theirs.move_count == worst.move_count)
    return (
        f"{fmean(seconds):.1f} s a seat (at most {max(seconds):.1f}) over {len(seconds)} seats;"
        f" {sum(cost < TRIFLE for cost in costs)} of {len(costs)} remarks cost under {TRIFLE};"
        f" the other seed agreed on {sum(agreed)} of {len(agreed)} worst moves that led by {LEAD}"
    )


def main(*words):
    parts = {"values": values, "blunders": blunders, "seats": seats}
    names, settings = chosen(words, parts, SETTINGS)
    for part in [word for word in words if word in parts] or parts:
        for name in names:
            figures = parts[part](tr.GAMES[name], **{k: int(v) for k, v in settings.items()})
            print(f"{name}, {part}: {figures}", flush=True)
