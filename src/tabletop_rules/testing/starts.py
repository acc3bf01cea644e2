"""Choosing the players, options and setup of a match, so that they suit each other."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any, Final, TypeAlias, TypeVar, cast

import attrs
from hypothesis import strategies as st

from tabletop_rules.core.annotations import fields_of
from tabletop_rules.core.checks import check_players
from tabletop_rules.core.dice import Dice
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.match import AnyMatch, Match
from tabletop_rules.testing.choosing import example, gives_whole_options, some_options, some_setup

T = TypeVar("T")
Given: TypeAlias = T | st.SearchStrategy[T] | None
"""A value, a strategy for one, or `None` to leave it to the library."""
Change: TypeAlias = tuple[str, str]
"""A field that is off its default: `("options", "target")` or `("setup", "hands")`."""

_PARTS: Final = ("players", "options", "setup")


@attrs.frozen
class Start:
    """The arguments of `Match.start`, but for the seed. `None` is still to be chosen."""

    game: AnyGame
    players: Any
    options: Any
    setup: Any

    @staticmethod
    def of(match: AnyMatch) -> "Start":
        return Start(match.game, match.players, match.options, match.setup)

    def __hash__(self) -> int:
        return id(self.game)  # A caller's game, options and setup may have no hash.

    def match(self, seed: int) -> AnyMatch:
        return Match.start(
            self.game, self.players, seed=seed, options=self.options, setup=self.setup
        )

    def fault(self) -> SetupError | None:
        try:
            self.game.new_game(self.players, seed=0, options=self.options, setup=self.setup)
        except SetupError as error:
            return error
        return None

    def drawn(self, draw: st.DrawFn) -> "Start":
        """With a value in the place of each of the caller's strategies."""
        return attrs.evolve(self, **{part: draw(each) for part, each in self._strategies.items()})

    def examples(self, count: int) -> list["Start"]:
        """Results of `drawn`, the same in every run."""
        strategy, name = st.composite(lambda draw: self.drawn(draw))(), ", ".join(self._strategies)
        return [example(name, strategy, number) for number in range(count)] if name else [self]

    def completed(self, dice_for: Callable[[str], Dice]) -> "Start":
        game, options, setup = self.game, self.options, self.setup
        players = dice_for("players").pick(*self._player_counts)
        if options is None:
            options = some_options(game, dice_for("options"), players)
            if setup is not None and Start(game, players, options, setup).fault():
                options = game.Options()  # The caller's setup was written for these.
        if setup is None:
            setup = some_setup(game, dice_for("setup"), players, options)
        return Start(game, players, options, setup)

    @cached_property
    def normal(self) -> "Start":
        """With the default options and setup where those are open, if the game allows them."""
        usual = _defaults(cast(type, self.game.Options), cast(type, self.game.Setup))
        normal = attrs.evolve(self, **{p: it for p, it in usual.items() if self.is_open(p)})
        with suppress(SetupError):
            if not attrs.evolve(normal, players=normal._player_counts[0]).fault():
                return normal
        return self

    def is_open(self, part: str) -> bool:
        return getattr(self, part) is None

    def allows(self, match: AnyMatch) -> bool:
        return all(self.is_open(p) or getattr(self, p) == getattr(match, p) for p in _PARTS)

    def changes(self) -> list[Change]:
        """The fields that are off their defaults."""
        return self._unlike(_defaults(cast(type, self.game.Options), cast(type, self.game.Setup)))

    def extras(self, given: "Start") -> list[Change]:
        """The fields that the caller left open, and that are not the simplest that they may be."""
        simplest = {part: self._simplest(part) for part in _PARTS[1:] if given.is_open(part)}
        return self._unlike(simplest)

    def without(self, dropped: Collection[Change], given: "Start") -> "Start":
        """With these of its extras at their simplest, unless the game refuses that."""
        start, kept = self, [change for change in self.extras(given) if change not in dropped]
        try:
            for part in filter(given.is_open, _PARTS[1:]):
                old, simplest = getattr(self, part), fields_of(start._simplest(part))
                values = simplest | {name: getattr(old, name) for of, name in kept if of == part}
                start = attrs.evolve(start, **{part: type(old)(**values)})
        except SetupError:
            return self
        return self if start.fault() else start

    def _simplest(self, part: str) -> Any:
        if part == "setup":
            return some_setup(self.game, Dice(min), self.players, self.options)
        whole = gives_whole_options(self.game, self.players)
        return some_options(self.game, Dice(min), self.players) if whole else self.game.Options()

    def _unlike(self, others: dict[str, Any]) -> list[Change]:
        return [
            (part, name)
            for part, other in others.items()
            for name, value in fields_of(other).items()
            if getattr(getattr(self, part), name) != value
        ]

    @cached_property
    def _strategies(self) -> dict[str, st.SearchStrategy[Any]]:
        return {p: it for p in _PARTS if isinstance(it := getattr(self, p), st.SearchStrategy)}

    @cached_property
    def _player_counts(self) -> Sequence[int]:
        if self.players is not None:
            return [check_players(self.game.INFO, self.players)]
        counts = self.game.INFO.players
        if self.options is None and self.setup is None:
            return counts
        faults = {players: attrs.evolve(self, players=players).fault() for players in counts}
        if all(faults.values()):
            raise next(filter(None, faults.values()))
        return [players for players in counts if not faults[players]]


@lru_cache(maxsize=64)
def _defaults(options: Any, setup: Any) -> dict[str, Any]:
    return {"options": options(), "setup": setup()}


def clutter(match: AnyMatch) -> int:
    """How much a reader must take in besides the moves: seats, changed fields, a long seed."""
    seats = match.game.INFO.players.index(match.players)
    return seats + len(Start.of(match).changes()) + (match.seed >= 2**32)
