"""Checks of what the bots are given, and of what a caller's own functions give back."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import Any, Final, SupportsFloat, TypeVar

import attrs

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.text import shown

T = TypeVar("T")

A_BOT: Final = "a bot, such as bots.heuristic(game), that takes a view, its moves and a seed"


def check_moves(moves: Sequence[T]) -> Sequence[T]:
    if not isinstance(moves, Sequence):
        raise SetupError("moves", f"must be a list, such as match.legal_moves, not {shown(moves)}")
    if not moves:
        raise SetupError("moves", "must hold at least one move; there are none once a game is over")
    return moves


def check_legal(moves: Sequence[object], legal: Sequence[object]) -> None:
    for move in moves:
        if move not in legal:
            why = f"must be this view's, as in match.legal_moves, and {shown(move)} is not"
            raise SetupError("moves", why)


@attrs.frozen
class ViewCheck:
    """Tells a game's views by the module of their class, since a game may have several classes."""

    title: str
    module: str | None

    def __call__(self, view: Any) -> None:
        if self.module and all(kind.__module__ != self.module for kind in type(view).__mro__):
            given = "another game's" if hasattr(view, "phase") else shown(view)
            why = f"must be a view of {self.title}, from match.view(seat, recall=True), not {given}"
            raise SetupError("view", why)
        if getattr(view, "seat", None) is None or view.seat != view.to_move:
            raise SetupError("view", "must be the view of the seat that is to move")


def called(field: str, wanted: str, function: Callable[..., T], *arguments: object) -> T:
    """Call a caller's function. What it raises passes, unless it cannot take these arguments."""
    try:
        return function(*arguments)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:  # It was raised inside.
            raise
        raise SetupError(field, f"must be {wanted}: {error}") from None


@attrs.frozen
class CheckedBot:
    """A caller's bot, held to giving one of the moves."""

    field: str
    bot: Callable[[Any, Sequence[Any], int], object]

    def __call__(self, view: object, moves: Sequence[Any], seed: int, /) -> Any:
        move = called(self.field, A_BOT, self.bot, view, moves, seed)
        if move not in moves:
            raise SetupError(self.field, f"must give one of its moves, not {shown(move)}")
        return move


def evaluated(evaluate: Callable[[Any], object], state: object, players: int) -> list[float]:
    """What a caller's `evaluate` says of a state, if that is a number for each seat."""
    given = called("evaluate", "a function that takes a state", evaluate, state)
    if isinstance(given, Iterable) and not isinstance(given, Mapping | Set | str | bytes):
        values = list(given)
        if len(values) == players and all(map(_is_finite, values)):
            return list(map(float, values))
    why = f"must give a list of {players} finite numbers, one for each seat, not {shown(given)}"
    raise SetupError("evaluate", why)


def _is_finite(value: object) -> bool:
    try:
        return isinstance(value, SupportsFloat) and math.isfinite(value)
    except (TypeError, OverflowError):  # An array, or an integer too large for a float.
        return False
