"""Ways of playing that reach what uniform play seldom does: ties, long duels, rare moves."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias

Manner: TypeAlias = Callable[[Sequence[Any]], Any]
"""Chooses among the legal moves, for all the seats of one match."""


def odd_manner(rng: Random) -> Manner:
    habit = rng.choice([_lowest, _highest, _favourites, _favourites, _by_class])(rng)
    loyalty = rng.choice([0.6, 0.9])
    return lambda moves: habit(moves) if rng.random() < loyalty else rng.choice(moves)


def _lowest(rng: Random) -> Manner:
    return lambda moves: moves[0]


def _highest(rng: Random) -> Manner:
    return lambda moves: moves[-1]


def _favourites(rng: Random) -> Manner:
    liking: dict[Any, float] = defaultdict(rng.random)
    return lambda moves: max(moves, key=liking.__getitem__)


def _by_class(rng: Random) -> Manner:
    def choose(moves: Sequence[Any]) -> Any:
        kind = rng.choice(list(dict.fromkeys(map(type, moves))))
        return rng.choice([move for move in moves if type(move) is kind])

    return choose
