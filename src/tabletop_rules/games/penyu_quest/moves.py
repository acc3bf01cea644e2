"""The kinds of move and their notation."""

from typing import Final, Literal, TypeAlias

import attrs

from tabletop_rules.core.faults import find_choice
from tabletop_rules.core.moves import Notated, NotationError, piece_id, whole_number
from tabletop_rules.core.phrases import Phrase, say, seat_name
from tabletop_rules.core.protocol import View
from tabletop_rules.core.text import read_number, words

from .pieces import Card
from .words.labels import Labelling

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
            case _:
                pass
    except NotationError:
        pass  # The error below shows the whole text.
    raise NotationError(text, _FORMS)


def _pile(pile: Pile) -> Pile:
    piles: tuple[Pile, ...] = ("deck", "discard")
    if found := find_choice(pile, piles):
        return found
    raise NotationError(pile, piles)


def _name(card: Card, view: Labelling | None) -> str:
    return view.label_of(card) if view else card


class BaseMove(Notated):
    __slots__ = ()
    parse = staticmethod(parse_move)


@attrs.frozen
class Draw(BaseMove):
    """Begin a turn with the top card of the deck or of the Normal Discard."""

    verb = "draw"
    synonyms = ("pick", "take")
    pile: Pile = attrs.field(converter=_pile)

    def aliases(self, view: object) -> list[str]:
        return ["draw pile", "draw from the draw pile"] if self.pile == "deck" else []

    def label(self, view: Labelling | None = None) -> Phrase:
        if self.pile == "deck":
            return say("Draw from the deck")
        if view is None or not view.discard:
            return say("Draw from the discard pile")
        return say("Draw {card} from the discard pile", card=_name(view.discard[-1], view))


@attrs.frozen
class Target(BaseMove):
    """Choose the seat that an Action falls on."""

    verb = "target"
    synonyms = ("choose", "pick")
    seat: int = attrs.field(converter=whole_number)

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("Choose {seat}", seat=seat_name(self.seat))


@attrs.frozen
class CardMove(BaseMove):
    card: Card = attrs.field(converter=piece_id)


@attrs.frozen
class Discard(CardMove):
    """Put a card on the Normal Discard."""

    verb = "discard"
    synonyms = ("drop", "throw", "dump")

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("Discard {card}", card=_name(self.card, view))

    def needs_verb(self, view: View) -> bool:
        """A card's name alone is no wish to be rid of it, unless a discard is due."""
        return view.phase != "discard"


@attrs.frozen
class Play(CardMove):
    """Play an Experience or an Action."""

    verb = "play"
    synonyms = ("use", "enjoy")

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("Play {card}", card=_name(self.card, view))


@attrs.frozen
class Claim(CardMove):
    """Lay a City on the table, to be paid for."""

    verb = "claim"
    synonyms = ("buy", "visit")

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("Claim {card}", card=_name(self.card, view))


@attrs.frozen
class Ride(CardMove):
    """Spend a Travel card as the City's transport."""

    verb = "ride"
    synonyms = ("use", "travel", "fly")

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("Ride {card}", card=_name(self.card, view))


@attrs.frozen
class Pay(CardMove):
    """Spend a Travel card as money."""

    verb = "pay"
    synonyms = ("spend", "use")

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("Pay with {card}", card=_name(self.card, view))


@attrs.frozen
class Take(CardMove):
    """Salvage a card from the Normal Discard."""

    verb = "take"
    synonyms = ("salvage", "pick")

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("Take {card}", card=_name(self.card, view))


Move: TypeAlias = Draw | Discard | Play | Claim | Ride | Pay | Target | Take

DRAW_DECK: Final = Draw("deck")
DRAW_DISCARD: Final = Draw("discard")
