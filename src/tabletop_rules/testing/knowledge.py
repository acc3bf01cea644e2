"""What the strategies and the kit may know of one game."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, TypeAlias

import attrs

from tabletop_rules.core.errors import IllegalMoveError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.match import AnyMatch, replay
from tabletop_rules.testing.dice import Dice

Twin: TypeAlias = Callable[[AnyMatch, int | None, int], tuple[int, Any] | None]
"""Given a match, a seat and a fresh seed: the seed and setup of a world that differs only in what
that seat has never seen, or `None`."""


@attrs.frozen(kw_only=True)
class Knowledge:
    options: Callable[[Dice, Sequence[int]], Any]
    """Options that suit each of these numbers of players."""
    setup: Callable[[Dice, int, Any], Any]
    twin: Twin = lambda match, seat, seed: None
    state: type | tuple[()] = ()
    """The class that `steer` and `pieces` can read. A wrapper of the game may have its own."""
    steer: Callable[[Any, Sequence[Any], Random], Sequence[Any]] = lambda state, moves, rng: moves
    """The moves that lead towards an ending or a corner. It may read every secret."""
    policy: Callable[[Any, Sequence[Any], Random], Any] | None = None
    """The move of the caller's bot, which takes the place of all other play."""
    pieces: Callable[[Any], Iterable[str]] = lambda state: ()
    """Every piece of the game, once for each place that it is in."""


def replayed(match: AnyMatch, game: AnyGame, seed: int, setup: object) -> AnyMatch | None:
    """The match's moves from another start, if they are legal there."""
    try:
        return replay(game, match.players, seed, match.options, setup, match.moves, stop=None)
    except IllegalMoveError:
        return None


def from_real_game(real: AnyGame, redeal: Twin) -> Twin:
    """A twin that reads the real game, so that a fault in a wrapper of it cannot cancel out."""

    def twin(match: AnyMatch, seat: int | None, seed: int) -> tuple[int, Any] | None:
        true = match if match.game is real else replayed(match, real, match.seed, match.setup)
        return redeal(true, seat, seed) if true else None

    return twin
