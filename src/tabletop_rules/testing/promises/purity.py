"""Promises that values never change, that calls always agree, and that copies work."""

import copy
import pickle
from typing import Any

from tabletop_rules.testing.promises.blame import BrokenPromiseError, require
from tabletop_rules.testing.promises.draws import replayed
from tabletop_rules.testing.promises.position import Position
from tabletop_rules.testing.promises.values import difference, is_mutable, walk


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
