"""Duels of two bots. Each deal is played twice, with the seats swapped."""

import statistics
import time
from collections import Counter

import tabletop_rules as tr
from examples.balance_study import share
from tabletop_rules import bots

# The options of a short game, the simulations a move, and the games: about 15 minutes each.
SHORT = {
    "mythic_quests": ({"hand_size": 5, "target": 100}, 500, 500),
    "penyu_quest": ({"ending": "points", "target_points": 10}, 200, 400),
    "quest_kids": ({"allies": False}, 120, 400),
}


def duel(title, game, options, bot, rival, games):
    seconds, results = [], Counter()

    def timed(view, moves, seed):
        start = time.process_time()
        move = bot(view, moves, seed)
        if len(moves) > 1:
            seconds.append(time.process_time() - start)
        return move

    for number in range(games):
        deal, seat = divmod(number, 2)
        match = tr.Match.start(game, 2, seed=deal, options=options)
        outcome = bots.play(match, [rival, timed] if seat else [timed, rival], seed=number).outcome
        if outcome is None:
            results["capped"] += 1
        elif len(outcome.winners) > 1:
            results["tied"] += 1
        else:
            results["won" if seat in outcome.winners else "lost"] += 1
    wins = share(results["won"] + results["tied"] / 2, games)
    counts = ", ".join(
        f"{results[result]} {result}" for result in ("won", "tied", "lost", "capped")
    )
    slow = statistics.quantiles(seconds, n=20)[-1]
    print(
        f"{game.INFO.name}, {title}: {wins:.1%}; {counts};"
        f" {statistics.fmean(seconds):.3f} s a choice, 95% within {slow:.3f} s,"
        f" {sum(seconds) / 60:.0f} min in all",
        flush=True,
    )


def main(*names):
    for name in names or tr.GAMES:
        game, (options, simulations, games) = tr.GAMES[name], SHORT[name]
        heuristic, search = bots.heuristic(game), bots.search(game, simulations=simulations)
        duel("heuristic against uniform", game, None, heuristic, bots.uniform(), 400)
        duel("search against heuristic", game, game.Options(**options), search, heuristic, games)
