"""A module neither pickles nor deep-copies, so a value that holds a game sends its name."""

import importlib
from collections.abc import Callable
from types import ModuleType


class _ModuleName:
    def __init__(self, name: str) -> None:
        self.name = name

    def __reduce__(self) -> tuple[Callable[[str], ModuleType], tuple[str]]:
        return importlib.import_module, (self.name,)


def picklable(game: object) -> object:
    """For `__reduce__`: something that unpickles as the game."""
    return _ModuleName(game.__name__) if isinstance(game, ModuleType) else game
