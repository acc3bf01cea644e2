"""Drawing the players, options and setup of a match, so that they suit each other."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

import attrs
from hypothesis import strategies as st

from tabletop_rules.core.checks import check_players
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.match import AnyMatch, Match
from tabletop_rules.testing.dice import Dice
from tabletop_rules.testing.games import knowledge_of

T = TypeVar("T")


def drawn(draw: st.DrawFn, given: T | st.SearchStrategy[T]) -> T:
    return draw(given) if isinstance(given, st.SearchStrategy) else given


def dice_of(draw: st.DrawFn) -> Dice:
    return Dice(lambda low, high: draw(_numbers(low, high)))


@lru_cache(maxsize=256)
def _numbers(low: int, high: int) -> st.SearchStrategy[int]:
    """More even than `st.integers`, which spends about half its examples on the lowest."""
    return st.sampled_from(range(low, high + 1))


@attrs.frozen
class Start:
    """The arguments of `Match.start`, but for the seed. `None` is still to be chosen."""

    game: AnyGame
    players: Any
    options: Any
    setup: Any

    def drawn(self, draw: st.DrawFn) -> "Start":
        """With a value in the place of each of the caller's strategies."""
        given = (self.players, self.options, self.setup)
        return Start(self.game, *(drawn(draw, each) for each in given))

    def completed(self, dice: Dice) -> "Start":
        game, knowledge = self.game, knowledge_of(self.game)
        players = dice.pick(*self._player_counts())
        options = self.options
        if options is None:
            options = knowledge.options(dice, [players])
            if self.setup is not None and self._fault(players, options):
                options = game.Options()  # The caller's setup was written for these.
        setup = knowledge.setup(dice, players, options) if self.setup is None else self.setup
        return Start(game, players, options, setup)

    def match(self, seed: int) -> AnyMatch:
        return Match.start(
            self.game, self.players, seed=seed, options=self.options, setup=self.setup
        )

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
