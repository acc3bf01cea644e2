"""For tests: thin decks, cheap Cities, and players who score whenever they can."""

from collections.abc import Sequence
from itertools import chain, permutations
from typing import get_args

import attrs

from tabletop_rules.core.dice import Dice, rolled

from ..box import Box
from ..components import Components
from ..experiences import meets_regional_rule
from ..moves import Claim, Draw, Move, Play
from ..options import Ending, Options, total_cities
from ..pieces import HAND_SIZE, Card, City, Experience, Piece, Travel, cards_needed
from ..setting_up import Setup
from ..stand_in import STAND_IN
from ..state import State

_PLACES = {"Ipoh": "perak", "Kangar": "perlis", "Miri": "sarawak", "Muar": "johor"}


def _small_set(dice: Dice, players: int) -> Components:
    """Low points make ties, and a deck that barely covers the deal is soon reshuffled."""
    cities = [
        City(
            name=name,
            state=state,
            transport=dice.pick("bus", "taxi", "flight"),
            cost=dice.pick(100, 200, 300),
            points=1 + place % 2,
            count=dice.number(1, 2),
        )
        for place, (name, state) in enumerate(list(_PLACES.items())[: dice.number(1, 4)])
    ]
    experiences = [
        Experience(
            name=f"{city.name} Walk",
            state=city.state,
            city=dice.pick(None, city.name),
            points=1,
            count=dice.number(1, 2),
        )
        for city in cities[: dice.number(0, len(cities))]
    ]
    actions = [
        attrs.evolve(card, count=dice.rarely(1, 2, 4))
        for card in STAND_IN.actions
        if dice.chance(4)
    ]
    size = players * HAND_SIZE + dice.number(1, 12)
    others: list[Piece] = [*cities, *experiences, *actions]
    money = max(size - sum(card.count for card in others), 6)
    travel = [
        Travel(transport="bus", value=100, count=money - 2 * (money // 3)),
        Travel(transport="taxi", value=200, count=money // 3),
        Travel(transport="flight", value=300, count=money // 3),
    ]
    return Components(cities=cities, experiences=experiences, travel=travel, actions=actions)


@rolled
def options(dice: Dice, players: int) -> dict[str, object]:
    """A small set, and an ending that comes soon."""
    cards = _small_set(dice, players) if dice.chance(6) else STAND_IN
    cities = total_cities(cards)  # Each is worth a point or more.
    return {
        "components": cards,
        "ending": dice.pick(*get_args(Ending)),
        "target_points": dice.number(1, min(cities, 15)),
        "target_cities": dice.number(1, min(cities, 3)),
        "rounds": dice.pick(1, 2, 5, None),
    }


def caveat(options: Options) -> str:
    if options.components == STAND_IN:
        return "The cards are the stand-in set, mostly invented: the real ones may differ."
    return "The cards are a set of their own, not the publisher's. The search invents small sets."


def _journeys(dice: Dice, box: Box, pile: list[Card], players: int) -> list[list[Card]]:
    cities = [card for card in pile if card in box.cities]
    experiences = [card for card in pile if card in box.experiences]
    journeys = [dice.take(cities, 2) for _ in range(players)]
    for cards in journeys:
        regions = [box.cities[card].region for card in cards]
        if experiences and meets_regional_rule(box.experiences[experiences[-1]], regions):
            cards.append(experiences.pop())
    return journeys


def _level(box: Box, pile: list[Card]) -> list[list[Card]]:
    """Two seats level on points, with one City against two."""
    cities = [box.cities[card] for card in pile if card in box.cities]
    for one, first, second in permutations(cities[:12], 3):
        if one.points == first.points + second.points:
            return [[one.id], [first.id, second.id]]
    return []


@rolled
def setups(dice: Dice, players: int, options: Options) -> Setup:
    if not dice.chance(7):
        return Setup()
    box = options.components.box
    pile = dice.shuffled(box.deck)
    needed = cards_needed(players)
    level = _level(box, pile) if dice.chance(4) and len(pile) >= needed + 3 else []
    face_up = level or _journeys(dice, box, pile[needed:], players)
    for card in chain(*face_up):
        pile.remove(card)
    if packed := dice.chance(3):  # Hands full of one or two kinds of card, which deals seldom are.
        kinds = [box.cities, box.experiences, box.travel, box.actions, box.actions]
        first, second = dice.pick(*kinds), dice.pick(*kinds)
        pile.sort(key=lambda card: card not in first and card not in second)
    kept, pile = pile[:needed][::-1], pile[needed:]
    most = range(players if packed or dice.chance(2) else 0)
    hands = [dice.take(kept, 3) + dice.take(kept, HAND_SIZE - 3) for _ in most]
    deck, discard = dice.take(pile, 3), dice.take(pile, 3)
    return Setup(
        hands=hands if any(hands) else (),
        deck=deck,
        discard=discard,
        permanent_discard=pile[dice.number(0, 8) :] if dice.chance(5) else (),
        face_up=face_up if any(face_up) else (),
    )


def steer(state: State, moves: Sequence[Move], seed: int) -> Sequence[Move]:
    return [m for m in moves if isinstance(m, Claim | Play)] or (
        moves[:1] if isinstance(moves[0], Draw) else ()
    )
