"""Views as tensors, and the table of each game's layout."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import Any, Final, Generic

from tabletop_rules import games
from tabletop_rules.adapters import mythic_quests, penyu_quest, quest_kids
from tabletop_rules.adapters.extras import needs
from tabletop_rules.adapters.parts import default_parts
from tabletop_rules.core.checks import check_game_object, check_players, check_view
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.options import check_options
from tabletop_rules.core.protocol import AnyGame, Game, OptionsT, ViewT
from tabletop_rules.core.text import listed, shown
from tabletop_rules.core.tools import known_for, tools_of

with needs("pettingzoo", "openspiel"):
    import numpy as np

from tabletop_rules.adapters.layouts import (
    MISFITS,
    Declare,
    DeclaredLayout,
    OwnLayout,
    Parts,
    Tensor,
    spans,
)

__all__ = ["Encoder"]

# By the class of the options, which a variant of a game shares and a namesake does not.
_DECLARED: Final[Mapping[type, Declare[Any]]] = MappingProxyType(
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
        check_parts(parts)
        players = check_players(game.INFO, players)
        options = check_options(options, game.Options, players)
        # Every view has the same shapes, so any one will tell them.
        first = game.view(game.new_game(players, seed=0, options=options), 0, recall=True)
        own = parts or tools_of(game).parts
        layout = OwnLayout(own, first) if own else _known_layout(game, first)
        self._layout = layout or DeclaredLayout(default_parts, first)
        self._view_type = type(first)
        lack = f"{game.INFO.title} has no TOOLS.parts, so a tensor holds only"
        self._fallback = "" if layout else f"{lack} {listed(list(self.shapes))}."

    @property
    def fallback(self) -> str:
        """A sentence if the game gives no layout, and the tensor holds little. Otherwise empty."""
        return self._fallback

    @property
    def shapes(self) -> Mapping[str, tuple[int, ...]]:
        """The name and shape of each part, in the order of the tensor."""
        return MappingProxyType(self._layout.shapes)

    @property
    def size(self) -> int:
        """The length of a tensor."""
        return sum(map(math.prod, self.shapes.values()))

    def encode(self, view: ViewT) -> Tensor:
        """A new tensor. What a view without recall lacks is left at zero."""
        check_view(view, self._view_type)
        tensor = self._layout.flat(view)
        if not _in_bounds(tensor):
            name = next(name for name, part in self.split(tensor).items() if not _in_bounds(part))
            raise SetupError("parts", f"must give values from -1 to 1, and {shown(name)} does not")
        return tensor

    def split(self, tensor: Tensor) -> dict[str, Tensor]:
        """The parts of a tensor by name, in their shapes. They share its memory."""
        if not isinstance(tensor, np.ndarray) or tensor.shape != (self.size,):
            raise SetupError("tensor", f"must be a flat array of {self.size:,} numbers")
        parts = zip(self.shapes.items(), spans(self.shapes), strict=True)
        return {name: tensor[span].reshape(shape) for (name, shape), span in parts}


def check_parts(parts: object) -> None:
    if parts is not None and not callable(parts):
        raise SetupError("parts", f"must be a function of a view, not {shown(parts)}")


def _known_layout(game: AnyGame, first: Any) -> DeclaredLayout[Any] | None:
    if declare := known_for(game, _DECLARED):
        with suppress(*MISFITS):  # A game may borrow the options, and have views of its own.
            layout = DeclaredLayout(declare, first)
            layout.flat(first)
            return layout
    return None


def _in_bounds(values: Tensor) -> bool:
    return bool(np.count_nonzero(np.abs(values) <= 1) == values.size)  # Quicker than `all`.
