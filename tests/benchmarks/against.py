"""`bench against COMMIT [JOB ...]`: speed over that of another commit, in slices of one run."""

import importlib
import io
import itertools
import random
import statistics
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import tabletop_rules as tr
from tests.benchmarks import players
from tests.benchmarks.environments import our_steps
from tests.benchmarks.speed import positions, rates
from tests.helpers import ROOT, play_at_random

OTHER = "other_rules"


def unpack(commit, folder):
    """The library at that commit under another name, so that both run in one process."""
    packed = subprocess.check_output(["git", "archive", f"{commit}:src/tabletop_rules"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            path = Path(folder, OTHER, member.name)
            path.parent.mkdir(parents=True, exist_ok=True)
            source = archive.extractfile(member).read()
            path.write_bytes(source.replace(b"tabletop_rules", OTHER.encode()))
    sys.path.append(folder)
    return importlib.import_module(OTHER)


def part(library, name):
    return importlib.import_module(f"{library.__name__}.{name}")


def play(library, name):
    return players.ours(library.GAMES[name], random.Random(1))


def search(library, name):
    """The same few choices again and again, so that every slice holds the same work."""
    game = library.GAMES[name]
    bot = part(library, "bots").search(game, simulations=40)
    states = [state for state in positions(game, 200) if len(game.legal_moves(state)) > 1][::20]
    views = [game.view(state, game.to_move(state), recall=True) for state in states]
    for _ in itertools.count():
        for view, state in zip(views, states, strict=True):
            bot(view, game.legal_moves(state), 1)
        yield 1


def environment(library, name):
    return our_steps(part(library, "adapters.pettingzoo").env(name, 4), random.Random(1))


def request(library, name):
    """What a host that keeps no state does for the eleventh move."""
    match = play_at_random(library.Match.start(library.GAMES[name], 4, seed=1), 10)
    text, move = library.dumps(match), str(match.legal_moves[0])
    while True:
        library.dumps(library.loads(text).play(move))
        yield 1


JOBS = {job.__name__: job for job in (play, search, environment, request)}


def ratio(job, other, name, rounds=100):
    found = rates({"now": job(tr, name), "then": job(other, name)}, rounds)
    return statistics.median(now / then for now, then in zip(*found.values(), strict=True))


def main(commit="HEAD", *jobs):
    with tempfile.TemporaryDirectory() as folder:
        other = unpack(commit, folder)
        print(f"{'':16}" + "".join(f"{name:>16}" for name in tr.GAMES))
        for job in jobs or JOBS:
            ratios = [ratio(JOBS[job], other, name) for name in tr.GAMES]
            print(f"{job:16}" + "".join(f"{each:16.2f}" for each in ratios), flush=True)
