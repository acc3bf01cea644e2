"""Looking inside values, at the fields that `==` and `repr` leave out too."""

import dataclasses
import enum
import numbers
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any, TypeAlias

import attrs

from tabletop_rules.core.phrases import Phrase

ATOMS = (str, bytes, int, numbers.Number, range, enum.Enum, type, type(None))
_Reader: TypeAlias = tuple[tuple[str, ...], Callable[[Any], tuple[Any, ...]]] | None


def parts(value: Any) -> list[tuple[str, object]]:
    """What a value holds directly, each with the step that leads to it."""
    if isinstance(value, ATOMS):
        return []
    if isinstance(value, Mapping):
        return [(f"[{key!r}]", pair) for key, item in value.items() for pair in (key, item)]
    if isinstance(value, tuple | list):
        return [(f"[{place}]", item) for place, item in enumerate(value)]
    if isinstance(value, set | frozenset):
        return [("{...}", item) for item in value]
    steps = [(f".{name}", getattr(value, name, None)) for name in _field_names(value)]
    # The walks take the last step first, and a named field tells more than `args` does.
    return [(".args", value.args), *steps] if isinstance(value, Exception) else steps


def _field_names(value: Any) -> Collection[str]:
    if attrs.has(type(value)):
        return [field.name for field in attrs.fields(type(value))]
    if dataclasses.is_dataclass(value):
        return [field.name for field in dataclasses.fields(value)]
    slots = [name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ())]
    return [name for name in (*getattr(value, "__dict__", ()), *slots) if name[:2] != "__"]


def _reader(kind: type) -> _Reader:
    """The names of a record's fields, and a quick way to get their values; else `None`."""
    if issubclass(kind, (*ATOMS, Exception)):
        return None
    if attrs.has(kind):
        names = tuple(field.name for field in attrs.fields(kind))
    elif dataclasses.is_dataclass(kind):
        names = tuple(field.name for field in dataclasses.fields(kind))
    elif issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return kind._fields, tuple
    else:
        return None
    if len(names) > 1:
        return names, attrgetter(*names)
    return names, lambda value: tuple([getattr(value, name) for name in names])


reader: Callable[[type], _Reader] = lru_cache(maxsize=1024)(_reader)


def fields(value: object) -> dict[str, Any]:
    if found := reader(type(value)):
        return dict(zip(found[0], found[1](value), strict=True))
    return {step[1:]: part for step, part in parts(value)}


def walk(name: str, value: object, met: dict[int, object]) -> Iterator[tuple[str, Any]]:
    """A value and all within it, by path. What is in `met` is skipped, and the rest joins it."""
    waiting = [(name, value)]
    while waiting:
        path, item = waiting.pop()
        if id(item) not in met:
            met[id(item)] = item  # Kept, so that its id is not used again.
            yield path, item
            waiting += [(path + step, part) for step, part in parts(item)]


def is_mutable(value: object) -> bool:
    """Whether the value itself, rather than a part of it, can be changed."""
    if isinstance(value, (*ATOMS, tuple, frozenset)):
        return False
    if isinstance(value, list | dict | set | bytearray):
        return True
    for name in list(_field_names(value))[:1]:
        try:
            setattr(value, name, getattr(value, name))
        except AttributeError:
            return False
        return True
    return False


def look_alike(one: Any, other: Any) -> bool:
    """Quicker than `difference`, since it trusts `==` below the fields of a record."""
    if type(one) is tuple is type(other):
        return len(one) == len(other) and all(map(look_alike, one, other))
    return type(one) is type(other) and _outside(one) == _outside(other)


def _outside(value: Any) -> object:
    if isinstance(value, Phrase):  # A translation may say a field that the English leaves out.
        return value.__reduce__()
    if isinstance(value, Exception):
        return value.args, vars(value)
    found = reader(type(value))
    return found[1](value) if found and found[0] else value


def difference(name: str, one: object, other: object) -> str | None:
    """The path to a place where two values differ, if there is one."""
    found = differing_parts(name, one, other)
    return found[0] if found else None


def differing_parts(name: str, one: object, other: object) -> tuple[str, object, object] | None:
    """That path, with what each value holds there."""
    waiting = [(name, one, other)]
    while waiting:
        path, one, other = waiting.pop()
        if one is other:
            continue
        ones, others = parts(one), parts(other)
        if type(one) is not type(other) or len(ones) != len(others):
            return path, one, other
        if ones and not isinstance(one, set | frozenset):
            waiting += [(path + s, a, b) for (s, a), (_, b) in zip(ones, others, strict=True)]
        elif _outside(one) != _outside(other):
            return path, one, other
    return None
