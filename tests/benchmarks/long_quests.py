"""Bots on one-card quests, where the score sheet that every view holds grows fastest."""

import tabletop_rules as tr
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests as game
from tests.benchmarks.long_match import seconds

SHORT, LONG = 5_000, 50_000


def cost(moves):
    match = tr.Match.start(game, 2, seed=1, options=game.Options(hand_size=1, target=10**12))
    return seconds(lambda: bots.play(match, [bots.heuristic(game)] * 2, seed=1, max_moves=moves))


def main():
    runs = [cost(moves) for moves in (SHORT, LONG) * 3]
    print(f"{LONG:,} moves cost {min(runs[1::2]) / min(runs[::2]):.1f} times as much as {SHORT:,}")
