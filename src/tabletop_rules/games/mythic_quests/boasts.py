"""The Boast: how many wins may be named, and who leads after them."""

from functools import cache

from .moves import Boast
from .state import Quest


def boast_range(hand_size: int) -> range:
    """A boast runs from no wins up to every challenge."""
    return range(hand_size + 1)


@cache
def boast_moves(hand_size: int) -> tuple[Boast, ...]:
    return tuple(map(Boast, boast_range(hand_size)))


def first_leader(quest: Quest) -> int:
    """The largest boast leads, and of equal ones the earliest."""
    return quest.boaster(quest.boasts.index(max(quest.boasts)))
