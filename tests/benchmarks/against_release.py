"""Today's speed over that of release 0.1.0, in interleaved slices of one run."""

import random
import statistics

import tabletop_rules as tr
from tests.benchmarks import players, released
from tests.benchmarks.data_jobs import DATA_JOBS
from tests.benchmarks.speed import rates
from tests.helpers import play_at_random


def random_play(library, name):
    return players.ours(library.GAMES[name], random.Random(1))


def request(library, name):
    """What a host that keeps no state does for the eleventh move."""
    match = play_at_random(library.Match.start(library.GAMES[name], 4, seed=1), 10)
    text, move = library.dumps(match), str(match.legal_moves[0])
    while True:
        library.dumps(library.loads(text).play(move))
        yield 1


JOBS = {"random play": random_play, "loads, play, dumps": request, **DATA_JOBS}


def ratio(job, name, rounds=60):
    found = rates({"now": job(tr, name), "then": job(released.module(), name)}, rounds)
    return statistics.median(now / then for now, then in zip(*found.values(), strict=True))


def main(*names):
    names = names or tuple(tr.GAMES)
    print(f"{'':24}" + "".join(f"{name:>16}" for name in names))
    for title, job in JOBS.items():
        print(f"{title:24}" + "".join(f"{ratio(job, name):16.2f}" for name in names))
