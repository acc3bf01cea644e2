"""The allies' powers: when each may be used, and what it does."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, assert_never

import attrs

from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.seats import replaced
from tabletop_rules.games.quest_kids import shuffles
from tabletop_rules.games.quest_kids.box import Box
from tabletop_rules.games.quest_kids.moves import (
    EXTRA_FLIP,
    EXTRA_TURN,
    ExtraFlip,
    ExtraTurn,
    Peek,
    Trade,
    Use,
)
from tabletop_rules.games.quest_kids.options import Options, places_in_play, tokens_in_play
from tabletop_rules.games.quest_kids.pieces import Power
from tabletop_rules.games.quest_kids.places import all_places
from tabletop_rules.games.quest_kids.reach import face_down_within_reach, next_flips
from tabletop_rules.games.quest_kids.state import (
    AllyTile,
    Holding,
    PastPeek,
    State,
    Table,
    box_of,
    make_state,
)

ExtraFlipObstacle: TypeAlias = Literal["had_one", "too_early", "no_tile"]


def unused_allies(holding: Holding) -> tuple[AllyTile, ...]:
    """Each ally tile works once."""
    unused: tuple[AllyTile, ...] = ()
    for tile in holding.allies:  # Every listing comes here, and a loop is quicker.
        if not tile.used:
            unused += (tile,)
    return unused


def with_power(power: Power, tiles: Sequence[AllyTile], box: Box) -> list[AllyTile]:
    return [tile for tile in tiles if box.allies[tile.ally].power == power]


def all_uses(power: Power, options: Options) -> Sequence[Use]:
    """Every move that a power can ever offer."""
    box = options.components.box
    match power:
        case "peek":
            return [box.peek[position] for position in all_places(places_in_play(options))]
        case "extra-flip":
            return [EXTRA_FLIP]
        case "extra-turn":
            return [EXTRA_TURN]
        case "trade":
            return [box.trade[token] for token in tokens_in_play(options)]
        case _:
            assert_never(power)


def legal_uses(power: Power, state: State) -> Sequence[Use]:
    """The moves that a power offers now, to a mover who has it."""
    match power:
        case "peek":
            peek = box_of(state.table).peek
            return [peek[position] for position in face_down_within_reach(state)]
        case "extra-flip":
            return [] if extra_flip_obstacle(state) else [EXTRA_FLIP]
        case "extra-turn":
            return [EXTRA_TURN]
        case "trade":
            trade, held = box_of(state.table).trade, state.table.holdings[state.turn.seat].tokens
            return [trade[token] for token in sorted(held)] if state.table.pile else []
        case _:
            assert_never(power)


def extra_flip_obstacle(state: State) -> ExtraFlipObstacle | None:
    """An extra flip comes once a turn, after the usual flips, and needs a tile to flip."""
    if state.turn.extra_flip_used:
        return "had_one"
    if state.flippable:
        return "too_early"
    return None if next_flips(state) else "no_tile"


def use(state: State, move: Use) -> State:
    table, turn, flippable = state.table, state.turn, state.flippable
    match move:
        case Peek(position):
            table = attrs.evolve(table, peeks=(*table.peeks, PastPeek(turn.seat, position)))
            turn = attrs.evolve(turn, peeked=tuple(dict.fromkeys((*turn.peeked, position))))
        case ExtraFlip():
            turn, flippable = attrs.evolve(turn, extra_flip_used=True), next_flips(state)
        case ExtraTurn():
            turn = attrs.evolve(turn, extra_turns=turn.extra_turns + 1)
        case Trade(token):
            table = _trade(table, turn.seat, token)
        case _:
            assert_never(move)
    return make_state(_mark_used(table, turn.seat, move.power), turn, state.flipped, flippable)


def _mark_used(table: Table, seat: int, power: Power) -> Table:
    holding = table.holdings[seat]
    tile = with_power(power, unused_allies(holding), box_of(table))[0]
    allies = replaced(holding.allies, holding.allies.index(tile), attrs.evolve(tile, used=True))
    holding = attrs.evolve(holding, allies=allies)
    return attrs.evolve(table, holdings=replaced(table.holdings, seat, holding))


def _trade(table: Table, seat: int, token: str) -> Table:
    """Take the top token, and then shuffle the old one into the pile."""
    holding = table.holdings[seat]
    tokens = (*(kept for kept in holding.tokens if kept != token), table.pile[0])
    used = sum(tile.used for each in table.holdings for tile in each.allies)
    return attrs.evolve(
        table,
        pile=shuffled(sorted((*table.pile[1:], token)), table.seed, shuffles.after_trade(used)),
        holdings=replaced(table.holdings, seat, attrs.evolve(holding, tokens=tokens)),
    )
