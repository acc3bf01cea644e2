"""What the strategies and the kit may know of one game."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

import attrs

from tabletop_rules.testing.dice import Dice


@attrs.frozen(kw_only=True)
class Knowledge:
    suggest: Callable[[Dice, Sequence[int]], Mapping[str, object]] = lambda dice, players: {}
    """Values for options that their declarations cannot give, to suit these numbers of players."""
    setup: Callable[[Dice, int, Any], Any] = lambda dice, players, options: None
    caveat: Callable[[Any], str] = lambda options: ""
    """A sentence on the invented pieces in these options, if there are any."""
    state: type | tuple[()] = ()
    """The class that `steer` can read. A wrapper of the game may have its own."""
    steer: Callable[[Any, Sequence[Any], Random], Sequence[Any]] = lambda state, moves, rng: moves
    """The moves that lead towards an ending or a corner. It may read every secret."""
    policy: Callable[[Any, Sequence[Any], Random], Any] | None = None
    """The move of the caller's bot, which takes the place of all other play."""
