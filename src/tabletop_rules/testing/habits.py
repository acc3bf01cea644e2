"""Ways to play a whole line. Uniform play never strays far, so most lines have a habit."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any, Final

from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.tools import tools_of
from tabletop_rules.testing.knowledge import Knowledge
from tabletop_rules.testing.lines import Player
from tabletop_rules.testing.playing import RANDOMNESS, choose, led_by

_LAPSES: Final = (0.0, 0.1, 0.3)  # The share of moves at which a habit is forgotten.


def any_player(game: AnyGame, knowledge: Knowledge, rng: Random) -> Player:
    """Someone to play every seat: the caller's bot, if the knowledge has one."""
    if knowledge.policy or rng.random() < 0.75:
        return _one_player(game, knowledge, rng)
    seats: dict[int | None, Player] = defaultdict(lambda: _one_player(game, knowledge, rng))
    return lambda state, moves: seats[game.to_move(state)](state, moves)


def _one_player(game: AnyGame, knowledge: Knowledge, rng: Random) -> Player:
    if knowledge.policy or rng.random() < (0.7 if knowledge.state else 0.3):
        randomness = rng.choice(RANDOMNESS)
        return lambda state, moves: choose(knowledge, state, moves, rng, randomness)
    habit, lapses = _habit(game, knowledge, rng), rng.choice(_LAPSES)
    return lambda state, moves: rng.choice(moves) if rng.random() < lapses else habit(state, moves)


def _habit(game: AnyGame, knowledge: Knowledge, rng: Random) -> Player:
    if (heuristic := tools_of(game).heuristic) and rng.random() < 0.3:
        led = led_by(heuristic, game, knowledge)
        return lambda state, moves: choose(led, state, moves, rng, 0)
    return _with_favourites(rng) if rng.random() < 0.6 else _at_the_ends(rng)


def _with_favourites(rng: Random) -> Player:
    """Likes some kinds of move, and some moves of a kind, better than others."""
    liking: dict[object, float] = defaultdict(rng.random)
    looks = rng.choice((2, 4, 12))
    return lambda state, moves: max(
        rng.choices(moves, k=looks), key=lambda move: (liking[type(move)], liking[move])
    )


def _at_the_ends(rng: Random) -> Player:
    """Takes the first or last move of a kind, which is often the lowest or the highest."""
    ends: dict[type, int | None] = defaultdict(lambda: rng.choice((0, 0, -1, None)))
    kinds = _with_favourites(rng)

    def player(state: object, moves: Sequence[Any]) -> Any:
        kind = type(kinds(state, moves))
        alike, end = [move for move in moves if type(move) is kind], ends[kind]
        return rng.choice(alike) if end is None else alike[end]

    return player
