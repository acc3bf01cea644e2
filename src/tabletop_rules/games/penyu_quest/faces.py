"""What is printed on each card."""

from collections.abc import Mapping
from typing import assert_never

from tabletop_rules.core.phrases import Phrase, say
from tabletop_rules.games.penyu_quest.claims import WILD
from tabletop_rules.games.penyu_quest.pieces import (
    Action,
    Card,
    City,
    Experience,
    Face,
    Piece,
    Transport,
    Travel,
    region_name,
    transport_name,
)


def face(piece: Piece, cities: Mapping[Card, City]) -> Face:
    id, name = piece.id, piece.name
    match piece:
        case City(transport=transport):
            region, text = region_name(piece.region), _city_text(piece)
            return Face(id, kind="city", name=name, region=region, family=transport, text=text)
        case Experience():
            region, text = region_name(piece.region), _experience_text(piece, cities)
            return Face(id, kind="experience", name=name, region=region, family=None, text=text)
        case Travel(transport=transport):
            text = _travel_text(piece)
            return Face(id, kind="travel", name=name, region=None, family=transport, text=text)
        case Action(effect=effect):
            text = action_text(piece)
            return Face(id, kind="action", name=name, region=None, family=effect, text=text)
        case _:
            assert_never(piece)


def rides_text(transport: Transport) -> Phrase:
    """The cards that reach a City of this transport."""
    if transport == WILD:
        return say("a Flight")
    return say("a {transport} or a Flight", transport=transport_name(transport))


def _city_text(city: City) -> Phrase:
    return say(
        "{count} point. {transport} and {cost} PD.",
        "{count} points. {transport} and {cost} PD.",
        count=city.points,
        transport=transport_name(city.transport),
        cost=city.cost,
    )


def _experience_text(experience: Experience, cities: Mapping[Card, City]) -> Phrase:
    if experience.city is None:
        return say("{count} point.", "{count} points.", count=experience.points)
    return say(
        "{count} point, double with {city}.",
        "{count} points, double with {city}.",
        count=experience.points,
        city=cities[experience.city].name,
    )


def _travel_text(card: Travel) -> Phrase:
    if card.transport == WILD:
        return say("Any ride, or {value} PD.", value=card.value)
    transport = transport_name(card.transport)
    return say("A {transport} ride, or {value} PD.", transport=transport, value=card.value)


def action_text(action: Action) -> Phrase:
    match action.effect:
        case "draw_and_discard":
            if not action.discard:
                return say("Draw {count} card.", "Draw {count} cards.", count=action.draw)
            return say(
                "Draw {count} card, then discard {discards}.",
                "Draw {count} cards, then discard {discards}.",
                count=action.draw,
                discards=action.discard,
            )
        case "extra_actions":
            return say(
                "Take {count} more action.", "Take {count} more actions.", count=action.actions
            )
        case "salvage":
            return say("Take any card from the discard pile.")
        case "delay":
            return say("Another player misses a turn.")
        case "forced_discard":
            return say(
                "Another player discards {count} card.",
                "Another player discards {count} cards.",
                count=action.discard,
            )
        case _:
            assert_never(action.effect)
