"""Choosing the players, options and setup of a match, so that they suit each other."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar, cast

import attrs
from hypothesis import strategies as st

from tabletop_rules.core.annotations import fields_of
from tabletop_rules.core.checks import check_players
from tabletop_rules.core.dice import Dice
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.match import AnyMatch, Match
from tabletop_rules.testing.choosing import simplest_options, some_options, some_setup
from tabletop_rules.testing.examples import examples

T = TypeVar("T")
Given: TypeAlias = T | st.SearchStrategy[T] | None
"""A value, a strategy for one, or `None` to leave it to the library."""
Change: TypeAlias = tuple[str, str]
"""A field that is off its default: `("options", "target")` or `("setup", "hands")`."""


@attrs.frozen
class Start:
    """The arguments of `Match.start`, but for the seed. `None` is still to be chosen."""

    game: AnyGame
    players: Any
    options: Any
    setup: Any

    def drawn(self, draw: st.DrawFn) -> "Start":
        """With a value in the place of each of the caller's strategies."""
        values = (draw(each) if _is_strategy(each) else each for each in self._parts())
        return Start(self.game, *values)

    def examples(self, count: int) -> list["Start"]:
        """Up to this many results of `drawn`, the same in every run."""
        if not any(map(_is_strategy, self._parts())):
            return [self]
        return examples(st.composite(lambda draw: self.drawn(draw))(), count)

    def completed(self, dice: Dice) -> "Start":
        return self.with_players(dice).with_options(dice).with_setup(dice)

    def with_players(self, dice: Dice) -> "Start":
        return Start(self.game, dice.pick(*self._player_counts()), self.options, self.setup)

    def with_options(self, dice: Dice) -> "Start":
        if self.options is not None:
            return self
        options = some_options(self.game, dice, self.players)
        if self.setup is not None and self._fault(self.players, options):
            options = self.game.Options()  # The caller's setup was written for these.
        return Start(self.game, self.players, options, self.setup)

    def with_setup(self, dice: Dice) -> "Start":
        if self.setup is not None:
            return self
        setup = some_setup(self.game, dice, self.players, self.options)
        return Start(self.game, self.players, self.options, setup)

    def match(self, seed: int) -> AnyMatch:
        return Match.start(
            self.game, self.players, seed=seed, options=self.options, setup=self.setup
        )

    def suits(self, counts: Sequence[int]) -> bool:
        return not any(self._fault(players, self.options) for players in counts)

    def changes(self) -> list[Change]:
        """The fields that are off their defaults."""
        return self._unlike(*_defaults(cast(type, self.game.Options), cast(type, self.game.Setup)))

    def needless(self, given: "Start") -> list[Change]:
        """The fields that the caller left open, and that are not the simplest that they may be."""
        changes = self._unlike(simplest_options(self.game, self.players), self._simplest_setup())
        return [change for change in changes if getattr(given, change[0]) is None]

    def without(self, changes: Sequence[Change], given: "Start") -> "Start":
        """With these fields at their simplest, unless the game refuses that."""
        if not changes:
            return self
        with suppress(SetupError):
            kept = [name for name in fields_of(self.options) if ("options", name) not in changes]
            options = _with(simplest_options(self.game, self.players), self.options, kept)
            start = Start(self.game, self.players, options, given.setup)
            return start.with_setup_like(self, changes)
        return self

    def with_setup_like(self, other: "Start", less: Sequence[Change] = ()) -> "Start":
        """With what another's setup has beyond the simplest, or `SetupError` if that cannot be."""
        start = self
        if self.setup is None:
            extras = other._unlike(other.options, other._simplest_setup())
            kept = [name for part, name in extras if (part, name) not in less]
            start = attrs.evolve(self, setup=_with(self._simplest_setup(), other.setup, kept))
        if fault := start._fault(start.players, start.options):
            raise fault
        return start

    def _simplest_setup(self) -> Any:
        return some_setup(self.game, Dice(min), self.players, self.options)

    def _unlike(self, options: object, setup: object) -> list[Change]:
        return [
            (part, name)
            for part, other in (("options", options), ("setup", setup))
            for name, value in fields_of(other).items()
            if getattr(getattr(self, part), name) != value
        ]

    def _parts(self) -> tuple[Any, Any, Any]:
        return self.players, self.options, self.setup

    def _player_counts(self) -> Sequence[int]:
        counts: Sequence[int] = self.game.INFO.players
        if self.players is not None:
            counts = [check_players(self.game.INFO, self.players)]
        if len(counts) == 1 or (self.options is None and self.setup is None):
            return counts
        faults = {players: self._fault(players, self.options) for players in counts}
        if all(faults.values()):
            raise next(filter(None, faults.values()))
        return [players for players in counts if not faults[players]]

    def _fault(self, players: int, options: object) -> SetupError | None:
        try:
            self.game.new_game(players, seed=0, options=options, setup=self.setup)
        except SetupError as error:
            return error
        return None


@lru_cache(maxsize=64)
def _defaults(options: Any, setup: Any) -> tuple[Any, Any]:
    return options(), setup()


def _is_strategy(value: object) -> bool:
    return isinstance(value, st.SearchStrategy)


def _with(base: Any, other: Any, names: Collection[str]) -> Any:
    """The base, with these fields of the other."""
    return type(other)(**fields_of(base) | {name: getattr(other, name) for name in names})


def check_effort(effort: float) -> float:
    with Checker() as check:
        return check.real("effort", effort, 0.01, 1_000_000)
