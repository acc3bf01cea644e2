"""Paying for a City: one ride, and money."""

from collections.abc import Sequence
from typing import Final

from tabletop_rules.games.penyu_quest.pieces import HAND_SIZE, City, Transport, Travel

MONEY_CARDS: Final = HAND_SIZE - 1
"""What a hand of seven holds beside the City and the ride."""


def carries(ride: Travel, transport: Transport) -> bool:
    """A Flight is wild."""
    return ride.transport in (transport, "flight")


def money_beside(ride: Travel, wallet: Sequence[Travel], transport_pays: bool) -> int:
    """What a wallet can pay when this card of it is the ride."""
    return sum([card.value for card in wallet]) - (0 if transport_pays else ride.value)


def rides(city: City, wallet: Sequence[Travel], transport_pays: bool) -> list[Travel]:
    """The rides that leave enough to finish the payment."""
    money, usable = 0, []
    for card in wallet:
        money += card.value
        if carries(card, city.transport):
            usable.append(card)
    if not usable or money < city.cost:
        return []
    return [ride for ride in usable if money_beside(ride, wallet, transport_pays) >= city.cost]


def most_payable(transport: Transport, travel: Sequence[Travel], transport_pays: bool) -> int:
    """The highest cost that one ride and five money cards out of these could meet."""
    richest = sorted(travel, key=lambda card: -card.value)
    usable = [card for card in richest if carries(card, transport)]
    if not usable:
        return 0
    ride = usable[0] if transport_pays else usable[-1]
    richest.remove(ride)
    return money_beside(ride, [ride, *richest[:MONEY_CARDS]], transport_pays)
