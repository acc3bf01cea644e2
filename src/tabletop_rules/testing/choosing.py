"""Options and setups by dice: from the game's `TOOLS`, or else from what the library knows."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

import attrs
from hypothesis import strategies as st

from tabletop_rules.core.annotations import fields_of
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.text import shown
from tabletop_rules.core.tools import tools_of
from tabletop_rules.testing.declared import declared_options
from tabletop_rules.testing.dice import Dice, dice_of
from tabletop_rules.testing.examples import examples
from tabletop_rules.testing.games import knowledge_of

# Examples of `TOOLS` are drawn in bulk and kept, since each run of Hypothesis is slow to start.
_STARTS: Final = 150  # For each number of players.
_SETUPS: Final = 40  # For options that the caller gave.


def own_strategy(game: AnyGame, name: str, *arguments: object) -> st.SearchStrategy[Any] | None:
    """What `TOOLS.options` or `TOOLS.setups` gives, if the game has it."""
    if (tool := getattr(tools_of(game), name)) is None:
        return None
    if not isinstance(strategy := tool(*arguments), st.SearchStrategy):
        raise SetupError(f"TOOLS.{name}", f"must give a Hypothesis strategy, not {shown(strategy)}")
    return strategy


def has_own_strategies(game: AnyGame) -> bool:
    tools = tools_of(game)
    return bool(tools.options or tools.setups)


def some_options(game: AnyGame, dice: Dice, players: int) -> Any:
    if has_own_strategies(game):
        return dice.pick(*_own_starts(_Key(game, tools_of(game)))[players])
    return usual_options(game, dice, [players])


def some_setup(game: AnyGame, dice: Dice, players: int, options: object) -> Any:
    if not tools_of(game).setups:
        return usual_setup(game, dice, players, options)
    key = _Key(game, tools_of(game))
    return dice.pick(*_own_starts(key)[players].get(options) or _own_setups(key, players, options))


def usual_options(game: AnyGame, dice: Dice, players: Sequence[int]) -> Any:
    suggest = knowledge_of(game).suggest
    return declared_options(game, dice, players, lambda: suggest(dice, players))


def usual_setup(game: AnyGame, dice: Dice, players: int, options: object) -> Any:
    setup = knowledge_of(game).setup(dice, players, options)
    if setup is None or not issubclass(game.Setup, type(setup)):
        return game.Setup()
    try:  # A variant has classes of its own, and may refuse what its parent takes.
        if game.Setup is not type(setup):
            setup = game.Setup(**fields_of(setup))
        game.new_game(players, seed=0, options=options, setup=setup)
    except SetupError:
        return game.Setup()
    return setup


@attrs.frozen(eq=False)
class _Key:
    """A game as a cache's key. It need not be hashable, and its `TOOLS` may be replaced."""

    game: AnyGame
    tools: object

    def __hash__(self) -> int:
        return id(self.game)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Key) and other.game is self.game and other.tools == self.tools


@lru_cache(maxsize=16)
def _own_starts(key: _Key) -> dict[int, dict[Any, list[Any]]]:
    """By players and then by options, the setups."""
    game = key.game

    @st.composite
    def starts(draw: st.DrawFn, players: int) -> tuple[Any, Any]:
        own = own_strategy(game, "options", players)
        options = usual_options(game, dice_of(draw), [players]) if own is None else draw(own)
        own = own_strategy(game, "setups", players, options)
        return options, None if own is None else draw(own)

    table: dict[int, dict[Any, list[Any]]] = {players: {} for players in game.INFO.players}
    for players, setups in table.items():
        for options, setup in examples(starts(players), _STARTS):
            setups.setdefault(options, []).append(setup)
    return table


@lru_cache(maxsize=256)
def _own_setups(key: _Key, players: int, options: object) -> list[Any]:
    strategy = own_strategy(key.game, "setups", players, options)
    assert strategy is not None
    return examples(strategy, _SETUPS)
