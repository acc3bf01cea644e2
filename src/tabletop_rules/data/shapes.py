"""Which shape a type takes as data. Reading, writing and the schema all ask here."""

import dataclasses
import enum
import types
import typing
from collections import Counter, abc
from typing import Any, Final, Literal, TypeAlias, TypeVar, get_args, get_origin

import attrs

from tabletop_rules.core.errors import Fault, SetupError

Data: TypeAlias = "bool | int | float | str | list[Data] | dict[str, Data] | None"
"""What `json.dumps` takes."""

Field: TypeAlias = "attrs.Attribute[Any]"

PAIR: Final = tuple[str, str]  # A list of these, such as a layout, may be given as a table.
NUMBER_KEY: Final = "0|-?[1-9][0-9]{0,15}"  # The keys of JSON are text.

_LISTS: dict[object, type] = {
    **dict.fromkeys((tuple, abc.Sequence, abc.Collection, abc.Iterable), tuple),
    **dict.fromkeys((list, abc.MutableSequence), list),
    **dict.fromkeys((frozenset, abc.Set), frozenset),
    **dict.fromkeys((set, abc.MutableSet), set),
}


def class_of(kind: Any) -> Any:
    return get_origin(kind) or kind


def is_a(kind: Any, *bases: type) -> bool:
    return isinstance(class_of(kind), type) and issubclass(class_of(kind), bases)


def is_notated(kind: Any) -> bool:
    """A class with a `parse` method is written as its `str()`."""
    return isinstance(kind, type) and callable(getattr(kind, "parse", None))


def is_record(kind: Any) -> bool:
    cls = class_of(kind)
    return is_a(cls, object) and (attrs.has(cls) or dataclasses.is_dataclass(cls))


def is_union(kind: Any) -> bool:
    return get_origin(kind) in (typing.Union, types.UnionType)


def is_alias(kind: Any) -> bool:
    """As the `type` statement makes."""
    return type(kind).__name__ == "TypeAliasType"


def members(union: Any) -> tuple[Any, ...]:
    """The types in a union, less `None`."""
    return tuple(each for each in get_args(union) if each is not type(None))


def is_choice(kind: Any) -> bool:
    return get_origin(kind) is Literal or (is_a(kind, enum.Enum) and not is_a(kind, enum.Flag))


def is_event(kind: Any) -> bool:
    return _has(kind, "kind", "reveals")


def is_view(kind: Any) -> bool:
    return _has(kind, "seat", "to_move", "phase", "scores")


def _has(kind: Any, *names: str) -> bool:
    return {*dir(class_of(kind)), *(field.name for field in fields(kind))}.issuperset(names)


def constants_of(kind: Any) -> tuple[str, ...]:
    """The fields of a record that never change in a match."""
    return ("options", "legend") if is_view(kind) else ()


def holds_secrets(cls: type) -> bool:
    """What the class says of itself, or else a guess."""
    if hasattr(cls, "HOLDS_SECRETS"):
        return bool(cls.HOLDS_SECRETS)
    if is_notated(cls) or not is_record(cls):
        return False
    return cls.__name__ == "State" or any(field.name == "seed" for field in fields(cls))


def tag(kind: Any) -> str | None:
    """The `kind` that every instance of a record has, which tells it apart in a union."""
    found = getattr(kind, "kind", None)
    return found if is_record(kind) and isinstance(found, str) else None


def choices(kind: Any) -> list[tuple[Any, Any]]:
    """Each member of a `Literal` or an enum, after the value that stands for it."""
    return [(c.value if isinstance(c, enum.Enum) else c, c) for c in get_args(kind) or kind]


def row(kind: Any) -> tuple[Any, ...] | None:
    """The type at each place of a tuple of fixed length."""
    if is_a(kind, tuple) and hasattr(kind, "_fields"):
        hints = _hints(kind)
        return tuple(hints.get(name, object) for name in kind._fields)
    return get_args(kind) if get_origin(kind) is tuple and ... not in get_args(kind) else None


def collection(kind: Any) -> tuple[type, Any] | None:
    """For what is written as a list of any length: its class, and the type of its items."""
    if class_of(kind) not in _LISTS or row(kind):
        return None
    return _LISTS[class_of(kind)], (*get_args(kind), object)[0]


def mapping(kind: Any) -> tuple[Any, Any] | None:
    """The types of a mapping's keys and values."""
    if not is_a(kind, abc.Mapping):
        return None
    key, value, *_ = *get_args(kind), object, object
    return key, int if is_a(kind, Counter) else value


def field(name: str, **facts: Any) -> Field:
    """A field as attrs and cattrs know one."""
    return attrs.fields(Fault)[0].evolve(**{"name": name, "alias": name, "type": None, **facts})


def fields(kind: Any) -> list[Field]:
    """The fields of a record, less those whose metadata keeps them out of data."""
    cls = class_of(kind)
    found = attrs.fields(cls) if attrs.has(cls) else map(_adapted, dataclasses.fields(cls))
    return [each for each in found if each.metadata.get("data", True)]


def _adapted(it: "dataclasses.Field[Any]") -> Field:
    default = attrs.NOTHING if it.default is dataclasses.MISSING else it.default
    if it.default_factory is not dataclasses.MISSING:
        default = attrs.Factory(it.default_factory)
    return field(it.name, default=default, init=it.init, metadata=it.metadata)


def typed_fields(kind: Any, untyped: object = object) -> list[Field]:
    """With annotations resolved, and variables filled in as for `Snapshot[View, Move]`."""
    hints = _hints(kind)
    return [f.evolve(type=hints.get(f.name, f.type or untyped)) for f in fields(kind)]


def _hints(kind: Any) -> dict[str, Any]:
    cls = class_of(kind)
    given = dict(zip(getattr(cls, "__parameters__", ()), get_args(kind), strict=False))
    try:
        hints = typing.get_type_hints(cls)
    except NameError as error:  # As for a name imported only for type checkers.
        raise SetupError(cls.__name__, f"has an annotation that cannot be read: {error}") from None
    for name, hint in hints.items():
        if isinstance(hint, TypeVar):
            hints[name] = given.get(hint, hint)
        elif get_origin(hint) and (variables := getattr(hint, "__parameters__", ())):
            hints[name] = hint[tuple(given.get(each, each) for each in variables)]
    return hints


def plain(value: Any) -> Any:
    """A NumPy scalar, or a subclass of `str`, `int` or `float`, as the built-in value."""
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int) and not isinstance(value, bool):
        return int.__int__(value)
    if isinstance(value, float):
        return float.__float__(value)
    if getattr(value, "shape", None) == () and hasattr(value, "dtype"):
        builtin = {"b": bool, "i": int, "u": int, "f": float}.get(value.dtype.kind)
        return builtin(value) if builtin else value
    return value
