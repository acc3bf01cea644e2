"""What OpenSpiel's observers show of a state."""

from typing import Any

import numpy as np

from tabletop_rules.adapters.spiel_states import State
from tabletop_rules.adapters.tensors import Encoder
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.text import shown


class KnowledgeObserver:
    """The information state. It has no tensor: no fixed size could hold perfect recall."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, object] = {}

    def set_from(self, state: State, player: int) -> None:
        """OpenSpiel requires this even of an observer with no tensor to fill."""

    def string_from(self, state: State, player: int) -> str:
        seat = _seat(state, player)
        return state.episode.knowledge(seat) if state.episode else ""


class ViewObserver:
    """The view with recall. Before the deal there is nothing to see."""

    def __init__(self, encoder: Encoder[Any]) -> None:
        self._encoder = encoder
        self.tensor = np.zeros(encoder.size, np.float32)
        self.dict = encoder.split(self.tensor)

    def set_from(self, state: State, player: int) -> None:
        seat = _seat(state, player)
        self.tensor[:] = self._encoder.encode(state.episode.view(seat)) if state.episode else 0

    def string_from(self, state: State, player: int) -> str:
        seat = _seat(state, player)
        return repr(state.episode.view(seat)) if state.episode else ""


def _seat(state: State, player: int) -> int:
    if not isinstance(state, State):
        raise SetupError("state", f"must be an OpenSpiel state of this game, not {shown(state)}")
    return state.seat(player)
