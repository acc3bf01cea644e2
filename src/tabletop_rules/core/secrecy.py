"""Keeping secrets out of logs, and remembered things out of a match's old events."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, ClassVar


class Secret:
    """A base for a value that holds secrets, and whose `repr` shows none.

    Pretty printers pass over the `repr` of an attrs class and list its fields, unless told.
    """

    __slots__ = ()
    HOLDS_SECRETS: ClassVar[bool] = True

    def _summary(self) -> str:
        """What follows the name of the class in its `repr`."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._summary()}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:  # For IPython and Hypothesis.
        printer.text(repr(self))

    def __rich_repr__(self) -> Iterator[object]:
        yield _Unquoted(self._summary())

    __rich_repr__.angular = True  # type: ignore[attr-defined]


class _Unquoted(str):
    __slots__ = ()
    __repr__ = str.__str__


def state_summary(title: str, to_move: int | None, phase: str) -> str:
    return f"of {title}: {'over' if to_move is None else f'seat {to_move}, {phase}'}"


def is_fleeting(event: object) -> bool:
    """Whether its game leaves it to the players to remember."""
    return bool(getattr(event, "fleeting", False))


def moves_in_mind(movers: Iterable[int | None], seat: int | None, players: int) -> int:
    """Of how many of the latest moves a seat is still told the fleeting events.

    `movers` made the moves, the last one first, and begin with the seat that is to move now.
    """
    if players == 1:  # No turn ever ends.
        return 1
    turns = groupby(movers)
    _, under_way = next(turns)
    moves = len(list(under_way)) - 1
    for number, (mover, turn) in enumerate(turns, 2 if moves else 1):
        moves += len(list(turn))
        if mover == seat or (seat is None and number >= players):
            break
    return moves
