"""What the strategies and the kit may know of one game."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import attrs

from tabletop_rules.testing.dice import Dice


@attrs.frozen(kw_only=True)
class Knowledge:
    options: Callable[[Dice, Sequence[int]], Any]
    """Options that suit each of these numbers of players."""
    setup: Callable[[Dice, int, Any], Any]
    state: type | tuple[()] = ()
    """The class that `steer` can read. A wrapper of the game may have its own."""
    steer: Callable[[Any, Sequence[Any], Random], Sequence[Any]] = lambda state, moves, rng: moves
    """The moves that lead towards an ending or a corner. It may read every secret."""
    policy: Callable[[Any, Sequence[Any], Random], Any] | None = None
    """The move of the caller's bot, which takes the place of all other play."""
