"""The 55 cards: four kingdoms of thirteen, and three jokers."""

import enum
import re
from collections.abc import Callable
from typing import Final

import attrs

from tabletop_rules.core.faults import set_frozen
from tabletop_rules.core.moves import NotationError
from tabletop_rules.core.phrases import printed, say
from tabletop_rules.core.text import plain, words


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
        return plain(_KINGDOM_NAMES[self])


_KINGDOM_NAMES = {
    Kingdom.ORCS: printed(say("Orcs")),
    Kingdom.DWARVES: printed(say("Dwarves")),
    Kingdom.ELVES: printed(say("Elves")),
    Kingdom.UNDEAD: printed(say("Undead")),
}
_SPELLINGS = {
    Kingdom.ORCS: ("c", "♣", "♧", "orcs", "orc", "clubs", "club"),
    Kingdom.DWARVES: ("d", "♦", "♢", "dwarves", "dwarf", "diamonds", "diamond"),
    Kingdom.ELVES: ("h", "♥", "♡", "elves", "elf", "hearts", "heart"),
    Kingdom.UNDEAD: ("s", "♠", "♤", "undead", "spades", "spade"),
}
_KINGDOM_SPELT = {spelt: kingdom for kingdom, each in _SPELLINGS.items() for spelt in each}
_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_RANK = "(?P<rank>10|[2-9]|ten|jack|queen|king|ace|[tjqka])"
_RANK_NAMES = (*_RANKS[:9], say("Jack"), say("Queen"), say("King"), say("Ace"))
_JOKERS = {"ally": say("Ally"), "dragon": say("Dragon"), "treasure": say("Treasure")}
_TEXTS = (*(rank + kingdom for kingdom in Kingdom for rank in _RANKS), *_JOKERS)

_CARD_NAMES = (
    *(
        printed(say("{rank} of {kingdom}", rank=rank, kingdom=kingdom))
        for kingdom in _KINGDOM_NAMES.values()
        for rank in _RANK_NAMES
    ),
    *map(printed, _JOKERS.values()),
)

ACE: Final = 14


@attrs.frozen(init=False, repr=False, eq=False)
class Card:
    """A card, made from its notation: `Card("KS")`, `Card("ally")`.

    `rank` runs from 2 to 14, the Ace. A joker has rank 0 and no `kingdom`. Each card is one
    object, however it was made, which keeps comparing them quick.
    """

    kingdom: Kingdom | None
    rank: int
    deck_index: int
    _alone: int  # The card as a `CardSet`, which a deal is quicker to read here than to look up.

    def __new__(cls, text: "str | Card") -> "Card":
        return text if isinstance(text, Card) else DECK[_place(text)]

    def __reduce__(self) -> "tuple[Callable[[str], Card], tuple[str]]":
        return Card, (str(self),)

    def __hash__(self) -> int:
        return self.deck_index  # The same in every process, and so is the order of a set of cards.

    @staticmethod
    def parse(text: str) -> "Card":
        return Card(text)

    @staticmethod
    def data_schema() -> dict[str, object]:
        return {"enum": DECK}

    @property
    def label(self) -> str:
        """The name that players use, such as `King of Undead`."""
        return plain(_CARD_NAMES[self.deck_index])

    def __str__(self) -> str:
        return _TEXTS[self.deck_index]

    def __repr__(self) -> str:
        return f"Card({str(self)!r})"


def _place(text: str) -> int:
    spelt = "".join(word for word in words(text) if word not in ("of", "the"))
    if spelt in _JOKERS:
        return _TEXTS.index(spelt)
    for form in (f"{_RANK}(?P<kingdom>.+)", f"(?P<kingdom>.+?){_RANK}"):
        if (found := re.fullmatch(form, spelt)) and found["kingdom"] in _KINGDOM_SPELT:
            rank = "10" if found["rank"][0] in "1t" else found["rank"][0].upper()
            return _TEXTS.index(rank + _KINGDOM_SPELT[found["kingdom"]])
    raise NotationError(text, ("2C", "10H", "KS", *_JOKERS))


def _new_card(place: int) -> Card:
    card = object.__new__(Card)
    suit, rank = divmod(place, len(_RANKS))
    if suit == len(Kingdom):
        set_frozen(card, kingdom=None, rank=0)
    else:
        set_frozen(card, kingdom=list(Kingdom)[suit], rank=rank + 2)
    set_frozen(card, deck_index=place, _alone=1 << place)
    return card


DECK: Final[tuple[Card, ...]] = tuple(map(_new_card, range(len(_TEXTS))))
"""Every card: the kingdoms in order, each from 2 to Ace, and then the jokers."""

ALLY: Final = Card("ally")
DRAGON: Final = Card("dragon")
TREASURE: Final = Card("treasure")
