"""Where tiles lie: the three areas of the table, and the positions in them."""

import re
from typing import Final, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from tabletop_rules.core.moves import NotationError
from tabletop_rules.core.text import words

T = TypeVar("T")

Position: TypeAlias = str
"""A place on the table: `T0`.. in the Tree House, `F0`.. in the Forest, `R0`.. by the River."""

Positions: TypeAlias = tuple[Position, ...]

TurnArea: TypeAlias = Literal["tree_house", "adventure"]
"""Where a turn is spent. An adventure spans the Forest and the River."""


class Areas(NamedTuple, Generic[T]):
    """One value for each area of the table."""

    tree_house: T
    forest: T
    river: T


_LETTERS: Final = Areas(tree_house="T", forest="F", river="R")
_TIDY: Final = re.compile(r"[TFR](0|[1-9][0-9]{0,8})")


def numbered_places(*, tree_house_pairs: int, bad_guys: int) -> Areas[Positions]:
    """A place for every tile. Each bad guy has one in the Forest and one by the River."""
    return Areas(
        tree_house=tuple([f"T{n}" for n in range(2 * tree_house_pairs)]),
        forest=tuple([f"F{n}" for n in range(bad_guys)]),
        river=tuple([f"R{n}" for n in range(bad_guys)]),
    )


def all_places(places: Areas[Positions]) -> Positions:
    return places.tree_house + places.forest + places.river


def for_area_of(position: Position, choices: Areas[T]) -> T:
    """The choice that belongs to this position's area."""
    return choices[_LETTERS.index(position[0])]


def turn_area(position: Position) -> TurnArea:
    return "tree_house" if position[0] == "T" else "adventure"


def table_order(position: Position) -> tuple[int, int]:
    """A sorting key: the Tree House, the Forest and the River, each by number."""
    return _LETTERS.index(position[0]), int(position[1:])


def read_position(text: str) -> Position:
    if type(text) is str and _TIDY.fullmatch(text):
        return text  # Most arrive tidy, and a save holds many.
    if found := re.fullmatch(r"([tfr])([0-9]{1,9})", "".join(words(text))):
        return f"{found[1].upper()}{int(found[2])}"
    raise NotationError(text, ("T0", "F0", "R0"))
