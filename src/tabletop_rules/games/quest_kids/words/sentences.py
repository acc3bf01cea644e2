"""The kinds of event, each with its sentence."""

from typing import ClassVar, Literal, TypeAlias

import attrs

from tabletop_rules.core.events import BaseEvent, GameEnded, SeatEvent
from tabletop_rules.core.phrases import piece_name, say, seat_name, sentences

from ..pieces import Role, Tile
from ..places import Position, Positions
from .labels import as_token_name


@attrs.frozen
class Flipped(SeatEvent):
    kind: ClassVar[Literal["flipped"]] = "flipped"
    fleeting: ClassVar[bool] = True
    position: Position
    tile: Tile
    name: str

    def sentence(self) -> str:
        return self.say(
            "{seat} flips {place}: {name}.", place=self.position, name=piece_name(self.name)
        )


@attrs.frozen
class PairTaken(SeatEvent):
    kind: ClassVar[Literal["pair_taken"]] = "pair_taken"
    positions: Positions
    tile: Tile
    name: str
    role: Role

    def sentence(self) -> str:
        name = piece_name(self.name)
        match self.role:
            case "hero":
                return self.say("{seat} recruits {name}.", name=name)
            case "ally":
                return self.say("{seat} makes friends with {name}.", name=name)
            case "bad_guy":
                return self.say("{seat} scares away {name}.", name=name)


@attrs.frozen
class TreasureDrawn(SeatEvent):
    kind: ClassVar[Literal["treasure_drawn"]] = "treasure_drawn"
    token: str
    name: str

    def sentence(self) -> str:
        return self.say("{seat} finds {token}.", token=as_token_name(self.name))


@attrs.frozen
class TokenTraded(SeatEvent):
    """The token given up. A `TreasureDrawn` follows."""

    kind: ClassVar[Literal["token_traded"]] = "token_traded"
    token: str
    name: str

    def sentence(self) -> str:
        return self.say("{seat} trades away {token}.", token=as_token_name(self.name))


@attrs.frozen
class AllyGiven(SeatEvent):
    kind: ClassVar[Literal["ally_given"]] = "ally_given"
    to: int
    tile: Tile
    name: str

    def sentence(self) -> str:
        return self.say(
            "{seat} gives the other {ally} tile to {other}.",
            ally=piece_name(self.name),
            other=seat_name(self.to),
        )


@attrs.frozen
class Peeked(SeatEvent):
    """Only the seat that peeked is told the tile."""

    kind: ClassVar[Literal["peeked"]] = "peeked"
    fleeting: ClassVar[bool] = True
    position: Position
    tile: Tile | None
    name: str | None

    def sentence(self) -> str:
        place = self.position
        if self.name is None:
            return self.say("{seat} peeks at {place}.", place=place)
        return self.say("{seat} peeks at {place}: {name}.", place=place, name=piece_name(self.name))


@attrs.frozen
class ExtraGained(SeatEvent):
    kind: ClassVar[Literal["extra_gained"]] = "extra_gained"
    extra: Literal["flip", "turn"]

    def sentence(self) -> str:
        match self.extra:
            case "flip":
                return self.say("{seat} uses an ally for an extra flip.")
            case "turn":
                return self.say("{seat} uses an ally for an extra turn.")


@attrs.frozen
class AllyUsed(SeatEvent):
    """Follows what the power did. `starred` tells the finder's tile from a gift."""

    kind: ClassVar[Literal["ally_used"]] = "ally_used"
    tile: Tile
    name: str
    starred: bool

    def sentence(self) -> str:
        return self.say("{seat} has used up {ally}.", ally=piece_name(self.name))


@attrs.frozen
class GateOpened(BaseEvent):
    kind: ClassVar[Literal["gate_opened"]] = "gate_opened"

    def sentence(self) -> str:
        return say("Everyone has a hero now, so anyone may recruit another.")


@attrs.frozen
class TurnEnded(SeatEvent):
    kind: ClassVar[Literal["turn_ended"]] = "turn_ended"
    turned_back: Positions
    next_seat: int

    def sentence(self) -> str:
        tiles = say("The {tile turns|tiles turn} back.", count=len(self.turned_back))
        if self.next_seat == self.seat:
            who = self.say("{seat} goes again.")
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
