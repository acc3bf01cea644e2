"""Information-set Monte Carlo tree search, over the protocol alone.

Each simulation plays in a world sampled from the view. The tree has a node for each view that a
seat has met, so no seat acts on what it could not see. At the root every candidate move is tried
in the same worlds, and the worse half is dropped each round: with few simulations, comparing like
with like finds more than UCB does.
"""

import math
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any, Final, Generic, Self

import attrs

from tabletop_rules.bots.base import Bot, Style, check_movers_view, check_moves
from tabletop_rules.bots.styles import style_of
from tabletop_rules.core.chance import roll, shuffled
from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.pickling import picklable
from tabletop_rules.core.protocol import AnySearchableGame, MoveT, SearchableGame, View, ViewT
from tabletop_rules.core.text import shown

_EXPLORATION: Final = 0.7
_TRIES_BEFORE_A_NEW_MOVE: Final = 6


def search(
    game: SearchableGame[Any, MoveT, ViewT, Any, Any, Any],
    *,
    simulations: int = 500,
    rollout: Bot[ViewT, MoveT] | None = None,
) -> Bot[ViewT, MoveT]:
    """A bot that looks ahead. Past its tree it plays by `rollout`: by default, the heuristic."""
    style_of(game)
    if not hasattr(game, "determinize"):
        raise SetupError("game", "must have determinize, to be searched")
    if rollout is not None and not callable(rollout):
        raise SetupError("rollout", f"must be a bot or None, not {shown(rollout)}")
    return _SearchBot(game, check_number("simulations", simulations, 1), rollout)


@attrs.frozen
class _SearchBot(Generic[ViewT, MoveT]):
    game: AnySearchableGame
    simulations: int
    rollout: Bot[ViewT, MoveT] | None

    def __call__(self, view: ViewT, moves: Sequence[MoveT], seed: int, /) -> MoveT:
        if len(check_moves(moves)) == 1:
            return moves[0]
        style = style_of(self.game)
        if self.rollout:
            style = attrs.evolve(style, choose=self.rollout, needs_recall=True)
        return _Search[MoveT](self.game, style, check_movers_view(view), seed).best(
            moves, self.simulations
        )

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return _SearchBot, (picklable(self.game), self.simulations, self.rollout)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __copy__(self) -> Self:
        return self


@attrs.define
class _Tally:
    tries: int = 0
    total: float = 0.0


class _Search(Generic[MoveT]):
    """The search for one move."""

    def __init__(self, game: AnySearchableGame, style: Style, view: View, seed: int) -> None:
        self.game, self.style, self.view, self.seed = game, style, view, seed
        self.worlds: list[tuple[object, int]] = []
        self.tree: dict[View, dict[MoveT, _Tally]] = {}

    def best(self, moves: Sequence[MoveT], simulations: int) -> MoveT:
        """Sequential halving, in which the heuristic's move always stays."""
        usual: MoveT = self.style.choose(self.view, moves, self.seed)
        rivals = [move for move in shuffled(moves, self.seed, 0) if move != usual]
        del rivals[max(simulations // 4, 1) :]
        results: dict[MoveT, list[float]] = {move: [] for move in (usual, *rivals)}
        for rounds_left in range((len(rivals) - 1).bit_length() + 1, 0, -1):
            runners = (usual, *rivals)
            each = min(
                max(simulations // rounds_left // len(runners), 1), simulations // len(runners)
            )
            if not each:
                break
            for _ in range(each):
                for move in runners:
                    results[move].append(self._simulate(move, len(results[move])))
            simulations -= each * len(runners)
            rivals.sort(key=lambda move: -sum(results[move]))
            del rivals[(len(rivals) + 1) // 2 :]
        gains = [new - old for new, old in zip(results[rivals[0]], results[usual], strict=True)]
        return rivals[0] if gains and _clearly_positive(gains, self.style.caution) else usual

    def _simulate(self, first: MoveT, number: int) -> float:
        """Play ahead from a move in the world of this number, and learn from the result."""
        game, style = self.game, self.style
        if number == len(self.worlds):
            seed = roll(2**128, self.seed, number + 1)
            self.worlds.append((game.determinize(self.view, seed=seed), seed))
        start, seed = self.worlds[number]
        state = game.apply(start, first)
        path: list[tuple[int, _Tally]] = []
        past_the_tree: set[int] = set()
        for step in range(1, style.horizon + 1):
            seat = game.to_move(state)
            if seat is None or (style.at_rest and style.at_rest(start, state)):
                break
            moves = game.legal_moves(state)
            move = moves[0]
            if len(moves) > 1:
                view = game.view(state, seat, recall=style.needs_recall)
                move = style.choose(view, moves, seed + step)
                if seat not in past_the_tree:
                    node = self.tree.setdefault(view, {})
                    if not node:
                        past_the_tree.add(seat)
                    move = _select(node, move, moves)
                    path.append((seat, node.setdefault(move, _Tally())))
            state = game.apply(state, move)
        values = self._values(state)
        for seat, tally in path:
            tally.tries += 1
            tally.total += values[seat]
        return values[game.to_move(start) or 0]

    def _values(self, state: object) -> list[float]:
        """What a state is worth to each seat, from 0 to 1."""
        leaders, seats = self.game.leaders(state), range(len(self.view.scores))
        shares = [(seat in leaders) / len(leaders) for seat in seats]
        if self.style.standing is None:
            return shares
        standings = self.style.standing(state)
        best = max(standings)
        weights = [math.exp(standing - best) for standing in standings]
        odds = [weight / sum(weights) for weight in weights]
        if self.game.to_move(state) is not None:
            return odds
        # The margin still counts a little: it says more than one win or loss does.
        return [0.7 * share + 0.3 * odd for share, odd in zip(shares, odds, strict=True)]


def _select(node: dict[MoveT, _Tally], usual: MoveT, moves: Sequence[MoveT]) -> MoveT:
    """UCB1 over the moves tried. A new one joins them as the node is visited more."""
    visits = sum(tally.tries for tally in node.values())
    if not visits:
        return usual
    if len(node) < len(moves) and visits >= _TRIES_BEFORE_A_NEW_MOVE * len(node) ** 2:
        return next(move for move in (usual, *moves) if move not in node)

    def promise(move: MoveT) -> float:
        tries = node[move].tries or 1
        return node[move].total / tries + _EXPLORATION * math.sqrt(math.log(visits) / tries) / 2

    return max(node, key=promise)


def _clearly_positive(gains: Sequence[float], caution: float) -> bool:
    mean = fmean(gains)
    error = math.sqrt(fmean([(gain - mean) ** 2 for gain in gains]) / len(gains))
    return mean > caution * error + 1e-9
