"""The promise that a seed gives the same game in every process, whatever the order of its sets."""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from types import ModuleType

from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.promises.blame import require
from tabletop_rules.testing.promises.position import Run

_NOT_REPLAYED = "no other process can import the game, so no other PYTHONHASHSEED was tried"
# It has no need of this package, which would load Hypothesis.
_REPLAY = """
import pickle, sys
seen = []
for match in map(pickle.loads, pickle.load(sys.stdin.buffer)):
    moves = match.game.all_moves(match.players, match.options)
    views = [match.undo(back).view(0, recall=True) for back in (0, match.move_count)]
    events = match.events(0, recall=True)
    seen.append((moves, views, events, [str(event) for event in events]))
pickle.dump(seen, sys.stdout.buffer)
"""


def same_in_other_processes(run: Run, matches: Sequence[AnyMatch]) -> None:
    """Only a game that another process can import is checked."""
    game = matches[0].game
    first = second = None
    if isinstance(game, ModuleType) and game.__name__ != "__main__":
        data = pickle.dumps([pickle.dumps(match) for match in matches])
        first, second = (_replay(data, hash_seed) for hash_seed in ("1", "2"))
    if not (first and second) or b"ModuleNotFoundError" in first.stderr:
        run.notes["processes"] = _NOT_REPLAYED
        return
    require(
        not (first.returncode or second.returncode)
        and pickle.loads(first.stdout) == pickle.loads(second.stdout),
        "a replay differs under another PYTHONHASHSEED; look for a set that is put in order",
    )


def _replay(data: bytes, hash_seed: str) -> subprocess.CompletedProcess[bytes]:
    settings = {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", _REPLAY]
    return subprocess.run(command, input=data, capture_output=True, env=os.environ | settings)
