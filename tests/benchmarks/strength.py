"""How well search plays: `bench strength [GAME ...] [search] [tools] [SETTING=NUMBER ...]`.

Each contest plays whole games until its CPU minutes are spent.
"""

import functools
import statistics
import sys
import time
from types import SimpleNamespace

import attrs

import tabletop_rules as tr
from examples.study.estimates import share
from tabletop_rules import bots

SETTINGS = {"minutes": 20, "seed": 0, "simulations": 200}
SEARCH_TOOLS = ("quick_rollout", "at_rest", "evaluate", "shortlist", "alike")
SHORTER = {"mythic_quests": {"target": 100}, "penyu_quest": {"ending": "points"}}


class Player:
    """A bot, with the CPU time of each choice that it has made."""

    def __init__(self, bot):
        self.bot, self.seconds = bot, []

    def __call__(self, view, moves, seed):
        start = time.process_time()
        move = self.bot(view, moves, seed)
        if len(moves) > 1:
            self.seconds.append(time.process_time() - start)
        return move


def play(name, seats, seed, **start):
    match = bots.play(
        tr.Match.start(tr.GAMES[name], len(seats), seed=seed, **start), seats, seed=seed
    )
    if not match.outcome:
        raise RuntimeError(f"{name}, seed {seed}: no end within {match.move_count} moves")
    return match


def contest(title, name, bot, seconds, seed, **start):
    """Against three heuristics. Each game has a deal of its own, and the seats rotate."""
    end, player, rival = time.process_time() + seconds, Player(bot), bots.heuristic(tr.GAMES[name])
    wins, margins = [], []
    while not wins or len(wins) % 4 or time.process_time() < end:
        seat = len(wins) % 4
        seats = [player if other == seat else rival for other in range(4)]
        match = play(name, seats, seed + len(wins), **start)
        scores = match.view(None).scores
        wins.append((seat in match.outcome.winners) / len(match.outcome.winners))
        margins.append(scores[seat] - (sum(scores) - scores[seat]) / 3)
    error = 1.96 * statistics.stdev(margins) / len(margins) ** 0.5
    print(
        f"{name}, {title}: {share(sum(wins), len(wins)):.1%} of {len(wins)} games;"
        f" a margin of {statistics.fmean(margins):.1f} ± {error:.1f};"
        f" {statistics.fmean(player.seconds):.4f} s a choice",
        flush=True,
    )


def search(name, seconds, seed, simulations):
    contest("search", name, bots.search(tr.GAMES[name], simulations=simulations), seconds, seed)


def tools(name, seconds, seed, simulations):
    """Search with all its tools, and then without each in turn, on the same deals."""
    game = tr.GAMES[name]
    start = {"options": game.Options(**SHORTER.get(name, {}))}
    for tool in (None, *filter(functools.partial(getattr, game.TOOLS), SEARCH_TOOLS)):
        less = attrs.evolve(game.TOOLS, **({tool: None} if tool else {}))
        bot = bots.search(SimpleNamespace(**vars(game) | {"TOOLS": less}), simulations=simulations)
        contest(f"without {tool}" if tool else "every tool", name, bot, seconds, seed, **start)


def main(*words):
    settings = SETTINGS | dict(word.split("=", 1) for word in words if "=" in word)
    parts = {"search": search, "tools": tools}
    if {word.split("=")[0] for word in words} - {*tr.GAMES, *parts, *SETTINGS}:
        sys.exit(f"Give any of {', '.join([*tr.GAMES, *parts, *(f'{s}=N' for s in SETTINGS)])}.")
    seconds = 60 * float(settings["minutes"])
    for part in [word for word in words if word in parts] or ["search"]:
        for name in [word for word in words if word in tr.GAMES] or tr.GAMES:
            parts[part](name, seconds, int(settings["seed"]), int(settings["simulations"]))
