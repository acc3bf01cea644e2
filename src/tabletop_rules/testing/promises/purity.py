"""Promises that values never change, that calls always agree, and that copies work."""

import copy
import pickle
from typing import Any

from tabletop_rules.match import AnyMatch, Match
from tabletop_rules.testing.promises.position import Position, require, views
from tabletop_rules.testing.promises.values import difference, is_mutable, walk


def _values(at: Position) -> dict[str, Any]:
    start = {"options": at.match.options, "setup": at.match.setup}
    return {**start, "state": at.state, "legal_moves(state)": at.moves, **at.views, **at.events}


def immutability(at: Position) -> None:
    met: dict[int, object] = {}
    for name, value in _values(at).items():
        for path, part in walk(name, value, met):
            if is_mutable(part):
                require(False, f"{path} is a {type(part).__name__}, which can be changed")
        hash(value)


def determinism(at: Position) -> None:
    """A replay comes to the same place, so nothing was changed or left to chance on the way."""
    match = at.match
    again = Match.start(
        at.game, match.players, seed=match.seed, options=match.options, setup=match.setup
    )
    for move in match.moves:
        require(move in again.legal_moves, f"in a replay, {str(move)!r} is no longer legal")
        again = again.play(move)
    require(again.state == at.state, "the same seed and moves give another state")
    require(hash(again.state) == hash(at.state), "equal states have different hashes")
    _require_alike(at, again, "in a replay")


def copies(at: Position) -> None:
    values = dict(at.some(_values(at).items(), 3), state=at.state, move=at.move)
    errors = at.some(at.refusals.values(), 2)
    way = at.run.rng.choice(["pickle", "deepcopy"])
    both = (values, errors)
    copied, copied_errors = (
        pickle.loads(pickle.dumps(both)) if way == "pickle" else copy.deepcopy(both)
    )
    for name, value in values.items():
        same = copied[name] == value and hash(copied[name]) == hash(value)
        require(same, f"{name} is not equal to its copy by {way}")
    require(not difference("", errors, copied_errors), f"a refusal does not survive {way}")
    state, game = copied["state"], at.game
    require(game.legal_moves(state) == at.moves, f"a copy by {way} has other legal moves")
    if at.moves:
        after = game.apply(at.state, at.move)
        for pair in ((state, at.move), (at.state, copied["move"])):
            same = not difference("", game.apply(*pair), after)
            require(same, f"after {way}, {str(at.move)!r} leads to another state")


def _require_alike(at: Position, other: AnyMatch, when: str) -> None:
    seat = at.run.rng.choice(at.seats)
    for name, view in views(at.game, other.state, seat).items():
        require(view == at.views[name], f"{name} is different {when}")
    require(other.legal_moves == at.moves, f"the legal moves are different {when}")
    if at.moves:
        events = [at.game.events(state, at.move, seat) for state in (at.state, other.state)]
        require(events[0] == events[1], f"the events are different {when}")
        states = [at.game.apply(state, at.move) for state in (at.state, other.state)]
        require(states[0] == states[1], f"{str(at.move)!r} leads elsewhere {when}")
