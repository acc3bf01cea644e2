"""Sets of cards. For speed each is the bits of one integer, of which a `Card` keeps its own."""

import operator
from collections.abc import Callable, Iterable, Sequence
from types import MappingProxyType
from typing import Final, TypeAlias, TypeVar

from .pieces import DECK, Card, Kingdom

T = TypeVar("T")
CardSet: TypeAlias = int
"""An empty one is false."""

single: Final[Callable[[Card], CardSet]] = operator.attrgetter("_alone")
"""A card as a set of its own."""
SINGLES: Final = tuple(map(single, DECK))

common: Final[Callable[[CardSet, CardSet], CardSet]] = operator.and_
union: Final[Callable[[CardSet, CardSet], CardSet]] = operator.or_
joined: Final[Callable[[Iterable[CardSet], CardSet], CardSet]] = sum
"""Sets that share no card, added to another such."""
size: Final[Callable[[CardSet], int]] = int.bit_count


def of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= SINGLES[card.deck_index]
    return found


def has(cardset: CardSet, card: Card) -> bool:
    return cardset & SINGLES[card.deck_index] != 0


def without(cardset: CardSet, cards: Iterable[Card]) -> CardSet:
    for card in cards:
        cardset &= _OTHERS[card.deck_index]
    return cardset


def outside(*cardsets: CardSet) -> CardSet:
    """The cards of the deck that are in none of these sets."""
    rest = ALL
    for cardset in cardsets:
        rest &= ~cardset
    return rest


def lister(items: Sequence[T]) -> Callable[[CardSet], tuple[T, ...]]:
    """Given one item for each card of the deck, a fast way to list the items of a set.

    Each byte of the set looks up a ready-made tuple.
    """
    t0, t1, t2, t3, t4, t5, t6 = (_subsets(items[n : n + 8]) for n in range(0, len(DECK), 8))

    def listing(cardset: CardSet) -> tuple[T, ...]:
        g, f, e, d, c, b, a = cardset.to_bytes(7)
        return t0[a] + t1[b] + t2[c] + t3[d] + t4[e] + t5[f] + t6[g]

    return listing


def _subsets(items: Sequence[T]) -> tuple[tuple[T, ...], ...]:
    subsets: list[tuple[T, ...]] = [()]
    for item in items:
        subsets += [(*subset, item) for subset in subsets]
    return tuple(subsets)


cards: Final = lister(DECK)
"""The cards of a set, in the order of the deck."""


NONE: Final[CardSet] = 0
ALL: Final = of(DECK)
JOKERS: Final = of(card for card in DECK if card.kingdom is None)
KINGDOMS: Final = MappingProxyType({k: of(c for c in DECK if c.kingdom is k) for k in Kingdom})
_OTHERS: Final = tuple(ALL ^ bit for bit in SINGLES)
