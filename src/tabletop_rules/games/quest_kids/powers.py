"""The allies' powers. Each tile works once."""

from typing import Final

import attrs

from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.seats import replaced
from tabletop_rules.games.quest_kids.moves import ExtraFlip, ExtraTurn, Peek, Trade, Use
from tabletop_rules.games.quest_kids.pieces import Power
from tabletop_rules.games.quest_kids.reach import next_flips
from tabletop_rules.games.quest_kids.state import State, Table, box_of, make_state

_FIRST_TRADE_COUNTER: Final = 5  # Setting up uses those before it.


def unused_tile(state: State, power: Power) -> int | None:
    """The place, among the mover's allies, of the first that still has this power."""
    allies = box_of(state.table).allies
    for place, tile in enumerate(state.table.holdings[state.turn.seat].allies):
        if not tile.used and allies[tile.ally].power == power:
            return place
    return None


def use(state: State, move: Use) -> State:
    table, turn, flippable = _spend(state, move.power), state.turn, state.flippable
    match move:
        case Peek(position):
            table = attrs.evolve(table, peeks=(*table.peeks, (turn.seat, position)))
            turn = attrs.evolve(turn, peeked=tuple(dict.fromkeys((*turn.peeked, position))))
        case ExtraFlip():
            turn, flippable = attrs.evolve(turn, extra_flip_used=True), next_flips(state)
        case ExtraTurn():
            turn = attrs.evolve(turn, extra_turns=turn.extra_turns + 1)
        case Trade(token):
            table = _trade(table, turn.seat, token)
    return make_state(table, turn, state.flipped, flippable)


def _spend(state: State, power: Power) -> Table:
    table, seat, place = state.table, state.turn.seat, unused_tile(state, power)
    assert place is not None
    holding = table.holdings[seat]
    allies = replaced(holding.allies, place, attrs.evolve(holding.allies[place], used=True))
    holding = attrs.evolve(holding, allies=allies)
    return attrs.evolve(table, holdings=replaced(table.holdings, seat, holding))


def _trade(table: Table, seat: int, token: str) -> Table:
    holding = table.holdings[seat]
    tokens = (*(kept for kept in holding.tokens if kept != token), table.pile[0])
    # Every trade spends an ally, so the number spent gives each shuffle its own counter.
    spent = sum(tile.used for each in table.holdings for tile in each.allies)
    return attrs.evolve(
        table,
        pile=shuffled(
            sorted((*table.pile[1:], token)), table.seed, _FIRST_TRADE_COUNTER + spent - 1
        ),
        holdings=replaced(table.holdings, seat, attrs.evolve(holding, tokens=tokens)),
    )
