"""What a seat sees happen when a move is applied."""

from collections.abc import Iterator

from tabletop_rules.core.checks import check_seat
from tabletop_rules.core.events import GameEnded
from tabletop_rules.core.text import plain

from .moves import End, Flip, Give, Move
from .pairs import matching_pair
from .powers import POWERS
from .reach import gate_open
from .rules import apply, resolve_move
from .scoring import outcome
from .state import State, box_of, character_at, face_up
from .words import sentences as kinds
from .words.sentences import Event


def events(state: State, move: Move, seat: int | None) -> tuple[Event, ...]:
    """What a seat sees happen when the move is applied; `None` is a spectator."""
    move = resolve_move(state, move)
    seat = check_seat(seat, len(state.table.holdings))
    after = apply(state, move)
    result = outcome(after)
    return (
        _the_move(state, move, after, seat),
        *_winnings(state, after),
        *_used_ally(state, after),
        *([GameEnded(result)] if result else []),
    )


def _the_move(state: State, move: Move, after: State, seat: int | None) -> Event:
    box, mover = box_of(state.table), state.turn.seat
    match move:
        case Flip(position):
            shown = character_at(state, position)
            return kinds.Flipped(mover, position, tile=shown.id, name=shown.name, reveals=True)
        case Give(to):
            assert state.turn.gift
            ally = box.allies[state.turn.gift]
            return kinds.AllyGiven(mover, to, tile=ally.id, name=ally.name)
        case End():
            turned_back = tuple([position for position, _ in face_up(state)])
            return kinds.TurnEnded(mover, turned_back, next_seat=after.turn.seat)
        case _:
            return POWERS[move.power].event(state, move, seat)


def _winnings(state: State, after: State) -> Iterator[Event]:
    table, mover = state.table, state.turn.seat
    if not after.flippable and (pair := matching_pair(table, mover, after.flipped)):
        taken = pair.character
        yield kinds.PairTaken(
            mover, pair.positions, tile=taken.id, name=taken.name, role=taken.role
        )
    if gate_open(after.table.holdings) and not gate_open(table.holdings):
        yield kinds.GateOpened()
    had = set(table.holdings[mover].tokens)
    for token in after.table.holdings[mover].tokens:
        if token not in had:
            name = plain(box_of(table).token_name(token))
            yield kinds.TreasureDrawn(mover, token, name=name, reveals=True)


def _used_ally(state: State, after: State) -> Iterator[Event]:
    mover, allies = state.turn.seat, box_of(state.table).allies
    for tile in after.table.holdings[mover].allies:
        if tile.used and tile not in state.table.holdings[mover].allies:
            yield kinds.AllyUsed(
                mover, tile.ally, name=allies[tile.ally].name, starred=tile.starred
            )
