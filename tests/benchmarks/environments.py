"""Steps of the PettingZoo environments, beside OpenSpiel's rl_environment in the same run."""

import random
import statistics

from open_spiel.python import rl_environment

import tabletop_rules as tr
from tabletop_rules.adapters import pettingzoo
from tests.benchmarks.players import OH_HELL
from tests.benchmarks.speed import rates

BASE = "oh_hell, rl_environment"


def our_steps(env, rng):
    """A user's loop. A step without a move, after the end, takes time and is not counted."""
    env.reset(seed=1)
    while True:
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            done = terminated or truncated
            env.step(None if done else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            yield not done
        env.reset()


def openspiel_steps(rng):
    env = rl_environment.Environment(OH_HELL, seed=1)
    while True:
        step = env.reset()
        while not step.last():
            step = env.step([rng.choice(step.observations["legal_actions"][step.current_player()])])
            yield 1


def main(*names):
    envs = {name: pettingzoo.env(name, 4) for name in names or tr.GAMES}
    workers = {name: our_steps(env, random.Random(1)) for name, env in envs.items()}
    found = rates({**workers, BASE: openspiel_steps(random.Random(1))}, rounds=40, seconds=0.1)
    print(f"{'':24}{'steps/s':>10}{'ratio':>8}")
    for name, slices in found.items():
        ratio = statistics.median(a / b for a, b in zip(slices, found[BASE], strict=True))
        print(f"{name:24}{statistics.median(slices):10,.0f}{ratio:8.2f}")
