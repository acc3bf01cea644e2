"""Options or a setup as a save holds them: whole, with nothing left to a default."""

import json
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from types import MappingProxyType

import attrs

from tabletop_rules.core.errors import DataError, Fault
from tabletop_rules.core.faults import MAX_FAULTS
from tabletop_rules.core.options import declarations
from tabletop_rules.data import from_data, to_data
from tabletop_rules.data.json_text import MAX_LENGTH
from tabletop_rules.data.limits import check_size
from tabletop_rules.data.reading import under


def added_keys(where: str, kind: type) -> dict[str, object]:
    """The path of each field that older saves lack, with the value that gives their game."""
    return {
        f"{where}.{each.name}": each.formerly
        for each in declarations(kind)
        if each.formerly is not attrs.NOTHING
    }


def read_whole(where: str, kind: type, data: object, written_with: Collection[str]) -> object:
    """A missing key is damage, unless it was added since: it is not among `written_with`."""
    given = data
    if isinstance(data, dict):
        since = {
            path.removeprefix(f"{where}."): to_data(formerly)
            for path, formerly in added_keys(where, kind).items()
            if path not in written_with
        }
        data, stock = since | data, _stock(kind)
        given = {k: v for k, v in data.items() if k not in stock or json.dumps(v) != stock[k]}
    try:
        check_size(given, max_characters=MAX_LENGTH)
        value: object = from_data(kind, given, max_values=MAX_LENGTH)
    except DataError as error:
        raise DataError.of(*under(where, error.faults)) from None
    whole = to_data(value)
    if whole != data and (missing := list(_missing(where, whole, data))):
        raise DataError.of(*missing[:MAX_FAULTS])
    return value


@cache
def _stock(kind: type) -> Mapping[str, str]:
    """The JSON of each default that is a record. To know the stock cards saves checking them."""
    records = [each for each in declarations(kind) if attrs.has(type(each.default))]
    return MappingProxyType(
        {
            each.name: json.dumps(to_data(each.default))
            for each in records
            if not hasattr(each.default, "factory")
        }
    )


def _missing(where: str, whole: object, given: object) -> Iterator[Fault]:
    if isinstance(whole, dict) and isinstance(given, dict):
        for key, value in whole.items():
            if key in given:
                yield from _missing(f"{where}.{key}", value, given[key])
            else:
                yield Fault(f"{where}.{key}", "is missing")
    elif isinstance(whole, list) and isinstance(given, list):
        for place, pair in enumerate(zip(whole, given, strict=False)):
            yield from _missing(f"{where}[{place}]", *pair)
