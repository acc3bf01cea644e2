"""The library's errors. Each carries its facts as well as a sentence."""

from collections.abc import Mapping
from typing import Self, TypeAlias

import attrs

from tabletop_rules.core.text import Worded, plain

Detail: TypeAlias = int | str | tuple[int | str, ...]


class TabletopError(ValueError):
    """The base of every error that the library raises for bad input."""


class _KeepsItsPhrase(Worded):
    __slots__ = ("said",)
    said: str  # No field, so that `attrs.asdict` gives plain text alone.


@attrs.frozen
class Fault(_KeepsItsPhrase):
    """One thing wrong with a value: its path, such as `cities[3].state`, and the reason."""

    where: str
    why: str

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "said", self.why)
        object.__setattr__(self, "why", plain(self.why))

    def sentence(self) -> str:
        return f"{self.where}: " + self.said if self.where else self.said

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:
        return type(self), (self.where, self.said)


class FaultsError(Worded, TabletopError):
    """An error that reports one fault or several, one to a line."""

    def __init__(self, where: str, why: str, /, *more: Fault) -> None:
        self.faults = (Fault(where, why), *more)
        super().__init__(where, plain(why), *more)

    @classmethod
    def of(cls, first: Fault, /, *more: Fault) -> Self:
        return cls(first.where, first.said, *more)

    def sentence(self) -> str:
        text = self.faults[0].sentence()
        for fault in self.faults[1:]:
            text += "\n" + fault.sentence()  # Unlike `join`, adding keeps the phrases.
        return text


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


class IllegalMoveError(Worded, TabletopError):
    """A refused move: the `code` of the rule, a `message` for the player, and its `details`."""

    def __init__(
        self, move: object, code: str, message: str, details: Mapping[str, Detail] | None = None
    ) -> None:
        self.move = move
        self.code = code
        self.message, self._said = plain(message), message
        self.details: Mapping[str, Detail] = dict(details or {})
        super().__init__(move, code, self.message, self.details)

    def sentence(self) -> str:
        return self._said if self._said == self.message else self.message
