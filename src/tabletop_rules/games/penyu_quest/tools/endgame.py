"""What a seat can tell of how the game will end, and how the bots see to it that it does."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Final

from ..claims import best_ride, most_payable, ride_pays
from ..pieces import Card
from ..scoring import Standing, journey, standings
from ..views import View
from ..ways import ways_to_pay
from .hands import Hand

_ROUNDS_TO_GATHER: Final = 25


def standings_with(view: View, seat: int, cards: Iterable[Card]) -> list[Standing]:
    """As they would be if the seat laid the Cities and Experiences among these cards."""
    box, face_up = view.options.components.box, list(view.face_up)
    face_up[seat] += tuple(
        [card for card in cards if card in box.cities or card in box.experiences]
    )
    return standings([journey(laid, view.options) for laid in face_up])


def time_is_short(view: View, draws: int) -> bool:
    """Whether it is the last round, or so many more draws would end the game."""
    if view.options.ending == "deck":
        return view.deck_size <= draws
    return view.rounds_played + 1 == view.options.rounds


def drags(view: View) -> bool:
    """By now the last useful cards are split among the hands, so the seats take turns to gather."""
    return view.reshuffles > 8


def gatherer(view: View) -> int:
    return view.rounds_played // _ROUNDS_TO_GATHER % len(view.scores)


def to_gather(view: View) -> Counter[Card]:
    """The gatherer's Experiences, and a City with its price. Every seat works out the same."""
    options = view.options
    gone = Counter(chain(view.permanent_discard, *view.face_up))
    in_play = sorted((Counter(options.components.deck) - gone).elements())
    left = Hand(in_play, view.face_up[gatherer(view)], options)
    wanted = Counter([card.id for card in left.experiences if left.points(card)])
    for city in left.cities:
        ride = best_ride(city.transport, left.wallet, options.transport_pays)
        if ride and city.cost <= most_payable(city.transport, left.wallet, options.transport_pays):
            left.wallet.remove(ride)
            owed = city.cost - ride_pays(ride.value, options.transport_pays)
            fewest_cards = next(ways_to_pay(owed, left.wallet))
            return wanted + Counter([city.id, ride.id, *[card.id for card in fewest_cards]])
    return wanted
