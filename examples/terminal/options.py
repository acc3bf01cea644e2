"""A game's options as a command line gives them. All that is known of them is in the schema."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from gettext import NullTranslations
from typing import Any

import tabletop_rules as tr
from examples.command_line import Problem, key, read_file

Schema = dict[str, Any]

_WORDS = {"true": True, "yes": True, "false": False, "no": False, "none": None}


def read_options(game: tr.AnyGame, changes: Iterable[str], components: str | None = None) -> Any:
    """The game's `Options`, from texts such as `target=200`. A later change beats an earlier."""
    fields = _known_fields(game)
    data = dict(_read(change, fields) for change in changes)
    if components is not None:
        data["components"] = read_components(game, components)
    try:
        return tr.from_data(game.Options, data)
    except tr.DataError as error:
        raise Problem(f"The options do not suit {game.INFO.title}:\n{error}") from None


def in_effect(game: tr.AnyGame, changes: Sequence[str]) -> list[str]:
    """The changes, less those to an option that has no effect beside the others."""
    fields = _known_fields(game)
    defaults = {name: field.get("default") for name, field in fields.items()}
    values = defaults | dict(_read(change, fields) for change in changes)

    def counts(change: str) -> bool:
        name, _ = _read(change, fields)
        partners = fields.get(name, {}).get("x-only-with", {})
        return all(_same(values[other], due) for other, due in partners.items())

    kept = list(filter(counts, changes))
    # An option that goes back to its default may leave yet another without effect.
    return kept if len(kept) == len(changes) else in_effect(game, kept)


def _same(given: object, due: object) -> bool:
    """The library reads a choice in any case, and with any marks between its words."""
    return (
        key(given) == key(due) if isinstance(given, str) and isinstance(due, str) else given == due
    )


def _read(change: str, fields: dict[str, Schema]) -> tuple[str, object]:
    name, equals, text = change.partition("=")
    if not equals:
        raise Problem(f"Write an option as NAME=VALUE, such as target=200, not {change!r}.")
    name = next((each for each in fields if key(each) == key(name)), key(name))
    return name, _value(text.strip(), fields.get(name, {}))


def described(game: tr.AnyGame, players: int | None, words: NullTranslations) -> Iterator[str]:
    """A few lines for each option that `--option` can set."""
    for name, field in _fields(game, players, words).items():
        if "object" in _types(field):
            continue
        yield f"{name}={_typed(field.get('default'))}  {field.get('title', '')}"
        yield from (f"    {line}" for line in (field.get("description"), *_values(field)) if line)
        if partners := field.get("x-only-with"):
            others = [f"{other}={_typed(due)}" for other, due in partners.items()]
            only = tr.say("Only with {others}.", others=others)
            yield f"    {tr.narrate(only, translations=words)}"


def _known_fields(game: tr.AnyGame) -> dict[str, Schema]:
    with suppress(tr.SetupError):  # A game without annotations has no schema, and still plays.
        return _fields(game)
    return {}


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


def read_components(game: tr.AnyGame, name: str) -> object:
    """The file's data, once it is known to describe a set for this game."""
    stock = getattr(game.Options(), "components", None)
    if stock is None:
        raise Problem(f"{game.INFO.title} takes no components file: its cards are fixed.")
    try:
        data = tomllib.loads(read_file(name))
        tr.from_data(type(stock), data)
    except tr.DataError as error:
        faults = "\n".join(_named(fault, data) for fault in error.faults)
        raise Problem(f"{name} is not a set for {game.INFO.title}:\n{faults}") from None
    except (ValueError, RecursionError) as error:
        hint = "Look there and on the line above, for a missing comma, quote or bracket."
        raise Problem(f"{name} is not valid TOML: {error}. {hint}") from None
    return data


def _named(fault: tr.Fault, data: dict[str, Any]) -> str:
    """With the card's name, so that nobody has to count to `experiences[54]`."""
    if found := re.match(r"(\w+)\[(\d+)\]", fault.where):
        match data[found[1]][int(found[2])]:
            case {"name": str(name)}:
                return f"{fault} (in {name[:60]!r})"
    return str(fault)
