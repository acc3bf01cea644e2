"""The protocol that every game satisfies, and the values that all games share."""

import importlib
import operator
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, Protocol, TypeAlias, TypeVar

import attrs

from tabletop_rules.core.phrases import about_winners


@attrs.frozen(kw_only=True)
class Info:
    """What a game is. `revision` rises when a correction would alter a replay."""

    name: str
    title: str
    players: range
    revision: int = 1


def _seats(seats: Iterable[int]) -> frozenset[int]:
    return frozenset(map(operator.index, seats))


@attrs.frozen
class Outcome:
    """How a game ended. Only `Match.stop` sets `stopped`. `why` is what `narrate` says of it."""

    winners: frozenset[int] = attrs.field(converter=_seats)
    reason: str
    stopped: bool = False
    why: str = attrs.field(default="", kw_only=True, eq=False, repr=False, metadata={"data": False})

    def __attrs_post_init__(self) -> None:
        # A variant may copy its parent's outcome, and change who wins.
        object.__setattr__(self, "why", about_winners(self.why, self.winners))


@attrs.frozen
class Section:
    """One part of a game's rules, as `how_to_play` gives them."""

    title: str
    text: str


class View(Protocol):
    """The fields that the views of every game have."""

    @property
    def seat(self) -> int | None: ...
    @property
    def to_move(self) -> int | None: ...
    @property
    def phase(self) -> str: ...
    @property
    def scores(self) -> tuple[int, ...]: ...


class _Event(Protocol):
    """Something that a seat sees happen. Its `str()` is a sentence."""

    @property
    def kind(self) -> str: ...
    @property
    def reveals(self) -> bool:
        """Whether it shows that seat something hidden from it until now."""


if TYPE_CHECKING:

    class _EventOfOneKind(Protocol):
        """Pyright does not let a `ClassVar` stand for a property."""

        kind: ClassVar[Any]

        @property
        def reveals(self) -> bool: ...

    Event: TypeAlias = _Event | _EventOfOneKind
else:
    Event = _Event


StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", bound=View)
ViewT_co = TypeVar("ViewT_co", bound=View, covariant=True)
EventT = TypeVar("EventT", bound=Event)
EventT_co = TypeVar("EventT_co", bound=Event, covariant=True)
OptionsT = TypeVar("OptionsT")
SetupT = TypeVar("SetupT")


@attrs.frozen
class Snapshot(Generic[ViewT, MoveT]):
    """All that one seat's client needs now. `legal_moves` is empty unless that seat is to move."""

    view: ViewT
    legal_moves: tuple[MoveT, ...]
    to_move: int | None  # Unlike the view's, it is None after a stop.
    outcome: Outcome | None
    move_count: int


class Game(Protocol[StateT, MoveT, ViewT_co, EventT_co, OptionsT, SetupT]):
    """The rules of one game, as pure functions. A module or any object may have them."""

    # Properties, because plain attributes would reject frozen objects.
    @property
    def INFO(self) -> Info: ...
    @property
    def Options(self) -> type[OptionsT]: ...
    @property
    def Setup(self) -> type[SetupT]: ...

    def new_game(
        self,
        players: int,
        /,
        *,
        seed: int,
        options: OptionsT | None = None,
        setup: SetupT | None = None,
    ) -> StateT:
        """The first state."""

    def to_move(self, state: StateT, /) -> int | None:
        """The seat to act; `None` exactly when the game is over."""

    def legal_moves(self, state: StateT, /) -> tuple[MoveT, ...]:
        """The moves that `apply` accepts now, in the order of `all_moves`."""

    def apply(self, state: StateT, move: MoveT, /) -> StateT:
        """The next state, or `IllegalMoveError`."""

    def score(self, state: StateT, /) -> tuple[int, ...]:
        """The score of each seat now."""

    def leaders(self, state: StateT, /) -> frozenset[int]:
        """The seats that would win if play stopped now."""

    def outcome(self, state: StateT, /) -> Outcome | None:
        """How the game ended; `None` while it is in play."""

    def view(self, state: StateT, seat: int | None, /, *, recall: bool = False) -> ViewT_co:
        """What a seat (`None`: a spectator) sees; with `recall`, what it could remember too."""

    def events(self, state: StateT, move: MoveT, seat: int | None, /) -> tuple[EventT_co, ...]:
        """What a seat sees happen when the move is applied to the state."""

    def all_moves(self, players: int, /, options: OptionsT | None = None) -> tuple[MoveT, ...]:
        """Every move that can ever be legal. A move's index is its action id."""

    def parse_move(self, text: str, /) -> MoveT:
        """The inverse of `str(move)`, or `NotationError`."""


class SearchableGame(
    Game[StateT, MoveT, ViewT, EventT_co, OptionsT, SetupT],
    Protocol[StateT, MoveT, ViewT, EventT_co, OptionsT, SetupT],
):
    """A game with the second layer of the protocol, which only search needs."""

    def determinize(self, view: ViewT, /, *, seed: int) -> StateT:
        """A complete state that could lie behind the view, with a fresh future."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any, Any]
AnySearchableGame: TypeAlias = SearchableGame[Any, Any, Any, Any, Any, Any]


MEMBERS: Final = tuple(name for name in vars(Game) if name[0] != "_")
"""Those that every game must have."""


class _ModuleName:
    def __init__(self, name: str) -> None:
        self.name = name

    def __reduce__(self) -> tuple[Callable[[str], ModuleType], tuple[str]]:
        return importlib.import_module, (self.name,)


def picklable(game: object) -> object:
    """For `__reduce__`: something that unpickles as the game. A module does not pickle."""
    return _ModuleName(game.__name__) if isinstance(game, ModuleType) else game
