"""Points, and who wins."""

from tabletop_rules.core.protocol import Outcome
from tabletop_rules.core.seats import highest
from tabletop_rules.games.penyu_quest.options import Options
from tabletop_rules.games.penyu_quest.state import Cards, Journey, State


def journey(cards: Cards, options: Options) -> Journey:
    """Score one seat's face-up cards, given in the order played."""
    box = options.components._box
    cities = [card for card in cards if card in box.cities]
    owned = set(cities) if options.doubling == "live" else set()
    points = []
    for card in cards:
        if card in box.cities:
            owned.add(card)
            points.append(box.cities[card].points)
        else:
            experience = box.experiences[card]
            points.append(experience.points * (2 if experience.city in owned else 1))
    return Journey(cards, tuple(points), len(cities), frozenset(box.regions[c] for c in cities))


def score(state: State) -> tuple[int, ...]:
    """The points of each seat's face-up cards."""
    return tuple([sum(each.points) for each in state.table.journeys])


def leaders(state: State) -> frozenset[int]:
    """The seats with the most points, and of those the most Cities."""
    return highest([(sum(each.points), each.cities) for each in state.table.journeys])


def outcome(state: State) -> Outcome | None:
    """The result, once the game has ended."""
    return Outcome(leaders(state), state.table.ended) if state.table.ended else None
