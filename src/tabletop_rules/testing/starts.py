"""Choosing the players, options and setup of a match, so that they suit each other."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar, cast

import attrs
from hypothesis import strategies as st

from tabletop_rules.core.annotations import fields_of
from tabletop_rules.core.checks import check_players
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.tools import tools_of
from tabletop_rules.match import AnyMatch, Match
from tabletop_rules.testing.choosing import has_own_strategies, some_options, some_setup
from tabletop_rules.testing.dice import Dice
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

    def changes(self) -> Iterator[Change]:
        for part, kind in (("options", self.game.Options), ("setup", self.game.Setup)):
            for name, usual in _defaults(cast(type, kind)).items():
                if getattr(getattr(self, part), name) != usual:
                    yield part, name

    def needless(self, given: "Start") -> list[Change]:
        """The changes that may be undone: those that neither the caller nor the author chose."""
        free = {
            "options": given.options is None and not has_own_strategies(self.game),
            "setup": given.setup is None and not tools_of(self.game).setups,
        }
        return [change for change in self.changes() if free[change[0]]]

    def without(self, changes: Sequence[Change]) -> "Start":
        """With these fields at their defaults, unless the game refuses that."""
        with suppress(SetupError):
            parts = [
                _reset(getattr(self, part), {name for where, name in changes if where == part})
                for part in ("options", "setup")
            ]
            start = Start(self.game, self.players, *parts)
            if changes and not start._fault(start.players, start.options):
                return start
        return self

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
def _defaults(kind: type) -> dict[str, Any]:
    return fields_of(kind())


def _is_strategy(value: object) -> bool:
    return isinstance(value, st.SearchStrategy)


def _reset(value: Any, names: set[str]) -> Any:
    kept = {name: field for name, field in fields_of(value).items() if name not in names}
    return type(value)(**kept) if names else value
