"""`from_data`. cattrs builds the value; the hooks here make it strict and report every fault."""

import enum
import functools
import re
from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, get_args

import cattrs
from cattrs.cols import list_structure_factory
from cattrs.errors import ClassValidationError, IterableValidationError
from cattrs.gen import make_dict_structure_fn_from_attrs

from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import DataError, Fault, SetupError, TabletopError
from tabletop_rules.core.faults import MAX_FAULTS, unknown
from tabletop_rules.core.text import shown
from tabletop_rules.data import errors, scalars, shapes
from tabletop_rules.data.faults import Unsound, built, failures, key_path, under, wrong
from tabletop_rules.data.limits import MAX_VALUES, check_size

if TYPE_CHECKING:
    from typing_extensions import TypeForm

__all__ = ["from_data", "under"]

T = TypeVar("T")
Hook: TypeAlias = Callable[[Any, Any], Any]


def from_data(kind: "TypeForm[T]", data: object, *, max_values: int = MAX_VALUES) -> T:
    """The value of this type that the data describes, or `DataError`."""
    if not isinstance(kind, Hashable):  # As when the arguments are swapped.
        raise SetupError("kind", f"must be a type, such as game.Options, not {shown(kind)}")
    check_size(data, check_number("max_values", max_values, 1))
    try:
        value: T = _read(data, kind)
    except Unsound as unsound:
        raise DataError.of(*unsound.faults) from None
    return value


def _read(data: object, kind: Any) -> Any:
    return _CONVERTER.structure(data, kind)


def _record(kind: Any) -> Hook:
    cls = shapes.class_of(kind)
    names = dict.fromkeys(field.name for field in shapes.fields(kind))
    derived = {"kind", "reveals", "text"} - set(names) if shapes.is_event(kind) else set()
    known, tag = {*names, *derived}, shapes.tag(kind) if "kind" in derived else None

    def read(data: Any, _: object) -> object:
        faults = []
        if not known.issuperset(scalars.table(data)):
            strangers = [key for key in data if key not in known][:MAX_FAULTS]
            faults = [Fault(key_path(key), unknown(key, names, "a key")) for key in strangers]
        if tag:
            scalars.tagged(data, {tag: cls})
        fields, arguments = _arguments(kind)
        try:
            values = arguments(data, dict)
        except ClassValidationError as error:
            failed = failures(error)
            faults += [fault for name in failed for fault in under(name, failed[name].faults)]
            values = {
                f.alias: failed[f.name].built if f.name in failed else _read(data[f.name], f.type)
                for f in fields
                if f.name in failed or f.name in data
            }
        return built(cls, values, faults)

    return read


@functools.cache
def _arguments(kind: Any) -> tuple[list[Any], Hook]:
    """A record's fields, and the hook that reads them. Made late, as a class may hold itself."""
    fields = [f.evolve(converter=None) for f in shapes.typed_fields(kind) if f.init]
    return fields, make_dict_structure_fn_from_attrs(
        fields, dict, _CONVERTER, _cattrs_use_linecache=False
    )


def _list(data: object) -> Sequence[Any]:
    if not isinstance(data, list | tuple):
        raise wrong(data, f"must be a list, not {shown(data)}")
    return data


def _salvaged(
    error: IterableValidationError, data: Sequence[Any], kinds: Sequence[Any], start: int = 0
) -> tuple[tuple[Any, ...], list[Fault]]:
    failed = failures(error)
    items = (failed[n].built if n in failed else _read(it, kinds[n]) for n, it in enumerate(data))
    return tuple(items), [f for n in failed for f in under(f"[{start + n}]", failed[n].faults)]


def _collection(kind: Any) -> Hook:
    cls, item = shapes.collection(kind) or (list, object)
    each = list_structure_factory(list[item], _CONVERTER)  # type: ignore[valid-type]
    pairs = item == shapes.PAIR
    # cattrs gathers every fault of a list, so it gets no more at once than could fill a report.
    step = MAX_FAULTS if shapes.is_a(item, str, int, float) or shapes.is_choice(item) else 1

    def read(data: Any, _: object) -> object:
        data = list(data.items()) if pairs and isinstance(data, dict) else _list(data)
        items: list[object] = []
        faults: list[Fault] = []
        while len(faults) < MAX_FAULTS and (batch := data[len(items) : len(items) + step]):
            try:
                items += each(batch, list)
            except IterableValidationError as error:
                saved, more = _salvaged(error, batch, [item] * step, len(items))
                items += saved
                faults += more
        if faults:
            raise Unsound(tuple(items), faults)
        try:
            return cls(items)
        except TypeError:
            raise wrong(data, "holds what no set can hold") from None

    return read


def _row(kind: Any, cattrs_hook: Hook) -> Hook:
    kinds = shapes.row(kind) or ()
    make, as_tuple = getattr(kind, "_make", tuple), tuple[kinds]  # type: ignore[valid-type]

    def read(data: Any, _: object) -> object:
        if len(_list(data)) != len(kinds):
            raise wrong(data, f"must have {len(kinds)} entries, not {len(data)}")
        try:
            return make(cattrs_hook(data, as_tuple))
        except IterableValidationError as error:
            raise Unsound(*_salvaged(error, data, kinds)) from None

    return read


def _mapping(data: object, kind: Any) -> object:
    keys, values = shapes.mapping(kind) or (str, object)
    pairs = [(_key(key, keys), value) for key, value in scalars.table(data).items()]
    found = dict(_read(pairs, list[tuple[keys, values]]))  # type: ignore[valid-type]
    if len(found) < len(pairs):
        raise wrong(data, "has two keys that mean the same")
    return found


def _key(key: object, kind: Any) -> object:
    """Digits stand for a number where text would not do."""
    if isinstance(key, str) and re.fullmatch(shapes.NUMBER_KEY, key):
        try:
            _read(key, kind)
        except Unsound:
            return int(key)
    return key


def _range(data: object, _: object) -> range:
    numbers: list[int] = _read(data, list[int])
    first, second = [*numbers, 0, 0][:2]
    step = second - first if len(numbers) > 1 and second != first else 1
    found = range(first, first + step * len(numbers), step)
    if list(found) != numbers:
        raise wrong(data, "must be numbers at even steps")
    return found


def _union(kind: Any) -> Hook:
    kinds = shapes.members(kind)
    optional = len(kinds) < len(get_args(kind))
    notated = all(map(shapes.is_notated, kinds))
    tags = {tag: each for each in kinds if (tag := shapes.tag(each))}

    def read(data: object, _: object) -> object:
        if data is None and optional:
            return None
        if notated:
            return scalars.notation(data, kind)
        if len(tags) == len(kinds):
            return _read(data, scalars.tagged(data, tags))
        for each in kinds:
            try:
                return _read(data, each)
            except Unsound as unsound:
                last = unsound
        raise last

    return read


def _no_shape(data: object, kind: object) -> object:
    raise wrong(data, f"cannot be read as {getattr(kind, '__name__', shown(kind))}")


def _converter() -> cattrs.BaseConverter:
    """Of the hooks that fit a type, the last one registered is used."""
    converter = cattrs.BaseConverter(structure_fallback_factory=lambda _: _no_shape)
    hook = converter.register_structure_hook_func
    factory = converter.register_structure_hook_factory
    tuples = converter.get_structure_hook(tuple[int, str])
    hook(lambda kind: kind is object, lambda data, _: data)
    hook(lambda kind: shapes.is_a(kind, Sequence), _no_shape)
    hook(shapes.is_choice, scalars.choice)
    hook(lambda kind: bool(shapes.mapping(kind)), _mapping)
    factory(lambda kind: bool(shapes.collection(kind)), _collection)
    factory(lambda kind: bool(shapes.row(kind)), lambda kind: _row(kind, tuples))
    factory(lambda kind: shapes.is_union(kind) and len(shapes.members(kind)) > 1, _union)
    factory(shapes.is_record, _record)
    hook(shapes.is_notated, scalars.notation)
    # cattrs looks these up by class, before it tries any of the above.
    for cls in (bool, int, float, str, type(None), enum.Enum):
        converter.register_structure_hook(cls, scalars.scalar)
    converter.register_structure_hook(bytes, _no_shape)
    converter.register_structure_hook(range, _range)
    converter.register_structure_hook(
        TabletopError, lambda data, cls: errors.read(data, cls, _read)
    )
    return converter


_CONVERTER = _converter()
