"""Sets of cards as the bits of one integer: `&` is "in both", `|` "in either", `& ~` "without"."""

from collections.abc import Callable, Iterable, Sequence
from types import MappingProxyType
from typing import Final, TypeAlias, TypeVar

from tabletop_rules.games.mythic_quests import pieces
from tabletop_rules.games.mythic_quests.pieces import DECK, Card, Kingdom

T = TypeVar("T")
CardSet: TypeAlias = int
Single: TypeAlias = int
"""A set of one card, or of none."""


def of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= card.bit
    return found


def card(single: Single) -> Card:
    return DECK[single.bit_length() - 1]


def singles(cards: Iterable[Card]) -> tuple[Single, ...]:
    return tuple([card.bit for card in cards])


def size(cardset: CardSet) -> int:
    return cardset.bit_count()


def lister(items: Sequence[T]) -> Callable[[CardSet], tuple[T, ...]]:
    """Given one item for each card of the deck, a fast way to list the items of a set.

    Each byte of the set looks up a ready-made tuple.
    """
    t0, t1, t2, t3, t4, t5, t6 = (_subsets(items[n : n + 8]) for n in range(0, len(DECK), 8))

    def listing(cardset: CardSet) -> tuple[T, ...]:
        a, b, c, d, e, f, g = cardset.to_bytes(7, "little")
        return t0[a] + t1[b] + t2[c] + t3[d] + t4[e] + t5[f] + t6[g]

    return listing


def _subsets(items: Sequence[T]) -> tuple[tuple[T, ...], ...]:
    subsets: list[tuple[T, ...]] = [()]
    for item in items:
        subsets += [(*subset, item) for subset in subsets]
    return tuple(subsets)


cards: Final = lister(DECK)
"""The cards of a set, in the order of the deck."""

NONE: Final = 0
ALL: Final = of(DECK)
EACH: Final = singles(DECK)
ALLY: Final = pieces.ALLY.bit
DRAGON: Final = pieces.DRAGON.bit
TREASURE: Final = pieces.TREASURE.bit
JOKERS: Final = ALLY | DRAGON | TREASURE
KINGDOMS: Final = MappingProxyType({k: of(c for c in DECK if c.kingdom is k) for k in Kingdom})
HIGHEST: Final = (NONE, *EACH)
"""By the `bit_length` of a set of one kingdom: its highest card."""
KIN: Final = (NONE, *(KINGDOMS[card.kingdom] if card.kingdom else NONE for card in DECK))
"""By the `bit_length` of a single: all the cards of its kingdom. A joker has none."""
