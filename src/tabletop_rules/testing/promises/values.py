"""Looking inside values, at the fields that `==` and `repr` leave out too."""

import dataclasses
import enum
import numbers
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import attrs

ATOMS = (str, bytes, int, numbers.Number, range, enum.Enum, type, type(None))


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
    return [*steps, (".args", value.args)] if isinstance(value, Exception) else steps


def _field_names(value: Any) -> Collection[str]:
    if attrs.has(type(value)):
        return [field.name for field in attrs.fields(type(value))]
    if dataclasses.is_dataclass(value):
        return [field.name for field in dataclasses.fields(value)]
    slots = [name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ())]
    return [name for name in (*getattr(value, "__dict__", ()), *slots) if name[:2] != "__"]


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


def difference(name: str, one: object, other: object) -> str | None:
    """The path to a place where two values differ, if there is one."""
    waiting = [(name, one, other)]
    while waiting:
        path, one, other = waiting.pop()
        if one is other:
            continue
        ones, others = parts(one), parts(other)
        if type(one) is not type(other) or len(ones) != len(others):
            return path
        if ones and not isinstance(one, set | frozenset):
            waiting += [(path + s, a, b) for (s, a), (_, b) in zip(ones, others, strict=True)]
        elif one != other:
            return path
    return None
