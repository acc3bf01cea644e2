"""A game with its history."""

from collections.abc import Callable, Iterable
from itertools import islice
from types import EllipsisType
from typing import Any, Generic, Self, TypeAlias, TypeVar

import attrs

from tabletop_rules.core.checks import (
    check_game_object,
    check_number,
    check_players,
    check_recall,
    check_seat,
    check_seed,
    given_or_default,
)
from tabletop_rules.core.errors import SetupError, game_over, refuse
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.log import Log
from tabletop_rules.core.pickling import picklable
from tabletop_rules.core.protocol import (
    Event,
    EventT,
    Game,
    MoveT,
    OptionsT,
    Outcome,
    SetupT,
    StateT,
    View,
    ViewT,
)

# `Match.start` is static, so it needs type variables of its own.
S = TypeVar("S")
M = TypeVar("M")
V = TypeVar("V", bound=View)
E = TypeVar("E", bound=Event)
Opt = TypeVar("Opt")
U = TypeVar("U")


@attrs.frozen
class Snapshot(Generic[ViewT, MoveT]):
    """All that one seat's client needs now. `legal_moves` is empty unless that seat is to move."""

    view: ViewT
    legal_moves: tuple[MoveT, ...]
    to_move: int | None  # Unlike the view's, it is None after a stop.
    outcome: Outcome | None
    move_count: int


@attrs.frozen(eq=False, repr=False)
class Match(Generic[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]):
    """An immutable game with its history. It knows every secret, so it stays with the host.

    Make one with `Match.start` or `loads`.
    """

    game: Game[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]
    players: int
    seed: int
    options: OptionsT
    setup: SetupT
    state: StateT
    _history: Log[tuple[StateT, MoveT]]  # Each move, with the state before it.
    _stop: str | None = None

    @staticmethod
    def start(
        game: Game[S, M, V, E, Opt, U],
        players: int,
        *,
        seed: int,
        options: Opt | None = None,
        setup: U | None = None,
    ) -> "Match[S, M, V, E, Opt, U]":
        """A match with no moves yet. For real play, take the seed from `secrets.randbits(128)`."""
        check_game_object(game)
        players, seed = check_players(game.INFO, players), check_seed(seed)
        options = given_or_default("options", options, game.Options)
        setup = given_or_default("setup", setup, game.Setup)
        state = game.new_game(players, seed=seed, options=options, setup=setup)
        return Match(game, players, seed, options, setup, state, Log())

    @property
    def moves(self) -> tuple[MoveT, ...]:
        """The moves played, in order."""
        return tuple([move for _, move in self._history])

    @property
    def move_count(self) -> int:
        return self._history.length

    @property
    def to_move(self) -> int | None:
        return None if self._stop else self.game.to_move(self.state)

    @property
    def legal_moves(self) -> tuple[MoveT, ...]:
        return () if self._stop else self.game.legal_moves(self.state)

    @property
    def outcome(self) -> Outcome | None:
        if self._stop:
            return Outcome(self.game.leaders(self.state), self._stop, stopped=True)
        return self.game.outcome(self.state)

    @property
    def can_take_back(self) -> bool:
        """Whether there is a last move, and it showed its player nothing new."""
        if self._stop or not self._history:
            return False
        before, move = next(reversed(self._history))
        seen = self.game.events(before, move, self.game.to_move(before))
        return not any(event.reveals for event in seen)

    def play(self, move: MoveT | str, *, seat: int | EllipsisType | None = ...) -> Self:
        """The match after a move or its text. A `seat` that is given must be the one to move."""
        if seat is not ...:
            self._check_turn(move, check_seat(seat, self.players))
        if self._stop:
            raise game_over(move)
        parsed = self.game.parse_move(move) if isinstance(move, str) else move
        state = self.game.apply(self.state, parsed)
        return self._at(state, self._history.plus((self.state, parsed)))

    def _check_turn(self, move: object, seat: int | None) -> None:
        mover = self.to_move
        if mover is None:
            raise game_over(move)
        if seat != mover:
            message = f"It is not your turn: seat {mover} is to move."
            raise refuse(move, "not_your_turn", message, to_move=mover)

    def undo(self, moves: int = 1) -> Self:
        """The match as it stood that many moves ago. A stop is undone with the last move."""
        if moves == 1 and not self.move_count:
            raise SetupError("moves", "must be 0, since there is no move to undo")
        moves = check_number("moves", moves, 0, self.move_count)
        if not moves:
            return self
        history = self._history.without_last(moves - 1)
        state, _ = next(reversed(history))
        return self._at(state, history.without_last(1))

    def stop(self, reason: str = "stopped") -> Self:
        """End play now, as a clock or a departing player might. The leaders win."""
        with Checker() as check:
            reason = check.name("reason", reason)
        if self.to_move is None:
            raise game_over("stop")
        return attrs.evolve(self, stop=reason)

    def view(self, seat: int | None, *, recall: bool = False) -> ViewT:
        """What a seat sees now; `None` is a spectator."""
        seat, recall = check_seat(seat, self.players), check_recall(recall)
        return self.game.view(self.state, seat, recall=recall)

    def events(self, seat: int | None, *, since: int = 0) -> tuple[EventT, ...]:
        """What a seat saw happen after the first `since` moves."""
        seat = check_seat(seat, self.players)
        since = check_number("since", since, 0, self.move_count)
        steps = list(islice(reversed(self._history), self.move_count - since))
        return tuple([e for step in reversed(steps) for e in self.game.events(*step, seat)])

    def snapshot(self, seat: int | None) -> Snapshot[ViewT, MoveT]:
        """What to send to a seat's client. The view is without recall."""
        view, to_move = self.view(seat), self.to_move
        moves = self.legal_moves if seat == to_move else ()
        return Snapshot(view, moves, to_move, self.outcome, self.move_count)

    def _at(self, state: StateT, history: Log[tuple[StateT, MoveT]]) -> Self:
        return type(self)(
            self.game, self.players, self.seed, self.options, self.setup, state, history
        )

    def _start_and_moves(self) -> tuple[object, ...]:
        """All but the game that it takes to play this match again."""
        return self.players, self.seed, self.options, self.setup, self.moves, self._stop

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return (
            self.game.INFO == other.game.INFO
            and self._start_and_moves() == other._start_and_moves()
        )

    def __hash__(self) -> int:
        return hash((self.game.INFO, self._start_and_moves()))

    def __repr__(self) -> str:
        now = f"seat {self.to_move} to move" if self.outcome is None else self.outcome
        name = self.game.INFO.name
        return f"<Match of {name}: {self.players} players, {self.move_count} moves, {now}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Or Hypothesis would print every state of the history, field by field."""
        printer.text(repr(self))

    def __reduce__(self) -> "tuple[Callable[..., AnyMatch], tuple[object, ...]]":
        return replay, (picklable(self.game), *self._start_and_moves())

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __copy__(self) -> Self:
        return self


AnyMatch: TypeAlias = Match[Any, Any, Any, Any, Any, Any]


def replay(
    game: Game[S, M, V, E, Opt, U],
    players: int,
    seed: int,
    options: Opt,
    setup: U,
    moves: Iterable[M],
    stop: str | None,
) -> Match[S, M, V, E, Opt, U]:
    match = Match.start(game, players, seed=seed, options=options, setup=setup)
    for move in moves:
        match = match.play(move)
    return match.stop(stop) if stop else match
