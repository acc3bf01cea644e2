"""The ways to claim a City that waste no card."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tabletop_rules.core.faults import Checker

from .claims import money, ride_pays, rides
from .moves import Claim, Move, Pay, Ride
from .pieces import City, Travel
from .seen import Seen


def ways_to_claim(view: Seen, city: str) -> tuple[tuple[Move, ...], ...]:
    """Each way as its moves, from the `Claim` on. No way spends all the cards of another.

    There are none unless the view's seat can claim that card now.
    """
    box = view.options.components.box
    with Checker() as check:
        card = box.names.read(check, "city", city)
    is_due = view.phase == "act" and view.seat == view.to_move
    if not (is_due and card in view.hand and card in box.cities):
        return ()
    ways = ways_to_travel(box.cities[card], box.wallet(view.hand), view.options.transport_pays)
    return tuple([(Claim(card), Ride(ride.id), *(Pay(c.id) for c in rest)) for ride, *rest in ways])


def ways_to_travel(
    city: City, wallet: Sequence[Travel], transport_pays: bool
) -> list[tuple[Travel, ...]]:
    """Each set of cards that claims the City and has none to spare, with its ride first."""
    ways: dict[frozenset[tuple[Travel, int]], tuple[Travel, ...]] = {}
    for ride in dict.fromkeys(rides(city, wallet, transport_pays)):
        owed = city.cost - ride_pays(ride.value, transport_pays)
        for payment in ways_to_pay(owed, _without(ride, wallet)):
            way = (ride, *payment)
            # With another of them as the ride, fewer might do.
            if not any(rides(city, _without(card, way), transport_pays) for card in way):
                ways.setdefault(frozenset(Counter(way).items()), way)
    return list(ways.values())


def ways_to_pay(owed: int, wallet: Sequence[Travel]) -> Iterator[tuple[Travel, ...]]:
    """Each set of cards that covers the debt and has none to spare, with its dearest first."""
    if owed <= 0:
        yield ()
        return
    cards = sorted(wallet, key=lambda card: (-card.value, card.id))
    for place, card in enumerate(cards):
        if card not in cards[:place] and money(cards[place:]) >= owed:
            for rest in ways_to_pay(owed - card.value, cards[place + 1 :]):
                yield (card, *rest)


def _without(card: Travel, cards: Sequence[Travel]) -> list[Travel]:
    rest = list(cards)
    rest.remove(card)
    return rest
