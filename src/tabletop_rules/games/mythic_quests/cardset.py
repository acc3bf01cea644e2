"""Sets of cards as the bits of one integer: `&` is "in both", `|` "in either", `& ~` "without"."""

from collections.abc import Callable, Iterable, Sequence
from types import MappingProxyType
from typing import Final, TypeAlias, TypeVar

from tabletop_rules.games.mythic_quests.pieces import DECK, Card, Kingdom

T = TypeVar("T")
CardSet: TypeAlias = int


def of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= card.bit
    return found


def cards(cardset: CardSet) -> tuple[Card, ...]:
    """The cards of a set, in the order of the deck."""
    found = []
    while cardset:
        lowest = cardset & -cardset
        found.append(DECK[lowest.bit_length() - 1])
        cardset ^= lowest
    return tuple(found)


def size(cardset: CardSet) -> int:
    return cardset.bit_count()


def lister(items: Sequence[T]) -> Callable[[CardSet], tuple[T, ...]]:
    """Given one item for each card of the deck, a fast way to list the items of a set."""
    orcs, dwarves, elves, undead, jokers = (_subsets(items[n : n + 13]) for n in range(0, 55, 13))

    def listing(cardset: CardSet) -> tuple[T, ...]:
        return (
            orcs[cardset & 0x1FFF]
            + dwarves[cardset >> 13 & 0x1FFF]
            + elves[cardset >> 26 & 0x1FFF]
            + undead[cardset >> 39 & 0x1FFF]
            + jokers[cardset >> 52]
        )

    return listing


def _subsets(items: Sequence[T]) -> tuple[tuple[T, ...], ...]:
    subsets: list[tuple[T, ...]] = [()]
    for item in items:
        subsets += [(*subset, item) for subset in subsets]
    return tuple(subsets)


NONE: Final = 0
ALL: Final = of(DECK)
JOKERS: Final = of(card for card in DECK if card.kingdom is None)
KINGDOMS: Final = MappingProxyType({k: of(c for c in DECK if c.kingdom is k) for k in Kingdom})
