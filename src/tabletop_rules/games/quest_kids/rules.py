"""The course of a turn: flip tiles, take a pair, end."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Final

import attrs

from tabletop_rules.games.quest_kids.moves import (
    END,
    EXTRA_FLIP,
    EXTRA_TURN,
    End,
    Flip,
    Give,
    Move,
    Use,
)
from tabletop_rules.games.quest_kids.options import (
    INFO,
    Options,
    allies_in_play,
    areas,
    checked,
    tokens_in_play,
)
from tabletop_rules.games.quest_kids.pairs import after_flips, give
from tabletop_rules.games.quest_kids.pieces import Position, in_tree_house
from tabletop_rules.games.quest_kids.powers import use
from tabletop_rules.games.quest_kids.reach import peekable, usual_flips, within_reach
from tabletop_rules.games.quest_kids.refusals import refusal
from tabletop_rules.games.quest_kids.state import (
    PLAIN_TURNS,
    State,
    Turn,
    box_of,
    make_state,
    phase,
)

_GIVES: Final = tuple(Give(seat) for seat in range(INFO.players[-1]))


def all_moves(players: int, options: Options | None = None) -> tuple[Move, ...]:
    """Every move that can be legal: flips, gifts, `end`, then the powers in play."""
    players, options = checked(players, options)
    box = options.components._box
    positions = [position for area in areas(options) for position in area]
    powers = {box.allies[ally].power for ally in allies_in_play(options)}
    uses: list[Use] = [box.peek[position] for position in positions]
    uses += [EXTRA_FLIP, EXTRA_TURN, *(box.trade[token] for token in tokens_in_play(options))]
    return (
        *(box.flip[position] for position in positions),
        *_GIVES[: players if powers else 0],
        END,
        *(move for move in uses if move.power in powers),
    )


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves that `apply` accepts now; none when the game is over."""
    table, seat, flippable = state.table, state.turn.seat, state.flippable
    moves: tuple[Move, ...]
    if flippable:
        found = itemgetter(*flippable)(box_of(table).flip)  # The quickest look-up of many.
        moves = found if len(flippable) > 1 else (found,)
    elif (now := phase(state)) == "end":
        moves = (END,)
    else:
        return _GIVES[:seat] + _GIVES[seat + 1 : len(table.holdings)] if now == "give" else ()
    for tile in table.holdings[seat].allies:
        if not tile.used:
            return (*moves, *_uses(state))
    return moves


def _uses(state: State) -> Iterator[Use]:
    box, holding = box_of(state.table), state.table.holdings[state.turn.seat]
    powers = {box.allies[tile.ally].power for tile in holding.allies if not tile.used}
    if "peek" in powers:
        yield from (box.peek[position] for position in peekable(state))
    others: list[Use] = [EXTRA_FLIP, EXTRA_TURN, *(box.trade[t] for t in sorted(holding.tokens))]
    yield from (move for move in others if move.power in powers and not refusal(state, move))


def apply(state: State, move: Move) -> State:
    """The state after a move, or `IllegalMoveError`."""
    if type(move) is Flip and move.position in state.flippable:
        return _flip(state, move.position)
    if type(move) is End and phase(state) == "end":
        return _end(state)
    if error := refusal(state, move):
        raise error
    if isinstance(move, Give):
        return give(state, move.seat)
    assert not isinstance(move, Flip | End)
    return use(state, move)


def _flip(state: State, position: Position) -> State:
    table, flipped, flippable = state.table, (*state.flipped, position), state.flippable
    if not state.flipped:  # The first flip fixes the area.
        flippable = table.tree_house if in_tree_house(position) else table.adventure
    if len(flipped) >= usual_flips(position) or len(flippable) == 1:
        return after_flips(table, state.turn, flipped)
    place = flippable.index(position)
    return make_state(table, state.turn, flipped, flippable[:place] + flippable[place + 1 :])


def _end(state: State) -> State:
    table, turn = state.table, state.turn
    if not table.seen.issuperset(state.flipped):
        table = attrs.evolve(table, seen=table.seen.union(state.flipped))
    if turn.extra_turns:
        turn = Turn(turn.seat, extra_turns=turn.extra_turns - 1)
    else:
        turn = PLAIN_TURNS[(turn.seat + 1) % len(table.holdings)]
    return make_state(table, turn, (), within_reach(table, turn.seat))
