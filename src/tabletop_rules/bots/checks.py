"""Checks of what a bot is given, and of what a game's tools give back."""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from tabletop_rules.core.checks import check_seed
from tabletop_rules.core.errors import SetupError, TabletopError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.text import shown
from tabletop_rules.core.tools import Player

T = TypeVar("T")


def check_moves(moves: Sequence[T]) -> Sequence[T]:
    if not moves:
        raise SetupError("moves", "must hold at least one move; there are none once a game is over")
    return moves


def has_recall(game: AnyGame) -> bool:
    """Whether its views hold their memories in a field `recall`."""
    try:
        state = game.new_game(game.INFO.players[0], seed=0)
    except TabletopError:  # It does not start without options, so there is no view to look at.
        return False
    return getattr(game.view(state, 0, recall=True), "recall", None) is not None


def check_movers_view(view: Any, *, needs_recall: bool) -> None:
    if view.seat is None or view.seat != view.to_move:
        raise SetupError("view", "must be the view of the seat that is to move")
    if needs_recall and view.recall is None:
        why = "has no recall, so a bot would play blind; pass match.view(seat, recall=True)"
        raise SetupError("view", why)


def choice_of(name: str, bot: Player, view: object, moves: Sequence[T], seed: int) -> T:
    """A bot's move, if it is one of those offered."""
    move: T = bot(view, moves, check_seed(seed))
    if move not in moves:
        raise SetupError(name, f"must give one of its moves, not {shown(move)}")
    return move


def evaluated(evaluate: Callable[[Any], Any], state: object, players: int) -> list[float]:
    """What `evaluate` says of a state, if that is a finite number for each seat."""
    values = [float(value) for value in evaluate(state)]
    if len(values) != players or not all(map(math.isfinite, values)):
        raise SetupError("evaluate", f"must give {players} finite numbers, one for each seat")
    return values
