"""The Boast: how many wins may be named, and who leads after them."""

from typing import Final

from .moves import Boast
from .options import INFO, full_hand
from .state import Quest


def boast_range(hand_size: int) -> range:
    """A boast runs from no wins up to every challenge."""
    return range(hand_size + 1)


_BY_HAND_SIZE: Final = tuple(
    tuple(map(Boast, boast_range(size))) for size in range(full_hand(INFO.players[0]) + 1)
)


def boast_moves(hand_size: int) -> tuple[Boast, ...]:
    return _BY_HAND_SIZE[hand_size]


def first_leader(quest: Quest) -> int:
    """The largest boast leads, and of equal ones the earliest."""
    return quest.boaster(quest.boasts.index(max(quest.boasts)))
