"""Reading single values. These stand in for the hooks of cattrs, which would coerce."""

import enum
from collections.abc import Mapping
from typing import Any, TypeVar, get_args

from tabletop_rules.core.faults import find_choice, unknown
from tabletop_rules.core.phrases import Phrase
from tabletop_rules.core.text import listed, shown
from tabletop_rules.data.faults import wrong
from tabletop_rules.data.limits import EXACT
from tabletop_rules.data.shapes import choices, is_choice, is_notated, plain

T = TypeVar("T")

_WANTED = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    type(None): "null",
}


def scalar(data: object, kind: Any) -> Any:
    if type(data) is kind and kind in _WANTED:
        return data
    if is_notated(kind):
        return notation(data, kind)
    if is_choice(kind):
        return choice(data, kind)
    base = next((base for base in _WANTED if issubclass(kind, base)), int)  # A Flag is a number.
    value = _whole(data) if base is int else plain(data)
    if type(value) is not base and (base, type(value)) != (float, int):
        raise wrong(data, f"must be {_WANTED[base]}, not {shown(plain(data))}")
    if kind in (base, Phrase):
        return value
    try:
        return kind(value) if issubclass(kind, enum.Flag) else base.__new__(kind, value)
    except ValueError:
        raise wrong(data, f"{shown(value)} is no {kind.__name__}") from None


def _whole(data: object) -> object:
    """JSON has one kind of number, so 3.0 is 3."""
    value = plain(data)
    return (
        int(value) if type(value) is float and value.is_integer() and abs(value) < EXACT else value
    )


def choice(data: object, kind: Any) -> Any:
    members = choices(kind)
    spelt = find_choice(data, [value for value, _ in members if isinstance(value, str)])
    given = _whole(data) if spelt is None else spelt
    for value, member in members:
        if _same(given, value):
            return member
    raise wrong(data, unknown(data, [str(value) for value, _ in members], "one of the choices"))


def _same(data: object, value: object) -> bool:
    if isinstance(value, tuple) and isinstance(data, list | tuple):
        return len(data) == len(value) and all(map(_same, map(_whole, data), value))
    value = value if isinstance(value, str) else _whole(value)
    return type(data) is type(value) and data == value


def notation(data: object, kind: Any) -> Any:
    """A notated class, or a union of them such as a game's `Move`."""
    kinds = tuple(filter(is_notated, get_args(kind) or (kind,)))
    text, why = scalar(data, str), ""
    for parse in dict.fromkeys(each.parse for each in kinds):
        try:
            if isinstance(value := parse(text), kinds):
                return value
            why = why or f"{shown(data)} is no {listed((k.__name__ for k in kinds), 'or')}"
        except ValueError as error:
            why = why or str(error)
    raise wrong(data, why)


def table(data: object) -> dict[Any, Any]:
    if not isinstance(data, dict):
        raise wrong(data, f"must be a table, not {shown(data)}")
    return data


def tagged(data: object, kinds: Mapping[str, T]) -> T:
    """The class that the table's `kind` names."""
    given = table(data).get("kind")
    if found := find_choice(given, kinds):
        return kinds[found]
    raise wrong(data, unknown(given, kinds, "a kind that belongs here"), "kind")
