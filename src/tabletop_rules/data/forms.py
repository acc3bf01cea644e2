"""What a schema says of options, so that a form can be built from it alone."""

import enum
from collections.abc import Mapping, Sequence
from typing import Any, Final, TypeAlias

import attrs

from tabletop_rules.core.options import Declaration, declarations
from tabletop_rules.core.phrases import Voice
from tabletop_rules.data.writing import to_data

Schema: TypeAlias = dict[str, Any]

TYPES: Final = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}


@attrs.frozen
class Form:
    players: int | None
    voice: Voice

    def filled(self, cls: type, record: Schema, is_options: bool) -> Schema:
        """A record's schema, with what is declared of its fields. Every option gets a title."""
        known = {each.name: each for each in declarations(cls)}
        properties, rules = record["properties"], []
        for name, option in known.items():
            if name in properties and (option.declared or is_options):
                properties[name] = self._field(option, properties[name], _default(cls, option))
                if option.only_with and option.default is None:
                    rules.append(_only_with(option, known))
        return {**record, "allOf": rules} if rules else record

    def _field(self, option: Declaration, schema: Schema, default: Schema) -> Schema:
        title = self.voice.say(option.title) or _readable(option.name)
        if option.choices:
            choices = [*option.choices, *[None] * option.optional]
            titled = [{"const": to_data(c), "title": self._title(option, c)} for c in choices]
            schema = {**one_of_these(choices), "oneOf": titled}
        elif option.declared:
            _bound(schema, *option.bounds(self.players))
        found = {"title": title, "description": self.voice.say(option.help), **schema, **default}
        return {**found, "x-only-with": to_data(option.only_with)} if option.only_with else found

    def _title(self, option: Declaration, choice: object) -> str:
        if choice in option.titles:
            return self.voice.say(option.titles[choice])
        return _readable(choice.name.lower() if isinstance(choice, enum.Enum) else str(choice))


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


def _only_with(option: Declaration, known: Mapping[str, Declaration]) -> Schema:
    partners = option.only_with.items()
    return {
        "if": {"properties": {option.name: {"not": {"type": "null"}}}, "required": [option.name]},
        "then": {
            "properties": {name: {"const": to_data(value)} for name, value in partners},
            "required": [name for name, value in partners if known[name].default != value],
        },
    }


def one_of_these(choices: Sequence[object]) -> Schema:
    values = [to_data(each) for each in choices]
    types = list(dict.fromkeys(TYPES.get(type(value)) for value in values))
    if None in types or not types:
        return {"enum": values}
    return {"type": types[0] if len(types) == 1 else types, "enum": values}


def or_null(schema: Schema) -> Schema:
    if "enum" in schema:
        return {**schema, **one_of_these([*schema["enum"], None])}
    if isinstance(schema.get("type"), str):
        return {**schema, "type": [schema["type"], "null"]}
    return {
        "anyOf": [*(schema["anyOf"] if list(schema) == ["anyOf"] else [schema]), {"type": "null"}]
    }


def merged(schema: Schema, more: Mapping[str, Any]) -> Schema:
    """With more keywords. Tables are merged key by key, and `allOf` grows."""
    found = dict(schema)
    for key, value in more.items():
        if isinstance(value, Mapping) and isinstance(found.get(key), dict):
            found[key] = merged(found[key], value)
        else:
            data: Any = to_data(value)
            found[key] = found.get(key, []) + data if key == "allOf" else data
    return found
