"""`from_data`: strict about types and keys, and reporting every fault together."""

import enum
import types
import typing
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NewType, TypeAlias, TypeVar, get_args, get_origin

import attrs
import cattrs

from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import (
    DataError,
    Detail,
    Fault,
    FaultsError,
    IllegalMoveError,
    NotationError,
    SetupError,
    TabletopError,
)
from tabletop_rules.core.faults import MAX_FAULTS, find_choice, unknown
from tabletop_rules.core.text import listed, shown
from tabletop_rules.data.limits import MAX_VALUES, check_size
from tabletop_rules.data.shapes import fields, is_event, is_notated, is_record

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")
Hook: TypeAlias = Callable[[Any, Any], Any]


def from_data(kind: "TypeForm[T]", data: object, *, max_values: int = MAX_VALUES) -> T:
    """The value of this type that the data describes, or `DataError`."""
    if not isinstance(kind, Hashable):  # As when the arguments are swapped.
        raise SetupError("kind", f"must be a type, such as game.Options, not {shown(kind)}")
    check_size(data, check_number("max_values", max_values, 1))
    try:
        value: T = _read(data, kind)
    except _Unsound as unsound:
        raise DataError.of(*unsound.faults[:MAX_FAULTS]) from None
    return value


def under(where: str, faults: Iterable[Fault]) -> list[Fault]:
    """The faults of a part, as faults of the whole."""
    return [
        Fault(f"{where}.{f.where}" if f.where[:1] not in "[" else where + f.where, f.why)
        for f in faults
    ]


class _Unsound(Exception):
    """Faults, with what could be built in spite of them, so that its owner can check the rest."""

    def __init__(self, built: object, faults: Sequence[Fault]) -> None:
        self.built, self.faults = built, faults


def _wrong(data: object, why: str) -> _Unsound:
    return _Unsound(data, [Fault("", why)])


def _read(data: object, kind: Any) -> Any:
    return _CONVERTER.structure(data, kind)


def _part(faults: list[Fault], where: str, data: object, kind: Any) -> Any:
    if len(faults) >= MAX_FAULTS:
        raise _Unsound(None, faults)
    try:
        return _read(data, kind)
    except _Unsound as unsound:
        faults += under(where, unsound.faults)
        return unsound.built


def _plain(data: object, kind: type) -> object:
    if type(data) is kind or (kind is float and type(data) is int):
        return data
    wanted = {int: "a whole number", float: "a number", bool: "true or false", str: "text"}
    raise _wrong(data, f"must be {wanted.get(kind, 'null')}, not {shown(data)}")


def _choice(data: object, kind: Any) -> object:
    choices = {c: c for c in get_args(kind)} or {member.value: member for member in kind}
    spelt = find_choice(data, [choice for choice in choices if isinstance(choice, str)])
    for choice, value in choices.items():
        if (type(choice) is type(data) and choice == data) or (spelt and choice == spelt):
            return value
    raise _wrong(data, unknown(data, [str(choice) for choice in choices], "one of the choices"))


def _notation(data: object, kind: Any) -> object:
    kinds = get_args(kind) or (kind,)
    try:
        value = kinds[0].parse(_plain(data, str))
    except NotationError as error:
        raise _wrong(data, str(error)) from None
    if not isinstance(value, kinds):
        raise _wrong(data, f"{shown(data)} is no {listed((k.__name__ for k in kinds), 'or')}")
    return value


def _items(data: object, kind: Any) -> object:
    kinds = get_args(kind)
    if isinstance(data, dict) and kinds[:1] == (tuple[str, str],):
        data = list(data.items())  # A layout is easier to write as a table.
    if not isinstance(data, list | tuple):
        raise _wrong(data, f"must be a list, not {shown(data)}")
    if get_origin(kind) is not tuple or ... in kinds:
        kinds = kinds[:1] * len(data)
    elif len(kinds) != len(data):
        raise _wrong(data, f"must have {len(kinds)} entries, not {len(data)}")
    faults: list[Fault] = []
    items = tuple(
        _part(faults, f"[{n}]", *pair) for n, pair in enumerate(zip(data, kinds, strict=True))
    )
    if faults:
        raise _Unsound(items, faults)
    origin = get_origin(kind)
    return origin(items) if origin in (frozenset, list) else items


def _is_named_tuple(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields")


def _named_tuple(data: object, kind: Any) -> object:
    hints = typing.get_type_hints(kind)
    kinds = tuple(hints.get(name, object) for name in kind._fields)
    return kind(*_read(data, types.GenericAlias(tuple, kinds)))


def _table(data: object) -> dict[Any, Any]:
    if not isinstance(data, dict):
        raise _wrong(data, f"must be a table, not {shown(data)}")
    return data


def _mapping(data: object, kind: Any) -> object:
    keys, values = get_args(kind)
    return dict(_read(list(_table(data).items()), tuple[tuple[keys, values], ...]))  # type: ignore[valid-type]


def _union(data: object, kind: Any) -> object:
    kinds = [each for each in get_args(kind) if each is not type(None)]
    if data is None and len(kinds) < len(get_args(kind)):
        return None
    if len(kinds) == 1:
        return _read(data, kinds[0])
    if all(is_record(each) and isinstance(getattr(each, "kind", None), str) for each in kinds):
        return _read(data, _tagged(data, {each.kind: each for each in kinds}))
    for each in kinds:
        try:
            return _read(data, each)
        except _Unsound as unsound:
            last = unsound
    raise last


def _tagged(data: object, kinds: Mapping[str, T]) -> T:
    tag = _table(data).get("kind")
    if found := find_choice(tag, kinds):
        return kinds[found]
    raise _Unsound(data, [Fault("kind", unknown(tag, kinds, "a kind that belongs here"))])


def _record(kind: Any) -> Hook:
    cls = get_origin(kind) or kind
    known = {field.name: field for field in fields(cls)}
    hints = _field_types(kind)
    derived = {"kind", "reveals", "text"} - set(known) if is_event(cls) else set()

    def read(data: object, _: object) -> object:
        table, values = _table(data), {}
        if "kind" in derived:
            _tagged(table, {cls.kind: cls})
        strangers = [key for key in table if key not in known and key not in derived]
        faults = [Fault(_key(key), unknown(key, known, "a key")) for key in strangers[:MAX_FAULTS]]
        for name, argument, required in known.values():
            if argument and name in table:
                values[argument] = _part(faults, name, table[name], hints.get(name, object))
            elif argument and required:
                faults.append(Fault(name, "is missing"))
                values[argument] = None
        return _built(cls, values, faults)

    return read


def _key(key: object) -> str:
    return key if isinstance(key, str) and key.isidentifier() and len(key) < 60 else shown(key)


def _field_types(kind: Any) -> dict[str, Any]:
    """With a generic's variables filled in, as for `Snapshot[game.View, game.Move]`."""
    cls = get_origin(kind) or kind
    given = dict(zip(getattr(cls, "__parameters__", ()), get_args(kind), strict=False))
    hints = typing.get_type_hints(cls)
    for name, hint in hints.items():
        if variables := getattr(hint, "__parameters__", ()):
            hints[name] = hint[tuple(given.get(each, each) for each in variables)]
        elif isinstance(hint, TypeVar):
            hints[name] = given.get(hint, hint)
    return hints


def _built(cls: type, values: Mapping[str, object], faults: list[Fault]) -> object:
    """Build even from faulty values: the class's own checks may find more to report."""
    built = None
    try:
        built = cls(**values)
    except FaultsError as error:
        faults += [new for new in error.faults if not any(_overlap(new, old) for old in faults)]
    except (TypeError, ValueError) as error:  # As the validators of attrs raise.
        faults = faults or [Fault("", str(error.args[0] if error.args else error))]
    if faults:
        raise _Unsound(built, faults)
    return built


def _overlap(one: Fault, other: Fault) -> bool:
    short, long = sorted((one.where, other.where), key=len)
    return not short or (long.startswith(short) and long[len(short) : len(short) + 1] in ".[")


@attrs.frozen
class _ErrorData:
    kind: str
    message: str
    code: str = ""
    move: str = ""
    details: dict[str, Detail] = attrs.Factory(dict)
    text: str = ""
    forms: tuple[str, ...] = ()
    field: str = ""
    allowed: str = ""
    where: str = ""
    why: str = ""
    faults: tuple[Fault, ...] = ()


def _error(data: object, kind: type) -> TabletopError:
    tags: dict[str, type] = {
        "illegal_move": IllegalMoveError,
        "notation": NotationError,
        "setup": SetupError,
        "data": DataError,
    }
    cls = _tagged(data, {tag: each for tag, each in tags.items() if issubclass(each, kind)})
    facts: _ErrorData = _read(data, _ErrorData)
    if cls is IllegalMoveError and facts.code:
        return IllegalMoveError(facts.move, facts.code, facts.message, facts.details)
    if cls is NotationError and facts.forms:
        return NotationError(facts.text, facts.forms)
    if issubclass(cls, FaultsError) and facts.faults:
        return cls.of(*facts.faults)
    raise _wrong(data, f"lacks the facts of the kind {shown(facts.kind)}")


def _no_shape(data: object, kind: object) -> object:
    raise _wrong(data, f"cannot be read as {getattr(kind, '__name__', shown(kind))}")


def _converter() -> cattrs.BaseConverter:
    """Of the hooks that fit a type, the last one registered is used."""
    converter = cattrs.BaseConverter()
    hook = converter.register_structure_hook_func

    def built_on(*origins: object) -> Callable[[Any], bool]:
        return lambda kind: get_origin(kind) in origins

    is_union = built_on(typing.Union, types.UnionType)
    hook(lambda _: True, _no_shape)
    hook(lambda kind: kind in (object, Any), lambda data, _: data)
    hook(lambda kind: kind is type(None), _plain)
    hook(built_on(Literal), _choice)
    hook(built_on(tuple, list, frozenset, Sequence), _items)
    hook(_is_named_tuple, _named_tuple)
    hook(lambda kind: kind is tuple, lambda data, _: _read(data, tuple[object, ...]))
    hook(lambda kind: isinstance(kind, NewType), lambda data, kind: _read(data, kind.__supertype__))
    hook(built_on(dict, Mapping), _mapping)
    hook(is_union, _union)
    converter.register_structure_hook_factory(is_record, _record)
    hook(is_notated, _notation)
    hook(lambda kind: is_union(kind) and all(map(is_notated, get_args(kind))), _notation)
    # cattrs looks these up by class, before it tries any of the above.
    for plain in (bool, int, float, str):
        converter.register_structure_hook(plain, _scalar)
    converter.register_structure_hook(enum.Enum, _scalar)
    converter.register_structure_hook(TabletopError, _error)
    return converter


def _scalar(data: object, kind: type) -> object:
    if is_notated(kind):
        return _notation(data, kind)
    return _choice(data, kind) if issubclass(kind, enum.Enum) else _plain(data, kind)


_CONVERTER = _converter()
