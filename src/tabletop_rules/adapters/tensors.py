"""Views as tensors."""

import math
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, Generic, TypeAlias

from tabletop_rules.adapters.extras import needs
from tabletop_rules.core.checks import check_players
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.options import check_options
from tabletop_rules.core.protocol import Game, OptionsT, View, ViewT
from tabletop_rules.core.text import listed, shown
from tabletop_rules.core.tools import loaded, tools_of

with needs("pettingzoo", "openspiel"):
    import numpy as np
    from numpy.typing import ArrayLike

from tabletop_rules.core.arrays import Parts, Shapes, Tensor, split_tensor

__all__ = ["Encoder", "Parts"]

Layout: TypeAlias = Callable[[ViewT], Mapping[str, ArrayLike]]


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
        parts: Layout[ViewT] | None = None,
    ) -> None:
        own = parts or tools_of(game).parts
        players = check_players(game.INFO, players)
        options = check_options(options, game.Options, players)
        # Every view has the same shapes, so any one will tell them.
        first = game.view(game.new_game(players, seed=0, options=options), 0, recall=True)
        self._parts = loaded(own) or _default_parts
        self._shapes = _shapes_of(self._parts(first))
        lack = f"{game.INFO.title} has no TOOLS.parts, so a tensor holds only"
        self._fallback = "" if own else f"{lack} {listed(list(self._shapes))}."

    @property
    def fallback(self) -> str:
        """A sentence if the game gives no layout, and the tensor holds little. Otherwise empty."""
        return self._fallback

    @property
    def shapes(self) -> Mapping[str, tuple[int, ...]]:
        """The name and shape of each part, in the order of the tensor."""
        return MappingProxyType(self._shapes)

    @property
    def size(self) -> int:
        """The length of a tensor."""
        return sum(map(math.prod, self.shapes.values()))

    def encode(self, view: ViewT) -> Tensor:
        """A new tensor. What a view without recall lacks is left at zero."""
        parts = self._parts(view)
        if (shapes := _shapes_of(parts)) != self._shapes:
            name = min(name for name, _ in shapes.items() ^ self._shapes.items())
            wanted, given = (each.get(name, "none") for each in (self._shapes, shapes))
            why = f"the shape of part {shown(name)} must be {wanted}, not {given}"
            raise SetupError("view", f"does not fit these players and options: {why}")
        if type(parts) is Parts:
            tensor = parts.joined()
        else:
            arrays = [np.asarray(parts[name], np.float32) for name in self._shapes]
            tensor = np.concatenate(arrays, axis=None)
        if not _in_bounds(tensor):
            name = next(name for name, part in self.split(tensor).items() if not _in_bounds(part))
            raise SetupError("parts", f"must give values from -1 to 1, and {shown(name)} does not")
        return tensor

    def split(self, tensor: Tensor) -> dict[str, Tensor]:
        """The parts of a tensor by name, in their shapes. They share its memory."""
        if np.shape(tensor) != (self.size,):
            raise SetupError("tensor", f"must be a flat array of {self.size:,} numbers")
        return split_tensor(tensor, self._shapes)


def _default_parts(view: View) -> Parts:
    """All that can be said of a game that is not known."""
    parts = Parts()
    parts.seats(view)
    parts.squashed("scores", view.scores, 10)
    return parts


def _shapes_of(parts: Mapping[str, ArrayLike]) -> Shapes:
    return parts.shapes if type(parts) is Parts else {n: np.shape(p) for n, p in parts.items()}


def _in_bounds(values: Tensor) -> bool:
    """`argmax` is several times quicker than `max`, and finds a NaN just as well."""
    return (
        not values.size or -1 <= values.item(values.argmin()) <= values.item(values.argmax()) <= 1
    )
