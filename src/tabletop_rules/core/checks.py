"""Checks of single arguments. Each returns the clean value or raises `SetupError`."""

import operator
from typing import SupportsIndex, TypeVar

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import Info
from tabletop_rules.core.text import shown

T = TypeVar("T")

LARGEST = 10**15
"""No number in options or a setup is larger, so JavaScript reads them all exactly."""


def as_integer(value: object) -> int | None:
    """The value of an integer, NumPy's included. A bool is no number."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        return None
    try:
        return operator.index(value)
    except TypeError:  # A NumPy array has the method, and fails in it.
        return None


def check_number(field: str, value: object, low: int, high: int | None = LARGEST) -> int:
    """The value, if it is a whole number in range. `field` names it in the error."""
    number = as_integer(value)
    if number is None or number < low or (high is not None and number > high):
        span = f"of {low:,} or more" if high is None else f"from {low:,} to {high:,}"
        raise SetupError(field, f"must be a whole number {span}, not {shown(value)}")
    return number


def check_players(info: Info, players: int) -> int:
    """The number of players, if the game allows it."""
    number = check_number("players", players, info.players[0], info.players[-1])
    if number not in info.players:
        raise SetupError("players", f"must be one of {list(info.players)}, not {number}")
    return number


def check_seed(seed: int) -> int:
    """The seed, if it is in range."""
    number = as_integer(seed)
    if number is None or not 0 <= number < 1 << 256:
        # Even a mistyped seed is a secret, so it is not repeated.
        raise SetupError("seed", "must be a whole number from 0 to 2**256 - 1")
    return number


def check_seat(seat: int | None, players: int) -> int | None:
    """The seat, if it is at the table or is `None`, a spectator."""
    return None if seat is None else check_number("seat", seat, 0, players - 1)


def check_recall(recall: bool) -> bool:
    if not isinstance(recall, bool):  # The text "false" would give away a memory game.
        raise SetupError("recall", f"must be true or false, not {shown(recall)}")
    return recall


def given_or_default(field: str, value: T | None, kind: type[T]) -> T:
    """Options or a setup of the right game; the default for `None`."""
    if value is None:
        return kind()
    if not isinstance(value, kind):
        alike = type(value).__name__ == kind.__name__
        given = "another game's" if alike else shown(value)
        raise SetupError(field, f"must be this game's {kind.__name__} or None, not {given}")
    return value


def check_view(view: object, kind: type[object]) -> None:
    if not isinstance(view, kind):
        raise SetupError("view", f"must be a view of this game, not {shown(view)}")


def check_game_object(game: object) -> None:
    if not isinstance(getattr(game, "INFO", None), Info):
        why = f'must be a game, such as GAMES["mythic_quests"], not {shown(game)}'
        raise SetupError("game", why)
