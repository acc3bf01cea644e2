"""The library's errors. Each carries its facts as well as a sentence."""

from collections.abc import Mapping
from typing import Self, TypeAlias

import attrs

from tabletop_rules.core.phrases import say, seat_name, sentences
from tabletop_rules.core.text import shortened, shown

Detail: TypeAlias = int | str | tuple[int | str, ...]


class TabletopError(ValueError):
    """The base of every error that the library raises for bad input."""


@attrs.frozen
class Fault:
    """One thing wrong with a value: its path, such as `cities[3].state`, and the reason."""

    where: str
    why: str

    def __str__(self) -> str:
        return f"{self.where}: " + self.why if self.where else self.why


class FaultsError(TabletopError):
    """An error that reports one fault or several, one to a line."""

    def __init__(self, where: str, why: str, /, *more: Fault) -> None:
        super().__init__(where, why, *more)
        self.faults = (Fault(where, why), *more)

    @classmethod
    def of(cls, first: Fault, /, *more: Fault) -> Self:
        return cls(first.where, first.why, *more)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class SetupError(FaultsError):
    """Bad players, seed, options, setup or seat number."""

    @property
    def field(self) -> str:
        """The argument or field of the first fault."""
        return self.faults[0].where

    @property
    def allowed(self) -> str:
        """What that field allows, as a sentence."""
        return self.faults[0].why


class DataError(FaultsError):
    """A bad save or bad data."""

    @property
    def where(self) -> str:
        """The path to the first fault; empty when the whole is at fault."""
        return self.faults[0].where

    @property
    def why(self) -> str:
        return self.faults[0].why


class NotationError(TabletopError):
    """Text that is no move or card. `forms` lists the ways to write one."""

    def __init__(self, text: object, forms: tuple[str, ...]) -> None:
        self.text = shortened(text) if isinstance(text, str) else shown(text)
        self.forms = tuple(forms)
        super().__init__(self.text, self.forms)

    def __str__(self) -> str:
        text, forms = shown(self.text), ", ".join(self.forms)
        return say("Cannot read {text}. Write one of: {forms}.", text=text, forms=forms)


class IllegalMoveError(TabletopError):
    """A refused move: the `code` of the rule, a `message` for the player, and its `details`."""

    def __init__(
        self, move: object, code: str, message: str, details: Mapping[str, Detail] | None = None
    ) -> None:
        self.move = move
        self.code = code
        self.message = message
        self.details: Mapping[str, Detail] = dict(details or {})
        super().__init__(move, code, message, self.details)

    def __str__(self) -> str:
        return self.message


def refuse(move: object, code: str, message: str, /, **details: Detail) -> IllegalMoveError:
    return IllegalMoveError(move, code, message, details)


def game_over(move: object) -> IllegalMoveError:
    return refuse(move, "game_over", say("The game is over, so there are no more moves."))


def not_a_move(move: object, title: str) -> IllegalMoveError:
    hint = say("Turn text into a move with parse_move.") if isinstance(move, str) else ""
    message = sentences(say("That is not a move of {game}.", game=title), hint)
    return refuse(move, "not_a_move", message, game=title)


def not_your_turn(move: object, mover: int) -> IllegalMoveError:
    message = say("It is not your turn: {seat} is to move.", seat=seat_name(mover))
    return refuse(move, "not_your_turn", message, to_move=mover)


def no_such_seat(move: object, seat: int, players: int) -> IllegalMoveError:
    message = say(
        "There is no seat {number}. Choose another player, from 0 to {last}.",
        number=seat,
        last=players - 1,
    )
    return refuse(move, "no_such_seat", message, seat=seat, last=players - 1)
