"""Ways to choose a move in any game. Uniform play never strays far, so many lines have a habit."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias

Picker: TypeAlias = Callable[[Any, Sequence[Any]], Any]
"""Given a state and its legal moves, one of them."""


def with_lapses(habit: Picker, share: float, rng: Random) -> Picker:
    return lambda state, moves: rng.choice(moves) if rng.random() < share else habit(state, moves)


def with_favourites(rng: Random) -> Picker:
    """Likes some kinds of move, and some moves of a kind, better than others."""
    liking: dict[object, float] = defaultdict(rng.random)
    looks = rng.choice((2, 4, 12))
    return lambda state, moves: max(
        rng.choices(moves, k=looks), key=lambda move: (liking[type(move)], liking[move])
    )


def at_the_ends(rng: Random) -> Picker:
    """Takes the first or last move of a kind, which is often the lowest or the highest."""
    ends: dict[type, int | None] = defaultdict(lambda: rng.choice((0, 0, -1, -1, None)))
    kinds = with_favourites(rng)

    def pick(state: object, moves: Sequence[Any]) -> Any:
        kind = type(kinds(state, moves))
        alike, end = [move for move in moves if type(move) is kind], ends[kind]
        return rng.choice(alike) if end is None else alike[end]

    return pick


def following(script: Sequence[Any], otherwise: Picker, rng: Random) -> Picker:
    """Plays the script's moves in order. Where one is illegal, it skips ahead or fills in."""
    place, reach = 0, rng.choice((1, 3, 12))

    def pick(state: object, moves: Sequence[Any]) -> Any:
        nonlocal place
        for ahead, move in enumerate(script[place : place + reach], 1):
            if move in moves:
                place += ahead
                return move
        return otherwise(state, moves)

    return pick
