"""What is printed on each card."""

from collections.abc import Mapping
from typing import Literal

import attrs

from tabletop_rules.core.phrases import Phrase, Printed, say

from ..actions import action_text
from ..claims import WILD
from ..pieces import Action, Card, City, Effect, Experience, Piece, Transport, Travel
from .labels import REGION_NAMES, TRANSPORT_NAMES, card_name


@attrs.frozen
class Face(Printed):
    """What a frontend prints on a card. `family` is its transport or its effect."""

    id: Card
    kind: Literal["city", "experience", "travel", "action"]
    name: str
    region: str | None
    family: Transport | Effect | None
    text: str


def face(piece: Piece, cities: Mapping[Card, City]) -> Face:
    id, name = piece.id, card_name(piece.name)
    match piece:
        case City(transport=transport):
            region, text = REGION_NAMES[piece.region], _city_text(piece)
            return Face(id, kind="city", name=name, region=region, family=transport, text=text)
        case Experience():
            region, text = REGION_NAMES[piece.region], _experience_text(piece, cities)
            return Face(id, kind="experience", name=name, region=region, family=None, text=text)
        case Travel(transport=transport):
            text = _travel_text(piece)
            return Face(id, kind="travel", name=name, region=None, family=transport, text=text)
        case Action(effect=effect):
            text = action_text(piece)
            return Face(id, kind="action", name=name, region=None, family=effect, text=text)


def _city_text(city: City) -> Phrase:
    return say(
        "{count} {point|points}. {transport} and {cost} PD.",
        count=city.points,
        transport=TRANSPORT_NAMES[city.transport],
        cost=city.cost,
    )


def _experience_text(experience: Experience, cities: Mapping[Card, City]) -> Phrase:
    if experience.city is None:
        return say("{count} {point|points}.", count=experience.points)
    return say(
        "{count} {point|points}, double with {city}.",
        count=experience.points,
        city=card_name(cities[experience.city].name),
    )


def _travel_text(card: Travel) -> Phrase:
    if card.transport == WILD:
        return say("Any ride, or {value} PD.", value=card.value)
    transport = TRANSPORT_NAMES[card.transport]
    return say("A {transport} ride, or {value} PD.", transport=transport, value=card.value)
