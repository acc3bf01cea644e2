"""The names of cards, regions and transports, ready to be translated."""

from collections.abc import Mapping
from typing import Final, Protocol

from tabletop_rules.core.names import PieceNames
from tabletop_rules.core.phrases import Phrase, piece_name, say

from ..claims import WILD
from ..pieces import Card, Cards, Region, Transport

REGION_NAMES: Final[Mapping[Region, Phrase]] = {
    "Northern": say("Northern"),
    "Eastern": say("Eastern"),
    "Southern": say("Southern"),
    "Central": say("Central"),
    "East Malaysia": say("East Malaysia"),
}
TRANSPORT_NAMES: Final[Mapping[str, Phrase]] = {
    "bus": say("Bus"),
    "motorbike": say("Motorbike"),
    "train": say("Train"),
    "taxi": say("Taxi"),
    "flight": say("Flight"),
}


class Labelling(Protocol):
    """What the labels of moves read of a view."""

    @property
    def discard(self) -> Cards: ...
    def label_of(self, card: Card) -> str: ...


def card_name(name: str) -> Phrase:
    """A Travel card's name is made of its transport and its value."""
    transport, _, value = name.partition(" ")
    if (ride := TRANSPORT_NAMES.get(transport.lower())) == transport and value.isdecimal():
        return say("{transport} {value}", transport=ride, value=value)
    return piece_name(name)


def card_label(card: Card, names: PieceNames) -> str:
    """A card's name, with its id where the name alone could mean another card."""
    if card not in names.ids:
        return card
    name = card_name(names.name_of(card))
    return say("{name} ({id})", name=name, id=card) if names.has_namesake(card) else name


def rides_text(transport: Transport) -> Phrase:
    """The cards that reach a City of this transport."""
    if transport == WILD:
        return say("a Flight")
    return say("a {transport} or a Flight", transport=TRANSPORT_NAMES[transport])
