"""Count the impossible samples among 100,000 of each game, from views of every kind."""

import random
import time
from collections import Counter

import tabletop_rules as tr
from tabletop_rules.testing.engine import Engine
from tabletop_rules.testing.starts import Start

SAMPLES = 100_000


def positions(game, rng):
    """Every state of games with varied players, options and setups, up to 300 moves each."""
    engine = Engine([Start(game, None, None, None)], game.TOOLS, None, 300, rng=rng)
    while True:
        opening = engine.opening(engine.start())
        yield from (step.match for step in engine.line(opening.match, engine.steered(), 300))


def possible(match, view, sample):
    """It gives back the view, voids and known cards included, and has every piece once."""
    game, pieces = match.game, match.game.TOOLS.pieces
    return (
        game.view(sample, view.seat, recall=view.recall is not None) == view
        and Counter(pieces(sample)) == Counter(pieces(match.state))
        and bool(game.legal_moves(sample)) == bool(match.legal_moves)
        and (view.seat != match.to_move or game.legal_moves(sample) == match.legal_moves)
    )


def main(*names):
    for name in names or tr.GAMES:
        game, rng, impossible, slowest = tr.GAMES[name], random.Random(1), 0, 0.0
        for seed, match in zip(range(SAMPLES), positions(game, rng), strict=False):
            view = match.view(rng.choice([None, *range(match.players)]), recall=seed % 3 > 0)
            start = time.process_time()
            sample = game.determinize(view, seed=seed)
            slowest = max(slowest, time.process_time() - start)
            impossible += not possible(match, view, sample)
        print(f"{name}: {impossible} of {SAMPLES:,} impossible; slowest {slowest * 1000:.0f} ms")
