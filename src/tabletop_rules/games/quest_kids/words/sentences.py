"""The kinds of event, each with its sentence."""

from typing import ClassVar, Literal, TypeAlias, assert_never

import attrs

from tabletop_rules.core.events import BaseEvent, GameEnded
from tabletop_rules.core.phrases import piece_name, say, seat_name, sentences

from ..pieces import Role, Tile
from ..places import Position, Positions
from .labels import as_token_name


@attrs.frozen
class Flipped(BaseEvent):
    kind: ClassVar[Literal["flipped"]] = "flipped"
    fleeting: ClassVar[bool] = True
    seat: int
    position: Position
    tile: Tile
    name: str

    def sentence(self) -> str:
        return say(
            "{seat} flips {place}: {name}.",
            seat=seat_name(self.seat),
            place=self.position,
            name=piece_name(self.name),
        )


@attrs.frozen
class PairTaken(BaseEvent):
    kind: ClassVar[Literal["pair_taken"]] = "pair_taken"
    seat: int
    positions: Positions
    tile: Tile
    name: str
    role: Role

    def sentence(self) -> str:
        seat, name = seat_name(self.seat), piece_name(self.name)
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

    def sentence(self) -> str:
        return say(
            "{seat} finds {token}.", seat=seat_name(self.seat), token=as_token_name(self.name)
        )


@attrs.frozen
class TokenTraded(BaseEvent):
    """The token given up. A `TreasureDrawn` follows."""

    kind: ClassVar[Literal["token_traded"]] = "token_traded"
    seat: int
    token: str
    name: str

    def sentence(self) -> str:
        return say(
            "{seat} trades away {token}.", seat=seat_name(self.seat), token=as_token_name(self.name)
        )


@attrs.frozen
class AllyGiven(BaseEvent):
    kind: ClassVar[Literal["ally_given"]] = "ally_given"
    seat: int
    to: int
    tile: Tile
    name: str

    def sentence(self) -> str:
        return say(
            "{seat} gives the other {ally} tile to {other}.",
            seat=seat_name(self.seat),
            ally=piece_name(self.name),
            other=seat_name(self.to),
        )


@attrs.frozen
class Peeked(BaseEvent):
    """Only the seat that peeked is told the tile."""

    kind: ClassVar[Literal["peeked"]] = "peeked"
    fleeting: ClassVar[bool] = True
    seat: int
    position: Position
    tile: Tile | None
    name: str | None

    def sentence(self) -> str:
        seat, place = seat_name(self.seat), self.position
        if self.name is None:
            return say("{seat} peeks at {place}.", seat=seat, place=place)
        return say(
            "{seat} peeks at {place}: {name}.", seat=seat, place=place, name=piece_name(self.name)
        )


@attrs.frozen
class ExtraGained(BaseEvent):
    kind: ClassVar[Literal["extra_gained"]] = "extra_gained"
    seat: int
    extra: Literal["flip", "turn"]

    def sentence(self) -> str:
        match self.extra:
            case "flip":
                return say("{seat} uses an ally for an extra flip.", seat=seat_name(self.seat))
            case "turn":
                return say("{seat} uses an ally for an extra turn.", seat=seat_name(self.seat))
            case _:
                assert_never(self.extra)


@attrs.frozen
class AllyUsed(BaseEvent):
    """Follows what the power did. `starred` tells the finder's tile from a gift."""

    kind: ClassVar[Literal["ally_used"]] = "ally_used"
    seat: int
    tile: Tile
    name: str
    starred: bool

    def sentence(self) -> str:
        return say(
            "{seat} has used up {ally}.", seat=seat_name(self.seat), ally=piece_name(self.name)
        )


@attrs.frozen
class GateOpened(BaseEvent):
    kind: ClassVar[Literal["gate_opened"]] = "gate_opened"

    def sentence(self) -> str:
        return say("Everyone has a hero now, so anyone may recruit another.")


@attrs.frozen
class TurnEnded(BaseEvent):
    kind: ClassVar[Literal["turn_ended"]] = "turn_ended"
    seat: int
    turned_back: Positions
    next_seat: int

    def sentence(self) -> str:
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
    | AllyUsed
    | GateOpened
    | TurnEnded
    | GameEnded
)
