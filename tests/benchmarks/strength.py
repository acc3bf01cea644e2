"""How well search plays: `bench strength [GAME ...] [search] [tools] [SETTING=NUMBER ...]`.

With `against=COMMIT`, `search` and `heuristic` play those of that commit.
Each contest plays whole games until its CPU minutes are spent.
"""

import functools
import statistics
import sys
import tempfile
import time
from types import SimpleNamespace

import attrs

import tabletop_rules as tr
from examples.study.estimates import mean, share
from tabletop_rules import bots
from tests.benchmarks.against import part, unpack

SETTINGS = {"minutes": 20, "seed": 0, "simulations": 200, "against": ""}
SEARCH_TOOLS = ("quick_rollout", "at_rest", "evaluate", "shortlist", "alike")
SHORTER = {"mythic_quests": {"target": 100}, "penyu_quest": {"ending": "points"}}
DUELS = {
    "mythic_quests": [{"target": 200}, {}],
    "penyu_quest": [{}, {"ending": "cities"}, {"ending": "points"}],
    "quest_kids": [{}],
}
"""The options for heuristics against another commit's. Search has time for the first only."""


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


def duel(name, sides, players, seed, options):
    """The first side's share of the wins on one deal, played from the even seats and the odd.

    Each side is a library with its bot, and sees the game through a match of its own.
    """
    won = 0
    for first in (0, 1):
        matches = [
            library.Match.start(game, players, seed=seed, options=game.Options(**options))
            for library, _ in sides
            for game in [library.GAMES[name]]
        ]
        while (seat := matches[0].to_move) is not None:
            match, (_, bot) = matches[side := (seat + first) % 2], sides[side]
            move = bot(
                match.view(seat, recall=True), match.legal_moves, seed << 16 | match.move_count
            )
            matches = [each.play(str(move)) for each in matches]
        winners = matches[0].outcome.winners
        won += statistics.fmean([winner % 2 == first for winner in winners]) / 2
    return won


def against(kind, other, name, seconds, seed, simulations):
    """A bot against its own kind from another commit, at tables of two and four in turn."""
    given = {"simulations": simulations} if kind == "search" else {}
    sides = [
        (library, getattr(part(library, "bots"), kind)(library.GAMES[name], **given))
        for library in (tr, other)
    ]
    for options in DUELS[name][: 1 if given else None]:
        end, shares = time.process_time() + seconds, []
        while not shares or len(shares) % 2 or time.process_time() < end:
            shares.append(duel(name, sides, 2 + len(shares) % 2 * 2, seed + len(shares), options))
        print(
            f"{name} {options}, {kind}: {mean(shares):.1%} of {2 * len(shares)} games", flush=True
        )


def chosen(words, parts, defaults):
    """The games and the settings that the words name."""
    if {word.split("=")[0] for word in words} - {*tr.GAMES, *parts, *defaults}:
        sys.exit(f"Give any of {', '.join([*tr.GAMES, *parts, *(f'{s}=...' for s in defaults)])}.")
    settings = defaults | dict(word.split("=", 1) for word in words if "=" in word)
    return [word for word in words if word in tr.GAMES] or list(tr.GAMES), settings


def main(*words):
    names, settings = chosen(words, ("search", "tools", "heuristic"), SETTINGS)
    sizes = 60 * float(settings["minutes"]), int(settings["seed"]), int(settings["simulations"])
    with tempfile.TemporaryDirectory() as folder:
        parts = {"search": search, "tools": tools}
        if settings["against"]:
            other = unpack(settings["against"], folder)
            parts |= {k: functools.partial(against, k, other) for k in ("heuristic", "search")}
        elif "heuristic" in words:
            sys.exit("The heuristic needs a rival: give against=COMMIT.")
        for kind in [word for word in words if word in parts] or ["search"]:
            for name in names:
                parts[kind](name, *sizes)
