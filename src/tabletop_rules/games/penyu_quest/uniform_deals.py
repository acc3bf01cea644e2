"""The hidden hand of a seat in the middle of a claim, which must be able to finish it.

It counts the hands that can and draws one, so it never retries.
"""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

from tabletop_rules.core.chance import SAMPLING, shuffled, weighted

from .claims import carries, ride_pays
from .pieces import Card, Cards
from .views import View


class Unseen(NamedTuple):
    """Unseen cards: those that may be in the deck, and those that a reshuffle rules out of it."""

    anywhere: Cards
    in_hands: Cards


class _Kind(NamedTuple):
    """All that matters about a card here."""

    value: int
    is_ride: bool
    may_be_in_deck: bool
    known: bool  # To be in this hand.


class _Need(NamedTuple):
    """What the hand still lacks, and how many more cards the deck can spare it."""

    cards: int
    money: int
    ride: bool
    spare: int


class _Lot(NamedTuple):
    kind: _Kind
    cards: list[Card]


def claimants_cards(view: View, known: Cards, unseen: Unseen, seed: int) -> tuple[Cards, Unseen]:
    """The rest of the claimant's hand, and the cards that then remain unseen."""
    assert view.claim
    assert view.turn is not None
    lots = _lots(view, known, unseen, seed)
    size = view.hand_sizes[view.turn]
    spare = min(len(unseen.anywhere) - view.deck_size, size)
    need = _Need(cards=size, money=view.claim.owed, ride=view.phase == "ride", spare=spare)
    counts = _counts(lots, need, view.options.transport_pays, seed)
    hidden: list[Card] = []
    left: dict[bool, list[Card]] = {True: [], False: []}
    for (kind, cards), count in zip(lots, counts, strict=True):
        if not kind.known:
            hidden += cards[:count]
            left[kind.may_be_in_deck] += cards[count:]
    return tuple(hidden), Unseen(anywhere=tuple(left[True]), in_hands=tuple(left[False]))


def _lots(view: View, known: Cards, unseen: Unseen, seed: int) -> list[_Lot]:
    """Like cards together, shuffled: rides from the cheapest, then money from the dearest."""
    assert view.claim
    box = view.options.components.box
    transport = box.cities[view.claim.city].transport

    def kind_of(card: Card, *, may_be_in_deck: bool = False, known: bool = False) -> _Kind:
        travel = box.travel.get(card)
        is_ride = travel is not None and view.phase == "ride" and carries(travel, transport)
        return _Kind(travel.value if travel else 0, is_ride, may_be_in_deck, known)

    cards = [(card, kind_of(card, may_be_in_deck=True)) for card in unseen.anywhere]
    cards += [(card, kind_of(card)) for card in unseen.in_hands]
    cards += [(card, kind_of(card, known=True)) for card in known]
    lots: dict[_Kind, list[Card]] = {}
    for card, kind in shuffled(cards, seed, SAMPLING + 2):
        lots.setdefault(kind, []).append(card)
    order = sorted(lots, key=lambda k: (not k.is_ride, k.value if k.is_ride else -k.value, k))
    return [_Lot(kind, lots[kind]) for kind in order]


def _counts(lots: list[_Lot], need: _Need, transport_pays: bool, seed: int) -> Iterator[int]:
    """How many cards the hand takes from each lot."""
    dearest = list(accumulate((kind.value for kind, _ in reversed(lots)), max))[::-1]

    @cache
    def hands(place: int, need: _Need) -> int:
        """The number of ways to meet the need from this lot and the later ones."""
        if place == len(lots):
            return int(not (need.cards or need.money or need.ride))
        if need.cards * dearest[place] < need.money or (need.ride and not lots[place].kind.is_ride):
            return 0
        return sum(weight for _, weight in choices(place, need))

    def choices(place: int, need: _Need) -> Iterator[tuple[tuple[int, _Need], int]]:
        kind, cards = lots[place]
        most = min(len(cards), need.cards, need.spare if kind.may_be_in_deck else need.cards)
        for count in range(len(cards) if kind.known else 0, most + 1):
            # The first ride met is the cheapest, so it is the one to use.
            holds_ride = bool(count and need.ride and kind.is_ride)
            paid = kind.value * count
            if holds_ride:
                paid += ride_pays(kind.value, transport_pays) - kind.value
            cards_left = need.cards - count
            spare = min(need.spare - count * kind.may_be_in_deck, cards_left)
            after = _Need(
                cards=cards_left,
                money=max(need.money - paid, 0),
                ride=need.ride and not holds_ride,
                spare=spare,
            )
            yield (count, after), comb(len(cards), count) * hands(place + 1, after)

    for place in range(len(lots)):
        count, need = weighted(list(choices(place, need)), seed, SAMPLING + place)
        yield count
