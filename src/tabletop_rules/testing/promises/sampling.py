"""Promises about `determinize`, for a game that has it."""

from typing import Any

from tabletop_rules.testing.promises.play import require_same_pieces
from tabletop_rules.testing.promises.position import Position, require
from tabletop_rules.testing.promises.values import difference

_MOVES_AHEAD = 8
_ALIKE_BY_CHANCE = 20


def sampling(at: Position) -> None:
    if not hasattr(at.game, "determinize"):
        return
    game: Any = at.game
    for seat in dict.fromkeys([at.match.to_move, at.run.rng.choice(at.seats)]):
        for recall in (False, True):
            view, seed = game.view(at.state, seat, recall=recall), at.run.rng.getrandbits(64)
            call = f"determinize(view(state, {seat}, recall={recall}), seed={seed})"
            sample = game.determinize(view, seed=seed)
            again = game.view(sample, seat, recall=recall)
            path = None if again == view else difference("view", view, again)
            require(not path, f"{call} changes {path}")
            if seat == at.match.to_move:
                require(game.legal_moves(sample) == at.moves, f"{call} has other legal moves")
            require_same_pieces(at, at.state, sample)
            _plays_on(at, sample, call)
    require(game.determinize(view, seed=seed) == sample, f"{call} gives another state each time")
    _samples_vary(at, sample, game.determinize(view, seed=seed + 1))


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
