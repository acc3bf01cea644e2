"""Taking a pair: a hero, an ally, or a bad guy and its treasure."""

import attrs

from tabletop_rules.core.seats import replaced
from tabletop_rules.games.quest_kids.pieces import Position, Tile
from tabletop_rules.games.quest_kids.reach import may_recruit
from tabletop_rules.games.quest_kids.state import (
    AllyTile,
    Positions,
    State,
    Table,
    Turn,
    box_of,
    make_state,
)


def after_flips(table: Table, turn: Turn, flipped: Positions) -> State:
    """The flips are complete, so take the pair among the face-up tiles, if there is one."""
    box = box_of(table)
    first_at: dict[Tile | None, Position] = {}
    for position in flipped:
        tile = table.layout[box.place[position]]
        if tile and tile in first_at and (tile not in box.heroes or may_recruit(table, turn.seat)):
            table = _take(table, turn.seat, tile, (first_at[tile], position))
            if tile in box.allies:
                turn = attrs.evolve(turn, gift=tile)
        first_at[tile] = position
    return make_state(table, turn, flipped, ())


def _take(table: Table, seat: int, tile: Tile, positions: Positions) -> Table:
    box, holding, pile = box_of(table), table.holdings[seat], table.pile
    if tile in box.heroes:
        holding = attrs.evolve(holding, heroes=(*holding.heroes, tile))
    elif tile in box.allies:
        holding = attrs.evolve(holding, allies=(*holding.allies, AllyTile(tile, starred=True)))
    else:
        icons = box.bad_guys[tile].treasure
        tokens, pile = holding.tokens + pile[:icons], pile[icons:]
        holding = attrs.evolve(holding, bad_guys=(*holding.bad_guys, tile), tokens=tokens)
    return attrs.evolve(
        table,
        layout=tuple([None if other == tile else other for other in table.layout]),
        tree_house=tuple([at for at in table.tree_house if at not in positions]),
        adventure=tuple([at for at in table.adventure if at not in positions]),
        pile=pile,
        holdings=replaced(table.holdings, seat, holding),
    )


def give(state: State, seat: int) -> State:
    """Hand over the starless tile of the ally pair just found."""
    assert state.turn.gift
    table, holding = state.table, state.table.holdings[seat]
    gift = AllyTile(state.turn.gift, starred=False)
    holding = attrs.evolve(holding, allies=(*holding.allies, gift))
    table = attrs.evolve(table, holdings=replaced(table.holdings, seat, holding))
    return make_state(table, attrs.evolve(state.turn, gift=None), state.flipped, ())
