"""The bundled games. Each package satisfies the `Game` protocol, and loads when first asked for."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Final

from tabletop_rules.core.protocol import AnySearchableGame

__all__ = ["GAMES", "mythic_quests", "penyu_quest", "quest_kids"]

_NAMES: Final = tuple(name for name in __all__ if name != "GAMES")


class _Games(Mapping[str, AnySearchableGame]):
    def __getitem__(self, name: str) -> AnySearchableGame:
        if name not in _NAMES:
            raise KeyError(name)
        game: AnySearchableGame = import_module(f"{__name__}.{name}")
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)

    def __repr__(self) -> str:
        return f"<The bundled games: {', '.join(self)}>"


GAMES: Final[Mapping[str, AnySearchableGame]] = _Games()
"""Each bundled game by its name."""

if not TYPE_CHECKING:  # Or a type checker would accept any name.

    def __getattr__(name):
        if name not in _NAMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return GAMES[name]
