"""Points, and who wins."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from tabletop_rules.core.phrases import sentences
from tabletop_rules.core.protocol import Outcome
from tabletop_rules.core.seats import check_contenders, highest, highest_among, places

from .experiences import experience_points
from .options import Options
from .pieces import Card, Cards
from .state import Journey, State
from .words.verdicts import ending_text, verdict_text


class Standing(NamedTuple):
    """The most points wins, and the most Cities breaks a tie."""

    points: int
    cities: int


def journey(cards: Cards, options: Options) -> Journey:
    """Score one seat's face-up cards, given in the order played."""
    box = options.components.box
    cities = [box.cities[card] for card in cards if card in box.cities]
    owned: set[Card]
    match options.doubling:
        case "live":
            owned = {city.id for city in cities}
        case "when_played":
            owned = set()
    points = []
    for card in cards:
        if card in box.cities:
            owned.add(card)
            points.append(box.cities[card].points)
        else:
            points.append(experience_points(box.experiences[card], owned))
    regions = frozenset([city.region for city in cities])
    return Journey(cards=cards, points=tuple(points), cities=len(cities), regions=regions)


def standings(journeys: Iterable[Journey]) -> list[Standing]:
    return [Standing(points=sum(each.points), cities=each.cities) for each in journeys]


def score(state: State) -> tuple[int, ...]:
    """The points of each seat's face-up cards."""
    return tuple([sum(each.points) for each in state.table.journeys])


def leaders(state: State) -> frozenset[int]:
    """The seats with the most points, and of those the most Cities."""
    return highest(standings(state.table.journeys))


def ranks(state: State) -> tuple[int, ...]:
    """Each seat's place from 1, by points and then by Cities. Ties share the better place."""
    return places(standings(state.table.journeys))


def verdict(state: State, seats: Collection[int]) -> str:
    """Who among these seats wins, and why."""
    by_seat = standings(state.table.journeys)
    seats = check_contenders(seats, len(by_seat))
    winners = highest_among(by_seat, seats)
    level = highest_among(score(state), seats)
    best = by_seat[winners[0]]
    return verdict_text(winners=winners, level=level, points=best.points, cities=best.cities)


def outcome(state: State) -> Outcome | None:
    """The result, once the game has ended."""
    table = state.table
    if not table.ended:
        return None
    why = sentences(
        ending_text(table.ended, table.options, cards_to_draw=len(state.deck) + len(state.discard)),
        verdict(state, range(len(state.hands))),
    )
    return Outcome(leaders(state), table.ended, why=why)
