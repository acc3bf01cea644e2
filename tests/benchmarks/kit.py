"""The planted faults that the kit catches, and the sound games that it passes."""

import os
from random import Random

from hypothesis import strategies as st

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import testing
from tests.testing import market_faults, salvage, salvage_faults


def verdict(game, **arguments):
    """The start of the failure, or "passed", and the CPU seconds, with those of other processes."""
    began, found = sum(os.times()[:4]), "passed"
    try:
        testing.check_game(game, **arguments)
    except AssertionError as error:
        found = str(error).partition("\n")[0]
    return found, sum(os.times()[:4]) - began


def tables(game, seed):
    """The kit takes no seed, but another order of table sizes gives it other matches to play."""
    return st.sampled_from(Random(seed).choices(game.INFO.players, k=100)) if seed else None


def faults():
    for planted in (salvage_faults.FAULTS, market_faults.FAULTS):
        caught = 0
        for name, (promise, game) in planted.items():
            found, seconds = verdict(game)
            caught += (right := found.startswith(f"Broken promise ({promise})"))
            print(f"{name:56}{seconds:5.1f} s", "caught" if right else found, flush=True)
        print(f"Caught {caught} of {len(planted)}")


def sound(seeds, effort):
    for game in (salvage, low_tide, *tr.GAMES.values()):
        runs = [
            verdict(game, players=tables(game, seed), effort=effort, strict=True)
            for seed in range(seeds)
        ]
        found, seconds = zip(*runs, strict=True)
        passed, failures = found.count("passed"), set(found) - {"passed"}
        print(
            f"{game.INFO.name:16}{passed}/{seeds} {sum(seconds) / seeds:5.1f} s",
            *failures,
            flush=True,
        )


def main(*words):
    """Such as `sound seeds=20 effort=0.5`."""
    settings = dict(word.split("=") for word in words if "=" in word)
    parts = [word for word in words if "=" not in word] or ["faults", "sound"]
    if "faults" in parts:
        faults()
    if "sound" in parts:
        sound(int(settings.get("seeds", 5)), float(settings.get("effort", 1)))
