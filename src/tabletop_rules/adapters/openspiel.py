"""The bundled games as OpenSpiel games."""

from collections.abc import Callable
from typing import Any, ClassVar, Final

from tabletop_rules.adapters.episode import Episode
from tabletop_rules.adapters.extras import needs
from tabletop_rules.adapters.parameters import Parameters, defaults, rules_from
from tabletop_rules.adapters.rules import check_action
from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.games import GAMES

with needs("openspiel"):
    import numpy as np
    import pyspiel

from tabletop_rules.adapters.tensors import Encoder

__all__ = ["register"]

# A game that draws its own chance cannot be serialized, so chance nodes pick the seed's bytes.
_SEED_BYTES: Final = 8
_BYTE: Final = 256
_CHANCE: Final = int(pyspiel.PlayerId.CHANCE)
_TERMINAL: Final = int(pyspiel.PlayerId.TERMINAL)


def register() -> None:
    """Add `tabletop_<name>` to OpenSpiel for each game. A second call does nothing."""
    for game in GAMES.values():
        kind = _game_type(game)
        if kind.short_name not in pyspiel.registered_names():
            # OpenSpiel lets go of this after Python has shut down, which only a class survives.
            pyspiel.register_game(kind, type(kind.short_name, (_Game,), {"_game": game}))


def _game_type(game: AnyGame) -> Any:
    return pyspiel.GameType(
        short_name=f"tabletop_{game.INFO.name}",
        long_name=game.INFO.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.CONSTANT_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        min_num_players=game.INFO.players[0],
        max_num_players=game.INFO.players[-1],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults(game),
    )


class _Game(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel declares no types.
    _game: ClassVar[AnyGame]

    def __init__(self, parameters: Parameters) -> None:
        self.rules = rules = rules_from(self._game, parameters)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(rules.moves),
            max_chance_outcomes=_BYTE,
            num_players=rules.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=rules.max_moves,
        )
        super().__init__(_game_type(rules.game), info, parameters)

    def new_initial_state(self, *, setup: object = None) -> "_State":
        if setup is not None:
            Episode.dealt(self.rules, 0, setup)  # Refuse a bad one now, not at the last byte.
        return _State(self, setup)

    def max_chance_nodes_in_history(self) -> int:
        return _SEED_BYTES

    def make_py_observer(self, kind: Any = None, params: Parameters | None = None) -> object:
        if isinstance(kind, dict):  # When no kind is asked for, C++ passes the params alone.
            kind, params = None, kind
        if params:
            raise SetupError("params", "must be empty: observers have no parameters")
        if kind is None:
            kind = pyspiel.IIGObservationType(perfect_recall=False)
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise SetupError("observer", "must be for one player, with the public information")
        if kind.perfect_recall:
            return _KnowledgeObserver()
        return _ViewObserver(Encoder(self._game, self.rules.players, self.rules.options))

    def __reduce__(self) -> tuple[Callable[[str], object], tuple[str]]:
        return _loaded_game, (str(self),)


class _State(pyspiel.State):  # type: ignore[misc]
    """`episode` is `None` until the whole seed is picked."""

    def __init__(self, game: _Game, setup: object) -> None:
        super().__init__(game)
        self.episode: Episode | None = None
        self._setup = setup
        self._seed = b""
        self._played = ""

    def current_player(self) -> int:
        if self.episode is None:
            return _CHANCE
        seat = self.episode.to_move
        return _TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def is_truncated(self) -> bool:
        """Whether it was the move cap, and not the rules, that ended play."""
        return self.episode is not None and self.episode.truncated

    def returns(self) -> list[float]:
        return self.episode.returns if self.episode else [0.0] * self.num_players()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [] if self.episode else [(byte, 1 / _BYTE) for byte in range(_BYTE)]

    def _legal_actions(self, player: int) -> list[int]:
        assert self.episode
        rules = self.episode.rules
        return rules.actions(rules.game.legal_moves(self.episode.state))

    def _apply_action(self, action: int) -> None:
        if self.episode:
            self.episode = self.episode.after(action)
            self._played += f" {action}"
            return
        self._seed += bytes([check_action(action, _BYTE)])
        if len(self._seed) == _SEED_BYTES:
            seed = int.from_bytes(self._seed)
            self.episode = Episode.dealt(self.get_game().rules, seed, self._setup)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"byte {action}" if player == _CHANCE else str(self.get_game().rules.move(action))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A new state, since a clone would keep the true history and with it the seed."""
        seat = self.seat(player)
        seed = bytes(int(sampler() * _BYTE) % _BYTE for _ in range(_SEED_BYTES))
        if self.episode is None:
            sample = _State(self.get_game(), self._setup)
            for byte in seed[: len(self._seed)]:
                sample.apply_action(byte)
        else:
            sample = _State(self.get_game(), None)
            sample.episode = self.episode.resampled(seat, int.from_bytes(seed))
        return sample

    def seat(self, player: int) -> int:
        return check_number("player", player, 0, self.num_players() - 1)

    def __str__(self) -> str:
        """Secrets included, since tools tell states apart by this text."""
        return f"{self.episode}, then{self._played}" if self.episode else f"seed {self._seed.hex()}"

    def __reduce__(self) -> tuple[Callable[[Any, str], object], tuple[object, str]]:
        return _loaded_state, (self.get_game(), self.serialize())


class _KnowledgeObserver:
    """The information state. It has no tensor: no fixed size could hold perfect recall."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, object] = {}

    def set_from(self, state: _State, player: int) -> None:
        """OpenSpiel requires this even of an observer with no tensor to fill."""

    def string_from(self, state: _State, player: int) -> str:
        seat = state.seat(player)
        return state.episode.knowledge(seat) if state.episode else ""


class _ViewObserver:
    """The view with recall. Before the deal there is nothing to see."""

    def __init__(self, encoder: Encoder[Any]) -> None:
        self._encoder = encoder
        self.tensor = np.zeros(encoder.size, np.float32)
        self.dict = encoder.split(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        seat = state.seat(player)
        self.tensor[:] = self._encoder.encode(state.episode.view(seat)) if state.episode else 0

    def string_from(self, state: _State, player: int) -> str:
        seat = state.seat(player)
        return repr(state.episode.view(seat)) if state.episode else ""


def _loaded_game(text: str) -> object:
    register()  # The process that unpickles may be a fresh one.
    return pyspiel.load_game(text)


def _loaded_state(game: _Game, text: str) -> object:
    return game.deserialize_state(text)
