"""Points, and who wins."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, assert_never

from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.phrases import Phrase, sentences
from tabletop_rules.core.protocol import Outcome
from tabletop_rules.core.seats import highest, places
from tabletop_rules.core.text import shown
from tabletop_rules.games.penyu_quest.experiences import experience_points
from tabletop_rules.games.penyu_quest.options import Options
from tabletop_rules.games.penyu_quest.pieces import Card, Cards
from tabletop_rules.games.penyu_quest.state import Journey, State, check_state
from tabletop_rules.games.penyu_quest.verdicts import ending_text, verdict_text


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
        case _:
            assert_never(options.doubling)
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
    check_state(state)
    return tuple([sum(each.points) for each in state.table.journeys])


def leaders(state: State) -> frozenset[int]:
    """The seats with the most points, and of those the most Cities."""
    check_state(state)
    return highest(standings(state.table.journeys))


def ranks(state: State) -> tuple[int, ...]:
    """Each seat's place from 1, by points and then by Cities. Ties share the better place."""
    check_state(state)
    return places(standings(state.table.journeys))


def verdict(state: State, seats: Iterable[int]) -> Phrase:
    """Who among these seats wins, and why."""
    check_state(state)
    chosen = (
        {check_number("seats", seat, 0, len(state.hands) - 1) for seat in seats}
        if isinstance(seats, Iterable)
        else set()
    )
    if not chosen:
        raise SetupError("seats", f"must be a list of one seat or more, not {shown(seats)}")
    return verdict_among(state.table.journeys, sorted(chosen))


def verdict_among(journeys: Iterable[Journey], seats: Sequence[int]) -> Phrase:
    by_seat = standings(journeys)
    best = max(by_seat[seat] for seat in seats)
    return verdict_text(
        winners=[seat for seat in seats if by_seat[seat] == best],
        level=[seat for seat in seats if by_seat[seat].points == best.points],
        points=best.points,
        cities=best.cities,
    )


def outcome(state: State) -> Outcome | None:
    """The result, once the game has ended."""
    check_state(state)
    table = state.table
    if not table.ended:
        return None
    why = sentences(
        ending_text(table.ended, table.options, cards_to_draw=len(state.deck) + len(state.discard)),
        verdict_among(table.journeys, range(len(table.journeys))),
    )
    return Outcome(leaders(state), table.ended, why=why)
