"""How many planted faults the kit catches, and that it passes sound games, over varied play."""

import time
from random import Random

from hypothesis import strategies as st

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import testing
from tests.testing import salvage, salvage_faults


def verdict(game, **arguments):
    """The start of the failure, or "passed"."""
    try:
        testing.check_game(game, **arguments)
    except AssertionError as error:
        return str(error).partition("\n")[0]
    return "passed"


def tables(game, seed):
    """The kit takes no seed, but another order of table sizes gives it other matches to play."""
    return st.sampled_from(Random(seed).choices(game.INFO.players, k=100)) if seed else None


def faults():
    caught = 0
    for name, (promise, game) in salvage_faults.FAULTS.items():
        began = time.process_time()
        found = verdict(game)
        caught += (right := found.startswith(f"Broken promise ({promise})"))
        seconds = time.process_time() - began
        print(f"{name:56}{seconds:5.1f} s", "caught" if right else found, flush=True)
    print(f"Caught {caught} of {len(salvage_faults.FAULTS)}")


def sound(game, seeds):
    began = time.process_time()
    found = [verdict(game, players=tables(game, seed), strict=True) for seed in range(seeds)]
    seconds = (time.process_time() - began) / seeds
    failures = set(found) - {"passed"}
    print(f"{game.INFO.name:16}{found.count('passed')}/{seeds} {seconds:5.1f} s", *failures)


def main():
    faults()
    for game in (salvage, low_tide):
        sound(game, 20)
    for game in tr.GAMES.values():
        sound(game, 2)
