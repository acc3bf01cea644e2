"""The things that a seat can see happen, each with its sentence."""

from typing import ClassVar, Literal, TypeAlias, assert_never

import attrs

from tabletop_rules.core.events import BaseEvent, GameEnded
from tabletop_rules.core.phrases import say, seat_name, sentences
from tabletop_rules.games.quest_kids.pieces import Role, Tile
from tabletop_rules.games.quest_kids.places import Position, Positions


@attrs.frozen
class Flipped(BaseEvent):
    kind: ClassVar[Literal["flipped"]] = "flipped"
    seat: int
    position: Position
    tile: Tile
    name: str

    def __str__(self) -> str:
        return say(
            "{seat} flips {place}: {name}.",
            seat=seat_name(self.seat),
            place=self.position,
            name=self.name,
        )


@attrs.frozen
class PairTaken(BaseEvent):
    kind: ClassVar[Literal["pair_taken"]] = "pair_taken"
    seat: int
    positions: Positions
    tile: Tile
    name: str
    role: Role

    def __str__(self) -> str:
        seat, name = seat_name(self.seat), self.name
        match self.role:
            case "hero":
                return say("{seat} recruits {name}.", seat=seat, name=name)
            case "ally":
                return say("{seat} makes friends with {name}.", seat=seat, name=name)
            case "bad_guy":
                return say("{seat} scares away {name}.", seat=seat, name=name)
            case _:
                assert_never(self.role)


@attrs.frozen
class TreasureDrawn(BaseEvent):
    kind: ClassVar[Literal["treasure_drawn"]] = "treasure_drawn"
    seat: int
    token: str
    name: str

    def __str__(self) -> str:
        return say("{seat} finds {token}.", seat=seat_name(self.seat), token=self.name)


@attrs.frozen
class TokenTraded(BaseEvent):
    """The token given up. A `TreasureDrawn` follows."""

    kind: ClassVar[Literal["token_traded"]] = "token_traded"
    seat: int
    token: str
    name: str

    def __str__(self) -> str:
        return say("{seat} trades away {token}.", seat=seat_name(self.seat), token=self.name)


@attrs.frozen
class AllyGiven(BaseEvent):
    kind: ClassVar[Literal["ally_given"]] = "ally_given"
    seat: int
    to: int
    tile: Tile
    name: str

    def __str__(self) -> str:
        return say(
            "{seat} gives the other {ally} tile to {other}.",
            seat=seat_name(self.seat),
            ally=self.name,
            other=seat_name(self.to),
        )


@attrs.frozen
class Peeked(BaseEvent):
    """Only the seat that peeked is told the tile."""

    kind: ClassVar[Literal["peeked"]] = "peeked"
    seat: int
    position: Position
    tile: Tile | None
    name: str | None

    def __str__(self) -> str:
        seat, place = seat_name(self.seat), self.position
        if self.name is None:
            return say("{seat} peeks at {place}.", seat=seat, place=place)
        return say("{seat} peeks at {place}: {name}.", seat=seat, place=place, name=self.name)


@attrs.frozen
class ExtraGained(BaseEvent):
    kind: ClassVar[Literal["extra_gained"]] = "extra_gained"
    seat: int
    extra: Literal["flip", "turn"]

    def __str__(self) -> str:
        match self.extra:
            case "flip":
                return say("{seat} uses an ally for an extra flip.", seat=seat_name(self.seat))
            case "turn":
                return say("{seat} uses an ally for an extra turn.", seat=seat_name(self.seat))
            case _:
                assert_never(self.extra)


@attrs.frozen
class TurnEnded(BaseEvent):
    kind: ClassVar[Literal["turn_ended"]] = "turn_ended"
    seat: int
    turned_back: Positions
    next_seat: int

    def __str__(self) -> str:
        tiles = say("The tile turns back.", "The tiles turn back.", count=len(self.turned_back))
        if self.next_seat == self.seat:
            who = say("{seat} goes again.", seat=seat_name(self.seat))
        else:
            who = say("{seat} is next.", seat=seat_name(self.next_seat))
        return sentences(tiles, who) if self.turned_back else who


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
