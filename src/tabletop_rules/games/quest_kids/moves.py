"""The kinds of move and their notation."""

import re
from typing import ClassVar, Final, TypeAlias

import attrs

from tabletop_rules.core.errors import NotationError
from tabletop_rules.core.notation import piece_id, whole_number
from tabletop_rules.core.text import folded, read_number, words
from tabletop_rules.games.quest_kids.pieces import Position, Power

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


def read_position(text: str) -> Position:
    if found := re.fullmatch(r"([tfr])([0-9]{1,9})", "".join(words(text))):
        return f"{found[1].upper()}{int(found[2])}"
    raise NotationError(text, ("T0", "F0", "R0"))


class BaseMove:
    __slots__ = ()
    parse = staticmethod(parse_move)


@attrs.frozen
class Flip(BaseMove):
    """Turn a tile face up."""

    position: Position = attrs.field(converter=read_position)

    def __str__(self) -> str:
        return f"flip {self.position}"


@attrs.frozen
class Give(BaseMove):
    """Hand the starless tile of an ally pair to another seat."""

    seat: int = attrs.field(converter=whole_number)

    def __str__(self) -> str:
        return f"give {self.seat}"


@attrs.frozen
class End(BaseMove):
    """Turn the unmatched tiles back, and pass the turn."""

    def __str__(self) -> str:
        return "end"


@attrs.frozen
class Peek(BaseMove):
    """Use an ally to look privately at a face-down tile."""

    power: ClassVar[Power] = "peek"
    position: Position = attrs.field(converter=read_position)

    def __str__(self) -> str:
        return f"use peek {self.position}"


@attrs.frozen
class ExtraFlip(BaseMove):
    """Use an ally to flip one more tile, after the usual ones."""

    power: ClassVar[Power] = "extra-flip"

    def __str__(self) -> str:
        return "use extra-flip"


@attrs.frozen
class ExtraTurn(BaseMove):
    """Use an ally to take another turn after this one."""

    power: ClassVar[Power] = "extra-turn"

    def __str__(self) -> str:
        return "use extra-turn"


@attrs.frozen
class Trade(BaseMove):
    """Use an ally to swap one of your tokens for the top of the pile."""

    power: ClassVar[Power] = "trade"
    token: str = attrs.field(converter=piece_id)

    def __str__(self) -> str:
        return f"use trade {self.token}"


Use: TypeAlias = Peek | ExtraFlip | ExtraTurn | Trade
Move: TypeAlias = Flip | Give | End | Use

END: Final = End()
EXTRA_FLIP: Final = ExtraFlip()
EXTRA_TURN: Final = ExtraTurn()
