"""Purposeful play, for strategies and for the kit."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

from tabletop_rules.testing.knowledge import Knowledge

MAX_MOVES: Final = 2_000
"""Where play stops, since stubborn players can go on for ever. It is no ending."""

RANDOMNESS: Final = (0.1, 0.1, 0.5, 1.0)
"""For each style of play, the share of moves that are uniform rather than steered."""


def choose(
    knowledge: Knowledge, state: object, moves: Sequence[Any], rng: Random, randomness: float
) -> Any:
    if len(moves) > 1 and isinstance(state, knowledge.state) and rng.random() >= randomness:
        moves = knowledge.steer(state, moves, rng) or moves
    return rng.choice(moves)
