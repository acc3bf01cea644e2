"""An OpenSpiel state, with chance nodes that pick its seed, and what observers show of it."""

from collections.abc import Callable
from typing import Any, Final, NoReturn

import numpy as np
import pyspiel

from tabletop_rules.adapters.episode import Deal, Episode
from tabletop_rules.adapters.rules import check_action
from tabletop_rules.adapters.tensors import Encoder
from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import SetupError

# A game that draws its own chance cannot be serialized, so chance nodes pick the seed's bytes.
SEED_BYTES: Final = 8
BYTE: Final = 256
_CHANCE: Final = int(pyspiel.PlayerId.CHANCE)
_TERMINAL: Final = int(pyspiel.PlayerId.TERMINAL)


class State(pyspiel.State):  # type: ignore[misc]  # OpenSpiel declares no types.
    """`episode` is `None` until the whole seed is picked."""

    def __init__(self, game: Any, setup: object) -> None:
        super().__init__(game)
        self.episode: Episode | None = None
        self._setup = setup
        self._seed = b""

    def current_player(self) -> int:
        if self.episode is None:
            return _CHANCE
        seat = self.episode.to_move
        return _TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def is_initial_state(self) -> bool:
        """OpenSpiel asks only whether the history is empty, as that of a resampled state is."""
        return not self._seed and self.episode is None

    def is_initial_non_chance_state(self) -> bool:
        return self.episode is not None and self.episode.move_count == 0

    def is_truncated(self) -> bool:
        """Whether it was the move cap, and not the rules, that ended play."""
        return self.episode is not None and self.episode.truncated

    def returns(self) -> list[float]:
        return self.episode.returns if self.episode else [0.0] * self.num_players()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [] if self.episode else [(byte, 1 / BYTE) for byte in range(BYTE)]

    def _legal_actions(self, player: int) -> list[int]:
        assert self.episode
        rules = self.episode.rules
        return sorted(rules.actions(rules.game.legal_moves(self.episode.state)))

    def _apply_action(self, action: int) -> None:
        if self.episode:
            self.episode = self.episode.after(action)
            return
        self._seed += bytes([check_action(action, BYTE)])
        if len(self._seed) == SEED_BYTES:
            seed = int.from_bytes(self._seed)
            self.episode = Episode.begin(self.get_game().rules, Deal(seed, self._setup))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return f"byte {check_action(action, BYTE)}"
        return str(self.get_game().rules.move(action))

    def information_state_tensor(self, player: int | None = None) -> NoReturn:
        raise no_information_state_tensor()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A new state, since a clone would keep the true history and with it the seed."""
        seat, game = self.seat(player), self.get_game().rules.game
        if not hasattr(game, "determinize"):
            raise SetupError("game", f"must have determinize, which {game.INFO.title} lacks")
        seed = bytes(int(sampler() * BYTE) % BYTE for _ in range(SEED_BYTES))
        if self.episode is None:
            sample = State(self.get_game(), self._setup)
            for byte in seed[: len(self._seed)]:
                sample.apply_action(byte)
        else:
            sample = State(self.get_game(), None)
            sample.episode = self.episode.resampled(seat, int.from_bytes(seed))
        return sample

    def seat(self, player: int) -> int:
        return check_number("player", player, 0, self.num_players() - 1)

    def __str__(self) -> str:
        """Secrets included, since tools tell states apart by this text."""
        return str(self.episode) if self.episode else f"seed {self._seed.hex()}"

    def __reduce__(self) -> tuple[Callable[[Any, str], object], tuple[object, str]]:
        return _loaded_state, (self.get_game(), self.serialize())


def no_information_state_tensor() -> SetupError:
    """OpenSpiel would give an empty one without a word."""
    why = "does not exist: use observation_tensor, or information_state_string"
    return SetupError("information_state_tensor", why)


def _loaded_state(game: Any, text: str) -> object:
    return game.deserialize_state(text)


class KnowledgeObserver:
    """The information state. It has no tensor: no fixed size could hold perfect recall."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, object] = {}

    def set_from(self, state: State, player: int) -> None:
        """OpenSpiel requires this even of an observer with no tensor to fill."""

    def string_from(self, state: State, player: int) -> str:
        seat = state.seat(player)
        return state.episode.knowledge(seat) if state.episode else ""


class ViewObserver:
    """The view with recall. Before the deal there is nothing to see."""

    def __init__(self, encoder: Encoder[Any]) -> None:
        self._encoder = encoder
        self.tensor = np.zeros(encoder.size, np.float32)
        self.dict = encoder.split(self.tensor)

    def set_from(self, state: State, player: int) -> None:
        seat = state.seat(player)
        self.tensor[:] = self._encoder.encode(state.episode.view(seat)) if state.episode else 0

    def string_from(self, state: State, player: int) -> str:
        seat = state.seat(player)
        return repr(state.episode.view(seat)) if state.episode else ""
