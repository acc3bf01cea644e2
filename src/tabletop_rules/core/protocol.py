"""The protocol that every game satisfies, and the values that all games share."""

import operator
from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import Any, Protocol, TypeAlias, TypeVar

import attrs

from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.text import shown


@attrs.frozen(kw_only=True)
class Info:
    """What a game is. `revision` rises when a correction would alter a replay."""

    name: str
    title: str
    players: range
    revision: int = 1

    def __attrs_post_init__(self) -> None:
        counts = self.players if isinstance(self.players, Sequence) else ()
        for field, sound, wanted in (
            ("name", isinstance(self.name, str), "text"),
            ("title", isinstance(self.title, str), "text"),
            (
                "players",
                counts and _is_count(counts[0]) and _is_count(counts[-1]),
                "a range of numbers, such as range(2, 5)",
            ),
            ("revision", _is_count(self.revision), "a whole number"),
        ):
            if not sound:
                raise SetupError(field, f"must be {wanted}, not {shown(getattr(self, field))}")


def _is_count(value: object) -> bool:
    return isinstance(value, Integral) and int(value) >= 0


def _seats(seats: Iterable[int]) -> frozenset[int]:
    try:
        return frozenset(map(operator.index, seats))
    except TypeError:
        raise SetupError("winners", f"must be seat numbers, not {shown(seats)}") from None


@attrs.frozen
class Outcome:
    """How a game ended. Only `Match.stop` sets `stopped`. `why` is what `narrate` says of it."""

    winners: frozenset[int] = attrs.field(converter=_seats)
    reason: str
    stopped: bool = False
    why: str = attrs.field(default="", kw_only=True, eq=False, repr=False, metadata={"data": False})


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


class Event(Protocol):
    """Something that a seat sees happen. Its `str()` is a sentence."""

    @property
    def kind(self) -> str: ...
    @property
    def reveals(self) -> bool:
        """Whether it shows that seat something hidden from it until now."""


StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", bound=View)
ViewT_co = TypeVar("ViewT_co", bound=View, covariant=True)
EventT = TypeVar("EventT", bound=Event)
EventT_co = TypeVar("EventT_co", bound=Event, covariant=True)
OptionsT = TypeVar("OptionsT")
SetupT = TypeVar("SetupT")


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
