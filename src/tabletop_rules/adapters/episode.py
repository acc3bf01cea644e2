"""A game in progress for OpenSpiel, with what each seat knows of it as text.

Unlike a `Match`, it may start from a sampled state, which no seed and moves lead to.
"""

from functools import cached_property
from typing import Any, Self, cast

import attrs

from tabletop_rules.adapters.rules import Rules
from tabletop_rules.core.errors import game_over
from tabletop_rules.core.log import Log
from tabletop_rules.core.protocol import AnySearchableGame


@attrs.frozen(slots=False, eq=False, repr=False)
class _Step:
    """A move, told only when asked, since rollouts never ask."""

    rules: Rules
    before: Any
    move: Any

    @cached_property
    def told(self) -> tuple[str, ...]:
        return tuple(map(self._told_to, range(self.rules.players)))

    def _told_to(self, seat: int) -> str:
        game = self.rules.game
        own = [f"[{self.move}]"] if seat == game.to_move(self.before) else []
        return " ".join([*own, *map(str, game.events(self.before, self.move, seat))])


@attrs.frozen(eq=False, repr=False)
class Episode:
    """Immutable, so that OpenSpiel's clones share it."""

    rules: Rules
    state: Any
    move_count: int
    _origin: str  # Tells the first state from all others.
    _openings: tuple[str, ...]  # What each seat knew in the first state.
    _steps: Log[_Step]

    @classmethod
    def dealt(cls, rules: Rules, seed: int, setup: object) -> Self:
        state = rules.game.new_game(rules.players, seed=seed, options=rules.options, setup=setup)
        origin = f"seed {seed}" if setup is None else f"seed {seed} with {setup!r}"
        openings = tuple(_opening(rules, state, seat) for seat in range(rules.players))
        return cls(rules, state, 0, origin, openings, Log())

    def resampled(self, seat: int, seed: int) -> Self:
        """A world that the seat cannot tell from this one, made only of what that seat knows."""
        rules, view = self.rules, self.view(seat)
        state = cast(AnySearchableGame, rules.game).determinize(view, seed=seed)
        openings = tuple(
            self.knowledge(seat) if other == seat else _opening(rules, state, other)
            for other in range(rules.players)
        )
        origin = f"sample {seed} after {self.move_count} moves of {view!r}"
        return type(self)(rules, state, self.move_count, origin, openings, Log())

    def after(self, action: int) -> Self:
        if self.to_move is None:
            raise self.rules.capped(action) if self.truncated else game_over(action)
        move = self.rules.move(action)
        state = self.rules.game.apply(self.state, move)
        steps = self._steps.plus(_Step(self.rules, self.state, move))
        return type(self)(
            self.rules, state, self.move_count + 1, self._origin, self._openings, steps
        )

    @property
    def to_move(self) -> int | None:
        capped = self.move_count >= self.rules.max_moves
        return None if capped else self.rules.game.to_move(self.state)

    @property
    def truncated(self) -> bool:
        return self.to_move is None and self.rules.game.outcome(self.state) is None

    @property
    def returns(self) -> list[float]:
        if self.to_move is not None:
            return self.rules.rewards(frozenset())
        outcome = self.rules.game.outcome(self.state)
        winners = outcome.winners if outcome else self.rules.game.leaders(self.state)
        return self.rules.rewards(winners)

    def view(self, seat: int) -> Any:
        return self.rules.game.view(self.state, seat, recall=True)

    def knowledge(self, seat: int) -> str:
        """The seat's first view, then a line for each move: its own choice, and what it saw."""
        return "\n".join([self._openings[seat], *[step.told[seat] for step in self._steps]])

    def __str__(self) -> str:
        return self._origin

    def __deepcopy__(self, memo: object) -> Self:
        return self


def _opening(rules: Rules, state: object, seat: int) -> str:
    return repr(rules.game.view(state, seat, recall=True))
