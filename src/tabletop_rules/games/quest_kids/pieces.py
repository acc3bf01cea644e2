"""Tiles, tokens and modes. `Components` checks and tidies their fields."""

from collections.abc import Sequence
from typing import ClassVar, Literal, TypeAlias

import attrs

from tabletop_rules.core.faults import set_frozen

from .moves import Power

Tile: TypeAlias = str
"""A tile in play is its character's id, the same for both tiles of a pair."""

Role: TypeAlias = Literal["hero", "ally", "bad_guy"]
ModeName: TypeAlias = Literal["shortest", "longer", "longest"]


@attrs.frozen(kw_only=True)
class Hero:
    """A pair of Tree House tiles."""

    role: ClassVar[Role] = "hero"
    name: str
    stars: int
    id: Tile = ""


@attrs.frozen(kw_only=True)
class Ally:
    """A pair of Tree House tiles. Each has the power once, and only one has the stars."""

    role: ClassVar[Role] = "ally"
    name: str
    power: Power
    stars: int
    id: Tile = ""


@attrs.frozen(kw_only=True)
class BadGuy:
    """One Forest tile and one River tile, which bring `treasure` tokens."""

    role: ClassVar[Role] = "bad_guy"
    name: str
    treasure: int
    id: Tile = ""


Character: TypeAlias = Hero | Ally | BadGuy


@attrs.frozen(kw_only=True)
class Group:
    """Bad guys that are in or out of a game together."""

    name: str
    bad_guys: Sequence[BadGuy]
    id: str = ""

    def __attrs_post_init__(self) -> None:
        set_frozen(self, bad_guys=_list_as_tuple(self.bad_guys))


@attrs.frozen(kw_only=True)
class Token:
    """A treasure worth `stars`, or `hero_stars` to whoever has its hero."""

    item: str
    hero: Tile
    stars: int
    hero_stars: int
    id: str = ""


@attrs.frozen(kw_only=True)
class Mode:
    """How many groups a mode uses, and the items that it plays `without`."""

    name: ModeName
    groups: int
    without: Sequence[str] = ()

    def __attrs_post_init__(self) -> None:
        set_frozen(self, without=_list_as_tuple(self.without))


def _list_as_tuple(items: object) -> object:
    return tuple(items) if isinstance(items, list) else items
