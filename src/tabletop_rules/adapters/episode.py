"""A game in progress for OpenSpiel, with what each seat knows of it as text.

Unlike a `Match`, it may start from a sampled state, which no seed and moves lead to.
"""

from collections.abc import Callable, Iterable
from functools import cached_property, reduce
from typing import Any, Self, cast

import attrs

from tabletop_rules.adapters.rules import Rules
from tabletop_rules.core.log import Log
from tabletop_rules.core.moves import game_over
from tabletop_rules.core.protocol import AnySearchableGame


@attrs.frozen(slots=False, eq=False, repr=False)
class _Step:
    """A move, told only when asked, since rollouts never ask."""

    rules: Rules
    before: Any
    action: int

    @cached_property
    def told(self) -> tuple[str, ...]:
        return tuple(map(self._told_to, range(self.rules.players)))

    def _told_to(self, seat: int) -> str:
        game, move = self.rules.game, self.rules.moves[self.action]
        own = [f"[{move}]"] if seat == game.to_move(self.before) else []
        return " ".join([*own, *map(str, game.events(self.before, move, seat))])


@attrs.frozen
class Deal:
    """A start by the rules."""

    seed: int
    setup: object
    move_count = 0

    def state(self, rules: Rules) -> object:
        game = rules.game
        return game.new_game(rules.players, seed=self.seed, options=rules.options, setup=self.setup)

    def remembered_by(self, seat: int) -> str:
        return ""

    def __str__(self) -> str:
        return f"seed {self.seed}" + ("" if self.setup is None else f" with {self.setup!r}")


@attrs.frozen
class Sample:
    """A start made only of what one seat knows."""

    seed: int
    view: Any
    knowledge: str
    move_count: int

    def state(self, rules: Rules) -> object:
        return cast(AnySearchableGame, rules.game).determinize(self.view, seed=self.seed)

    def remembered_by(self, seat: int) -> str:
        return self.knowledge if seat == self.view.seat else ""

    def __str__(self) -> str:
        return f"sample {self.seed} after {self.move_count} moves of {self.view!r}"


@attrs.frozen(slots=False, eq=False, repr=False)
class _Opening:
    """The first state, likewise told only when asked."""

    rules: Rules
    start: Deal | Sample
    state: Any

    @cached_property
    def told(self) -> tuple[str, ...]:
        view = self.rules.game.view
        return tuple(
            self.start.remembered_by(seat) or repr(view(self.state, seat, recall=True))
            for seat in range(self.rules.players)
        )


@attrs.frozen(eq=False, repr=False)
class Episode:
    """Immutable, so that OpenSpiel's clones share it."""

    rules: Rules
    state: Any
    _opening: _Opening
    _steps: Log[_Step]

    @classmethod
    def begin(cls, rules: Rules, start: Deal | Sample, actions: Iterable[int] = ()) -> Self:
        state = start.state(rules)
        return reduce(cls.after, actions, cls(rules, state, _Opening(rules, start, state), Log()))

    def resampled(self, seat: int, seed: int) -> Self:
        """A world that the seat cannot tell from this one."""
        start = Sample(seed, self.view(seat), self.knowledge(seat), self.move_count)
        return self.begin(self.rules, start)

    def after(self, action: int) -> Self:
        if self.to_move is None:
            raise self.rules.capped(action) if self.truncated else game_over(action)
        state = self.rules.game.apply(self.state, self.rules.move(action))
        steps = self._steps.plus(_Step(self.rules, self.state, action))
        return type(self)(self.rules, state, self._opening, steps)

    @property
    def move_count(self) -> int:
        return self._opening.start.move_count + self._steps.length

    @property
    def actions(self) -> list[int]:
        return [step.action for step in self._steps]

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
        return "\n".join([self._opening.told[seat], *[step.told[seat] for step in self._steps]])

    def __str__(self) -> str:
        return " ".join([f"{self._opening.start}, then", *map(str, self.actions)])

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[object, ...]]:
        """A start and its actions, as in a save, so a game's states need not pickle."""
        return self.begin, (self.rules, self._opening.start, self.actions)

    def __deepcopy__(self, memo: object) -> Self:
        return self
