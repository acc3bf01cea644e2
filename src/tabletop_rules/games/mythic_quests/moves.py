"""The four kinds of move and their notation."""

from typing import Final, TypeAlias

import attrs

from tabletop_rules.core.errors import NotationError
from tabletop_rules.core.notation import whole_number
from tabletop_rules.core.text import read_number, words
from tabletop_rules.games.mythic_quests.options import LARGEST_HAND, Options
from tabletop_rules.games.mythic_quests.pieces import ACE, DECK, Card, Kingdom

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
    except NotationError:
        pass  # The error below shows the whole text.
    raise NotationError(text, _FORMS)


def _kingdom(kingdom: Kingdom | str) -> Kingdom:
    return Kingdom.parse(kingdom)


def _card(card: Card | str) -> Card:
    return card if isinstance(card, Card) else Card(card)


class BaseMove:
    __slots__ = ()
    parse = staticmethod(parse_move)


@attrs.frozen
class Trump(BaseMove):
    """Fate chooses the trump kingdom, and the cards are dealt."""

    kingdom: Kingdom = attrs.field(converter=_kingdom)

    def __str__(self) -> str:
        return f"trump {self.kingdom}"


@attrs.frozen
class Boast(BaseMove):
    """Say how many challenges you will win."""

    wins: int = attrs.field(converter=whole_number)

    def __str__(self) -> str:
        return f"boast {self.wins}"


@attrs.frozen
class Play(BaseMove):
    """Play a card to the challenge."""

    card: Card = attrs.field(converter=_card)

    def __str__(self) -> str:
        return f"play {self.card}"


@attrs.frozen
class Declare(BaseMove):
    """Say which card the Ally just played stands for."""

    card: Card = attrs.field(converter=_card)

    def __str__(self) -> str:
        return f"declare {self.card}"


Move: TypeAlias = Trump | Boast | Play | Declare

TRUMPS: Final = tuple(Trump(kingdom) for kingdom in Kingdom)
PLAYS: Final = tuple(Play(card) for card in DECK)
_BOASTS: Final = tuple(Boast(wins) for wins in range(LARGEST_HAND + 1))
_UP_TO_ACE: Final = tuple(Declare(card) for card in DECK if card.kingdom)
_UP_TO_KING: Final = tuple(move for move in _UP_TO_ACE if move.card.rank != ACE)


def boasts(hand_size: int) -> tuple[Boast, ...]:
    return _BOASTS[: hand_size + 1]


def declarations(options: Options) -> tuple[Declare, ...]:
    return _UP_TO_ACE if options.ally_ace else _UP_TO_KING
