"""What reading, writing and the schema agree on: how a class is known, and the limits of data."""

from typing import Any, Final, TypeAlias

import cattrs

from tabletop_rules.core import annotations
from tabletop_rules.core.annotations import Field, class_of, is_record
from tabletop_rules.core.errors import DataError
from tabletop_rules.core.text import plain

Data: TypeAlias = "bool | int | float | str | list[Data] | dict[str, Data] | None"
"""What `json.dumps` takes."""

MAX_DEPTH: Final = 32
MAX_VALUES: Final = 100_000
EXACT: Final = 2**53  # JavaScript holds the integers below this size exactly.
PAIR: Final = tuple[str, str]  # A list of these, such as a layout, may be given as a table.
NUMBER_KEY: Final = "0|-?[1-9][0-9]{0,15}"  # The keys of JSON are text.

CONVERTER: Final = cattrs.BaseConverter(
    structure_fallback_factory=lambda hook: hook, unstructure_fallback_factory=lambda hook: hook
)
"""For fields whose `type` is their hook, so that none gets a hook of cattrs, which would coerce."""


def is_notated(kind: Any) -> bool:
    """A class with a `parse` method is written as its `str()`."""
    return isinstance(kind, type) and callable(getattr(kind, "parse", None))


def is_event(kind: Any) -> bool:
    return _has(kind, "kind", "reveals")


def constants_of(kind: Any) -> tuple[str, ...]:
    """The fields of a view that never change in a match."""
    return ("options", "legend") if _has(kind, "seat", "to_move", "phase", "scores") else ()


def _has(kind: Any, *names: str) -> bool:
    return {*dir(class_of(kind)), *keys(kind)}.issuperset(names)


def holds_secrets(cls: type) -> bool:
    """What the class says of itself, or else a guess."""
    if hasattr(cls, "HOLDS_SECRETS"):
        return bool(cls.HOLDS_SECRETS)
    if is_notated(cls) or not is_record(cls):
        return False
    return cls.__name__ == "State" or "seed" in keys(cls)


def tag(kind: Any) -> str | None:
    """The `kind` that every instance of a record has, which tells it apart in a union."""
    found = getattr(kind, "kind", None)
    return found if is_record(kind) and isinstance(found, str) else None


def keys(kind: Any) -> list[str]:
    """The names of a record's fields in data."""
    return [field.name for field in annotations.fields(class_of(kind)) if _is_data(field)]


def data_fields(kind: Any, untyped: object = object) -> list[Field]:
    return list(filter(_is_data, annotations.typed_fields(kind, untyped)))


def _is_data(field: Field) -> bool:
    return bool(field.metadata.get("data", True))


def as_builtin(value: Any) -> Any:
    """A NumPy scalar, or a subclass of `str`, `int` or `float`, as the built-in value."""
    if isinstance(value, str):
        return plain(value)
    if isinstance(value, int) and not isinstance(value, bool):
        return int.__int__(value)
    if isinstance(value, float):
        return float.__float__(value)
    if getattr(value, "shape", None) == () and hasattr(value, "dtype"):
        builtin = {"b": bool, "i": int, "u": int, "f": float}.get(value.dtype.kind)
        return builtin(value) if builtin else value
    return value


def check_size(data: object, max_values: int, max_characters: int, where: str = "") -> None:
    """Go level by level, so that neither depth nor a cycle can exhaust the stack."""
    level, values, characters = [data], 1, 0
    for _ in range(MAX_DEPTH + 1):
        inner: list[object] = []
        for item in level:
            if isinstance(item, str):
                characters += len(item)
                if characters > max_characters:
                    raise DataError(where, f"has more than {max_characters:,} characters of text")
            elif isinstance(item, (dict, list, tuple)):
                values += len(item)
                if values > max_values:
                    raise DataError(where, f"has more than {max_values:,} values")
                inner += item.values() if isinstance(item, dict) else item
        if not inner:
            return
        level = inner
    raise too_deep(where)


def too_deep(where: str = "") -> DataError:
    return DataError(where, f"is nested more than {MAX_DEPTH} levels deep")
