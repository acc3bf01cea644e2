"""Promises that values never change, that calls agree in every process, and that copies work."""

import copy
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.promises.blame import BrokenPromiseError, require
from tabletop_rules.testing.promises.draws import replayed
from tabletop_rules.testing.promises.position import Position, Run
from tabletop_rules.testing.promises.values import difference, is_mutable, walk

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


def _values(at: Position) -> dict[str, Any]:
    values = {"options": at.match.options, "setup": at.match.setup, "state": at.state}
    return {**values, "legal_moves(state)": at.moves, **at.all_views(), **at.all_events()}


def immutability(at: Position) -> None:
    met: dict[int, object] = {}
    for name, value in _values(at).items():
        for path, part in walk(name, value, met):
            if is_mutable(part):
                require(False, f"{path} is a {type(part).__name__}, which can be changed")
        hash(value)


def determinism(at: Position) -> None:
    """A replay comes to the same place, so nothing was changed or left to chance on the way."""
    if not (match := replayed(at.match)):
        raise BrokenPromiseError("in a replay, a move is no longer legal")
    again = _values(Position(at.run, match))
    for name, value in _values(at).items():
        require(again[name] == value, f"{name} is different in a replay")
    require(hash(match.state) == hash(at.state), "equal states have different hashes")


def copies(at: Position) -> None:
    game, moves, way = at.game, at.some(at.moves, 1), at.rng.choice(["pickle", "deepcopy"])
    values = dict(at.some(_values(at).items(), 3), state=at.state, move=tuple(moves))
    both = values, at.some(at.refusals.values(), 2)
    copied, errors = pickle.loads(pickle.dumps(both)) if way == "pickle" else copy.deepcopy(both)
    for name, value in values.items():
        same = copied[name] == value and hash(copied[name]) == hash(value)
        require(same, f"{name} is not equal to its copy by {way}")
    require(not difference("", both[1], errors), f"a refusal does not survive {way}")
    require(game.legal_moves(copied["state"]) == at.moves, f"a copy by {way} has other legal moves")
    for move, its_copy in zip(moves, copied["move"], strict=True):
        after = game.apply(at.state, move)
        for pair in ((copied["state"], move), (at.state, its_copy)):
            same = not difference("", game.apply(*pair), after)
            require(same, f"after {way}, {str(move)!r} leads to another state")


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
