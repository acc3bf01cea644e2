"""Promises about `determinize`, for a game that has it."""

from typing import Final

from tabletop_rules.testing.promises.blame import require
from tabletop_rules.testing.promises.conservation import require_same_box
from tabletop_rules.testing.promises.draws import draws_of
from tabletop_rules.testing.promises.position import COST_OF_A_WORLD, Position, view_name
from tabletop_rules.testing.promises.values import difference

_MOVES_AHEAD: Final = 8
_ALIKE_BY_CHANCE: Final = 20
_FUTURES: Final = 8


def sampling(at: Position) -> None:
    if not at.run.samples:
        return
    game, tally = at.game, at.run.tally
    for seat in dict.fromkeys([at.to_move, at.rng.choice(at.seats)]):
        for recall in (False, True):
            view, seed = at.view(seat, recall), at.rng.getrandbits(16)
            sample, call = _sample(at, seat, recall, seed)
            _plays_on(at, sample, call)
    require(game.determinize(view, seed=seed) == sample, f"{call} gives another state each time")
    one, other, true = (
        [game.view(state, seat) for seat in at.seats]
        for state in (sample, game.determinize(view, seed=seed + 1), at.state)
    )
    # Where a sample is not the truth, something is hidden, and two samples should often differ.
    tally["samples that a seat can tell apart"] += one != other
    tally["alike"] += one == other != true
    alike = tally["alike"] >= _ALIKE_BY_CHANCE and not tally["samples that a seat can tell apart"]
    require(not alike, "determinize gives the same world for every seed")


def one_sample(at: Position) -> None:
    """Quick enough for many positions. A view that leaks is seldom given back by a sample."""
    if at.run.samples:
        seat, recall = at.rng.choice((at.to_move, at.rng.choice(at.seats))), at.rng.random() < 0.5
        at.run.work += COST_OF_A_WORLD
        _sample(at, seat, recall, at.rng.getrandbits(16))


def fresh_future(at: Position) -> None:
    """If the last move drew, it draws with other seeds in samples of the view before it."""
    if not (at.run.samples and at.draws and (before := at.earlier)):
        return
    at.run.work += _FUTURES * COST_OF_A_WORLD
    view, seeds = before.view(before.to_move, True), at.rng.sample(range(2**32), _FUTURES)
    futures = [draws_of(at.match, at.game.determinize(view, seed=seed)) for seed in seeds]
    used = {draws[0].seed for draws in futures if draws}
    if all(futures) and len(used) <= 2 and at.draws[0].seed not in used:  # Or the view tells it.
        why = f"{at.draws[0].site} is given only {sorted(used)} as its seed in {_FUTURES} samples"
        require(False, f"{why} of match.undo(). Does determinize draw the seed of the future?")


def _sample(at: Position, seat: int | None, recall: bool, seed: int) -> tuple[object, str]:
    game, view = at.game, at.view(seat, recall)
    call = f"determinize({view_name(seat, recall)}, seed={seed})"
    sample = game.determinize(view, seed=seed)
    at.run.tally["samples"] += 1
    again = game.view(sample, seat, recall=recall)
    if again != view and (found := difference("view", view, again)):
        require(False, f"{call} changes {found[0]}")
    if seat == at.to_move:
        require(game.legal_moves(sample) == at.moves, f"{call} has other legal moves")
    require_same_box(at, sample, call)
    return sample, call


def _plays_on(at: Position, state: object, call: str) -> None:
    for _ in range(_MOVES_AHEAD):
        if at.game.outcome(state):
            return
        moves = at.game.legal_moves(state)
        require(moves, f"{call} leads to a position with no move")
        state = at.game.apply(state, at.rng.choice(moves))
