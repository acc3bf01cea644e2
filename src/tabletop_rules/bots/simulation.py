"""One simulation: a world sampled from the view, a move tried in it, and play from there."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from tabletop_rules.bots.base import Evaluate, Style, uniform
from tabletop_rules.bots.checks import check_legal, evaluated
from tabletop_rules.bots.tree import Tally, Tree
from tabletop_rules.bots.values import Scale, odds, shares
from tabletop_rules.core.chance import roll
from tabletop_rules.core.protocol import AnySearchableGame, View

_PILOTS: Final = 8


class Simulator:
    """The simulations for one choice. Every move goes through the game's own `apply`."""

    def __init__(
        self, game: AnySearchableGame, style: Style, view: View, moves: Sequence[Any], seed: int
    ) -> None:
        self.game, self.style, self.view, self.seed = game, style, view, seed
        self.seat, self.players = view.seat or 0, len(view.scores)
        self.worlds: list[tuple[object, int]] = []
        self.tree = Tree()
        self.moves = moves
        self.scale: Scale | None = None
        check_legal(moves, game.legal_moves(self._world(0)[0]))

    def value(self, first: object, number: int) -> float:
        """What a move turns out to be worth in the world of this number, from 0 to 1."""
        if self.scale is None and self.style.evaluate:
            self.scale = self._scale(self.style.evaluate)
        state, path = self._play(first, number)
        values = self._values(state)
        for seat, tally in path:
            tally.add(values[seat])
        return values[self.seat]

    def _world(self, number: int) -> tuple[object, int]:
        """A state, and a seed for the players in it, which tells them nothing of the state."""
        if number == len(self.worlds):
            for_chance, for_players = divmod(roll(2**128, self.seed, number + 1), 2**64)
            self.worlds.append((self.game.determinize(self.view, seed=for_chance), for_players))
        return self.worlds[number]

    def _play(self, first: object, number: int) -> tuple[object, Sequence[tuple[int, Tally]]]:
        start, seed = self._world(number)
        state = self.game.apply(start, first)
        if self.style.quick:
            return self._play_quickly(self.style.quick, start, state, seed), ()
        return self._play_by_views(start, state, seed)

    def _play_quickly(
        self, quick: Callable[[Any, int], Any], start: object, state: object, seed: int
    ) -> object:
        apply, at_rest = self.game.apply, self.style.at_rest
        for step in range(self.style.horizon):
            if (at_rest and at_rest(start, state)) or (move := quick(state, seed + step)) is None:
                break
            state = apply(state, move)
        return state

    def _play_by_views(
        self, start: object, state: object, seed: int
    ) -> tuple[object, Sequence[tuple[int, Tally]]]:
        """Each seat follows the tree as far as it goes, and then the heuristic."""
        game, style = self.game, self.style
        choose = style.rollout or style.choose or uniform()
        path: list[tuple[int, Tally]] = []
        past_the_tree: set[int] = set()
        for step in range(style.horizon):
            seat = game.to_move(state)
            if seat is None or (style.at_rest and style.at_rest(start, state)):
                break
            moves = game.legal_moves(state)
            move = moves[0]
            if len(moves) > 1:
                view = game.view(state, seat, recall=True)
                move = choose(view, moves, seed + step)
                if seat not in past_the_tree:
                    move, tally, is_new = self.tree.select(view, move, moves)
                    path.append((seat, tally))
                    if is_new:
                        past_the_tree.add(seat)
            state = game.apply(state, move)
        return state, path

    def _scale(self, evaluate: Evaluate) -> Scale:
        """An author's numbers may be of any size, so a few simulations find out."""
        moves = self.moves
        ends = [self._play(moves[n * len(moves) // _PILOTS], n)[0] for n in range(_PILOTS)]
        return Scale.of([evaluated(evaluate, state, self.players) for state in ends])

    def _values(self, state: object) -> Sequence[float]:
        """What a state is worth to each seat, from 0 to 1."""
        game, style, over = self.game, self.style, self.game.to_move(state) is None
        if style.evaluate and self.scale:
            if not over or self.players == 1:  # A lone player always leads.
                return self.scale.odds(evaluated(style.evaluate, state, self.players))
        elif style.standing and not over:
            return odds(style.standing(state))
        return shares(game.leaders(state), self.players)
