"""What a game tells the tools, and what a variant of it inherits."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from typing import Any, Final, TypeAlias, TypeVar, cast

import attrs

from tabletop_rules.core.checks import check_game_object, check_number
from tabletop_rules.core.faults import set_frozen
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.variants import parents_of, replaced_members

T = TypeVar("T")
Player: TypeAlias = Callable[[Any, Sequence[Any], int], Any]
"""A bot: given a view, its moves and a seed, one of the moves."""
Twin: TypeAlias = Callable[[Any, int | None, int], tuple[object, ...] | None]


@attrs.frozen(kw_only=True)
class Tools:
    """A game's optional member `TOOLS`. docs/tools.md says what each is for."""

    heuristic: Player | None = None
    """A bot that plays at once."""
    forget: Callable[[Any, float, int], Any] | None = None
    """Given a view, a share and a seed, the view with that share of its recall lost."""
    endgame: Callable[[Any, Sequence[Any]], Sequence[Any]] | None = None
    """Given a view and its moves, those to check for a win or a loss. None until the end nears."""

    rollout: Player | None = None
    """How the seats play in a simulation, if the heuristic is too slow for that."""
    quick_rollout: Callable[[Any, int], Any] | None = None
    """The same from a state and a seed, with no view built. It gives `None` at the end."""
    horizon: int | None = None
    """The most moves that search plays ahead."""
    at_rest: Callable[[Any, Any], bool] | None = None
    """Given the states at the start and now, whether a simulation may stop early."""
    evaluate: Callable[[Any], Sequence[float]] | None = None
    """How well each seat stands in a state: its chance to win, or any number, higher for better."""
    shortlist: Callable[[Any, Sequence[Any]], Mapping[Any, float]] | None = None
    """Given a view and its moves, those that search may prefer, each with a handicap."""
    alike: Callable[[Any, Any], Hashable] | None = None
    """Given a view and a move, a value shared by moves of equal worth. Search tries only one."""
    explain: Callable[[Any, Any, Any, Mapping[Any, Sequence[Any]]], str] | None = None
    """Given a view, a move, another and the states that each led to, a sentence for the first."""

    options: Callable[[int], object] | None = None
    """Given the players, a Hypothesis strategy for options, or for a dict of some of them."""
    setups: Callable[[int, Any], object] | None = None
    """Given the players and options, a Hypothesis strategy for setups."""
    steer: Callable[[Any, Sequence[Any], int], Sequence[Any]] | None = None
    """Given a state, its moves and a seed, those that lead towards an ending or a corner."""
    caveat: Callable[[Any], str] | None = None
    """Given the options, what a reader of `find`'s answer should know of them."""
    twin: Twin | None = None
    """Given a match, a seat and a seed, a world that the seat cannot tell from it."""
    pieces: Callable[[Any], Iterable[Hashable]] | None = None
    """Every piece in a state, wherever it lies."""

    parts: Callable[[Any], Mapping[str, Any]] | None = None
    """A view as named arrays, for a tensor."""

    def __attrs_post_init__(self) -> None:
        if self.horizon is not None:
            set_frozen(self, horizon=check_number("horizon", self.horizon, 0))


_BOUND_TO_THE_RULES: Final = (
    *("quick_rollout", "at_rest", "evaluate", "explain", "steer", "pieces"),  # They read states,
    *("shortlist", "alike"),  # and these say in advance what a move will lead to.
)


class Deferred:
    """A tool whose module is imported when it is first called, so that play alone loads none."""

    def __init__(self, package: str, path: str) -> None:
        self._package, self._path = package, path
        self.__module__ = package  # Where it belongs, as a function would say.

    @cached_property
    def function(self) -> Callable[..., Any]:
        module, _, name = self._path.rpartition(".")
        found: Callable[..., Any] = getattr(import_module(f"{self._package}.{module}"), name)
        return found

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)

    def __repr__(self) -> str:
        return f"{self._package}.{self._path}"


def loaded(tool: T) -> T:
    """The tool's own function, for a loop in which one more call would count."""
    return cast(T, tool.function) if isinstance(tool, Deferred) else tool


def listed_tools(game: object) -> Tools:
    """The game's `TOOLS` as they are, whoever they were written for."""
    return getattr(game, "TOOLS", None) or _NO_TOOLS


def tools_of(game: AnyGame) -> Tools:
    """The game's tools, less those of a parent that do not hold under this game's rules."""
    check_game_object(game)
    lost = {
        name: None
        for name in _BOUND_TO_THE_RULES
        if any(replaced_members(game, parent) for parent in inherited_from(game, name))
    }
    return attrs.evolve(listed_tools(game), **lost)


def inherited_from(game: AnyGame, name: str) -> list[Any]:
    """The parents that have the same tool of this name."""
    tool = getattr(listed_tools(game), name)
    parents = parents_of(game, [tool]) if tool else []
    return [parent for parent in parents if getattr(listed_tools(parent), name) == tool]


_NO_TOOLS: Final = Tools()
