"""The state, in layers by how often each changes, so that a move copies little."""

from collections.abc import Sequence
from typing import ClassVar, Final, Literal, TypeAlias

import attrs

from tabletop_rules.core.constructors import quick_constructor
from tabletop_rules.core.secrecy import Secret, state_summary

from .box import Box
from .options import INFO, Options
from .pieces import Character, Tile
from .places import Position, Positions

Phase: TypeAlias = Literal["flip", "give", "end", "over"]


@attrs.frozen
class AllyTile:
    """One tile of an ally pair. The finder's is `starred`; the gift is not."""

    ally: Tile
    starred: bool
    used: bool = False


@attrs.frozen
class Holding:
    """What lies in front of one seat."""

    heroes: tuple[Tile, ...] = ()
    allies: tuple[AllyTile, ...] = ()
    bad_guys: tuple[Tile, ...] = ()
    tokens: tuple[str, ...] = ()


Holdings: TypeAlias = Sequence[Holding]
"""By seat. Rules that read only these serve states, views and setups alike."""


@attrs.frozen(kw_only=True)
class Table:
    """What a turn without a pair, a power or a new tile leaves alone."""

    HOLDS_SECRETS: ClassVar[bool] = True

    options: Options
    seed: int = attrs.field(repr=False)
    groups: tuple[str, ...]
    layout: tuple[Tile | None, ...]  # Indexed by the box's `place`.
    tree_house: Positions  # Those that still hold a tile.
    adventure: Positions
    pile: tuple[str, ...]  # Top first.
    holdings: tuple[Holding, ...]
    seen: frozenset[Position] = frozenset()  # Flipped in an earlier turn.
    peeks: tuple[tuple[int, Position], ...] = ()  # Who looked where.


@attrs.frozen(kw_only=True)
class Turn:
    """Whose turn it is, and what allies have added to it."""

    seat: int
    gift: Tile | None = None
    peeked: Positions = ()
    extra_flip_used: bool = False
    extra_turns: int = 0


@attrs.frozen(repr=False)
class State(Secret):
    """A position, with every secret. Its fields are private: read it through `view`."""

    table: Table
    turn: Turn
    flipped: Positions  # This turn, taken or not.
    flippable: Positions  # Empty unless a flip is due.

    def _summary(self) -> str:
        return state_summary("Quest Kids", to_move(self), phase(self))


make_state: Final = quick_constructor(State)

PLAIN_TURNS: Final = tuple(Turn(seat=seat) for seat in range(INFO.players[-1]))
"""By seat, a turn to which no ally has added anything."""


def box_of(table: Table) -> Box:
    return table.options.components.box


def tile_at(table: Table, position: Position) -> Tile | None:
    return table.layout[box_of(table).place[position]]


def tiles_at(table: Table, positions: Positions) -> tuple[tuple[Position, Tile], ...]:
    """Each of the positions that still holds a tile, with that tile."""
    place = box_of(table).place
    return tuple([(at, tile) for at in positions if (tile := table.layout[place[at]])])


def face_up(state: State) -> tuple[tuple[Position, Tile], ...]:
    """This turn's flips, less any pair that has been taken."""
    return tiles_at(state.table, state.flipped)


def face_down(state: State) -> Positions:
    table = state.table
    return tuple([at for at in table.tree_house + table.adventure if at not in state.flipped])


def phase(state: State) -> Phase:
    if state.flippable:
        return "flip"
    if state.turn.gift:
        return "give"
    return "end" if state.table.tree_house or state.table.adventure else "over"


def to_move(state: State) -> int | None:
    """The seat to act; `None` when the game is over."""
    return None if phase(state) == "over" else state.turn.seat


def character_at(state: State, position: Position) -> Character:
    tile = tile_at(state.table, position)
    assert tile
    return box_of(state.table).characters[tile]
