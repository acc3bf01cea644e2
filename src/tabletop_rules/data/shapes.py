"""Which shape a class takes as data: notation, a record, or a record tagged by `kind`."""

import dataclasses
from typing import Any, NamedTuple, get_origin

import attrs


class Field(NamedTuple):
    name: str
    argument: str | None  # None if the class works the value out itself.
    required: bool


def is_notated(kind: Any) -> bool:
    """A class with a `parse` method is written as its `str()`."""
    return isinstance(kind, type) and callable(getattr(kind, "parse", None))


def is_record(kind: Any) -> bool:
    kind = get_origin(kind) or kind
    return isinstance(kind, type) and (attrs.has(kind) or dataclasses.is_dataclass(kind))


def fields(kind: Any) -> list[Field]:
    if attrs.has(kind):
        return [
            Field(f.name, f.alias if f.init else None, f.init and f.default is attrs.NOTHING)
            for f in attrs.fields(kind)
            if f.metadata.get("data", True)
        ]
    return [
        Field(f.name, f.name if f.init else None, f.init and f.default is f.default_factory)
        for f in dataclasses.fields(kind)
    ]


def is_event(kind: Any) -> bool:
    names = {*dir(kind), *(field.name for field in fields(kind))}
    return {"kind", "reveals"} <= names
