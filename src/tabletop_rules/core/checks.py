"""Checks of single arguments. Each returns the clean value or raises `SetupError`."""

import operator
from typing import TypeVar

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.phrases import say
from tabletop_rules.core.protocol import Info
from tabletop_rules.core.text import shown

T = TypeVar("T")

LARGEST = 10**15
"""No number in options or a setup is larger, so JavaScript reads them all exactly."""


def as_integer(value: object) -> int | None:
    """The value of an integer, NumPy's included. A bool is no number."""
    if type(value) is int:
        return value
    try:
        return None if isinstance(value, bool) else operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        return None


def check_number(field: str, value: object, low: int, high: int | None = LARGEST) -> int:
    """The value, if it is a whole number in range. `field` names it in the error."""
    number = as_integer(value)
    if number is None or number < low or (high is not None and number > high):
        raise SetupError(field, _wanted_number(value, low, high))
    return number


def _wanted_number(value: object, low: int, high: int | None) -> str:
    facts = {"low": f"{low:,}", "given": shown(value)}
    if high is None:
        return say("must be a whole number of {low} or more, not {given}", **facts)
    return say(
        "must be a whole number from {low} to {high}, not {given}", high=f"{high:,}", **facts
    )


def check_flag(field: str, value: object) -> bool:
    """True or false, NumPy's included. The text "false" is neither."""
    from_numpy = getattr(value, "dtype", None) == "bool" and getattr(value, "shape", None) == ()
    if not (isinstance(value, bool) or from_numpy):
        raise SetupError(field, say("must be true or false, not {given}", given=shown(value)))
    return bool(value)


def check_text(text: object) -> str:
    """What a client sent as words may be any JSON value."""
    if not isinstance(text, str):
        raise SetupError("text", f"must be text, not {shown(text)}")
    return text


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


def given_or_default(field: str, value: T | None, kind: type[T]) -> T:
    """Options or a setup of the right game; the default for `None`."""
    if value is None:
        return kind()
    if not isinstance(value, kind):
        alike = type(value).__name__ == kind.__name__
        given = "another game's" if alike else shown(value)
        raise SetupError(field, f"must be this game's {kind.__name__} or None, not {given}")
    return value


def check_game_object(game: object) -> None:
    if not isinstance(getattr(game, "INFO", None), Info):
        why = f"must be a game, such as one of tr.GAMES.values(), not {shown(game)}"
        raise SetupError("game", why)
