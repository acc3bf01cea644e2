"""What a seat sees happen when a move is applied."""

from collections.abc import Iterator
from typing import ClassVar, Literal, TypeAlias

import attrs

from tabletop_rules.core.checks import check_seat
from tabletop_rules.core.events import BaseEvent, GameEnded
from tabletop_rules.games.quest_kids.moves import End, Flip, Give, Move, Peek, Trade
from tabletop_rules.games.quest_kids.pieces import Position, Tile
from tabletop_rules.games.quest_kids.rules import apply
from tabletop_rules.games.quest_kids.scoring import outcome
from tabletop_rules.games.quest_kids.state import Positions, State, box_of, tile_at, tiles_at


@attrs.frozen
class Flipped(BaseEvent):
    kind: ClassVar[Literal["flipped"]] = "flipped"
    seat: int
    position: Position
    tile: Tile
    name: str

    def __str__(self) -> str:
        return f"Seat {self.seat} flips {self.position}: {self.name}."


@attrs.frozen
class PairTaken(BaseEvent):
    kind: ClassVar[Literal["pair_taken"]] = "pair_taken"
    seat: int
    positions: Positions
    tile: Tile
    name: str
    role: Literal["hero", "ally", "bad_guy"]

    def __str__(self) -> str:
        does = {"hero": "recruits", "ally": "makes friends with", "bad_guy": "scares away"}
        return f"Seat {self.seat} {does[self.role]} {self.name}."


@attrs.frozen
class TreasureDrawn(BaseEvent):
    kind: ClassVar[Literal["treasure_drawn"]] = "treasure_drawn"
    seat: int
    token: str
    name: str

    def __str__(self) -> str:
        return f"Seat {self.seat} finds {self.name}."


@attrs.frozen
class TokenTraded(BaseEvent):
    """The token given up. A `TreasureDrawn` follows."""

    kind: ClassVar[Literal["token_traded"]] = "token_traded"
    seat: int
    token: str
    name: str

    def __str__(self) -> str:
        return f"Seat {self.seat} trades away {self.name}."


@attrs.frozen
class AllyGiven(BaseEvent):
    kind: ClassVar[Literal["ally_given"]] = "ally_given"
    seat: int
    to: int
    tile: Tile
    name: str

    def __str__(self) -> str:
        return f"Seat {self.seat} gives the other {self.name} tile to seat {self.to}."


@attrs.frozen
class Peeked(BaseEvent):
    """Only the seat that peeked is told the tile."""

    kind: ClassVar[Literal["peeked"]] = "peeked"
    seat: int
    position: Position
    tile: Tile | None
    name: str | None

    def __str__(self) -> str:
        return f"Seat {self.seat} peeks at {self.position}{f': {self.name}' if self.name else ''}."


@attrs.frozen
class ExtraGained(BaseEvent):
    kind: ClassVar[Literal["extra_gained"]] = "extra_gained"
    seat: int
    extra: Literal["flip", "turn"]

    def __str__(self) -> str:
        return f"Seat {self.seat} uses an ally for an extra {self.extra}."


@attrs.frozen
class TurnEnded(BaseEvent):
    kind: ClassVar[Literal["turn_ended"]] = "turn_ended"
    seat: int
    turned_back: Positions
    next_seat: int

    def __str__(self) -> str:
        goes = "goes again" if self.next_seat == self.seat else "is next"
        return f"{'The tiles turn back. ' if self.turned_back else ''}Seat {self.next_seat} {goes}."


Event: TypeAlias = (
    Flipped
    | PairTaken
    | TreasureDrawn
    | TokenTraded
    | AllyGiven
    | Peeked
    | ExtraGained
    | TurnEnded
    | GameEnded
)


def events(state: State, move: Move, seat: int | None) -> tuple[Event, ...]:
    """What a seat sees happen when the move is applied; `None` is a spectator."""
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
        case Peek(position) if seat != mover:
            return Peeked(mover, position, None, None)
        case Flip(position) | Peek(position):
            tile = tile_at(state.table, position)
            assert tile
            event = Flipped if isinstance(move, Flip) else Peeked
            return event(mover, position, tile, box.tile_names[tile], reveals=True)
        case Give(to):
            assert state.turn.gift
            return AllyGiven(mover, to, state.turn.gift, box.tile_names[state.turn.gift])
        case End():
            face_up = tiles_at(state.table, state.flipped)
            return TurnEnded(mover, tuple(position for position, _ in face_up), after.turn.seat)
        case Trade(token):
            return TokenTraded(mover, token, box.token_names[token])
    return ExtraGained(mover, "flip" if move.power == "extra-flip" else "turn")


def _winnings(state: State, after: State) -> Iterator[Event]:
    box, mover = box_of(state.table), state.turn.seat
    taken = {
        position: tile
        for position, tile in tiles_at(state.table, after.flipped)
        if not tile_at(after.table, position)
    }
    for tile in set(taken.values()):  # One flip completes at most one pair.
        name, positions = box.tile_names[tile], tuple(taken)
        if tile in box.bad_guys:
            yield PairTaken(mover, positions, tile, name, "bad_guy")
        else:
            yield PairTaken(mover, positions, tile, name, "hero" if tile in box.heroes else "ally")
    had = set(state.table.holdings[mover].tokens)
    for token in after.table.holdings[mover].tokens:
        if token not in had:
            yield TreasureDrawn(mover, token, box.token_names[token], reveals=True)
