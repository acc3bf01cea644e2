"""`schema`: the JSON Schema of a game's data, from its annotations and its options."""

import enum
import itertools
import re
from collections.abc import Mapping, Sequence
from types import NoneType
from typing import Any, Final, TypeAlias

import attrs

from tabletop_rules.core import annotations
from tabletop_rules.core.annotations import class_of, is_a, is_record
from tabletop_rules.core.checks import check_game_object, check_players
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.narrating import voice_of
from tabletop_rules.core.options import Declaration, declarations
from tabletop_rules.core.phrases import Translations, Voice
from tabletop_rules.core.protocol import AnyGame, Outcome, Snapshot
from tabletop_rules.core.text import plain, shown
from tabletop_rules.data import errors, shapes
from tabletop_rules.data.writing import to_data

Schema: TypeAlias = dict[str, Any]

_TEXT: Final = {"type": "string"}
_TYPES: Final = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}


def schema(
    game: AnyGame, players: int | None = None, *, translations: Translations | None = None
) -> Schema:
    """One JSON Schema (2020-12) for the game's data. Options get their bounds for these players."""
    check_game_object(game)
    players = None if players is None else check_players(game.INFO, players)
    voice = voice_of(None, translations)
    given = {name: getattr(game, name, None) for name in ("Options", "Setup", "Components")}
    if given["Components"] is None:
        del given["Components"]
    move, view = _own_type(game, "Move", "parse_move"), _own_type(game, "View", "view")
    sent = {
        "Move": move,
        "View": view,
        "Snapshot": Snapshot[view, move],  # type: ignore[valid-type]
        "Event": _own_type(game, "Event", "events"),
        "Outcome": Outcome,
        "Error": errors.ErrorData,
    }
    definitions = _Definitions({**given, **sent}, players, voice)
    named = [definitions.define(name, given=name in given) for name in (*given, *sent)]
    lists = [{"type": "array", "items": definitions.define(name)} for name in ("Move", "Event")]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": voice.say(game.INFO.title),
        "anyOf": named + lists,
        "$defs": definitions.found,
    }


def _own_type(game: AnyGame, name: str, function: str) -> Any:
    """What the function returns; failing that, the game's member of this name."""
    returned = annotations.returned(getattr(game, function, None))
    if name == "Event":
        _, returned = annotations.collection(returned) or (None, object)
    for kind in (returned, annotations.resolved(getattr(game, name, object))):
        if all(_is_precise(each, name) for each in annotations.members(kind)):
            return kind
    why = f"needs a return annotation that names the game's own {name.lower()} classes"
    raise SetupError(f"game.{function}", why)


def _is_precise(kind: Any, name: str) -> bool:
    """A protocol, or the base class of a game's events, does not tell their fields."""
    if name == "Move":
        return kind not in (NoneType, object)
    return is_record(kind) and (name != "Event" or shapes.is_event(kind))


class _Definitions:
    """Gathers `$defs`. What is `given` to a game may leave out a key with a default."""

    def __init__(self, kinds: dict[str, Any], players: int | None, voice: Voice) -> None:
        self.found: dict[str, Schema] = {}
        self._kinds, self._players, self._voice = kinds, players, voice

    def define(self, name: str, given: bool = False, where: str = "") -> Schema:
        """A reference to a named type, which is defined the first time."""
        if name not in self.found:
            self.found[name] = {}  # A class may hold itself.
            self.found[name] = self._written_out(self._kinds[name], given, where or name)
        return {"$ref": f"#/$defs/{name}"}

    def _of(self, kind: Any, given: bool, where: str) -> Schema:
        named = (is_record, shapes.is_notated, annotations.is_typed_dict, annotations.is_alias)
        if not any(test(kind) for test in named):
            return self._written_out(kind, given, where)
        if kind in self._kinds["Options"].__mro__:  # A variant's views hold the variant's options.
            kind = self._kinds["Options"]
        name = next((name for name, known in self._kinds.items() if known == kind), None)
        if name is None:
            stem = re.sub(r"\W", "_", class_of(kind).__name__, flags=re.ASCII)
            names = (f"{stem}{n if n > 1 else ''}" for n in itertools.count(1))
            name = next(each for each in names if each not in self._kinds)
            self._kinds[name] = kind
        return self.define(name, given, where)

    def _written_out(self, kind: Any, given: bool, where: str) -> Schema:
        found = self._derived(kind, given, where)
        says_more = isinstance(kind, type) and hasattr(kind, "data_schema")
        return _merged(found, kind.data_schema()) if says_more else found

    def _derived(self, kind: Any, given: bool, where: str) -> Schema:
        if is_a(kind, object) and shapes.holds_secrets(class_of(kind)):
            raise SetupError(where, f"is a {kind.__name__}, which holds secrets")
        if kind is object:
            return {}
        if annotations.is_alias(kind):
            return self._of(annotations.resolved(kind), given, where)
        if annotations.is_union(kind):
            return self._union(kind, given, where)
        if annotations.choices(kind) and not is_a(kind, enum.Flag):
            return _one_of(annotations.choices(kind))
        if shapes.is_notated(kind):
            return dict(_TEXT)
        if is_record(kind) or annotations.is_typed_dict(kind):
            return self._record(kind, given)
        for cls, name in {enum.Flag: "integer", **_TYPES}.items():
            if is_a(kind, cls):
                return {"type": name}
        return self._container(tuple[int, ...] if kind is range else kind, given, where)

    def _union(self, kind: Any, given: bool, where: str) -> Schema:
        kinds = annotations.members(kind)
        parts: list[Schema] = []
        for each in kinds:  # Many classes of move are all just text, and need no names.
            inline = len(kinds) > 1 and shapes.is_notated(each)
            part = (self._written_out if inline else self._of)(each, given, where)
            if part not in parts:
                parts.append(part)
        found: Schema = parts[0] if len(parts) == 1 else {"anyOf": parts}
        return _or_null(found) if annotations.is_optional(kind) else found

    def _container(self, kind: Any, given: bool, where: str) -> Schema:
        if (row := annotations.row(kind)) is not None:
            places = {"prefixItems": [self._of(each, given, where) for each in row]} if row else {}
            return {"type": "array", **places, "minItems": len(row), "maxItems": len(row)}
        if collection := annotations.collection(kind):
            cls, item = collection
            found: Schema = {"type": "array", "items": self._of(item, given, where)}
            if given and item == shapes.PAIR:
                return {"anyOf": [found, self._of(dict[str, str], given, where)]}
            return {**found, "uniqueItems": True} if cls in (set, frozenset) else found
        if mapping := annotations.mapping(kind):
            keys, values = (self._of(each, given, where) for each in mapping)
            return {"type": "object", **_keys(keys), "additionalProperties": values}
        name = getattr(kind, "__name__", shown(kind))
        raise SetupError(where, f"is annotated as {name}, which has no shape as data")

    def _record(self, kind: Any, given: bool) -> Schema:
        cls, properties = class_of(kind), {}
        fields = shapes.data_fields(kind, untyped=None)
        for field in fields:
            where = f"{cls.__name__}.{field.name}"
            if field.type is None:
                raise SetupError(where, "needs an annotation, to have a schema")
            properties[field.name] = self._of(field.type, given, where)
        if is_a(kind, Snapshot):
            properties["legal_moves"]["items"] = self._notation()
        if shapes.is_event(kind):
            properties = _event(kind, properties)
        optional = set(shapes.constants_of(kind))
        if given or annotations.is_typed_dict(kind):
            optional.update(f.name for f in fields if f.default is not attrs.NOTHING or not f.init)
        found = {
            "type": "object",
            "properties": properties,
            "required": [name for name in properties if name not in optional],
            "additionalProperties": False,
        }
        return self._form(cls, found) if given else found

    def _notation(self) -> Schema:
        """A snapshot gives moves as text, even if their class has no `parse`."""
        notated = all(map(shapes.is_notated, annotations.members(self._kinds["Move"])))
        return self.define("Move") if notated else dict(_TEXT)

    def _form(self, cls: type, record: Schema) -> Schema:
        """A record's schema, with what a form needs of each option or other declared field."""
        known = {each.name: each for each in declarations(cls)}
        properties, rules = record["properties"], []
        for name, option in known.items():
            if name in properties and (option.declared or cls is self._kinds["Options"]):
                default = _default(cls, option)
                properties[name] = self._option(option, properties[name], default)
                if option.only_with and default:
                    rules.append(_only_with(option, default["default"], known))
        return {**record, "allOf": rules} if rules else record

    def _option(self, option: Declaration, schema: Schema, default: Schema) -> Schema:
        title = self._voice.say(option.title) or _readable(option.name)
        if option.choices:
            choices = [*option.choices, *[None] * option.optional]
            titled = [{"const": to_data(c), "title": self._title(option, c)} for c in choices]
            schema = {**_one_of(choices), "oneOf": titled}
        elif option.declared:
            _bound(schema, *option.bounds(self._players))
        found = {"title": title, "description": self._voice.say(option.help), **schema, **default}
        return {**found, "x-only-with": to_data(option.only_with)} if option.only_with else found

    def _title(self, option: Declaration, choice: object) -> str:
        if choice in option.titles:
            return self._voice.say(option.titles[choice])
        return _readable(choice.name.lower() if isinstance(choice, enum.Enum) else str(choice))


def _event(kind: Any, properties: Mapping[str, Schema]) -> dict[str, Schema]:
    tag = shapes.tag(kind)
    found = {"kind": {**_TEXT, "const": plain(tag)} if tag else dict(_TEXT), **properties}
    found.setdefault("reveals", {"type": "boolean"})
    found.setdefault("text", dict(_TEXT))
    return found


def _keys(keys: Schema) -> Schema:
    """What a mapping's keys may be, given that numbers among them are written as text."""
    if "enum" in keys:
        return {"propertyNames": {"enum": list(map(str, keys["enum"]))}}
    if keys.get("type") == "integer":
        return {"propertyNames": {"pattern": f"^({shapes.NUMBER_KEY})$"}}
    return {"propertyNames": keys} if "$ref" in keys else {}


def _readable(name: str) -> str:
    return (name[:1].upper() + name[1:]).replace("_", " ")


def _default(cls: type, option: Declaration) -> Schema:
    if option.default is not attrs.NOTHING and not hasattr(option.default, "factory"):
        return {"default": to_data(option.default)}
    try:
        return {"default": to_data(getattr(cls(), option.name))}
    except TypeError:  # Some field must be given.
        return {}


def _bound(schema: Schema, low: float, high: float) -> None:
    """The bounds of a list of numbers are those of each."""
    types = schema.get("type", [])
    if "integer" in types or "number" in types:
        schema.update(minimum=low, maximum=high)
    elif "items" in schema:
        _bound(schema["items"], low, high)


def _only_with(option: Declaration, default: object, known: Mapping[str, Declaration]) -> Schema:
    partners = option.only_with.items()
    return {
        "if": {"properties": {option.name: {"not": {"const": default}}}, "required": [option.name]},
        "then": {
            "properties": {name: {"const": to_data(value)} for name, value in partners},
            "required": [name for name, value in partners if known[name].default != value],
        },
    }


def _one_of(choices: Sequence[object]) -> Schema:
    values = [to_data(each) for each in choices]
    types = list(dict.fromkeys(_TYPES.get(type(value)) for value in values))
    if None in types or not types:
        return {"enum": values}
    return {"type": types[0] if len(types) == 1 else types, "enum": values}


def _or_null(schema: Schema) -> Schema:
    if "enum" in schema:
        return {**schema, **_one_of([*schema["enum"], None])}
    if isinstance(schema.get("type"), str):
        return {**schema, "type": [schema["type"], "null"]}
    return {
        "anyOf": [*(schema["anyOf"] if list(schema) == ["anyOf"] else [schema]), {"type": "null"}]
    }


def _merged(schema: Schema, more: Mapping[str, Any]) -> Schema:
    """With more keywords. Tables are merged key by key, and `allOf` grows."""
    found = dict(schema)
    for key, value in more.items():
        if isinstance(value, Mapping) and isinstance(found.get(key), dict):
            found[key] = _merged(found[key], value)
        else:
            data: Any = to_data(value)
            found[key] = found.get(key, []) + data if key == "allOf" else data
    return found
