"""`from_data`. Each type gets a reader, which coerces nothing and reports every fault."""

import enum
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import count, islice, repeat
from types import NoneType
from typing import TYPE_CHECKING, Any, Final, TypeAlias, TypeVar

import attrs
from cattrs.errors import ClassValidationError
from cattrs.gen import make_dict_structure_fn_from_attrs

from tabletop_rules.core import annotations
from tabletop_rules.core.annotations import Field, is_a
from tabletop_rules.core.errors import DataError, Fault, FaultsError, TabletopError
from tabletop_rules.core.faults import MAX_FAULTS, find_choice, unknown
from tabletop_rules.core.options import declarations, in_effect
from tabletop_rules.core.phrases import Phrase
from tabletop_rules.core.text import listed, shown
from tabletop_rules.data import errors, shapes

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")
Reader: TypeAlias = Callable[..., Any]
"""From data to a value. It ignores a second argument, which cattrs passes."""

_CHARACTERS_A_VALUE: Final = 5
_WANTED: Final = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    NoneType: "null",
}


class _Unsound(Exception):
    """Faults, with what could be built in spite of them, so that its owner can check the rest."""

    def __init__(self, built: object, faults: Sequence[Fault]) -> None:
        self.built, self.faults = built, faults[:MAX_FAULTS]


def from_data(kind: "TypeForm[T]", data: object, *, max_values: int = shapes.MAX_VALUES) -> T:
    """The value of this type that the data describes, or `DataError`."""
    shapes.check_size(data, max_values, _CHARACTERS_A_VALUE * max_values)
    value: T = read_as(annotations.resolved(kind), data)
    return value


def read_as(kind: Any, data: object, where: str = "", *, saved: bool = False) -> Any:
    """For data whose size is known. What was `saved` leaves no key to its default."""
    try:
        return _kept_reader(kind, repr(kind), saved)(data)
    except _Unsound as unsound:
        raise DataError.of(*_under(where, unsound.faults)) from None


@cache
def _kept_reader(kind: Any, spelling: str, saved: bool) -> Reader:
    """`A | B` equals `B | A`, but tries its members in another order: hence the `spelling`."""
    return _reader(kind, saved)


def _late_reader(kind: Any, saved: bool) -> Reader:
    """Made when it is first used, as a type may hold itself."""
    spelling = repr(kind)
    return lambda data, _=None: _kept_reader(kind, spelling, saved)(data)


def _reader(kind: Any, saved: bool) -> Reader:
    if kind is object:
        return lambda data, _=None: data
    if annotations.is_alias(kind):
        return _late_reader(annotations.resolved(kind), saved)
    if annotations.is_union(kind):
        return _union(kind, saved)
    if shapes.is_notated(kind):
        return partial(_notation, (kind,))
    if is_a(kind, TabletopError):
        return _error(kind)
    if annotations.choices(kind) and not is_a(kind, enum.Flag):
        return _choice(annotations.choices(kind))
    if is_a(kind, enum.Flag, *_WANTED):
        return _scalar(annotations.class_of(kind))
    if annotations.is_record(kind):
        return _record(kind, saved)
    if annotations.is_typed_dict(kind):
        return _typed_dict(kind, saved)
    if (places := annotations.row(kind)) is not None:
        return _row(getattr(kind, "_make", tuple), [_reader(each, saved) for each in places])
    if collection := annotations.collection(kind):
        return _collection(*collection, saved)
    if mapping := annotations.mapping(kind):
        return _mapping(*(_reader(each, saved) for each in mapping))
    if kind is range:
        return _range
    if hasattr(kind, "__fspath__"):
        return lambda data, _=None: _built(partial(kind, _read_text(data)), [])
    return partial(_no_shape, kind)


def _no_shape(kind: Any, data: object, _: object = None) -> object:
    raise _wrong(data, f"cannot be read as {getattr(kind, '__name__', shown(kind))}")


def _scalar(kind: Any) -> Reader:
    base = next((base for base in _WANTED if issubclass(kind, base)), int)  # A Flag is a number.

    def read(data: object, _: object = None) -> object:
        if type(data) is kind is base:
            return data
        value = _json_value(data) if base is int else shapes.as_builtin(data)
        if type(value) is not base and (base, type(value)) != (float, int):
            raise _wrong(data, f"must be {_WANTED[base]}, not {shown(shapes.as_builtin(data))}")
        if kind in (base, Phrase):
            return value
        try:
            return kind(value) if is_a(kind, enum.Enum) else base.__new__(kind, value)
        except (OverflowError, TypeError, ValueError):
            raise _wrong(data, f"{shown(value)} is no {kind.__name__}") from None

    return read


_read_text: Final = _scalar(str)


def _json_value(data: object) -> object:
    """JSON has one kind of number, so 3.0 is 3."""
    value = shapes.as_builtin(data)
    is_whole = type(value) is float and value.is_integer() and abs(value) < shapes.EXACT
    return int(value) if is_whole else value


def _choice(choices: Sequence[object]) -> Reader:
    values = list(map(annotations.value_of, choices))
    words = {v: choice for v, choice in zip(values, choices, strict=True) if isinstance(v, str)}

    def read(data: object, _: object = None) -> object:
        if (spelt := find_choice(data, words)) is not None:
            return words[spelt]
        for value, choice in zip(values, choices, strict=True):
            if _same(data, value):
                return choice
        raise _wrong(data, unknown(data, list(map(str, values)), "one of the choices"))

    return read


def _same(data: object, value: object) -> bool:
    if isinstance(value, tuple) and isinstance(data, list | tuple):
        return len(data) == len(value) and all(map(_same, data, value))
    data, value = _json_value(data), _json_value(value)
    return type(data) is type(value) and data == value


def _notation(classes: tuple[Any, ...], data: object, _: object = None) -> object:
    """The classes of a game's `Move` share one `parse`, which may give any of them."""
    text, why = _read_text(data), ""
    for parse in dict.fromkeys(each.parse for each in classes):
        try:
            if isinstance(value := parse(text), classes):
                return value
            why = why or f"{shown(data)} is no {listed((c.__name__ for c in classes), 'or')}"
        except (LookupError, ValueError) as error:
            why = why or str(error)
    raise _wrong(data, why)


def _union(kind: Any, saved: bool) -> Reader:
    kinds = annotations.members(kind)
    readers = [_reader(each, saved) for each in kinds]
    tagged = {tag: read for k, read in zip(kinds, readers, strict=True) if (tag := shapes.tag(k))}
    if all(map(shapes.is_notated, kinds)):
        readers = [partial(_notation, kinds)]
    elif len(tagged) == len(kinds):
        readers = [lambda data: _by_tag(data, tagged)(data)]
    optional = annotations.is_optional(kind)

    def read(data: object, _: object = None) -> object:
        if data is None and optional:
            return None
        for each in readers:
            try:
                return each(data)
            except _Unsound as unsound:
                last = unsound
        raise last

    return read


def _by_tag(data: object, tagged: Mapping[str, T]) -> T:
    """That which the table's `kind` names."""
    given = _table(data).get("kind")
    if found := find_choice(given, tagged):
        return tagged[found]
    raise _Unsound(data, [Fault("kind", unknown(given, tagged, "a kind that belongs here"))])


def _error(wanted: type) -> Reader:
    tagged = {tag: record for tag, (cls, record) in errors.KINDS.items() if issubclass(cls, wanted)}

    def read(data: object, _: object = None) -> TabletopError:
        record = _record(_by_tag(data, tagged), saved=False)(data)
        if error := errors.from_record(record):
            return error
        raise _wrong(data, f"lacks the facts of the kind {shown(record.kind)}")

    return read


def _record(kind: Any, saved: bool) -> Reader:
    cls, names = annotations.class_of(kind), shapes.keys(kind)
    derived = {"kind", "reveals", "text"} - set(names) if shapes.is_event(kind) else set()
    known, tag = {*names, *derived}, shapes.tag(kind) if "kind" in derived else None
    # Earlier releases saved options that had no effect, which their class would now refuse.
    may_hold_idle = saved and any(each.only_with for each in declarations(cls))

    def read(data: Any, _: object = None) -> object:
        faults = [] if known.issuperset(_table(data)) else _strangers(data, known, names)
        if tag:
            _by_tag(data, {tag: cls})
        fields, structure = _fields(kind, saved)
        try:
            values = structure(data, dict)
        except ClassValidationError as error:
            values = _salvaged(error, fields, data, faults)
        if may_hold_idle:
            values = in_effect(cls, values)
        return _built(partial(cls, **values), faults)

    return read


@cache
def _fields(kind: Any, saved: bool) -> tuple[list[Any], Reader]:
    """A record's fields, and cattrs' reader of them all. Made late, as a class may hold itself."""
    fields = [_with_reader(field, saved) for field in shapes.data_fields(kind) if field.init]
    return fields, make_dict_structure_fn_from_attrs(
        fields, dict, shapes.CONVERTER, _cattrs_use_linecache=False
    )


def _with_reader(field: Field, saved: bool) -> Field:
    read, default = _reader(field.type, saved), field.default

    def read_unless_default(data: object, _: object = None) -> object:
        """A save's stock components come ready made."""
        return data if data is default else read(data)

    hook = read_unless_default if saved and annotations.is_record(type(default)) else read
    return field.evolve(type=hook, converter=None, default=attrs.NOTHING if saved else default)


def _salvaged(
    error: ClassValidationError, fields: list[Any], data: Mapping[str, object], faults: list[Fault]
) -> dict[str, object]:
    """The values, sound or not. The faults that cattrs gathered join the others."""
    causes = {note.name: cause for cause, note in error.group_exceptions()[0]}
    values = {}
    for field in fields:
        if field.name in causes:
            cause = causes[field.name] if field.name in data else _wrong(None, "is missing")
            if not isinstance(cause, _Unsound):
                raise cause from None  # A fault of the class, and not of the data.
            values[field.alias] = cause.built
            faults += _under(field.name, cause.faults)
        elif field.name in data:
            values[field.alias] = field.type(data[field.name])
    return values


def _typed_dict(kind: Any, saved: bool) -> Reader:
    """Its keys may be any text, which the code that cattrs writes for a record cannot take."""
    fields = shapes.data_fields(kind)
    readers = {field.name: _late_reader(field.type, saved) for field in fields}
    needed = [field.name for field in fields if field.default is attrs.NOTHING]

    def read(data: Any, _: object = None) -> object:
        faults = _strangers(_table(data), readers, readers)
        faults += [Fault(_path(key), "is missing") for key in needed if key not in data]
        keys = [key for key in data if key in readers]
        values = _each(((key, readers[key], data[key]) for key in keys), faults)
        return dict(zip(keys, values, strict=True))

    return read


def _strangers(
    data: Iterable[object], known: Collection[str], offered: Collection[str]
) -> list[Fault]:
    keys = islice((key for key in data if key not in known), MAX_FAULTS)
    return [Fault(_path(key), unknown(key, offered, "a key")) for key in keys]


def _row(make: Callable[[list[object]], object], readers: Sequence[Reader]) -> Reader:
    def read(data: Any, _: object = None) -> object:
        if len(_list(data)) != len(readers):
            raise _wrong(data, f"must have {len(readers)} entries, not {len(data)}")
        return make(_each(zip(count(), readers, data), []))

    return read


def _collection(cls: type, item: Any, saved: bool) -> Reader:
    read_item, of_pairs = _reader(item, saved), item == shapes.PAIR

    def read(data: object, _: object = None) -> object:
        given = data.items() if of_pairs and isinstance(data, dict) else _list(data)
        items = _each(zip(count(), repeat(read_item), given), [])
        try:
            return cls(items)
        except TypeError:
            raise _wrong(data, "holds what no set can hold") from None

    return read


def _mapping(read_key: Reader, read_value: Reader) -> Reader:
    def read_pair(pair: tuple[object, object]) -> tuple[object, object]:
        return _key(read_key, pair[0]), read_value(pair[1])

    def read(data: Any, _: object = None) -> object:
        pairs = _each(zip(_table(data), repeat(read_pair), data.items()), [])
        if len(found := _built(partial(dict, pairs), [])) < len(pairs):
            raise _wrong(data, "has two keys that mean the same")
        return found

    return read


def _key(read: Reader, key: object) -> object:
    """Digits stand for a number where text would not do."""
    try:
        return read(key)
    except _Unsound:
        if isinstance(key, str) and re.fullmatch(shapes.NUMBER_KEY, key):
            return read(int(key))
        raise


def _range(data: object, _: object = None) -> range:
    numbers: list[int] = _collection(list, int, saved=False)(data)
    first, second = [*numbers, 0, 0][:2]
    step = second - first if len(numbers) > 1 and second != first else 1
    found = range(first, first + step * len(numbers), step)
    if list(found) != numbers:
        raise _wrong(data, "must be numbers at even steps")
    return found


def _table(data: object) -> dict[Any, Any]:
    if not isinstance(data, dict):
        raise _wrong(data, f"must be a table, not {shown(data)}")
    return data


def _list(data: object) -> Sequence[Any]:
    if not isinstance(data, (list, tuple)):
        raise _wrong(data, f"must be a list, not {shown(data)}")
    return data


def _each(parts: Iterable[tuple[object, Reader, object]], faults: list[Fault]) -> list[Any]:
    """The values of (place, reader, data) parts. Unlike cattrs, it stops at a full report."""
    values = []
    for place, read, data in parts:
        try:
            values.append(read(data))
        except _Unsound as unsound:
            values.append(unsound.built)
            faults += _under(_path(place), unsound.faults)
            if len(faults) >= MAX_FAULTS:
                break
    if faults:
        raise _Unsound(tuple(values), faults)
    return values


def _built(make: Callable[[], Any], faults: list[Fault]) -> Any:
    """Build even from faulty values: the class's own checks may find more to report."""
    value = None
    try:
        value = make()
    except FaultsError as error:
        faults += [new for new in error.faults if not any(_overlap(new, old) for old in faults)]
    except (LookupError, TypeError, ValueError) as error:  # As validators and converters raise.
        faults = faults or [Fault("", str(error.args[0] if error.args else error))]
    except Exception:
        if not faults:
            raise
    if faults:
        raise _Unsound(value, faults)
    return value


def _overlap(one: Fault, other: Fault) -> bool:
    short, long = sorted((one.where, other.where), key=len)
    return not short or (long.startswith(short) and long[len(short) : len(short) + 1] in ".[")


def _wrong(data: object, why: str) -> _Unsound:
    return _Unsound(data, [Fault("", why)])


def _path(place: object) -> str:
    if isinstance(place, str):
        return place if place.isidentifier() and len(place) < 60 else shown(place)
    return f"[{shown(place)}]"


def _under(where: str, faults: Iterable[Fault]) -> list[Fault]:
    """The faults of a part, as faults of the whole."""
    return [
        Fault(f"{where}.{f.where}" if where and f.where[:1] not in "[" else where + f.where, f.why)
        for f in faults
    ]
