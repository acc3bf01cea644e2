"""Reading an attrs object and a dataclass alike."""

import dataclasses
from typing import Any

import attrs


def is_record(value: object) -> bool:
    return attrs.has(type(value)) or dataclasses.is_dataclass(type(value))


def fields_of(record: Any) -> dict[str, object]:
    fields = attrs.fields if attrs.has(type(record)) else dataclasses.fields
    return {field.name: getattr(record, field.name) for field in fields(type(record))}
