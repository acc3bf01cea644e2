"""An OpenSpiel game, and the entry that is registered to load it."""

import pickle
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, ClassVar, Final, NoReturn, cast

import pyspiel

from tabletop_rules.adapters.episode import Deal
from tabletop_rules.adapters.parameters import INTS, Parameters, Specification
from tabletop_rules.adapters.rules import Rules
from tabletop_rules.adapters.spiel_states import (
    BYTE,
    SEED_BYTES,
    KnowledgeObserver,
    State,
    ViewObserver,
    no_information_state_tensor,
)
from tabletop_rules.adapters.tensors import Encoder, Layout
from tabletop_rules.core.checks import given_or_default
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.phrases import sentences
from tabletop_rules.core.protocol import AnyGame, picklable
from tabletop_rules.core.text import listed, shown

_MOST_MOVES: Final = INTS[-1] - SEED_BYTES  # OpenSpiel adds the chance nodes, in 32 bits.

_ENTRIES: Final[dict[str, "Entry"]] = {}  # Like OpenSpiel's own register, it only grows.


class Entry:
    """A game and its tensor parts, under a name."""

    def __init__(self, game: AnyGame, parts: Layout[Any] | None) -> None:
        self.game, self.parts = game, parts
        self.name = f"tabletop_{game.INFO.name}"
        self.specification = Specification(game)

    def register(self) -> None:
        if self.name not in _ENTRIES:
            # OpenSpiel lets go of this after Python has shut down, which only a class survives.
            pyspiel.register_game(self.game_type(), type(self.name, (Game,), {"entry": self}))
            _ENTRIES[self.name] = self

    def check_against(self, earlier: "Entry | None") -> None:
        """Refuse to take the name of another game, or to change a layout that is in use."""
        if not (earlier := _ENTRIES.get(self.name, earlier)):
            taken = self.name in pyspiel.registered_names()
        else:
            taken = not _same(self.game, earlier.game)
        if taken:
            why = f"needs another INFO.name, since a different game has {shown(self.name)}"
            raise SetupError("game", why)
        if earlier and self.parts and not _same(self.parts, earlier.parts):
            raise SetupError("parts", f"must be those that {shown(self.name)} was registered with")

    def game_type(self) -> Any:
        info = self.game.INFO
        return pyspiel.GameType(
            short_name=self.name,
            long_name=info.title,
            dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
            chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
            information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
            utility=pyspiel.GameType.Utility.CONSTANT_SUM,
            reward_model=pyspiel.GameType.RewardModel.TERMINAL,
            min_num_players=info.players[0],
            max_num_players=info.players[-1],
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=True,
            provides_observation_tensor=True,
            parameter_specification=self.specification.defaults,
        )


class _NamedRules(Rules):
    """They pickle as a registered name, so that any game's states can be serialized."""

    def __init__(self, name: str, parameters: Parameters) -> None:
        entry = _ENTRIES[name]
        players, cap = cast(int, parameters["players"]), cast(int, parameters["max_moves"])
        options = entry.specification.options(parameters)
        super().__init__(entry.game, players, options, min(cap, _MOST_MOVES))
        self.name, self.parameters = name, parameters

    def __reduce__(self) -> tuple[Any, tuple[object, ...]]:
        return type(self), (self.name, self.parameters)


class Game(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel declares no types.
    entry: ClassVar[Entry]

    def __init__(self, parameters: Parameters) -> None:
        self.rules = rules = _NamedRules(self.entry.name, parameters)
        self.encoder = Encoder(rules.game, rules.players, rules.options, parts=self.entry.parts)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(rules.moves),
            max_chance_outcomes=BYTE,
            num_players=rules.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=rules.max_moves,
        )
        super().__init__(self.entry.game_type(), info, parameters)

    @property
    def fallback(self) -> str:
        """What OpenSpiel has to do without in this game, in sentences. Empty if nothing."""
        left_out = self.entry.specification.left_out
        fixed = f"No parameter can set {listed(left_out, 'or')}, so the default is used."
        return str(sentences(fixed if left_out else "", self.encoder.fallback))

    def new_initial_state(self, *, setup: object = None) -> State:
        if setup is not None:  # Refuse a bad one now, not at the last byte.
            Deal(0, given_or_default("setup", setup, self.rules.game.Setup)).state(self.rules)
        return State(self, setup)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def information_state_tensor_shape(self) -> NoReturn:
        raise no_information_state_tensor()

    information_state_tensor_size = information_state_tensor_shape

    def make_py_observer(self, kind: Any = None, params: Parameters | None = None) -> object:
        """`None` for a kind that sees more or less than one seat does, as OpenSpiel expects."""
        if isinstance(kind, dict):  # When no kind is asked for, C++ passes the params alone.
            kind, params = None, kind
        if params:
            raise SetupError("params", "must be empty: observers have no parameters")
        if kind is None:
            kind = pyspiel.IIGObservationType(perfect_recall=False)
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return None
        return KnowledgeObserver() if kind.perfect_recall else ViewObserver(self.encoder)

    def make_observer(self, *args: Any, **named: Any) -> object:
        """C++ would take a `None` from `make_py_observer` for an observer, and fail on it."""
        kinds = [a for a in (*args, *named.values()) if isinstance(a, pyspiel.IIGObservationType)]
        return super().make_observer(*args, **named) if self.make_py_observer(*kinds) else None

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        entry = self.entry
        return _loaded, (entry.name, self.rules.parameters, _pickled(entry.game, entry.parts))


def _loaded(name: str, parameters: Parameters, pickled: bytes | None) -> object:
    """The process that unpickles may be a fresh one."""
    if name not in _ENTRIES:
        if pickled is None:
            why = f"must be registered first, since the code of {shown(name)} does not pickle"
            raise SetupError("game", why)
        Entry(*pickle.loads(pickled)).register()
    return pyspiel.load_game(name, parameters)


def _pickled(*values: object) -> bytes | None:
    """`None` for what no other process could find, such as a lambda."""
    if any(isinstance(v, ModuleType) and sys.modules.get(v.__name__) is not v for v in values):
        return None
    try:
        return pickle.dumps([picklable(value) for value in values])
    except (AttributeError, TypeError, pickle.PicklingError):
        return None


def _same(one: object, other: object) -> bool:
    """An unpickled object is still the game that it was made from."""
    return one == other or _pickled(one) == (_pickled(other) or b"")
