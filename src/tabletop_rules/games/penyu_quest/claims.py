"""Paying for a City: one ride, and money."""

from collections.abc import Iterable, Sequence
from typing import Final

from .pieces import HAND_SIZE, City, Transport, Travel

MONEY_CARDS: Final = HAND_SIZE - 1
"""What a hand of seven holds beside the City and the ride."""


WILD: Final[Transport] = "flight"


def carries(ride: Travel, transport: Transport) -> bool:
    """Whether this card is a ride to a City of that transport. A Flight is wild."""
    return ride.transport in (transport, WILD)


def ride_pays(value: int, transport_pays: bool) -> int:
    """What a card of this value pays towards the cost when it is the ride."""
    return value if transport_pays else 0


def money(wallet: Iterable[Travel]) -> int:
    """Any Travel card is money, at its value."""
    total = 0
    for card in wallet:
        total += card.value
    return total


def money_beside(ride: Travel, wallet: Iterable[Travel], transport_pays: bool) -> int:
    """What a wallet can pay when this card of it is the ride."""
    return money(wallet) - ride.value + ride_pays(ride.value, transport_pays)


def rides(city: City, wallet: Sequence[Travel], transport_pays: bool) -> list[Travel]:
    """The rides to a City that leave enough to pay its cost. With none, it cannot be claimed."""
    usable = []
    for ride in wallet:
        if (
            carries(ride, city.transport)
            and money_beside(ride, wallet, transport_pays) >= city.cost
        ):
            usable.append(ride)
    return usable


def best_ride(
    transport: Transport, wallet: Iterable[Travel], transport_pays: bool
) -> Travel | None:
    """The ride that wastes least money, and of those the dearest."""
    return max(
        [card for card in wallet if carries(card, transport)],
        key=lambda card: (ride_pays(card.value, transport_pays) - card.value, card.value),
        default=None,
    )


def most_payable(transport: Transport, travel: Sequence[Travel], transport_pays: bool) -> int:
    """The highest cost that one ride and five money cards out of these could meet."""
    ride = best_ride(transport, travel, transport_pays)
    if ride is None:
        return 0
    values = sorted([card.value for card in travel], reverse=True)
    values.remove(ride.value)
    return ride_pays(ride.value, transport_pays) + sum(values[:MONEY_CARDS])
