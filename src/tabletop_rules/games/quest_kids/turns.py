"""A turn: flip the tiles that are due, and then end it."""

import attrs

from .pairs import take_any_pair
from .places import Position, Positions, TurnArea
from .reach import area_of_turn, tiles_in, within_reach
from .state import PLAIN_TURNS, State, Table, Turn, make_state


def usual_flips(area: TurnArea) -> int:
    return 2 if area == "tree_house" else 3


def flips_due(turn: Turn, flipped: Positions) -> int:
    """How many more flips a turn that has begun is owed, if there are tiles enough."""
    return usual_flips(area_of_turn(flipped)) + turn.extra_flip_used - len(flipped)


def flips_left(state: State) -> int | None:
    """The flips still to be made; `None` until the first has fixed the area."""
    if not state.flippable:
        return 0
    if not state.flipped:
        return None
    return min(flips_due(state.turn, state.flipped), len(state.flippable))


def start_turn(table: Table, turn: Turn) -> State:
    return make_state(table, turn, flipped=(), flippable=within_reach(table, turn.seat))


def flip(state: State, position: Position) -> State:
    table, turn, flipped = state.table, state.turn, (*state.flipped, position)
    choices = state.flippable if state.flipped else tiles_in(table, area_of_turn(flipped))
    if len(choices) == 1 or not flips_due(turn, flipped):
        return take_any_pair(table, turn, flipped)
    others = list(choices)
    others.remove(position)
    return make_state(table, turn, flipped, flippable=tuple(others))


def end_turn(state: State) -> State:
    """Turn the unmatched tiles back. A match brings no second turn: only an ally does."""
    table, turn = state.table, state.turn
    if not table.seen.issuperset(state.flipped):
        table = attrs.evolve(table, seen=table.seen.union(state.flipped))
    if turn.extra_turns:
        return start_turn(table, Turn(seat=turn.seat, extra_turns=turn.extra_turns - 1))
    return start_turn(table, PLAIN_TURNS[(turn.seat + 1) % len(table.holdings)])
