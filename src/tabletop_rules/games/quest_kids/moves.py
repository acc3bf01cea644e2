"""The kinds of move, with their notation and their labels."""

from typing import ClassVar, Final, Literal, TypeAlias

import attrs

from tabletop_rules.core.moves import Notated, NotationError, piece_id, whole_number
from tabletop_rules.core.phrases import Phrase, say, seat_name
from tabletop_rules.core.text import folded, read_number, words

from .places import Position, read_position
from .words.labels import Labelling

Power: TypeAlias = Literal["peek", "extra-flip", "extra-turn", "trade"]

_FORMS = (
    "flip T3",
    "give SEAT",
    "end",
    "use peek F2",
    "use extra-flip",
    "use extra-turn",
    "use trade TOKEN",
)


def parse_move(text: str) -> "Move":
    """Read a move, in any letter case and spacing."""
    try:
        match words(text):
            case ["flip", *position]:
                return Flip("".join(position))
            case ["give", number] if (seat := read_number(number)) is not None:
                return Give(seat)
            case ["end"]:
                return END
            case ["use", "peek", *position]:
                return Peek("".join(position))
            case ["use", "trade", *token]:
                return Trade(" ".join(token))
            case ["use", *power] if folded(" ".join(power)) == "extra-flip":
                return EXTRA_FLIP
            case ["use", *power] if folded(" ".join(power)) == "extra-turn":
                return EXTRA_TURN
    except NotationError:
        pass  # The error below shows the whole text.
    raise NotationError(text, _FORMS)


class BaseMove(Notated):
    __slots__ = ()
    parse = staticmethod(parse_move)


class PowerMove(BaseMove):
    __slots__ = ()
    power: ClassVar[Power]

    def aliases(self, view: Labelling) -> list[str]:
        """Such as "use Owl on F2"."""
        on = "".join(f" on {piece}" for piece in str(self).split()[2:])
        return ["use " + ally + on for ally in view.allies_with(self.power)]

    def needs_verb(self, view: object) -> bool:
        """A place or a token alone is no wish to use up an ally."""
        return True


@attrs.frozen
class Flip(BaseMove):
    """Turn a tile face up."""

    verb = "flip"
    synonyms = ("turn", "turn over", "reveal", "open")
    position: Position = attrs.field(converter=read_position)

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("Flip {place}", place=self.position)


@attrs.frozen
class Give(BaseMove):
    """Hand the starless tile of an ally pair to another seat."""

    verb = "give"
    synonyms = ("gift", "hand")
    seat: int = attrs.field(converter=whole_number)

    def label(self, view: Labelling | None = None) -> Phrase:
        if not (view and view.gift):
            return say("Give the ally to {seat}", seat=seat_name(self.seat))
        return say(
            "Give {ally} to {seat}", ally=view.label_of(view.gift), seat=seat_name(self.seat)
        )


@attrs.frozen
class End(BaseMove):
    """Turn the unmatched tiles back, and pass the turn."""

    verb = "end"
    synonyms = ("done", "pass", "next", "finish")

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("End the turn")


@attrs.frozen
class Peek(PowerMove):
    """Use an ally to look privately at a face-down tile."""

    verb = "use peek"
    synonyms = ("peek", "look", "peep")
    power = "peek"
    position: Position = attrs.field(converter=read_position)

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("Peek at {place}", place=self.position)


@attrs.frozen
class ExtraFlip(PowerMove):
    """Use an ally to flip one more tile, after the usual ones."""

    verb = "use extra-flip"
    synonyms = ("flip again", "another flip")
    power = "extra-flip"

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("Take an extra flip")


@attrs.frozen
class ExtraTurn(PowerMove):
    """Use an ally to take another turn after this one."""

    verb = "use extra-turn"
    synonyms = ("go again", "another turn")
    power = "extra-turn"

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("Take an extra turn")


@attrs.frozen
class Trade(PowerMove):
    """Use an ally to swap one of your tokens for the top of the pile."""

    verb = "use trade"
    synonyms = ("trade", "swap", "exchange")
    power = "trade"
    token: str = attrs.field(converter=piece_id)

    def label(self, view: Labelling | None = None) -> Phrase:
        return say("Trade {token}", token=view.label_of(self.token) if view else self.token)


Use: TypeAlias = Peek | ExtraFlip | ExtraTurn | Trade
Move: TypeAlias = Flip | Give | End | Use

END: Final = End()
EXTRA_FLIP: Final = ExtraFlip()
EXTRA_TURN: Final = ExtraTurn()
