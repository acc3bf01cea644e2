"""The four kinds of card, and the map. `Components` checks and tidies their fields."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final, Literal, TypeAlias

import attrs

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import find_choice, unknown
from tabletop_rules.core.text import counted

Card: TypeAlias = str
"""A card in play is its id. Copies are equal, so none can be tracked."""

Transport: TypeAlias = Literal["bus", "motorbike", "train", "taxi", "flight"]
Effect: TypeAlias = Literal[
    "draw_and_discard", "extra_actions", "salvage", "delay", "forced_discard"
]

HAND_SIZE: Final = 6

REGIONS: Final[Mapping[str, tuple[str, ...]]] = MappingProxyType(
    {
        "Northern": ("perlis", "kedah", "penang", "perak"),
        "Eastern": ("kelantan", "terengganu", "pahang"),
        "Southern": ("johor", "melaka", "negeri-sembilan"),
        "Central": ("selangor", "kuala-lumpur", "putrajaya"),
        "East Malaysia": ("sabah", "sarawak"),
    }
)
"""The states and territories of each region."""

_REGION_OF: Final = MappingProxyType({s: name for name, ss in REGIONS.items() for s in ss})
STATES: Final = tuple(_REGION_OF)


def _region(state: str) -> str:
    if found := find_choice(state, STATES):
        return _REGION_OF[found]
    raise SetupError("state", unknown(state, STATES, "a state"))


@attrs.frozen(kw_only=True)
class City:
    """Claimed with one ride of its `transport`, and `cost` Penyu Dollars."""

    name: str
    state: str
    transport: Transport
    cost: int
    points: int
    count: int = 1
    id: Card = ""

    @property
    def region(self) -> str:
        return _region(self.state)


@attrs.frozen(kw_only=True)
class Experience:
    """Played with a City of its region. It scores double with the `city` that it names."""

    name: str
    state: str
    points: int
    city: Card | None = None
    count: int = 1
    id: Card = ""

    @property
    def region(self) -> str:
        return _region(self.state)


@attrs.frozen(kw_only=True)
class Travel:
    """A ride, or `value` Penyu Dollars."""

    transport: Transport
    value: int
    count: int = 1

    @property
    def id(self) -> Card:
        return f"{self.transport}-{self.value}"

    @property
    def name(self) -> str:
        return f"{self.transport.title()} {self.value}"


@attrs.frozen(kw_only=True)
class Action:
    """An `effect` with its numbers: cards to `draw` and `discard`, or extra `actions`."""

    name: str
    effect: Effect
    draw: int = 0
    discard: int = 0
    actions: int = 0
    count: int = 1
    id: Card = ""


Piece: TypeAlias = City | Experience | Travel | Action


@attrs.frozen
class Face:
    """What a frontend prints on a card. `family` is its transport or its effect."""

    id: Card
    kind: Literal["city", "experience", "travel", "action"]
    name: str
    region: str | None
    family: Transport | Effect | None
    text: str


def face(piece: Piece, pieces: Mapping[Card, Piece]) -> Face:
    match piece:
        case City():
            price = f"{piece.transport.title()} and {piece.cost} PD"
            text = f"{counted(piece.points, 'point')}. {price}."
            return Face(piece.id, "city", piece.name, piece.region, piece.transport, text)
        case Experience():
            double = f", double with {pieces[piece.city].name}" if piece.city else ""
            text = f"{counted(piece.points, 'point')}{double}."
            return Face(piece.id, "experience", piece.name, piece.region, None, text)
        case Travel():
            ride = "Any ride" if piece.transport == "flight" else f"A {piece.transport} ride"
            text = f"{ride}, or {piece.value} PD."
            return Face(piece.id, "travel", piece.name, None, piece.transport, text)
        case Action():
            return Face(piece.id, "action", piece.name, None, piece.effect, _action_text(piece))


def _action_text(action: Action) -> str:
    match action.effect:
        case "draw_and_discard":
            return f"Draw {counted(action.draw, 'card')}, then discard {action.discard}."
        case "extra_actions":
            return f"Take {counted(action.actions, 'more action')}."
        case "salvage":
            return "Take any card from the discard pile."
        case "delay":
            return "Another player misses a turn."
        case "forced_discard":
            return f"Another player discards {counted(action.discard, 'card')}."
