"""The JSON Schema of each type, with one definition for each class."""

import enum
import itertools
import re
from collections.abc import Mapping
from typing import Any, NewType, get_args

import attrs

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.text import shown
from tabletop_rules.data import shapes
from tabletop_rules.data.forms import TYPES, Form, Schema, merged, one_of_these, or_null
from tabletop_rules.data.shapes import is_a
from tabletop_rules.match import Snapshot

_TEXT = {"type": "string"}


class Definitions:
    """Gathers `$defs`. What is `given` to a game may leave out a key with a default."""

    def __init__(self, kinds: Mapping[str, Any], form: Form) -> None:
        self.found: dict[str, Schema] = {}
        self._kinds, self._form = dict(kinds), form

    def define(self, name: str, given: bool = False, where: str = "") -> Schema:
        """A reference to a named type, which is defined the first time."""
        if name not in self.found:
            self.found[name] = {}  # A class may hold itself.
            self.found[name] = self._written_out(self._kinds[name], given, where or name)
        return {"$ref": f"#/$defs/{name}"}

    def _of(self, kind: Any, given: bool, where: str) -> Schema:
        if not (shapes.is_record(kind) or shapes.is_notated(kind) or shapes.is_alias(kind)):
            return self._written_out(kind, given, where)
        if kind in self._kinds["Options"].__mro__:  # A variant's views hold the variant's options.
            kind = self._kinds["Options"]
        name = next((name for name, known in self._kinds.items() if known == kind), None)
        if name is None:
            stem = re.sub(r"\W", "_", shapes.class_of(kind).__name__, flags=re.ASCII)
            names = (f"{stem}{n if n > 1 else ''}" for n in itertools.count(1))
            name = next(each for each in names if each not in self._kinds)
            self._kinds[name] = kind
        return self.define(name, given, where)

    def _written_out(self, kind: Any, given: bool, where: str) -> Schema:
        found = self._derived(kind, given, where)
        says_more = isinstance(kind, type) and hasattr(kind, "data_schema")
        return merged(found, kind.data_schema()) if says_more else found

    def _derived(self, kind: Any, given: bool, where: str) -> Schema:
        if is_a(kind, object) and shapes.holds_secrets(shapes.class_of(kind)):
            raise SetupError(where, f"is a {kind.__name__}, which holds secrets")
        if kind in (object, Any):
            return {}
        if isinstance(kind, NewType):
            return self._of(kind.__supertype__, given, where)
        if shapes.is_alias(kind):
            return self._of(kind.__value__, given, where)
        if shapes.is_union(kind):
            return self._union(kind, given, where)
        if shapes.is_choice(kind):
            return one_of_these([member for _, member in shapes.choices(kind)])
        if shapes.is_notated(kind):
            return dict(_TEXT)
        if shapes.is_record(kind):
            return self._record(kind, given)
        for cls, name in {enum.Flag: "integer", **TYPES}.items():
            if is_a(kind, cls):
                return {"type": name}
        return self._container(tuple[int, ...] if kind is range else kind, given, where)

    def _union(self, kind: Any, given: bool, where: str) -> Schema:
        kinds = shapes.members(kind)
        parts: list[Schema] = []
        for each in kinds:  # Many classes of move are all just text, and need no names.
            inline = len(kinds) > 1 and shapes.is_notated(each)
            part = (self._written_out if inline else self._of)(each, given, where)
            parts += [part] * (part not in parts)
        found: Schema = parts[0] if len(parts) == 1 else {"anyOf": parts}
        return or_null(found) if len(kinds) < len(get_args(kind)) else found

    def _container(self, kind: Any, given: bool, where: str) -> Schema:
        if row := shapes.row(kind):
            places = [self._of(each, given, where) for each in row]
            size = {"minItems": len(row), "maxItems": len(row)}
            return {"type": "array", "prefixItems": places, **size}
        if collection := shapes.collection(kind):
            cls, item = collection
            found: Schema = {"type": "array", "items": self._of(item, given, where)}
            if given and item == shapes.PAIR:
                return {"anyOf": [found, self._of(dict[str, str], given, where)]}
            return {**found, "uniqueItems": True} if cls in (set, frozenset) else found
        if mapping := shapes.mapping(kind):
            keys, values = (self._of(each, given, where) for each in mapping)
            return {"type": "object", **_keys(keys), "additionalProperties": values}
        name = getattr(kind, "__name__", shown(kind))
        raise SetupError(where, f"is annotated as {name}, which has no shape as data")

    def _record(self, kind: Any, given: bool) -> Schema:
        cls, properties = shapes.class_of(kind), {}
        fields = shapes.typed_fields(kind, untyped=None)
        for field in fields:
            where = f"{cls.__name__}.{field.name}"
            if field.type is None:
                raise SetupError(where, "needs an annotation, to have a schema")
            properties[field.name] = self._of(field.type, given, where)
        if is_a(kind, Snapshot):
            properties["legal_moves"]["items"] = self._notation(get_args(kind)[1])
        if shapes.is_event(kind):
            properties = _event(kind, properties)
        optional = {
            f.name for f in fields if given and (f.default is not attrs.NOTHING or not f.init)
        }
        optional.update(shapes.constants_of(kind))
        found = {
            "type": "object",
            "properties": properties,
            "required": [name for name in properties if name not in optional],
            "additionalProperties": False,
        }
        return self._form.filled(cls, found, kind == self._kinds["Options"]) if given else found

    def _notation(self, move: Any) -> Schema:
        """A snapshot gives moves as text, even if their class has no `parse`."""
        notated = all(
            map(shapes.is_notated, shapes.members(move) if shapes.is_union(move) else [move])
        )
        return self.define("Move") if notated else dict(_TEXT)


def _event(kind: Any, properties: Mapping[str, Schema]) -> dict[str, Schema]:
    tag = {**_TEXT, "const": shapes.plain(shapes.tag(kind))} if shapes.tag(kind) else dict(_TEXT)
    found = {"kind": tag, **properties}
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
