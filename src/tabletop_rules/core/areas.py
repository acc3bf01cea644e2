"""The table as a seat sees it, in titled areas of items."""

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any, Final, cast

import attrs

from tabletop_rules.core.annotations import fields_of, is_record
from tabletop_rules.core.phrases import piece_name, say, seat_name
from tabletop_rules.core.protocol import View


def _moves(moves: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(moves)


@attrs.frozen
class Item:
    """One thing on the table, with the moves that choosing it could mean now, legal or not."""

    text: str
    moves: tuple[Any, ...] = attrs.field(default=(), converter=_moves)


def _items(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(items)


@attrs.frozen
class Area:
    """A part of the table, such as a hand, a pile or the scores."""

    title: str
    items: tuple[Item, ...] = attrs.field(converter=_items)


_NOT_ON_THE_TABLE: Final = frozenset({"seat", "options", "legend", "recall"})


def areas_of(view: View) -> tuple[Area, ...]:
    """Those that the view gives, or else its fields."""
    if callable(areas := getattr(view, "areas", None)):
        return tuple(areas())
    return tuple(
        Area(piece_name(name.replace("_", " ").capitalize()), map(Item, _field_texts(name, value)))
        for name, value in _fields(view).items()
        if name not in _NOT_ON_THE_TABLE
    )


def _fields(value: Any) -> Mapping[str, object]:
    if is_record(type(value)):
        fields = fields_of(value, derived=True)
    else:
        fields = value._asdict() if hasattr(value, "_asdict") else vars(value)
    return {name: each for name, each in fields.items() if not name.startswith("_")}


def _field_texts(name: str, value: Any) -> Iterator[str]:
    if name == "scores":
        yield from (named(seat_name(seat), score) for seat, score in enumerate(value))
    elif name == "to_move" and value is not None:
        yield say("{seat}", seat=seat_name(value))
    elif _is_several(value):
        yield from _texts(value)
    elif value is not None:
        yield _text(value)


def named(name: object, value: object) -> str:
    return say("{name}: {value}", name=name, value=value)


def _is_several(value: object) -> bool:
    return isinstance(value, tuple | list | Set | Mapping) and not hasattr(value, "_asdict")


def _texts(values: Any) -> list[str]:
    if isinstance(values, Mapping):
        return [f"{_text(key)} {_text(value)}" for key, value in values.items()]
    return sorted(map(_text, values)) if isinstance(values, Set) else list(map(_text, values))


def _text(value: Any) -> str:
    if _is_several(value):
        return f"({', '.join(_texts(value))})"
    has_fields = is_record(type(value)) or hasattr(value, "_asdict")
    if has_fields and cast(Any, type(value)).__str__ is object.__str__:
        return f"({', '.join(_texts(_fields(value)))})"
    if isinstance(value, bool):
        return say("yes") if value else say("no")
    return "-" if value is None else str(value)
