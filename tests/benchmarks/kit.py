"""How many planted faults the kit catches, and that it passes sound games, over seeds of play."""

import time
from unittest import mock

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import testing
from tabletop_rules.testing import conformance
from tests.testing import salvage, salvage_faults


def verdict(game, seed, **arguments):
    """The start of the failure, or "passed"."""
    with mock.patch.object(conformance, "_SEED", seed):
        try:
            testing.check_game(game, **arguments)
        except AssertionError as error:
            return str(error).partition("\n")[0]
    return "passed"


def faults(seeds):
    caught = 0
    for name, (promise, game) in salvage_faults.FAULTS.items():
        began = time.process_time()
        found = [verdict(game, seed) for seed in range(seeds)]
        right = [text.startswith(f"Broken promise ({promise})") for text in found]
        caught += sum(right)
        wrong = {text for text, good in zip(found, right, strict=True) if not good}
        seconds = (time.process_time() - began) / seeds
        print(f"{name:56}{sum(right)}/{seeds} {seconds:5.1f} s", *wrong, flush=True)
    print(f"Caught {caught} of {seeds * len(salvage_faults.FAULTS)}")


def sound(game, seeds):
    began = time.process_time()
    found = [verdict(game, seed, strict=True) for seed in range(seeds)]
    seconds = (time.process_time() - began) / seeds
    failures = set(found) - {"passed"}
    print(f"{game.INFO.name:16}{found.count('passed')}/{seeds} {seconds:5.1f} s", *failures)


def main():
    faults(1)
    for game in (salvage, low_tide):
        sound(game, 20)
    for game in tr.GAMES.values():
        sound(game, 2)
