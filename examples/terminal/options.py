"""A game's options as a command line gives them. All that is known of them is in the schema."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from gettext import NullTranslations
from typing import Any

import tabletop_rules as tr
from examples.choosing import Problem, key
from examples.terminal.settings import read_components

Schema = dict[str, Any]

_WORDS = {"true": True, "yes": True, "false": False, "no": False, "none": None}


def read_options(game: tr.AnyGame, changes: Iterable[str], components: str | None = None) -> Any:
    """The game's `Options`, from texts such as `target=200`. A later change beats an earlier."""
    data: dict[str, object] = {}
    fields: dict[str, Schema] = {}
    with suppress(tr.SetupError):  # A game without annotations has no schema, and still plays.
        fields = _fields(game)
    for change in changes:
        name, equals, text = change.partition("=")
        if not equals:
            raise Problem(f"Write an option as NAME=VALUE, such as target=200, not {change!r}.")
        name = next((each for each in fields if key(each) == key(name)), key(name))
        data[name] = _value(text.strip(), fields.get(name, {}))
    if components is not None:
        data["components"] = read_components(game, components)
    try:
        return tr.from_data(game.Options, data)
    except tr.DataError as error:
        raise Problem(f"The options do not suit {game.INFO.title}:\n{error}") from None


def described(game: tr.AnyGame, players: int | None, words: NullTranslations) -> Iterator[str]:
    """A few lines for each option that `--option` can set."""
    for name, field in _fields(game, players, words).items():
        if "object" in _types(field):
            continue
        yield f"{name}={_typed(field.get('default'))}  {field.get('title', '')}"
        yield from (f"    {line}" for line in (field.get("description"), *_values(field)) if line)


def _fields(
    game: tr.AnyGame, players: int | None = None, words: NullTranslations | None = None
) -> dict[str, Schema]:
    parts: Any = tr.schema(game, players, translations=words)["$defs"]
    return {
        name: {**parts.get(field.get("$ref", "").rpartition("/")[2], {}), **field}
        for name, field in parts["Options"].get("properties", {}).items()
    }


def _branches(field: Schema) -> Iterator[Schema]:
    yield field
    for each in (*field.get("anyOf", ()), *field.get("oneOf", ())):
        yield from _branches(each)


def _types(field: Schema) -> set[str]:
    named = [each.get("type", []) for each in _branches(field)]
    return {kind for kinds in named for kind in ([kinds] if isinstance(kinds, str) else kinds)}


def _values(field: Schema) -> Iterator[str]:
    for each in _branches(field):
        if "const" in each:
            yield f"{_typed(each['const'])}: {each.get('title', '')}".removesuffix(": ")
        elif "enum" in each and "oneOf" not in each and "anyOf" not in each:
            yield ", ".join(map(_typed, each["enum"]))
        elif abs(each.get("minimum", -(10**15))) < 10**15:
            most = each.get("maximum", 10**15)
            yield f"{each['minimum']}..{most if most < 10**15 else ''}"


def _typed(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(_typed, value))
    return value if isinstance(value, str) else "none" if value is None else json.dumps(value)


def _value(text: str, field: Schema) -> object:
    kinds = _types(field)
    if "null" in kinds and text.casefold() == "none":
        return None
    if "array" in kinds:
        item: Schema = next((each["items"] for each in _branches(field) if "items" in each), {})
        return [_value(part.strip(), item or {}) for part in text.split(",") if part.strip()]
    if kinds - {"null"} == {"string"}:
        return text
    if re.fullmatch(r"-?[0-9]{1,15}", text):
        return int(text)
    if re.fullmatch(r"-?[0-9]{0,15}\.[0-9]{1,15}", text):
        return float(text)
    return _WORDS.get(text.casefold(), text)
