"""Working out what a seat sees happen when a move is applied."""

from collections.abc import Iterator
from typing import assert_never

from tabletop_rules.core.checks import check_seat
from tabletop_rules.core.events import GameEnded
from tabletop_rules.games.quest_kids.events import (
    AllyGiven,
    Event,
    ExtraGained,
    Flipped,
    PairTaken,
    Peeked,
    TokenTraded,
    TreasureDrawn,
    TurnEnded,
)
from tabletop_rules.games.quest_kids.moves import (
    End,
    ExtraFlip,
    ExtraTurn,
    Flip,
    Give,
    Move,
    Peek,
    Trade,
)
from tabletop_rules.games.quest_kids.pairs import matching_pair
from tabletop_rules.games.quest_kids.pieces import Character, role_of
from tabletop_rules.games.quest_kids.places import Position
from tabletop_rules.games.quest_kids.rules import apply, resolve_move
from tabletop_rules.games.quest_kids.scoring import outcome
from tabletop_rules.games.quest_kids.state import State, box_of, face_up, tile_at


def events(state: State, move: Move, seat: int | None) -> tuple[Event, ...]:
    """What a seat sees happen when the move is applied; `None` is a spectator."""
    move = resolve_move(state, move)
    seat = check_seat(seat, len(state.table.holdings))
    after = apply(state, move)
    result = outcome(after)
    return (
        _the_move(state, move, after, seat),
        *_winnings(state, after),
        *([GameEnded(result)] if result else []),
    )


def _the_move(state: State, move: Move, after: State, seat: int | None) -> Event:
    box, mover = box_of(state.table), state.turn.seat
    match move:
        case Flip(position):
            shown = _character_at(state, position)
            return Flipped(mover, position, tile=shown.id, name=shown.name, reveals=True)
        case Peek(position):
            if seat != mover:
                return Peeked(mover, position, tile=None, name=None)
            shown = _character_at(state, position)
            return Peeked(mover, position, tile=shown.id, name=shown.name, reveals=True)
        case Give(to):
            assert state.turn.gift
            ally = box.allies[state.turn.gift]
            return AllyGiven(mover, to, tile=ally.id, name=ally.name)
        case End():
            turned_back = tuple([position for position, _ in face_up(state)])
            return TurnEnded(mover, turned_back, next_seat=after.turn.seat)
        case ExtraFlip():
            return ExtraGained(mover, extra="flip")
        case ExtraTurn():
            return ExtraGained(mover, extra="turn")
        case Trade(token):
            return TokenTraded(mover, token, name=box.token_name(token))
        case _:
            assert_never(move)


def _character_at(state: State, position: Position) -> Character:
    tile = tile_at(state.table, position)
    assert tile
    return box_of(state.table).characters[tile]


def _winnings(state: State, after: State) -> Iterator[Event]:
    table, mover = state.table, state.turn.seat
    if not after.flippable and (pair := matching_pair(table, mover, after.flipped)):
        taken = pair.character
        yield PairTaken(mover, pair.positions, tile=taken.id, name=taken.name, role=role_of(taken))
    had = set(table.holdings[mover].tokens)
    for token in after.table.holdings[mover].tokens:
        if token not in had:
            yield TreasureDrawn(mover, token, name=box_of(table).token_name(token), reveals=True)
