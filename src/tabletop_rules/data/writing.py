"""`to_data`. It goes by each value's class, so no wrong annotation can let a secret out."""

import enum
import functools
import json
import math
from collections.abc import Mapping
from typing import Any, overload

from cattrs.gen import make_dict_unstructure_fn_from_attrs

from tabletop_rules.core import annotations
from tabletop_rules.core.annotations import Field, is_a
from tabletop_rules.core.errors import DataError, SetupError, TabletopError
from tabletop_rules.core.protocol import Event, Outcome, Snapshot, View
from tabletop_rules.core.text import plain, shown
from tabletop_rules.data import errors, shapes
from tabletop_rules.data.errors import Write
from tabletop_rules.data.reading import read_as
from tabletop_rules.data.shapes import EXACT, Data


@overload
def to_data(
    value: Snapshot[Any, Any] | View | Event | Outcome | TabletopError, constants: bool = True
) -> dict[str, Data]: ...
@overload
def to_data(value: object, constants: bool = True) -> Data: ...
def to_data(value: object, constants: bool = True) -> Data:
    """Options, a setup, a move, a view, a snapshot, events, an outcome or an error, as data.

    With `constants=False`, a view lacks its `options` and `legend`, which a match never changes.
    """
    return _writer(0, constants)(value)


@functools.cache
def _writer(depth: int, constants: bool) -> Write:
    """Each level of nesting has its own writer, so that none has to count."""
    if depth > shapes.MAX_DEPTH:
        return _too_deep
    inner = _writer(depth + 1, constants)
    hook = functools.cache(lambda cls: _hook(cls, write, inner, constants))

    def write(value: Any) -> Data:
        cls: Any = type(value)
        if cls is str or (cls is int and -EXACT < value < EXACT) or cls is bool or value is None:
            return value  # type: ignore[no-any-return]
        return hook(cls)(value)

    return write


def _hook(cls: type, write: Write, inner: Write, constants: bool) -> Write:
    if shapes.holds_secrets(cls):
        why = "a state, a match or its chance holds secrets: send a snapshot, or use dumps"
        raise DataError("", why)
    if shapes.is_notated(cls):
        return _text
    if is_a(cls, TabletopError):
        return lambda error: write(errors.to_record(error, inner))
    if is_a(cls, enum.Enum):
        return lambda member: write(member.value)
    if annotations.is_record(cls):
        return _record(cls, inner, constants)
    if is_a(cls, tuple, list, range):
        return lambda items: list(map(inner, items))
    if is_a(cls, frozenset, set):
        return lambda items: sorted(map(inner, items), key=_order)
    if is_a(cls, Mapping):
        return lambda table: _table(table, inner)
    return _scalar


def _record(cls: type, inner: Write, constants: bool) -> Write:
    left_out = () if constants else shapes.constants_of(cls)
    hooks = {name: inner for name in shapes.keys(cls) if name not in left_out}
    if is_a(cls, Snapshot):
        hooks["legal_moves"] = lambda moves: list(map(_text, moves))
    for field in _doubtful_fields(cls):
        if field.name in hooks:
            hooks[field.name] = functools.partial(_read_back, field, inner)
    if event := shapes.is_event(cls):
        hooks.pop("reveals", None)
        hooks = {"kind": inner, **hooks, "reveals": inner}
    fields = [annotations.field(name, type=hook) for name, hook in hooks.items()]
    write: Write = make_dict_unstructure_fn_from_attrs(
        fields, object, shapes.CONVERTER, _cattrs_use_linecache=False
    )
    if event and "text" not in hooks:
        return lambda value: {**write(value), "text": _text(value)}  # type: ignore[dict-item]
    return write


def _doubtful_fields(cls: type) -> list[Field]:
    try:
        return [field for field in shapes.data_fields(cls) if _doubtful(field.type)]
    except SetupError:  # Writing needs no annotations.
        return []


def _doubtful(kind: Any) -> bool:
    """Whether two values of this type might be written alike, as 1 and "1" are as keys."""
    if annotations.is_typed_dict(kind):
        return True  # Its values are plain dicts, so no record of their own checks them.
    if pair := annotations.mapping(kind):
        return pair[0] is object or annotations.is_union(pair[0]) or _doubtful(pair[1])
    if annotations.is_union(kind) and not _told_apart(annotations.members(kind)):
        return True
    return any(map(_doubtful, annotations.parts(kind)))


def _told_apart(kinds: tuple[Any, ...]) -> bool:
    """By their tags, by their notation, or because all but one list are written as they are."""
    others = [
        k for k in kinds if k not in (bool, int, float, str) and not annotations.is_literal(k)
    ]
    if len(kinds) == 1 or not others or (len(others) == 1 and annotations.collection(others[0])):
        return True
    return all(map(shapes.tag, kinds)) or all(map(shapes.is_notated, kinds))


def _read_back(field: Field, write: Write, value: object) -> Data:
    data = write(value)
    try:
        if read_as(field.type, data) == value:
            return data
    except DataError:
        pass
    raise DataError(field.name, "would not be the same when it is read back")


def _table(table: Mapping[object, object], write: Write) -> Data:
    data = {}
    for key, value in table.items():
        if type(written := write(key)) not in (str, int):
            raise DataError("", f"a key must be text or a whole number, not {shown(written)}")
        if str(written) in data:
            raise DataError("", f"two keys would both be written as {shown(str(written))}")
        data[str(written)] = write(value)
    return data


def _scalar(given: object) -> Data:
    value = shapes.as_builtin(given)
    if not isinstance(value, str | int | float):
        raise DataError("", f"{shown(value)} has no shape as data")
    if isinstance(value, int) and abs(value) >= EXACT:
        raise DataError("", "holds an integer too large for JavaScript")
    if isinstance(value, float) and not math.isfinite(value):
        raise DataError("", f"holds {value}, which JSON cannot write")
    return value


def _text(value: object) -> Data:
    return plain(str(value))  # `str` alone would let a subclass through.


def _order(data: Data) -> tuple[int, str]:
    return (data, "") if isinstance(data, int) else (0, json.dumps(data))


def _too_deep(value: object) -> Data:
    raise shapes.too_deep()
