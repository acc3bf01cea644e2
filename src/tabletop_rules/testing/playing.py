"""Purposeful play, for strategies and for the kit."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

import attrs

from tabletop_rules.bots import Bot
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.text import shown
from tabletop_rules.testing.knowledge import Knowledge

MAX_MOVES: Final = 2_000
"""Where play stops, since stubborn players can go on for ever. It is no ending."""

RANDOMNESS: Final = (0.1, 0.1, 0.5, 1.0)
"""For each style of play, the share of moves that are uniform rather than steered."""


def choose(
    knowledge: Knowledge, state: object, moves: Sequence[Any], rng: Random, randomness: float
) -> Any:
    if knowledge.policy:
        return knowledge.policy(state, moves, rng)
    if len(moves) > 1 and isinstance(state, knowledge.state) and rng.random() >= randomness:
        moves = knowledge.steer(state, moves, rng) or moves
    return rng.choice(moves)


def led_by(policy: Bot[Any, Any] | None, game: AnyGame, knowledge: Knowledge) -> Knowledge:
    """The knowledge with which `choose` leaves every move to the caller's bot, if there is one."""
    if policy is None:
        return knowledge
    if not callable(policy):
        raise SetupError("policy", f"must be a bot, such as bots.uniform(), not {shown(policy)}")

    def ask(state: object, moves: Sequence[Any], rng: Random) -> Any:
        view = game.view(state, game.to_move(state), recall=True)
        move = policy(view, moves, rng.getrandbits(64))
        if move not in moves:
            raise SetupError("policy", f"must give one of the legal moves, not {shown(move)}")
        return move

    return attrs.evolve(knowledge, policy=ask)
