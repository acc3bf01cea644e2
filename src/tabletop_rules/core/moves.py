"""What the moves of all games share: their notation, its error, and the common refusals."""

from typing import Any, ClassVar

from tabletop_rules.core.checks import LARGEST, as_integer
from tabletop_rules.core.errors import Detail, IllegalMoveError, TabletopError
from tabletop_rules.core.phrases import say, seat_name, sentences
from tabletop_rules.core.text import Worded, read_id, shortened, shown


class NotationError(Worded, TabletopError):
    """Text that is no move or card, or could be several. `forms` lists the ways to write one.

    `choices` are the legal moves that a command might mean, and `question` asks which.
    """

    def __init__(
        self,
        text: object,
        forms: tuple[str, ...],
        choices: tuple[Any, ...] = (),
        question: str = "",
    ) -> None:
        self.text = shortened(text) if isinstance(text, str) else shown(text)
        self.forms, self.choices, self._question = tuple(forms), tuple(choices), question
        super().__init__(self.text, self.forms)

    def sentence(self) -> str:
        text, forms = shown(self.text), ", ".join(self.forms)
        return self._question or say(
            "Cannot read {text}. Write one of: {forms}.", text=text, forms=forms
        )


class Notated:
    """A base for a move whose notation is its `verb`, and then its fields."""

    __slots__ = ()
    __match_args__: ClassVar[tuple[str, ...]]
    verb: ClassVar[str]
    synonyms: ClassVar[tuple[str, ...]]

    def __str__(self) -> str:
        return " ".join([self.verb, *[str(getattr(self, name)) for name in self.__match_args__]])


def whole_number(number: int) -> int:
    """A converter for a move's field, so that every move that exists can be written down."""
    value = as_integer(number)
    if value is None or abs(value) >= LARGEST:
        raise NotationError(number, ("a whole number",))
    return value


def piece_id(text: str) -> str:
    """The same for a field that names a piece."""
    found = read_id(text)
    if found is None:
        raise NotationError(text, ("an id of letters, digits and hyphens",))
    return found


def refuse(move: object, code: str, message: str, /, **details: Detail) -> IllegalMoveError:
    return IllegalMoveError(move, code, message, details)


def game_over(move: object) -> IllegalMoveError:
    return refuse(move, "game_over", say("The game is over, so there are no more moves."))


def not_a_move(move: object, title: str) -> IllegalMoveError:
    hint = say("Turn text into a move with parse_move.") if isinstance(move, str) else ""
    message = sentences(say("That is not a move of {game}.", game=title), hint)
    return refuse(move, "not_a_move", message, game=title)


def not_your_turn(move: object, mover: int) -> IllegalMoveError:
    message = say("It is not your turn: {seat} is to move.", seat=seat_name(mover))
    return refuse(move, "not_your_turn", message, to_move=mover)


def past_your_turn(rest: str, mover: int) -> IllegalMoveError:
    message = say("Your turn would end before {rest}, so nothing was played.", rest=shown(rest))
    return refuse(rest, "not_your_turn", message, to_move=mover)


def no_such_seat(move: object, seat: int, players: int) -> IllegalMoveError:
    message = say(
        "There is no seat {number}. Choose another player, from 0 to {last}.",
        number=seat,
        last=players - 1,
    )
    return refuse(move, "no_such_seat", message, seat=seat, last=players - 1)
