"""Speed and memory, beside OpenSpiel's C++ oh_hell in the same run."""

import itertools
import random
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from unittest import mock

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

import tabletop_rules as tr
from tabletop_rules import bots
from tabletop_rules.bots.simulation import Simulator
from tabletop_rules.games import mythic_quests
from tests.benchmarks import players

SIMULATIONS = 100


def rates(workers, rounds, seconds=0.05):
    """For each generator, its work a second of CPU time in each of the interleaved slices."""
    found = {name: [] for name in workers}
    for _ in range(rounds):
        for name, worker in workers.items():
            done, start = 0, time.process_time()
            while (spent := time.process_time() - start) < seconds:
                done += next(worker)
            found[name].append(done / spent)
    return found


def random_play(rounds=80):
    workers = {name: players.ours(game, random.Random(1)) for name, game in tr.GAMES.items()}
    workers["oh_hell, child()"] = players.openspiel_child(random.Random(1))
    workers["oh_hell, in place"] = players.openspiel_in_place(random.Random(1))
    found = rates(workers, rounds)
    print(f"{'Random play':20}{'decisions/s':>12}{'to child()':>12}{'to in place':>13}")
    for name, slices in found.items():
        child, in_place = (
            statistics.median(ours / theirs for ours, theirs in zip(slices, base, strict=True))
            for base in (found["oh_hell, child()"], found["oh_hell, in place"])
        )
        print(f"{name:20}{statistics.median(slices):12,.0f}{child:12.2f}{in_place:13.2f}")


def positions(game, count):
    """States along random games of four, at most 1,000 moves into each."""
    rng, states = random.Random(2), []
    while len(states) < count:
        state = game.new_game(4, seed=len(states))
        for _ in range(min(1000, count - len(states))):
            if not (moves := game.legal_moves(state)):
                break
            states.append(state)
            state = game.apply(state, rng.choice(moves))
    return states


def memory():
    tracemalloc.start()
    states = positions(mythic_quests, 20_000)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"\nMemory for each Mythic Quests state kept: {size / len(states):.0f} bytes")


def calls(function, arguments):
    for argument in itertools.cycle(arguments):
        function(argument)
        yield 1


def searches(game, choices):
    """Only simulations really run are counted: a search may leave a few of its budget unspent."""
    bot, value, done = bots.search(game, simulations=SIMULATIONS), Simulator.value, []

    def counted(*arguments):
        done.append(1)
        return value(*arguments)

    random.Random(4).shuffle(choices)  # So that every slice has early and late positions.
    for choice in itertools.cycle(choices):
        with mock.patch.object(Simulator, "value", counted):
            bot(*choice)
        yield len(done)
        done.clear()


def our_workers(game):
    states = positions(game, 3000)[::7]
    views = [game.view(state, game.to_move(state), recall=True) for state in states]
    choices = [
        (view, moves, 1)
        for view, moves in zip(views, map(game.legal_moves, states), strict=True)
        if len(moves) > 1
    ]
    return {
        "view": calls(lambda state: game.view(state, 0), states),
        "determinize": calls(lambda view: game.determinize(view, seed=1), views),
        "search": searches(game, choices),
    }


def openspiel_search():
    rng, numpy_rng = random.Random(3), np.random.RandomState(3)
    evaluator = mcts.RandomRolloutEvaluator(1, numpy_rng)
    bot = ismcts.ISMCTSBot(
        players.OH_HELL,
        evaluator,
        2.0,
        SIMULATIONS,
        random_state=numpy_rng,
    )
    while True:
        state = players.dealt(rng)
        while moves := state.legal_actions():
            if len(moves) > 1:
                bot.step(state)
                yield SIMULATIONS
            state.apply_action(rng.choice(moves))


def other_calls():
    workers = {
        (name, call): worker
        for name, game in tr.GAMES.items()
        for call, worker in our_workers(game).items()
    }
    found = rates({**workers, "openspiel": openspiel_search()}, rounds=30, seconds=0.1)
    rate = {name: statistics.fmean(slices) for name, slices in found.items()}
    print(f"\n{'':20}{'view, µs':>12}{'determinize, µs':>17}{'simulations/s':>15}{'ratio':>7}")
    for name in tr.GAMES:
        view, sample, search = (rate[name, call] for call in ("view", "determinize", "search"))
        ratio = search / rate["openspiel"]
        print(f"{name:20}{1e6 / view:12.0f}{1e6 / sample:17.0f}{search:15,.0f}{ratio:7.2f}")
    print(f"{'oh_hell, Python ISMCTS':49}{rate['openspiel']:15,.0f}")


def start_up():
    """Fresh processes in turn, with bytecode cached as an installed library has it."""

    def seconds(code, cache):
        timed = f"import time; t = time.process_time(); {code}; print(time.process_time() - t)"
        command = [sys.executable, "-E", "-X", f"pycache_prefix={cache}", "-c", timed]
        return float(subprocess.check_output(command))

    print("\nImporting the library and starting one game, over `import attrs, cattrs`:")
    with tempfile.TemporaryDirectory() as cache:
        for name in tr.GAMES:
            ours = f"import tabletop_rules as tr; tr.Match.start(tr.GAMES[{name!r}], 4, seed=1)"
            runs = [
                seconds(ours, cache) / seconds("import attrs, cattrs", cache) for _ in range(15)
            ]
            print(f"{name:20}{statistics.median(runs):12.2f}")


def main():
    random_play()
    memory()
    other_calls()
    start_up()
