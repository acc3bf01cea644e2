"""Views as tensors, and the table of each game's layout."""

import math
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, Final, Generic

from tabletop_rules import games
from tabletop_rules.adapters.extras import needs
from tabletop_rules.core.checks import check_game_object, check_view
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import Game, OptionsT, ViewT
from tabletop_rules.core.text import shown

with needs("pettingzoo", "openspiel"):
    import numpy as np

from tabletop_rules.adapters import mythic_quests, penyu_quest, quest_kids
from tabletop_rules.adapters.parts import Parts, Tensor, default_parts

__all__ = ["Encoder"]

# By the class of the options, which a wrapper of a game shares and a namesake does not.
_LAYOUTS: Final[Mapping[type, Callable[[Any], Parts]]] = MappingProxyType(
    {
        games.mythic_quests.Options: mythic_quests.parts,
        games.penyu_quest.Options: penyu_quest.parts,
        games.quest_kids.Options: quest_kids.parts,
    }
)


class Encoder(Generic[ViewT]):
    """Turns views into flat `float32` tensors of one layout, with values from -1 to 1.

    `parts` gives a layout of your own: a function from a view to arrays by name.
    """

    def __init__(
        self,
        game: Game[Any, Any, ViewT, Any, OptionsT, Any],
        players: int,
        options: OptionsT | None = None,
        *,
        parts: Callable[[ViewT], Parts] | None = None,
    ) -> None:
        check_game_object(game)
        if parts is not None and not callable(parts):
            raise SetupError("parts", f"must be a function of a view, not {shown(parts)}")
        self._parts = parts or _LAYOUTS.get(game.Options, default_parts)
        # Every view has the same shapes, so any one will tell them.
        first = game.view(game.new_game(players, seed=0, options=options), 0, recall=True)
        self._view_type = type(first)
        self._shapes = {name: np.shape(part) for name, part in self._parts(first).items()}

    @property
    def shapes(self) -> Mapping[str, tuple[int, ...]]:
        """The name and shape of each part, in the order of the tensor."""
        return MappingProxyType(self._shapes)

    @property
    def size(self) -> int:
        """The length of a tensor."""
        return sum(map(math.prod, self._shapes.values()))

    def encode(self, view: ViewT) -> Tensor:
        """A new tensor. What a view without recall lacks is left at zero."""
        check_view(view, self._view_type)
        parts = {name: np.asarray(part, np.float32) for name, part in self._parts(view).items()}
        if {name: part.shape for name, part in parts.items()} != self._shapes:
            raise SetupError("view", "does not fit the layout for these players and options")
        tensor = np.concatenate([parts[name].ravel() for name in self._shapes])
        if not _in_bounds(tensor):
            name = next(name for name, part in parts.items() if not _in_bounds(part))
            raise SetupError("parts", f"must give values from -1 to 1, and {shown(name)} does not")
        return tensor

    def split(self, tensor: Tensor) -> dict[str, Tensor]:
        """The parts of a tensor by name, in their shapes. They share its memory."""
        if not isinstance(tensor, np.ndarray) or tensor.shape != (self.size,):
            raise SetupError("tensor", f"must be a flat array of {self.size:,} numbers")
        parts, start = {}, 0
        for name, shape in self._shapes.items():
            end = start + math.prod(shape)
            parts[name], start = tensor[start:end].reshape(shape), end
        return parts


def _in_bounds(values: Tensor) -> bool:
    return bool((np.abs(values) <= 1).all())
