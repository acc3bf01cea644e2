"""The kinds of move and their notation."""

from typing import ClassVar, Final, Literal, TypeAlias

import attrs

from tabletop_rules.core.errors import NotationError
from tabletop_rules.core.faults import find_choice
from tabletop_rules.core.notation import piece_id, whole_number
from tabletop_rules.core.text import read_number, words
from tabletop_rules.games.penyu_quest.pieces import Card

Pile: TypeAlias = Literal["deck", "discard"]

_FORMS = (
    "draw deck",
    "draw discard",
    "discard CARD",
    "play CARD",
    "claim CITY",
    "ride CARD",
    "pay CARD",
    "target SEAT",
    "take CARD",
)


def parse_move(text: str) -> "Move":
    """Read a move, in any letter case and spacing."""
    try:
        match words(text):
            case ["draw", "deck"]:
                return DRAW_DECK
            case ["draw", "discard"]:
                return DRAW_DISCARD
            case ["target", number] if (seat := read_number(number)) is not None:
                return Target(seat)
            case [verb, *card]:
                for kind in (Discard, Play, Claim, Ride, Pay, Take):
                    if verb == kind.verb:
                        return kind(" ".join(card))
    except NotationError:
        pass  # The error below shows the whole text.
    raise NotationError(text, _FORMS)


def _pile(pile: Pile) -> Pile:
    piles: tuple[Pile, ...] = ("deck", "discard")
    if found := find_choice(pile, piles):
        return found
    raise NotationError(pile, piles)


class BaseMove:
    __slots__ = ()
    parse = staticmethod(parse_move)


@attrs.frozen
class Draw(BaseMove):
    """Begin a turn with the top card of the deck or of the Normal Discard."""

    pile: Pile = attrs.field(converter=_pile)

    def __str__(self) -> str:
        return f"draw {self.pile}"


@attrs.frozen
class Target(BaseMove):
    """Choose the seat that an Action falls on."""

    seat: int = attrs.field(converter=whole_number)

    def __str__(self) -> str:
        return f"target {self.seat}"


@attrs.frozen
class CardMove(BaseMove):
    verb: ClassVar[str]
    card: Card = attrs.field(converter=piece_id)

    def __str__(self) -> str:
        return f"{self.verb} {self.card}"


@attrs.frozen
class Discard(CardMove):
    """Put a card on the Normal Discard."""

    verb = "discard"


@attrs.frozen
class Play(CardMove):
    """Play an Experience or an Action."""

    verb = "play"


@attrs.frozen
class Claim(CardMove):
    """Lay a City on the table, to be paid for."""

    verb = "claim"


@attrs.frozen
class Ride(CardMove):
    """Spend a Travel card as the City's transport."""

    verb = "ride"


@attrs.frozen
class Pay(CardMove):
    """Spend a Travel card as money."""

    verb = "pay"


@attrs.frozen
class Take(CardMove):
    """Salvage a card from the Normal Discard."""

    verb = "take"


Move: TypeAlias = Draw | Discard | Play | Claim | Ride | Pay | Target | Take

DRAW_DECK: Final = Draw("deck")
DRAW_DISCARD: Final = Draw("discard")
