"""Which card beats which, asked of the rules once and kept for looking up."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

from .. import cardset
from ..cardset import CardSet
from ..challenges import winning_place
from ..options import LONG_TEXT
from ..pieces import DECK, Card, Kingdom

ORDINARY: Final = cardset.outside(cardset.JOKERS)


def _beating(best: Card, trump: Kingdom) -> CardSet:
    return cardset.of(
        card
        for card in cardset.cards(ORDINARY)
        if winning_place((best, card), None, best.kingdom, trump, LONG_TEXT) == 1
    )


BEATING: Final[Mapping[Kingdom, tuple[CardSet, ...]]] = MappingProxyType(
    {trump: tuple(_beating(card, trump) for card in DECK) for trump in Kingdom}
)
"""By trump, and the `deck_index` of a challenge's best card: the ordinary cards that beat it."""
HIGHER: Final = tuple(_beating(c, c.kingdom) if c.kingdom else cardset.NONE for c in DECK)
"""By `deck_index`, the higher cards of the same kingdom."""
