"""Promises about `determinize`, for a game that has it."""

from typing import Any

from tabletop_rules.testing.promises.conservation import require_same_box
from tabletop_rules.testing.promises.position import Position, require
from tabletop_rules.testing.promises.values import difference

_MOVES_AHEAD = 8
_ALIKE_BY_CHANCE = 20


def sampling(at: Position) -> None:
    if not at.run.samples:
        return
    game: Any = at.game
    for seat in dict.fromkeys([at.to_move, at.run.rng.choice(at.seats)]):
        for recall in (False, True):
            view, seed = game.view(at.state, seat, recall=recall), at.run.rng.getrandbits(64)
            sample, call = _sample(at, view, recall, seed)
            _plays_on(at, sample, call)
    require(game.determinize(view, seed=seed) == sample, f"{call} gives another state each time")
    other = game.determinize(view, seed=seed + 1)
    _samples_vary(at, sample, other)
    if any(game.view(sample, seat) != game.view(other, seat) for seat in at.seats):
        at.run.tally["samples that a seat can tell apart"] += 1


def one_sample(at: Position) -> None:
    """Quick enough for most positions. A view that leaks is seldom given back by a sample."""
    rng = at.run.rng
    if at.run.samples and rng.random() < at.run.attention / 2:
        seat, recall = rng.choice((at.to_move, rng.choice(at.seats))), rng.random() < 0.5
        _sample(at, at.game.view(at.state, seat, recall=recall), recall, rng.getrandbits(64))


def _sample(at: Position, view: Any, recall: bool, seed: int) -> tuple[object, str]:
    game: Any = at.game
    call = f"determinize(view(state, {view.seat}, recall={recall}), seed={seed})"
    sample = game.determinize(view, seed=seed)
    at.run.tally["samples"] += 1
    if (again := game.view(sample, view.seat, recall=recall)) != view:
        path = difference("view", view, again)
        require(not path, f"{call} changes {path}")
    if view.seat == at.to_move:
        require(game.legal_moves(sample) == at.moves, f"{call} has other legal moves")
    require_same_box(at, sample, call)
    return sample, call


def _plays_on(at: Position, state: object, call: str) -> None:
    for _ in range(_MOVES_AHEAD):
        if at.game.outcome(state):
            return
        moves = at.game.legal_moves(state)
        require(moves, f"{call} leads to a position with no move")
        state = at.game.apply(state, at.run.rng.choice(moves))


def _samples_vary(at: Position, sample: object, other: object) -> None:
    """Where a sample is not the truth, something is hidden, and two samples should often differ."""
    tally, looks = at.run.tally, _looks(at, sample)
    if looks != _looks(at, other):
        tally["samples that differ"] += 1
    elif looks != _looks(at, at.state):
        tally["samples alike"] += 1
    require(
        tally["samples alike"] < _ALIKE_BY_CHANCE * (1 + tally["samples that differ"]),
        "determinize gives the same world for every seed",
    )


def _looks(at: Position, state: object) -> list[object]:
    """What tells two worlds apart, other than their seeds."""
    game = at.game
    next_views = [game.view(game.apply(state, move), None) for move in game.legal_moves(state)[:2]]
    return [game.view(state, seat) for seat in at.seats] + next_views
