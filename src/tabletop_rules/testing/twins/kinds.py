"""What a twin may give, and what the bundled twins share."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, TypeAlias, TypeVar

import attrs

from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.match import AnyMatch

T = TypeVar("T")
Twin: TypeAlias = Callable[
    [AnyMatch, int | None, int], tuple[int, Any] | tuple[int, Any, Iterable[Any]] | None
]
"""Given a match, a seat and a fresh seed: the seed and setup of a world that differs only in what
that seat has never seen, with its moves if they differ; or `None`."""

AnyTwin: TypeAlias = Callable[[AnyMatch, int | None, int], object]


@attrs.frozen
class Fork:
    """A twin that starts in mid-game, where a `Setup` cannot reach. Only bundled twins give one."""

    state: Any
    moves: Sequence[Any]
    description: str


def keeps(game: AnyGame, real: AnyGame, *members: str) -> bool:
    """A variant with options of its own may mean to differ in any member that it replaces."""
    same = all(getattr(game, name) is getattr(real, name) for name in members)
    return same or game.Options is real.Options


def mixed(items: Sequence[T], free: Sequence[int], rng: Random) -> list[T]:
    """The items, with those at the `free` places in a new order."""
    result = list(items)
    for place, other in zip(free, rng.sample(free, len(free)), strict=True):
        result[place] = items[other]
    return result
