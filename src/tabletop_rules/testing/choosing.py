"""Options and setups by dice: from the game's `TOOLS`, and from what its options declare."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import lru_cache
from random import Random
from typing import Any, Final, TypeVar, cast

import hypothesis
from hypothesis import strategies as st

from tabletop_rules.core.annotations import fields_of
from tabletop_rules.core.dice import Dice
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.text import shown
from tabletop_rules.core.tools import inherited_from, listed_tools
from tabletop_rules.testing.declared import completed_options

T = TypeVar("T")

_OPTIONS: Final = 150  # Drawing is slow, so for each number of players a search reuses so many.
_SETUPS: Final = 2**16
_BYTES: Final = 8_192
_TRIES: Final = 200
_REQUEST: Final[ContextVar[tuple[st.SearchStrategy[Any], list[Any]]]] = ContextVar("request")


def strategy_of(
    name: str, tool: Callable[..., object], *arguments: object
) -> st.SearchStrategy[Any]:
    """What `TOOLS.options` or `TOOLS.setups` gives."""
    if not isinstance(strategy := tool(*arguments), st.SearchStrategy):
        raise SetupError(f"TOOLS.{name}", f"must give a Hypothesis strategy, not {shown(strategy)}")
    return strategy


def some_options(game: AnyGame, dice: Dice, players: int) -> Any:
    tool = listed_tools(game).options

    def own() -> object:
        return _value("options", tool, (players,), dice.number(0, _OPTIONS)) if tool else {}

    return completed_options(game, dice, [players], own)


def some_setup(game: AnyGame, dice: Dice, players: int, options: object) -> Any:
    if not (tool := listed_tools(game).setups):
        return game.Setup()
    setup = _value("setups", tool, (players, options), dice.number(0, _SETUPS))
    return suited_setup(game, players, options, setup)


def gives_whole_options(game: AnyGame, players: int) -> bool:
    tool = listed_tools(game).options
    return bool(tool) and isinstance(_value("options", tool, (players,), 0), game.Options)


def suited_setup(game: AnyGame, players: int, options: object, setup: Any) -> Any:
    """A variant may have a class of its own, and refuse a setup that was made for its parent."""
    try:
        if not isinstance(setup, game.Setup):
            setup = game.Setup(**fields_of(setup))
        game.new_game(players, seed=0, options=options, setup=setup)
    except SetupError:
        if not inherited_from(game, "setups"):
            raise
        return game.Setup()
    return setup


@lru_cache(maxsize=4096)
def _value(name: str, tool: Any, arguments: tuple[Any, ...], number: int) -> Any:
    return example(f"TOOLS.{name}", strategy_of(name, tool, *arguments), number)


def example(name: str, strategy: st.SearchStrategy[T], number: int) -> T:
    """One value, always the same for a number. That of 0 is made of the lowest choices.

    Hypothesis's entry for fuzzers draws it from our bytes alone. A run would be slower, and even
    under a seed it mixes in constants from the modules that happen to be loaded.
    """
    rng, found = Random(number), list[T]()
    for attempt in range(_TRIES):
        _REQUEST.set((strategy, found))
        choices = rng.randbytes(_BYTES) if number or attempt else bytes(_BYTES)
        cast(Any, _serve_request).hypothesis.fuzz_one_input(choices)
        if found:
            return found[0]
    raise SetupError(
        name, f"gave no value in {_TRIES} tries; give the strategy bounds, not filters"
    )


# There is just one, since Hypothesis takes long to set it up and refuses to do so within a test.
@hypothesis.settings(database=None, verbosity=hypothesis.Verbosity.quiet)
@hypothesis.given(st.data())
def _serve_request(data: st.DataObject) -> None:
    strategy, found = _REQUEST.get()
    found.append(data.draw(strategy))
