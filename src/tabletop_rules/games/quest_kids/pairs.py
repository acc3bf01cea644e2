"""Taking a pair: recruiting a hero, gaining an ally, or scaring away a bad guy for treasure."""

from collections.abc import Iterable
from typing import NamedTuple

import attrs

from tabletop_rules.core.seats import replaced

from .box import Box
from .pieces import Ally, BadGuy, Character, Hero, Tile
from .places import Position, Positions
from .reach import may_recruit
from .state import AllyTile, Holdings, State, Table, Turn, box_of, make_state


class Pair(NamedTuple):
    character: Character
    positions: Positions


def may_take(character: Character, holdings: Holdings, seat: int) -> bool:
    return not isinstance(character, Hero) or may_recruit(holdings, seat)


def matching_pair(table: Table, seat: int, flipped: Positions) -> Pair | None:
    """The face-up pair that the seat may take. A turn never shows two at once."""
    box = box_of(table)
    layout, place = table.layout, box.place
    first_at: dict[Tile | None, Position] = {}
    for position in flipped:
        tile = layout[place[position]]
        if tile in first_at and tile and may_take(box.characters[tile], table.holdings, seat):
            return Pair(box.characters[tile], positions=(first_at[tile], position))
        first_at[tile] = position
    return None


def take_any_pair(table: Table, turn: Turn, flipped: Positions) -> State:
    """The state once the flips are complete."""
    if pair := matching_pair(table, turn.seat, flipped):
        table, turn = _take(table, turn, pair)
    return make_state(table, turn, flipped, flippable=())


def _take(table: Table, turn: Turn, pair: Pair) -> tuple[Table, Turn]:
    holding, pile, tile = table.holdings[turn.seat], table.pile, pair.character.id
    match pair.character:
        case Hero():
            holding = attrs.evolve(holding, heroes=(*holding.heroes, tile))
        case Ally():  # The finder keeps the tile with stars, and must give the other away.
            holding = attrs.evolve(holding, allies=(*holding.allies, AllyTile(tile, starred=True)))
            turn = attrs.evolve(turn, gift=tile)
        case BadGuy():
            due = treasure_for([tile], box_of(table))
            tokens, pile = holding.tokens + pile[:due], pile[due:]
            holding = attrs.evolve(holding, bad_guys=(*holding.bad_guys, tile), tokens=tokens)
    table = attrs.evolve(
        table,
        layout=tuple([None if other == tile else other for other in table.layout]),
        tree_house=tuple([at for at in table.tree_house if at not in pair.positions]),
        adventure=tuple([at for at in table.adventure if at not in pair.positions]),
        pile=pile,
        holdings=replaced(table.holdings, turn.seat, holding),
    )
    return table, turn


def treasure_for(bad_guys: Iterable[Tile], box: Box) -> int:
    """A token for each treasure icon."""
    return sum([box.bad_guys[guy].treasure for guy in bad_guys])


def may_receive_gift(seat: int, *, finder: int) -> bool:
    """The starless tile goes to any other player."""
    return seat != finder


def give(state: State, seat: int) -> State:
    """Hand over the starless tile of the ally pair just found."""
    assert state.turn.gift
    table, holding = state.table, state.table.holdings[seat]
    gift = AllyTile(state.turn.gift, starred=False)
    holding = attrs.evolve(holding, allies=(*holding.allies, gift))
    table = attrs.evolve(table, holdings=replaced(table.holdings, seat, holding))
    return make_state(table, attrs.evolve(state.turn, gift=None), state.flipped, flippable=())
