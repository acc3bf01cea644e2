"""The promise that a seed gives the same game in every process, whatever the order of its sets."""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from types import ModuleType

from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.promises.position import require

# It has no need of this package, which would load Hypothesis.
_TRANSCRIBE = """
import pickle, sys
for data in pickle.load(sys.stdin.buffer):
    match = pickle.loads(data)
    moves = match.game.all_moves(match.players, match.options)
    print(ascii([*map(str, moves), *map(str, match.events(0)), match.game.score(match.state)]))
"""


def same_in_other_processes(matches: Sequence[AnyMatch]) -> None:
    """Only a game that another process can import is checked."""
    game = matches[0].game
    if not isinstance(game, ModuleType) or game.__name__ == "__main__":
        return
    data = pickle.dumps([pickle.dumps(match) for match in matches])
    first, second = (_transcript(data, hash_seed) for hash_seed in ("1", "2"))
    if "ModuleNotFoundError" in first.stderr.decode(errors="replace"):
        return
    require(
        first.stdout == second.stdout and not first.returncode and not second.returncode,
        "a replay differs under another PYTHONHASHSEED; look for a set that is put in order",
    )


def _transcript(data: bytes, hash_seed: str) -> subprocess.CompletedProcess[bytes]:
    settings = {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", _TRANSCRIBE]
    return subprocess.run(command, input=data, capture_output=True, env=os.environ | settings)
