"""A game's options as OpenSpiel parameters, which must be plain scalars."""

import enum
import inspect
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final, TypeAlias

import attrs

from tabletop_rules.adapters.rules import MAX_MOVES
from tabletop_rules.core import annotations
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import Checker, find_choice, unknown
from tabletop_rules.core.options import Declaration, declarations
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.text import plain, shown

Scalar: TypeAlias = bool | int | float | str
Parameters: TypeAlias = Mapping[str, Scalar]

INTS: Final = range(-(2**31), 2**31)
"""OpenSpiel's whole numbers."""

_TAKEN: Final = ("players", "max_moves", "name")  # The last is OpenSpiel's, for the game.
_MISREAD: Final = re.compile(r"[-+.0-9]+|[Tt]rue|[Ff]alse|.*[,=()\n].*", re.DOTALL)
"""Text that a game string, such as `name(a=1,b=word)`, would not give back."""


@attrs.frozen
class _Parameter:
    default: Scalar
    meanings: Mapping[Scalar, object]  # The scalars that stand for something else.
    closed: bool  # Whether no other scalar is allowed.

    def value(self, name: str, scalar: Scalar) -> object:
        words = [each for each in self.meanings if isinstance(each, str)]
        spelt = (self.closed and find_choice(scalar, words)) or scalar
        if spelt in self.meanings:
            return self.meanings[spelt]
        if self.closed:
            raise SetupError(name, unknown(scalar, list(map(str, self.meanings)), "a choice"))
        if not _fits(scalar):
            why = 'must be a finite number, or text without ",=()" that is no number or flag'
            raise SetupError(name, f"{why}, not {shown(scalar)}")
        return scalar


class Specification:
    """Which options of a game are parameters, and how each is written."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        kind: type = game.Options
        usual, keywords = _usual(kind), _keywords(kind)
        self._parameters = {
            option.name: parameter
            for option in declarations(kind)
            if option.name in keywords and option.name not in _TAKEN
            if (parameter := _parameter(option, getattr(usual, option.name)))
        }
        self.left_out = [name for name in keywords if name not in self._parameters]

    @property
    def defaults(self) -> dict[str, Scalar]:
        options = {name: parameter.default for name, parameter in self._parameters.items()}
        return {"players": self._game.INFO.players[0], "max_moves": MAX_MOVES, **options}

    def options(self, parameters: Parameters) -> object:
        """Only what differs is passed on, since one default may follow from another option."""
        changed = {}
        with Checker() as check:
            for name, parameter in self._parameters.items():
                if parameters[name] != parameter.default:
                    with check.caught():
                        changed[name] = parameter.value(name, parameters[name])
        return self._game.Options(**changed)


def _usual(kind: type) -> object:
    try:
        return kind()
    except TypeError as error:
        raise SetupError("game", "must have Options with a default for every field") from error


def _keywords(kind: type) -> list[str]:
    with suppress(ValueError):  # A built-in class may have no signature.
        found = inspect.signature(kind).parameters.values()
        return [each.name for each in found if each.default is not each.empty]
    return []


def _parameter(option: Declaration, default: object) -> _Parameter | None:
    """`None` if no scalar can say the option's values."""
    optional = option.optional or default is None or None in option.choices
    kind = _kind(option, default)
    if choices := [c for c in option.choices or annotations.choices(kind) if c is not None]:
        return _choice(choices, default, optional)
    if kind is bool and optional:
        return _closed({"yes": True, "no": False}, default, optional)
    if kind not in (bool, int, float, str):
        return None
    none = _none(kind, takes_minus_one=option.bounds()[0] <= -1)
    scalar = none if default is None else _scalar(kind, default)
    return _Parameter(scalar, {none: None} if optional else {}, False) if _fits(scalar) else None


def _kind(option: Declaration, default: object) -> Any:
    """The annotation if the default bears it out, and otherwise the type of the default."""
    if default is None or (option.kind is float and type(default) is int):
        return option.kind
    return str if isinstance(default, str) and not isinstance(default, enum.Enum) else type(default)


def _scalar(kind: type, value: Any) -> Any:
    return plain(value) if kind is str else kind(value)


def _choice(choices: list[Any], default: object, optional: bool) -> _Parameter | None:
    """By their values, or if those will not do, by their names in an enum."""
    values = list(map(annotations.value_of, choices))
    names: list[Any] = [getattr(each, "name", None) for each in choices]
    for scalars in (values, names):
        if len(set(map(type, scalars))) == 1 and all(map(_fits, scalars)):
            return _closed(dict(zip(scalars, choices, strict=True)), default, optional)
    return None


def _closed(meanings: dict[Scalar, object], default: object, optional: bool) -> _Parameter | None:
    if optional:
        none = _none(type(next(iter(meanings))), takes_minus_one=-1 in meanings)
        if none in meanings:
            return None
        meanings = {**meanings, none: None}
    scalar = next((each for each, meaning in meanings.items() if meaning == default), None)
    return None if scalar is None else _Parameter(scalar, meanings, True)


def _none(kind: type, *, takes_minus_one: bool) -> Any:
    """What stands for `None`, which OpenSpiel lacks."""
    return "" if kind is str else kind(INTS[0] if takes_minus_one else -1)


def _fits(scalar: object) -> bool:
    if type(scalar) is str:
        return not _MISREAD.fullmatch(scalar)
    if type(scalar) is float:
        return math.isfinite(scalar)
    return type(scalar) in (bool, int) and scalar in INTS
