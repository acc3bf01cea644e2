"""Who plays the lines of a test. Uniform play never strays far, so most lines have a habit."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Final, TypeAlias

from tabletop_rules.bots.checks import choice_of
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.tools import Player, loaded, tools_of

MovePicker: TypeAlias = Callable[[Any, Sequence[Any]], Any]
"""Given a state and its legal moves, one of them."""

MAX_MOVES: Final = 2_000
"""Where play stops, since stubborn players can go on for ever. It is no ending."""

_RANDOMNESS: Final = (0.1, 0.1, 0.5, 1.0)  # The share of moves that are uniform, and not steered.
_LAPSES: Final = (0.0, 0.1, 0.3)  # The share of moves at which a habit is forgotten.


class Pickers:
    """The ways to play one game. The caller's `policy`, if any, takes the place of them all."""

    def __init__(self, game: AnyGame, policy: Player | None = None) -> None:
        tools = tools_of(game)
        self.game, self.policy = game, policy
        self._steer, self._heuristic = loaded(tools.steer), tools.rollout or tools.heuristic

    def anyone(self, rng: Random) -> MovePicker:
        """Someone to play every seat, or now and then one for each."""
        if self.policy or rng.random() < 0.75:
            return self._one(rng)
        seats: dict[int | None, MovePicker] = defaultdict(lambda: self._one(rng))
        return lambda state, moves: seats[self.game.to_move(state)](state, moves)

    def steered(self, rng: Random, randomness: float | None = None) -> MovePicker:
        """Follows the game's `steer`, but for a share of uniform moves."""
        if self.policy:
            return self._led_by("policy", self.policy, rng)
        steer, share = self._steer, rng.choice(_RANDOMNESS) if randomness is None else randomness

        def pick(state: object, moves: Sequence[Any]) -> Any:
            if steer and len(moves) > 1 and rng.random() >= share:
                moves = steer(state, moves, rng.getrandbits(32)) or moves
            return rng.choice(moves)

        return pick

    def _one(self, rng: Random) -> MovePicker:
        if self.policy or rng.random() < (0.7 if self._steer else 0.3):
            return self.steered(rng)
        # Where `steer` leads the way, a heuristic would only be slower.
        if self._heuristic and not self._steer and rng.random() < 0.3:
            habit = self._led_by("TOOLS.heuristic", self._heuristic, rng)
        else:
            habit = _with_favourites(rng) if rng.random() < 0.6 else _at_the_ends(rng)
        return _with_lapses(habit, rng.choice(_LAPSES), rng)

    def _led_by(self, name: str, bot: Player, rng: Random) -> MovePicker:
        def pick(state: object, moves: Sequence[Any]) -> Any:
            view = self.game.view(state, self.game.to_move(state), recall=True)
            return choice_of(name, bot, view, moves, rng.getrandbits(64))

        return pick


def odd_player(rng: Random) -> MovePicker:
    """For the kit: one who reaches what uniform play seldom does, such as ties and long duels."""
    liking: dict[Any, float] = defaultdict(rng.random)

    def favourite(state: object, moves: Sequence[Any]) -> Any:
        return max(moves, key=liking.__getitem__)

    def of_any_kind(state: object, moves: Sequence[Any]) -> Any:
        kind = rng.choice(list(dict.fromkeys(map(type, moves))))
        return rng.choice([move for move in moves if type(move) is kind])

    habits: list[MovePicker] = [lambda state, moves: moves[0], lambda state, moves: moves[-1]]
    habit = rng.choice([*habits, favourite, favourite, of_any_kind])
    return _with_lapses(habit, rng.choice([0.4, 0.1]), rng)


def _with_lapses(habit: MovePicker, share: float, rng: Random) -> MovePicker:
    return lambda state, moves: rng.choice(moves) if rng.random() < share else habit(state, moves)


def _with_favourites(rng: Random) -> MovePicker:
    """Likes some kinds of move, and some moves of a kind, better than others."""
    liking: dict[object, float] = defaultdict(rng.random)
    looks = rng.choice((2, 4, 12))
    return lambda state, moves: max(
        rng.choices(moves, k=looks), key=lambda move: (liking[type(move)], liking[move])
    )


def _at_the_ends(rng: Random) -> MovePicker:
    """Takes the first or last move of a kind, which is often the lowest or the highest."""
    ends: dict[type, int | None] = defaultdict(lambda: rng.choice((0, 0, -1, None)))
    kinds = _with_favourites(rng)

    def player(state: object, moves: Sequence[Any]) -> Any:
        kind = type(kinds(state, moves))
        alike, end = [move for move in moves if type(move) is kind], ends[kind]
        return rng.choice(alike) if end is None else alike[end]

    return player
