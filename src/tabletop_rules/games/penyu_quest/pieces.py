"""The four kinds of card, and the map. `Components` checks and tidies their fields."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final, Literal, TypeAlias, get_args

import attrs

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import find_choice, unknown

Card: TypeAlias = str
"""A card in play is its id. Copies are equal, so none can be tracked."""

Cards: TypeAlias = tuple[Card, ...]
Region: TypeAlias = Literal["Northern", "Eastern", "Southern", "Central", "East Malaysia"]
Transport: TypeAlias = Literal["bus", "motorbike", "train", "taxi", "flight"]
Effect: TypeAlias = Literal[
    "draw_and_discard", "extra_actions", "salvage", "delay", "forced_discard"
]

TRANSPORTS: Final[tuple[Transport, ...]] = get_args(Transport)
HAND_SIZE: Final = 6


def cards_needed(players: int) -> int:
    """Six cards for each player, and one for the first draw."""
    return players * HAND_SIZE + 1


_STATES_OF: Final[Mapping[Region, tuple[str, ...]]] = {
    "Northern": ("perlis", "kedah", "penang", "perak"),
    "Eastern": ("kelantan", "terengganu", "pahang"),
    "Southern": ("johor", "melaka", "negeri-sembilan"),
    "Central": ("selangor", "kuala-lumpur", "putrajaya"),
    "East Malaysia": ("sabah", "sarawak"),
}
_REGION_OF: Final = {state: region for region, states in _STATES_OF.items() for state in states}

REGIONS: Final[Mapping[str, tuple[str, ...]]] = MappingProxyType(dict(_STATES_OF.items()))
"""The states and territories of each region."""

STATES: Final = tuple(_REGION_OF)


def _region(state: str) -> Region:
    try:
        return _REGION_OF[state]
    except (KeyError, TypeError):  # A card that no `Components` has tidied.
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
    def region(self) -> Region:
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
    def region(self) -> Region:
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
        return f"{self.transport} {self.value}".title()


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
