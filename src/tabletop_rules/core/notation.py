"""Converters for the fields of moves, so that every move that exists can be written down."""

from tabletop_rules.core.checks import LARGEST, as_integer
from tabletop_rules.core.errors import NotationError
from tabletop_rules.core.text import read_id


def whole_number(number: int) -> int:
    value = as_integer(number)
    if value is None or abs(value) >= LARGEST:
        raise NotationError(number, ("a whole number",))
    return value


def piece_id(text: str) -> str:
    found = read_id(text)
    if found is None:
        raise NotationError(text, ("an id of letters, digits and hyphens",))
    return found
