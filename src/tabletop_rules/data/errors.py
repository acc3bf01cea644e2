"""Errors as data. An error may quote anything, so its data is cut to a size that can be sent."""

import re
from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any, Final, Literal, TypeAlias

import attrs

from tabletop_rules.core.errors import (
    DataError,
    Detail,
    Fault,
    IllegalMoveError,
    SetupError,
    TabletopError,
)
from tabletop_rules.core.faults import MAX_FAULTS
from tabletop_rules.core.moves import NotationError
from tabletop_rules.core.text import plain, shortened, shown
from tabletop_rules.data.shapes import Data

Write: TypeAlias = Callable[[Any], Data]

_TEXT = 1000  # Characters in one text.
_DETAILS = 100
_FACT = 4000  # Characters in all the details, or all the forms.


@attrs.frozen
class IllegalMoveErrorData:
    kind: Literal["illegal_move"]
    code: str = ""
    move: str = ""
    details: dict[str, Detail] = attrs.Factory(dict)
    message: str = attrs.field(kw_only=True)


@attrs.frozen
class NotationErrorData:
    kind: Literal["notation"]
    text: str = ""
    forms: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    message: str = attrs.field(kw_only=True)


@attrs.frozen
class SetupErrorData:
    kind: Literal["setup"]
    field: str = ""
    allowed: str = ""
    faults: tuple[Fault, ...] = ()
    message: str = attrs.field(kw_only=True)


@attrs.frozen
class DataErrorData:
    kind: Literal["data"]
    where: str = ""
    why: str = ""
    faults: tuple[Fault, ...] = ()
    message: str = attrs.field(kw_only=True)


ErrorData: TypeAlias = IllegalMoveErrorData | NotationErrorData | SetupErrorData | DataErrorData

KINDS: Final[Mapping[str, tuple[type[TabletopError], type]]] = {
    "illegal_move": (IllegalMoveError, IllegalMoveErrorData),
    "notation": (NotationError, NotationErrorData),
    "setup": (SetupError, SetupErrorData),
    "data": (DataError, DataErrorData),
}


def from_record(record: ErrorData) -> TabletopError | None:
    """`None` if the record lacks the facts of its kind."""
    match record:
        case IllegalMoveErrorData() if record.code:
            return IllegalMoveError(record.move, record.code, record.message, record.details)
        case NotationErrorData() if record.forms:
            question = record.message if record.choices else ""
            return NotationError(record.text, record.forms, record.choices, question)
        case SetupErrorData() if record.faults:
            return SetupError.of(*record.faults)
        case DataErrorData() if record.faults:
            return DataError.of(*record.faults)
    return None


def to_record(error: TabletopError, write: Write) -> ErrorData:
    match error:
        case IllegalMoveError():
            move, code = _text(_move(error, write)), _text(error.code)
            some = islice(error.details.items(), _DETAILS)
            details = _cut({_text(key): _detail(value, write) for key, value in some}, _FACT)
            return IllegalMoveErrorData("illegal_move", code, move, details, message=_text(error))
        case NotationError():
            text, forms = _text(error.text), _cut(list(error.forms), _FACT)
            choices = _cut(list(map(str, error.choices)), _FACT)
            return NotationErrorData("notation", text, forms, choices, message=_text(error, _FACT))
        case SetupError() | DataError():
            faults = tuple(Fault(_text(f.where), _text(f.why)) for f in error.faults[:MAX_FAULTS])
            facts, message = (faults[0].where, faults[0].why, faults), "\n".join(map(str, faults))
            if isinstance(error, SetupError):
                return SetupErrorData("setup", *facts, message=message)
            return DataErrorData("data", *facts, message=message)
        case _:
            raise DataError("", f"{shown(error)} has no shape as data")


def _move(error: IllegalMoveError, write: Write) -> str:
    move = error.move
    if isinstance(move, str):
        return shortened(move)
    if error.code == "not_a_move":
        return shown(move)
    try:
        if type(move).__str__ is object.__str__ or getattr(move, "HOLDS_SECRETS", False):
            write(move)  # It might be anything, and its repr might show a state.
        return str(move)
    except ValueError:
        return shown(move)


def _detail(value: object, write: Write) -> Data:
    try:
        return write(value)
    except DataError:
        return shown(value)


def _text(value: object, most: int = _TEXT) -> str:
    text = plain(value if isinstance(value, str) else str(value))
    text = text if len(text) <= most else text[: most - 3] + "..."
    return re.sub("[\ud800-\udfff]", "\ufffd", text)  # UTF-8 has no lone surrogates.


def _cut(data: Any, room: int) -> Any:
    """The beginning of the data, up to about this many characters."""
    if not isinstance(data, list | dict):
        return _text(data) if isinstance(data, str) else data
    kept = {}
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if room <= 0:
            break
        name = key if isinstance(key, str) else ""
        kept[key] = _cut(value, room - len(name))
        room -= len(name) + len(repr(kept[key])) + 2
    return kept if isinstance(data, dict) else list(kept.values())
