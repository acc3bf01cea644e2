"""The 55 cards: four kingdoms of thirteen, and three jokers."""

import enum
import re
from typing import Final

import attrs

from tabletop_rules.core.errors import NotationError
from tabletop_rules.core.faults import set_frozen
from tabletop_rules.core.text import words


class Kingdom(enum.StrEnum):
    """A suit. Its value is the letter of the ordinary suit that it stands for."""

    ORCS = "C"
    DWARVES = "D"
    ELVES = "H"
    UNDEAD = "S"

    @staticmethod
    def parse(text: str) -> "Kingdom":
        """Read a letter, a suit symbol or a name."""
        if kingdom := _KINGDOM_SPELT.get("".join(words(text))):
            return kingdom
        raise NotationError(text, tuple(f"{k} ({k.label})" for k in Kingdom))

    @property
    def label(self) -> str:
        """The name that players use, such as `Elves`."""
        return self.name.title()


_SPELLINGS = (
    ("c", "♣", "♧", "orcs", "orc", "clubs"),
    ("d", "♦", "♢", "dwarves", "dwarf", "diamonds"),
    ("h", "♥", "♡", "elves", "elf", "hearts"),
    ("s", "♠", "♤", "undead", "spades"),
)
_KINGDOM_SPELT = {
    spelt: kingdom for kingdom, each in zip(Kingdom, _SPELLINGS, strict=True) for spelt in each
}
_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_RANK_NAMES = (*_RANKS[:9], "Jack", "Queen", "King", "Ace")
_JOKERS = ("ally", "dragon", "treasure")
_TEXTS = (*(rank + kingdom for kingdom in Kingdom for rank in _RANKS), *_JOKERS)

ACE: Final = 14


@attrs.frozen(init=False, repr=False)
class Card:
    """A card, made from its notation: `Card("KS")`, `Card("ally")`.

    `rank` runs from 2 to 14, the Ace. A joker has rank 0 and no `kingdom`.
    """

    kingdom: Kingdom | None = attrs.field(eq=False)
    rank: int = attrs.field(eq=False)
    bit: int  # Its place in a CardSet.

    def __init__(self, text: "str | Card") -> None:
        place = _place(str(text) if isinstance(text, Card) else text)
        suit, rank = divmod(place, len(_RANKS))
        if suit == len(Kingdom):
            set_frozen(self, kingdom=None, rank=0, bit=1 << place)
        else:
            set_frozen(self, kingdom=list(Kingdom)[suit], rank=rank + 2, bit=1 << place)

    @staticmethod
    def parse(text: str) -> "Card":
        return Card(text)

    @property
    def label(self) -> str:
        """The name that players use, such as `King of Undead`."""
        if self.kingdom is None:
            return str(self).title()
        return f"{_RANK_NAMES[self.rank - 2]} of {self.kingdom.label}"

    def __str__(self) -> str:
        return _TEXTS[self.bit.bit_length() - 1]

    def __repr__(self) -> str:
        return f"Card({str(self)!r})"


def _place(text: str) -> int:
    spelt = "".join(word for word in words(text) if word not in ("of", "the"))
    if spelt in _JOKERS:
        return _TEXTS.index(spelt)
    if found := re.fullmatch(r"(10|[2-9]|ten|jack|queen|king|ace|[tjqka])(.+)", spelt):
        rank = "10" if found[1][0] in "1t" else found[1][0].upper()
        if kingdom := _KINGDOM_SPELT.get(found[2]):
            return _TEXTS.index(rank + kingdom)
    raise NotationError(text, ("2C", "10H", "KS", *_JOKERS))


DECK: Final = tuple(Card(text) for text in _TEXTS)
"""Every card: the kingdoms in order, each from 2 to Ace, and then the jokers."""

ALLY: Final = Card("ally")
DRAGON: Final = Card("dragon")
TREASURE: Final = Card("treasure")
