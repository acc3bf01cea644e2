"""`to_data`."""

import enum
import json
import math
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, overload

import cattrs

from tabletop_rules.core.errors import (
    DataError,
    IllegalMoveError,
    NotationError,
    SetupError,
    TabletopError,
)
from tabletop_rules.core.protocol import Event, Outcome, View
from tabletop_rules.core.text import shortened, shown
from tabletop_rules.data.shapes import fields, is_event, is_notated, is_record
from tabletop_rules.match import Snapshot

Data: TypeAlias = "bool | int | float | str | list[Data] | dict[str, Data] | None"
"""What `json.dumps` takes."""


@overload
def to_data(
    value: Snapshot[Any, Any] | View | Event | Outcome | TabletopError,
) -> dict[str, Data]: ...
@overload
def to_data(value: object) -> Data: ...
def to_data(value: object) -> Data:
    """Options, a setup, a move, a view, a snapshot, events, an outcome or an error, as data."""
    data: Data = _CONVERTER.unstructure(value)
    return data


def _integer(number: int) -> Data:
    if abs(number) >= 2**53:
        raise DataError("", "holds an integer too large for JavaScript")
    return number


def _float(number: float) -> Data:
    if not math.isfinite(number):
        raise DataError("", f"holds {number}, which JSON cannot write")
    return number


def _text(text: str) -> Data:
    if isinstance(text, enum.Enum) and not is_notated(type(text)):
        return str(text.value)
    return str(text)


def _record(kind: type) -> Callable[[Any], Data]:
    names = [field.name for field in fields(kind)]
    if "seed" in names or kind.__name__ == "State":
        return _secret
    if not is_event(kind):
        return lambda value: {name: to_data(getattr(value, name)) for name in names}
    names = ["kind", *(name for name in names if name not in ("kind", "reveals")), "reveals"]
    return lambda event: {
        **{name: to_data(getattr(event, name)) for name in names},
        **({} if "text" in names else {"text": to_data(str(event))}),
    }


def _secret(value: object) -> Data:
    raise DataError("", "a state or a match holds secrets: send a snapshot, or save it with dumps")


def _snapshot(snapshot: Snapshot[Any, Any]) -> Data:
    return {
        "view": to_data(snapshot.view),
        "legal_moves": [str(move) for move in snapshot.legal_moves],
        "to_move": snapshot.to_move,
        "outcome": to_data(snapshot.outcome),
        "move_count": snapshot.move_count,
    }


def _error(error: TabletopError) -> Data:
    facts: dict[str, object]
    match error:
        case IllegalMoveError(move=move, code=code, details=details):
            # What is no move at all might be anything, a state included.
            text = shown(move) if code == "not_a_move" and not isinstance(move, str) else str(move)
            text = shortened(text) if isinstance(move, str) else text
            facts = {"kind": "illegal_move", "code": code, "move": text, "details": details}
        case NotationError(text=text, forms=forms):
            facts = {"kind": "notation", "text": text, "forms": forms}
        case SetupError(field=field, allowed=allowed, faults=faults):
            facts = {"kind": "setup", "field": field, "allowed": allowed, "faults": faults}
        case DataError(where=where, why=why, faults=faults):
            facts = {"kind": "data", "where": where, "why": why, "faults": faults}
        case _:
            return _no_shape(error)
    return to_data({**facts, "message": str(error)})


def _set(items: frozenset[object]) -> Data:
    data = [to_data(item) for item in items]
    return sorted(data, key=lambda d: (d, "") if isinstance(d, int) else (0, json.dumps(d)))


def _no_shape(value: object) -> Data:
    raise DataError("", f"{shown(value)} has no shape as data")


def _subclass_of(*bases: type) -> Callable[[Any], bool]:
    return lambda kind: isinstance(kind, type) and issubclass(kind, bases)


def _converter() -> cattrs.BaseConverter:
    """Of the hooks that fit a class, the last one registered is used."""
    converter = cattrs.BaseConverter()
    hook = converter.register_unstructure_hook_func
    hook(lambda _: True, _no_shape)
    hook(_subclass_of(int), _integer)
    hook(_subclass_of(float), _float)
    hook(_subclass_of(bool, type(None)), lambda value: value)
    hook(_subclass_of(tuple, list, range), lambda items: [to_data(item) for item in items])
    hook(_subclass_of(frozenset, set), _set)
    hook(_subclass_of(Mapping), lambda table: {str(k): to_data(v) for k, v in table.items()})
    hook(_subclass_of(enum.Enum), lambda member: to_data(member.value))
    hook(_subclass_of(TabletopError), _error)
    converter.register_unstructure_hook_factory(is_record, _record)
    hook(_subclass_of(Snapshot), _snapshot)
    hook(is_notated, str)
    # cattrs looks these up by class, before it tries any of the above.
    converter.register_unstructure_hook(str, _text)
    converter.register_unstructure_hook(bytes, _no_shape)
    return converter


_CONVERTER = _converter()
