"""What the strategies and the kit may know of one game."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, TypeAlias

import attrs

from tabletop_rules.core.errors import IllegalMoveError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.match import AnyMatch, Match
from tabletop_rules.testing.dice import Dice

Twin: TypeAlias = Callable[[AnyMatch, int | None, int], AnyMatch | None]
"""Given a match, a seat and another seed: the same moves in a world that differs only in what
that seat has never seen. `None` if there is no such world to offer."""


@attrs.frozen(kw_only=True)
class Recipe:
    options: Callable[[Dice, Sequence[int]], Any]
    """Options that suit each of these numbers of players."""
    setup: Callable[[Dice, int, Any], Any]
    twin: Twin | None = None
    state: type | tuple[()] = ()
    """The class that `steer` and `pieces` can read. A wrapper of the game may have its own."""
    steer: Callable[[Any, Sequence[Any], Random], Sequence[Any]] = lambda state, moves, rng: moves
    """The moves that lead towards an ending or a corner. It may read every secret."""
    pieces: Callable[[Any], Iterable[str]] = lambda state: ()
    """Every piece of the game, once for each place that it is in."""


def replayed(match: AnyMatch, game: AnyGame, seed: int, setup: object) -> AnyMatch:
    other = Match.start(game, match.players, seed=seed, options=match.options, setup=setup)
    for move in match.moves:
        other = other.play(move)
    return other


def twin_by(real: AnyGame, redeal: Callable[[AnyMatch, int | None, int], Any]) -> Twin:
    """A `Twin` from a function that gives its seed and setup.

    That function reads the real game, so that a fault in the game on test cannot cancel out.
    """

    def twin(match: AnyMatch, seat: int | None, seed: int) -> AnyMatch | None:
        try:
            true = replayed(match, real, match.seed, match.setup)
        except IllegalMoveError:
            return None  # A variant, with the same options and other rules.
        world = redeal(true, seat, seed) if true.legal_moves == match.legal_moves else None
        return replayed(match, match.game, *world) if world else None

    return twin
