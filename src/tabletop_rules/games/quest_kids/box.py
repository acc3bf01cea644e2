"""Read-only look-up tables for a component set, so that play need not search or allocate."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import TypeVar

import attrs

from tabletop_rules.core.names import PieceNames

from .moves import Flip, Peek, Trade
from .pieces import Ally, BadGuy, Character, Group, Hero, Tile, Token
from .places import Areas, Position, Positions, all_places, numbered_places
from .words.labels import token_name

Piece = TypeVar("Piece", bound=Character | Group | Token)


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Box:
    """Pieces by id. What a game can begin without is built when it is first asked for."""

    heroes: Mapping[Tile, Hero]
    allies: Mapping[Tile, Ally]
    bad_guys: Mapping[Tile, BadGuy]
    characters: Mapping[Tile, Character]  # All three kinds.
    groups: Mapping[str, Group]
    group_of: Mapping[Tile, str]
    tokens: Mapping[str, Token]  # Sorted by id.
    places: Areas[Positions]  # Of the largest game. A smaller one uses the first of each area.
    place: Mapping[Position, int]  # Numbered through all the areas.

    @cached_property
    def flip(self) -> Mapping[Position, Flip]:
        return MappingProxyType({position: Flip(position) for position in self.place})

    @cached_property
    def peek(self) -> Mapping[Position, Peek]:
        return MappingProxyType({position: Peek(position) for position in self.place})

    @cached_property
    def trade(self) -> Mapping[str, Trade]:
        return MappingProxyType({token: Trade(token) for token in self.tokens})

    @cached_property
    def token_names(self) -> PieceNames:
        return PieceNames(self.tokens, self.token_name, "a token")

    def token_name(self, id: str) -> str:
        token = self.tokens[id]
        return token_name(self.heroes[token.hero].name, token.item)

    def __reduce__(self) -> tuple[Callable[..., "Box"], tuple[object, ...]]:
        tables = (self.heroes, self.allies, self.groups, self.tokens)  # A proxy does not pickle.
        return box_for, tuple(tuple(table.values()) for table in tables)


def box_for(
    heroes: Sequence[Hero], allies: Sequence[Ally], groups: Sequence[Group], tokens: Sequence[Token]
) -> Box:
    bad_guys = [guy for group in groups for guy in group.bad_guys]
    characters: list[Character] = [*heroes, *allies, *bad_guys]
    places = numbered_places(tree_house_pairs=len(heroes) + len(allies), bad_guys=len(bad_guys))
    return Box(
        heroes=_by_id(heroes),
        allies=_by_id(allies),
        bad_guys=_by_id(bad_guys),
        characters=_by_id(characters),
        groups=_by_id(groups),
        group_of=MappingProxyType({guy.id: group.id for group in groups for guy in group.bad_guys}),
        tokens=_by_id(sorted(tokens, key=lambda token: token.id)),
        places=places,
        place=MappingProxyType({position: n for n, position in enumerate(all_places(places))}),
    )


def _by_id(pieces: Iterable[Piece]) -> Mapping[str, Piece]:
    return MappingProxyType({piece.id: piece for piece in pieces})
