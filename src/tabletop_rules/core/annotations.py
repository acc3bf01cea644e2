"""Reading a class's fields and their annotations, for options, data, schemas and strategies.

A `kind` is an annotation that has been through `resolved`, as those of `typed_fields` have.
"""

import dataclasses
import enum
import typing
from collections import Counter, abc
from functools import cache
from types import NoneType, UnionType
from typing import Any, Final, Literal, TypeAlias, get_args, get_origin

import attrs

from tabletop_rules.core.errors import Fault, SetupError

Field: TypeAlias = "attrs.Attribute[Any]"

_SYNONYMS: Final[abc.Mapping[object, object]] = {
    None: NoneType,
    Any: object,
    Final: object,
    typing.LiteralString: str,
}
_COLLECTIONS: Final[abc.Mapping[object, type]] = {
    **dict.fromkeys((tuple, abc.Sequence, abc.Collection, abc.Iterable), tuple),
    **dict.fromkeys((list, abc.MutableSequence), list),
    **dict.fromkeys((frozenset, abc.Set), frozenset),
    **dict.fromkeys((set, abc.MutableSet), set),
}


def class_of(kind: Any) -> Any:
    return get_origin(kind) or kind


def is_a(kind: Any, *bases: type) -> bool:
    return isinstance(cls := class_of(kind), type) and issubclass(cls, bases)


def is_record(kind: Any) -> bool:
    """An attrs class or a dataclass."""
    cls = class_of(kind)
    return isinstance(cls, type) and (attrs.has(cls) or dataclasses.is_dataclass(cls))


def is_typed_dict(kind: Any) -> bool:
    return is_a(kind, dict) and hasattr(class_of(kind), "__required_keys__")


def is_alias(kind: Any) -> bool:
    """As the `type` statement makes. One is left in a kind only where it holds itself."""
    return type(class_of(kind)).__name__ == "TypeAliasType"


def is_union(kind: Any) -> bool:
    return get_origin(kind) in (typing.Union, UnionType)


def is_optional(kind: Any) -> bool:
    return is_union(kind) and NoneType in get_args(kind)


def members(kind: Any) -> tuple[Any, ...]:
    """The types in a union, less `None`. Any other type is its own one member."""
    return tuple(k for k in get_args(kind) if k is not NoneType) if is_union(kind) else (kind,)


def is_literal(kind: Any) -> bool:
    return get_origin(kind) is Literal


def parts(kind: Any) -> tuple[Any, ...]:
    """The types in a union, or between a type's brackets."""
    return () if is_literal(kind) else get_args(kind)


def choices(kind: Any) -> tuple[Any, ...]:
    """The members of a `Literal` or an enum; none for another type."""
    if isinstance(kind, enum.EnumType):
        return tuple(kind)
    return get_args(kind) if is_literal(kind) else ()


def value_of(choice: object) -> Any:
    return choice.value if isinstance(choice, enum.Enum) else choice


def row(kind: Any) -> tuple[Any, ...] | None:
    """The type at each place of a tuple of fixed length."""
    if is_a(kind, tuple) and hasattr(kind, "_fields"):
        hints = _hints(kind)
        return tuple(_within(kind, hints.get(name, object)) for name in kind._fields)
    # A bare `typing.Tuple` differs from `tuple[()]` only in having no `__args__`.
    is_fixed = class_of(kind) is tuple and ... not in getattr(kind, "__args__", [...])
    return get_args(kind) if is_fixed else None


def collection(kind: Any) -> tuple[type, Any] | None:
    """For a sequence or a set of any length: the class to build, and the type of its items."""
    if class_of(kind) not in _COLLECTIONS or row(kind) is not None:
        return None
    return _COLLECTIONS[class_of(kind)], (*get_args(kind), object)[0]


def mapping(kind: Any) -> tuple[Any, Any] | None:
    """The types of a mapping's keys and values."""
    if not is_a(kind, abc.Mapping):
        return None
    for base in () if get_args(kind) else getattr(kind, "__orig_bases__", ()):
        if is_a(base, abc.Mapping) and not getattr(base, "__parameters__", ()):
            return mapping(resolved(base))  # As for `class Scores(dict[str, int])`.
    key, value, *_ = *get_args(kind), object, object
    return key, int if is_a(kind, Counter) else value


def field(name: str, **facts: Any) -> Field:
    """A field as attrs and cattrs know one. attrs makes them only from others."""
    return attrs.fields(Fault)[0].evolve(**{"name": name, "alias": name, "type": None, **facts})


@cache
def fields(cls: type) -> tuple[Field, ...]:
    """The fields of a record, with their annotations unread; none for another class."""
    if attrs.has(cls):
        return tuple(attrs.fields(cls))
    return tuple(map(_adapted, dataclasses.fields(cls))) if dataclasses.is_dataclass(cls) else ()


def _adapted(it: "dataclasses.Field[Any]") -> Field:
    default = attrs.NOTHING if it.default is dataclasses.MISSING else it.default
    if it.default_factory is not dataclasses.MISSING:
        default = attrs.Factory(it.default_factory)
    return field(it.name, type=it.type, default=default, init=it.init, metadata=it.metadata)


def fields_of(record: object, *, derived: bool = False) -> dict[str, Any]:
    """A record's values by name. The `derived` ones are those that its class does not take."""
    cls: type = type(record)
    return {each.name: getattr(record, each.name) for each in fields(cls) if derived or each.init}


def typed_fields(kind: Any, untyped: object = object) -> list[Field]:
    """The fields of a record or a `TypedDict`, where a key that may be left out has a default."""
    cls, hints = class_of(kind), _hints(kind)
    if is_typed_dict(cls):
        defaults = {
            key: attrs.NOTHING if _is_needed(cls, key, hints[key]) else None for key in hints
        }
        return [field(key, type=_within(kind, hints[key]), default=defaults[key]) for key in hints]
    written = ((each, hints.get(each.name, each.type)) for each in fields(cls))
    return [f.evolve(type=untyped if hint is None else _within(kind, hint)) for f, hint in written]


def _is_needed(cls: Any, key: str, hint: Any) -> bool:
    """`__required_keys__` cannot see a mark that is quoted, or postponed."""
    while _is_qualified(hint):
        if get_origin(hint) in (typing.Required, typing.NotRequired):
            return get_origin(hint) is typing.Required
        hint = get_args(hint)[0]
    return key in cls.__required_keys__


def returned(function: object) -> Any:
    """What a function says that it returns; `object` if it does not, or cannot be understood."""
    try:
        return resolved(typing.get_type_hints(function).get("return", object))
    except (NameError, TypeError):
        return object


def _hints(kind: Any) -> dict[str, Any]:
    cls = class_of(kind)
    try:
        return typing.get_type_hints(cls, include_extras=True)
    except NameError as error:  # As for a name imported only for type checkers.
        raise SetupError(cls.__name__, f"has an annotation that cannot be read: {error}") from None


def _within(kind: Any, hint: Any) -> Any:
    """An annotation in a class, with its variables filled in as for `Snapshot[View, Move]`."""
    variables = getattr(class_of(kind), "__parameters__", ())
    given = dict(zip(variables, get_args(kind), strict=False))
    return resolved(hint, {**_SYNONYMS, typing.Self: kind, **given})


def resolved(
    hint: Any, meanings: abc.Mapping[object, object] = _SYNONYMS, aliases: tuple[object, ...] = ()
) -> Any:
    """The annotation with its aliases spelt out, and without what only a type checker needs."""
    origin, written = get_origin(hint), get_args(hint)
    if _is_qualified(hint):
        return resolved(written[0], meanings, aliases)
    if isinstance(hint, typing.NewType):
        return resolved(hint.__supertype__, meanings, aliases)
    if origin in (Literal, abc.Callable):  # Their parts are not all types.
        return hint
    kinds = tuple([resolved(each, meanings, aliases) for each in written])
    if is_alias(hint) and (alias := class_of(hint)) not in aliases:
        given = dict(zip(alias.__type_params__, kinds, strict=False))
        return resolved(alias.__value__, {**_SYNONYMS, **given}, (*aliases, alias))
    if origin is None:
        return meanings.get(hint, hint)
    if kinds == written:
        return hint
    generic: Any = typing.Union if is_union(hint) else origin
    return generic[kinds if len(kinds) > 1 else kinds[0]]


def _is_qualified(hint: Any) -> bool:
    origin = get_origin(hint)
    marks = (typing.Annotated, Final, typing.Required, typing.NotRequired)
    return origin in marks or repr(origin).endswith(".ReadOnly")  # Python 3.11 lacks that one.
