"""Looking inside values, at the fields that `==` and `repr` leave out too."""

import enum
import numbers
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any, Final, TypeAlias

from tabletop_rules.core import annotations
from tabletop_rules.core.phrases import Phrase

ATOMS: Final = (str, bytes, int, numbers.Number, range, enum.Enum, type, type(None))
Difference: TypeAlias = tuple[str, object, object]
"""The path to a place where two values differ, with what each holds there."""


def _field_names(kind: Any) -> tuple[str, ...]:
    if issubclass(kind, (*ATOMS, Exception)):
        return ()
    return tuple(getattr(kind, "_fields", None) or [it.name for it in annotations.fields(kind)])


field_names: Final[Callable[[type], tuple[str, ...]]] = lru_cache(maxsize=1024)(_field_names)
"""Those of a record or a named tuple."""
_getter: Final = lru_cache(maxsize=1024)(attrgetter)


def fields(value: object) -> dict[str, Any]:
    if not (names := field_names(type(value))):
        slots = [name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ())]
        names = tuple([it for it in (*getattr(value, "__dict__", ()), *slots) if it[:2] != "__"])
    return {name: getattr(value, name, None) for name in names}


def _parts(value: Any) -> list[tuple[str, object]]:
    """What a value holds directly, each with the step that leads to it."""
    if isinstance(value, ATOMS):
        return []
    if isinstance(value, Mapping):
        return [(f"[{key!r}]", pair) for key, item in value.items() for pair in (key, item)]
    if isinstance(value, tuple | list) and not field_names(type(value)):
        return [(f"[{place}]", item) for place, item in enumerate(value)]
    if isinstance(value, set | frozenset):
        return [("{...}", item) for item in value]
    steps = [(f".{name}", part) for name, part in fields(value).items()]
    # The walks take the last step first, and a named field tells more than `args` does.
    return [(".args", value.args), *steps] if isinstance(value, Exception) else steps


def walk(name: str, value: object, met: dict[int, object]) -> Iterator[tuple[str, Any]]:
    """A value and all within it, by path. What is in `met` is skipped, and the rest joins it."""
    waiting = [(name, value)]
    while waiting:
        path, item = waiting.pop()
        if id(item) not in met:
            met[id(item)] = item  # Kept, so that its id is not used again.
            yield path, item
            waiting += [(path + step, part) for step, part in _parts(item)]


def is_mutable(value: object) -> bool:
    """Whether the value itself, rather than a part of it, can be changed."""
    if isinstance(value, (*ATOMS, tuple, frozenset)):
        return False
    for name, part in list(fields(value).items())[:1]:
        try:
            setattr(value, name, part)
        except AttributeError:
            return False
        return True
    return isinstance(value, list | dict | set | bytearray)


def look_alike(one: Any, other: Any) -> bool:
    """Quicker than `difference`, since it trusts `==` below the fields of a record."""
    if type(one) is tuple is type(other):
        return len(one) == len(other) and all(map(look_alike, one, other))
    return one is other or (type(one) is type(other) and _outside(one) == _outside(other))


def _outside(value: Any) -> object:
    if isinstance(value, Phrase):  # A translation may say a field that the English leaves out.
        return value.__reduce__()
    if isinstance(value, Exception):
        return value.args, vars(value)
    return _getter(*names)(value) if (names := field_names(type(value))) else value


def difference(name: str, one: object, other: object) -> Difference | None:
    waiting = [(name, one, other)]
    while waiting:
        path, one, other = waiting.pop()
        if one is other:
            continue
        ones, others = _parts(one), _parts(other)
        if type(one) is not type(other) or len(ones) != len(others):
            return path, one, other
        if ones and not isinstance(one, set | frozenset):
            waiting += [(path + s, a, b) for (s, a), (_, b) in zip(ones, others, strict=True)]
        elif _outside(one) != _outside(other):
            return path, one, other
    return None
