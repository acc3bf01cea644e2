"""One simulation: a world sampled from the view, a move tried in it, and play from there."""

import math
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import Any, Final, NamedTuple, Self, TypeAlias, TypeVar

import attrs

from tabletop_rules.bots.checks import evaluated
from tabletop_rules.core.chance import any_of, roll
from tabletop_rules.core.protocol import AnyGame, View
from tabletop_rules.core.seats import chances_to_win
from tabletop_rules.core.tools import Tools, loaded

T = TypeVar("T")

HORIZON: Final = 200
_PILOTS: Final = 8
_Scaling: TypeAlias = Callable[[Sequence[float]], Sequence[float]]


class Rules(NamedTuple):
    """What a simulation calls of a game. Unlike a module, it pickles."""

    determinize: Callable[..., object]
    to_move: Callable[[Any], int | None]
    legal_moves: Callable[[Any], Sequence[Any]]
    apply: Callable[[Any, Any], object]
    view: Callable[..., object]
    leaders: Callable[[Any], frozenset[int]]
    score: Callable[[Any], Sequence[int]]

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        return cls(*[getattr(game, name) for name in cls._fields])


def kinds_of(tools: Tools, view: View, moves: Iterable[T]) -> dict[T, list[T]]:
    """The first move of each kind, with all the moves that it stands for."""
    kinds: dict[object, list[T]] = {}
    for move in dict.fromkeys(moves):
        kinds.setdefault(tools.alike(view, move) if tools.alike else move, []).append(move)
    return {alike[0]: alike for alike in kinds.values()}


class Simulator:
    """The simulations for one choice. Every move goes through the game's own `apply`."""

    def __init__(
        self, game: Rules, tools: Tools, view: View, moves: Sequence[Any], seed: int
    ) -> None:
        self.game, self.view, self.moves, self.seed = game, view, moves, seed
        self.seat, self.players = view.seat or 0, len(view.scores)
        self.horizon = HORIZON if tools.horizon is None else tools.horizon
        self.rollout = loaded(tools.rollout or tools.heuristic)
        self.next_move = loaded(tools.quick_rollout) or self._by_view
        self.at_rest, self.evaluate = loaded(tools.at_rest), loaded(tools.evaluate)
        self.to_chances: _Scaling | None = None
        self.worlds: dict[int, tuple[object, int]] = {}

    def value(self, first: object, number: int) -> float:
        """What a move turns out to be worth in the world of this number, from 0 to 1."""
        return self.chance(self.play(first, number))

    def chance(self, state: object) -> float:
        """The seat's chance to win from where a simulation has stopped."""
        # A lone player always leads, so only the evaluation tells its endings apart.
        if self.evaluate and (self.game.to_move(state) is not None or self.players == 1):
            values = evaluated(self.evaluate, state, self.players)
            self.to_chances = self.to_chances or self._scale_for(values, self.evaluate)
            return self.to_chances(values)[self.seat]
        return self._share(state)

    def result(self, state: object) -> float | None:
        """The seat's share of the win, if the game is over."""
        return self._share(state) if self.game.to_move(state) is None else None

    def _share(self, state: object) -> float:
        leaders = self.game.leaders(state)
        return (self.seat in leaders) / len(leaders)

    def _world(self, number: int) -> tuple[object, int]:
        """A state, and a seed for the players in it, which tells them nothing of the state."""
        if number not in self.worlds:
            for_chance, for_players = divmod(roll(2**128, self.seed, number + 1), 2**64)
            self.worlds[number] = self.game.determinize(self.view, seed=for_chance), for_players
        return self.worlds[number]

    def play(self, first: object, number: int, *, alone: bool = False) -> object:
        """Where a move leads in the world of this number. If `alone`, no other seat gets a move."""
        start, seed = self._world(number)
        apply, at_rest, next_move = self.game.apply, self.at_rest, self.next_move
        state = apply(start, first)
        for step in range(self.horizon):
            if at_rest and at_rest(start, state):
                break
            if alone and self.game.to_move(state) != self.seat:
                break
            if (move := next_move(state, seed + step)) is None:
                break
            state = apply(state, move)
        return state

    def _by_view(self, state: object, seed: int) -> object:
        moves = self.game.legal_moves(state)
        if len(moves) < 2:
            return moves[0] if moves else None
        if not self.rollout:
            return any_of(moves, seed)
        view = self.game.view(state, self.game.to_move(state), recall=True)
        return self.rollout(view, moves, seed)

    def _scale_for(self, values: Sequence[float], evaluate: Callable[[Any], Any]) -> _Scaling:
        """Chances to win need none. For other numbers, a few simulations find out their size."""
        if len(values) > 1 and math.isclose(sum(values), 1) and min(values) > 0:
            return list
        ends = [self.play(self.moves[n * len(self.moves) // _PILOTS], n) for n in range(_PILOTS)]
        return _Scale.of([evaluated(evaluate, state, self.players) for state in ends]).chances


@attrs.frozen
class _Scale:
    """The usual size and spread of an author's evaluations."""

    middle: float
    spread: float
    together: bool
    """Whether the seats always stand level, as a team or a lone player does."""

    @classmethod
    def of(cls, samples: Sequence[Sequence[float]]) -> Self:
        numbers = [number for sample in samples for number in sample]
        middle = fmean(numbers)
        spread = 2 * fmean([abs(number - middle) for number in numbers])
        return cls(middle, spread or 1.0, all(min(sample) == max(sample) for sample in samples))

    def chances(self, evaluation: Sequence[float]) -> list[float]:
        standings = [(number - self.middle) / self.spread for number in evaluation]
        if self.together:  # With no rival to beat, the aim is to do better than usual.
            return [chances_to_win((standing, 0.0))[0] for standing in standings]
        return chances_to_win(standings)
