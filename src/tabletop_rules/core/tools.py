"""How a tool finds what it may know of a game."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import attrs

from tabletop_rules.core.checks import check_game_object, check_number
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import set_frozen
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.text import shown

T = TypeVar("T")


@attrs.frozen(kw_only=True)
class Tools:
    """What a game tells the tools, as its optional member `TOOLS`. See docs/own_tools.md."""

    heuristic: Callable[[Any, Sequence[Any], int], object] | None = None
    """A quick bot: given a view, its moves and a seed, one of the moves."""
    evaluate: Callable[[Any], Sequence[float]] | None = None
    """How well each seat stands in a state, for search. Higher is better."""
    horizon: int | None = None
    """The most moves that search plays ahead."""
    options: Callable[[int], object] | None = None
    """Given the players, a Hypothesis strategy for options."""
    setups: Callable[[int, Any], object] | None = None
    """Given the players and options, a Hypothesis strategy for setups."""
    twin: Callable[[Any, int | None, int], tuple[object, ...] | None] | None = None
    """Given a match, a seat and a seed, a world that the seat cannot tell from it."""
    pieces: Callable[[Any], Iterable[Hashable]] | None = None
    """Every piece in a state, wherever it lies."""
    parts: Callable[[Any], Mapping[str, Any]] | None = None
    """A view as named arrays, for a tensor."""

    def __attrs_post_init__(self) -> None:
        for name, tool in attrs.asdict(self, recurse=False).items():
            if name != "horizon" and tool is not None and not callable(tool):
                raise SetupError(name, f"must be a function or None, not {shown(tool)}")
        if self.horizon is not None:
            set_frozen(self, horizon=check_number("horizon", self.horizon, 0))


def tools_of(game: AnyGame) -> Tools:
    check_game_object(game)
    tools = getattr(game, "TOOLS", None)
    return tools if isinstance(tools, Tools) else Tools()


def known_for(game: AnyGame, table: Mapping[type, T]) -> T | None:
    """The entry for the game's `Options` or a base of it, which a variant shares."""
    check_game_object(game)
    return next((table[kind] for kind in game.Options.__mro__ if kind in table), None)
