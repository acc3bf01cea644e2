"""The four kinds of move and their notation."""

from typing import Final, TypeAlias

import attrs

from tabletop_rules.core.moves import Notated, NotationError, whole_number
from tabletop_rules.core.phrases import Phrase, say
from tabletop_rules.core.text import read_number, words

from .pieces import DECK, Card, Kingdom

_FORMS = ("trump H", "boast 3", "play KS", "play ally", "declare QH")


def parse_move(text: str) -> "Move":
    """Read a move, in any letter case and spacing."""
    try:
        match words(text):
            case ["trump", *kingdom]:
                return Trump(" ".join(kingdom))
            case ["boast", number] if (wins := read_number(number)) is not None:
                return Boast(wins)
            case ["play", *card]:
                return Play(" ".join(card))
            case ["declare", *card]:
                return Declare(" ".join(card))
            case _:
                pass
    except NotationError:
        pass  # The error below shows the whole text.
    raise NotationError(text, _FORMS)


def _kingdom(kingdom: Kingdom | str) -> Kingdom:
    return Kingdom.parse(kingdom)


class BaseMove(Notated):
    __slots__ = ()
    parse = staticmethod(parse_move)


@attrs.frozen
class Trump(BaseMove):
    """Fate chooses the trump kingdom, and the cards are dealt."""

    verb = "trump"
    synonyms = ("choose", "pick", "trumps")
    kingdom: Kingdom = attrs.field(converter=_kingdom)

    def label(self, view: object = None) -> Phrase:
        return say("Make {kingdom} trump", kingdom=self.kingdom.label)


@attrs.frozen
class Boast(BaseMove):
    """Say how many challenges you will win."""

    verb = "boast"
    synonyms = ("bid", "bet", "predict")
    wins: int = attrs.field(converter=whole_number)

    def label(self, view: object = None) -> Phrase:
        return say("Boast {count} {win|wins}", count=self.wins)


@attrs.frozen
class Play(BaseMove):
    """Play a card to the challenge."""

    verb = "play"
    synonyms = ("lead", "lay")
    card: Card = attrs.field(converter=Card)

    def label(self, view: object = None) -> Phrase:
        return say("Play the {card}", card=self.card.label)


@attrs.frozen
class Declare(BaseMove):
    """Say which card the Ally just played stands for."""

    verb = "declare"
    synonyms = ("as", "ally as", "copy", "call")
    card: Card = attrs.field(converter=Card)

    def label(self, view: object = None) -> Phrase:
        return say("Declare the {card}", card=self.card.label)


Move: TypeAlias = Trump | Boast | Play | Declare

TRUMPS: Final = tuple(Trump(kingdom) for kingdom in Kingdom)
PLAYS: Final = tuple(Play(card) for card in DECK)
