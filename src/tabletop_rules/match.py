"""A game with its history."""

import copy
from collections.abc import Callable, Collection, Iterable, Iterator
from types import EllipsisType
from typing import Any, Generic, Self, TypeAlias, TypeVar

import attrs

from tabletop_rules.core.checks import (
    check_flag,
    check_game_object,
    check_number,
    check_players,
    check_seat,
    check_seed,
    given_or_default,
)
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.events import GameEnded, shows_something_new
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.history import History, Step
from tabletop_rules.core.interpreting import Interpreter
from tabletop_rules.core.moves import game_over, not_your_turn
from tabletop_rules.core.narrating import PlayerNames, voice_of
from tabletop_rules.core.options import check_options
from tabletop_rules.core.phrases import Translations
from tabletop_rules.core.protocol import (
    Event,
    EventT,
    Game,
    MoveT,
    OptionsT,
    Outcome,
    SetupT,
    Snapshot,
    StateT,
    View,
    ViewT,
    picklable,
)
from tabletop_rules.core.secrecy import Secret, is_fleeting, moves_in_mind
from tabletop_rules.core.stopping import Stop, ranks_of, stopped_outcome
from tabletop_rules.core.text import shown
from tabletop_rules.core.variants import same_game

# `Match.start` is static, so it needs type variables of its own.
S = TypeVar("S")
M = TypeVar("M")
V = TypeVar("V", bound=View)
E = TypeVar("E", bound=Event)
Opt = TypeVar("Opt")
U = TypeVar("U")


@attrs.frozen(eq=False, repr=False)
class Match(Secret, Generic[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]):
    """An immutable game with its history. It knows every secret, so it stays with the host.

    Make one with `Match.start` or `loads`.
    """

    game: Game[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]
    players: int
    seed: int
    options: OptionsT
    setup: SetupT
    state: StateT
    _history: History[StateT, MoveT]
    _stop: Stop | None = None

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
        options = _detached(check_options(options, game.Options, players))
        setup = _detached(given_or_default("setup", setup, game.Setup))
        state = game.new_game(players, seed=seed, options=options, setup=setup)
        return Match(game, players, seed, options, setup, state, History())

    @property
    def moves(self) -> tuple[MoveT, ...]:
        """The moves played, in order."""
        return self._history.moves

    @property
    def last_move(self) -> MoveT | None:
        return self._history.last_move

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
            return stopped_outcome(self.game, self.state, self.players, self._stop)
        return self.game.outcome(self.state)

    @property
    def losers(self) -> frozenset[int]:
        """The seats that `stop` put last."""
        return self._stop.losers if self._stop else frozenset()

    @property
    def ranks(self) -> tuple[int, ...]:
        """Each seat's place now, from 1. Ties share the better place."""
        return ranks_of(self.game, self.state, self.players, self.losers)

    @property
    def can_take_back(self) -> bool:
        """Whether there is a last move, and it showed nobody what its player did not know."""
        if self._stop or not (count := self.move_count):
            return False
        [(before, move)] = self._history.steps(self.game.apply, count - 1, count)
        seats = (*range(self.players), None)
        seen = {seat: self.game.events(before, move, seat) for seat in seats}
        return not shows_something_new(seen, self.game.to_move(before))

    def play(self, move: MoveT | str, *, seat: int | EllipsisType | None = ...) -> Self:
        """The match after a move or its text. A `seat` that is given must be the one to move."""
        if seat is not ...:
            self._check_turn(move, check_seat(seat, self.players))
        if self._stop:
            raise game_over(move)
        game, before = self.game, self.state
        parsed = game.parse_move(move) if isinstance(move, str) else move
        after = game.apply(before, parsed)
        if hasattr(game, "resolve_move"):
            parsed = game.resolve_move(before, parsed)
        return self._at(after, self._history.plus(before, parsed))

    def _check_turn(self, move: object, seat: int | None) -> None:
        if (mover := self.to_move) is None:
            raise game_over(move)
        if seat != mover:
            raise not_your_turn(move, mover)

    def interpret(
        self,
        text: str,
        *,
        seat: int | None,
        names: PlayerNames | None = None,
        translations: Translations | None = None,
    ) -> tuple[MoveT, ...]:
        """The legal moves that a seat could mean by this text. Just one means "play it"."""
        if not isinstance(text, str):
            raise SetupError("text", f"must be text, not {shown(text)}")
        view, voice = self.view(seat), voice_of(names, translations)
        if seat is None or seat != self.to_move:
            return ()
        return Interpreter(
            legal=self.legal_moves,
            every=lambda: self.game.all_moves(self.players, self.options),
            parse=self.game.parse_move,
            view=view,
            voice=voice,
        ).meanings(text)

    def undo(self, moves: int = 1) -> Self:
        """The match as it stood that many moves ago. A stop is undone with the last move."""
        if moves == 1 and not self.move_count:
            raise SetupError("moves", "must be 0, since there is no move to undo")
        moves = check_number("moves", moves, 0, self.move_count)
        if not moves:
            return self
        return self._at(*self._history.back_to(self.game.apply, self.move_count - moves))

    def stop(self, reason: str = "stopped", losers: Collection[int] = ()) -> Self:
        """End play now. The `losers` come last, and the best of the other seats win."""
        with Checker() as check:
            reason = check.name("reason", reason)
            given = check.each("losers", losers, 100)
            seats = frozenset(check.number(*each, 0, self.players - 1) for each in given)
            if len(seats) == self.players > 1 and check.sound("losers"):
                check.fault("losers", "must leave a seat to win")
        if self.to_move is None:
            raise game_over("stop")
        return attrs.evolve(self, stop=Stop(reason, seats))

    def view(self, seat: int | None, *, recall: bool = False) -> ViewT:
        """What a seat sees now; `None` is a spectator."""
        seat, recall = check_seat(seat, self.players), check_flag("recall", recall)
        return self.game.view(self.state, seat, recall=recall)

    def events(
        self, seat: int | None, *, since: int = 0, until: int | None = None, recall: bool = False
    ) -> tuple[EventT, ...]:
        """What a seat saw happen after the first `since` moves, and within the first `until`.

        While the game runs, old events that players must remember come only with `recall`.
        """
        seat, count = check_seat(seat, self.players), self.move_count
        since = check_number("since", since, 0, count)
        until = count if until is None else check_number("until", until, since, count)
        recall = check_flag("recall", recall) or self.to_move is None
        steps = self._history.steps(self.game.apply, since, until)
        seen = [
            (number, event)
            for number, step in enumerate(steps, since + 1)
            for event in self._events_of(step, number, seat)
        ]
        if not recall and any(number < count and is_fleeting(event) for number, event in seen):
            forgotten = count - moves_in_mind(self._movers(), seat, self.players)
            seen = [(n, event) for n, event in seen if n > forgotten or not is_fleeting(event)]
        return tuple([event for _, event in seen])

    def _events_of(
        self, step: Step[StateT, MoveT], number: int, seat: int | None
    ) -> Iterator[EventT]:
        """A variant may take `events` from a parent that ends otherwise."""
        for event in self.game.events(*step, seat):
            if not isinstance(event, GameEnded):
                yield event
            elif number == self.move_count and (outcome := self.game.outcome(self.state)):
                yield attrs.evolve(event, outcome=outcome)

    def _movers(self) -> Iterator[int | None]:
        """The seat to move, and then who made each move, the last one first."""
        yield self.to_move
        for step in self._history.backwards(self.game.apply):
            yield self.game.to_move(step.before)

    def snapshot(self, seat: int | None) -> Snapshot[ViewT, MoveT]:
        """What to send to a seat's client. The view is without recall."""
        view, to_move = self.view(seat), self.to_move
        moves = self.legal_moves if seat == to_move else ()
        return Snapshot(view, moves, to_move, self.outcome, self.move_count)

    def _at(self, state: StateT, history: History[StateT, MoveT]) -> Self:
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
            same_game(self.game, other.game) and self._start_and_moves() == other._start_and_moves()
        )

    def __hash__(self) -> int:
        return hash((self.game.INFO, self._start_and_moves()))

    def summary(self) -> str:
        now = f"seat {self.to_move} to move" if self.outcome is None else self.outcome
        return f"of {self.game.INFO.name}: {self.players} players, {self.move_count} moves, {now}"

    def __reduce__(self) -> "tuple[Callable[..., AnyMatch], tuple[object, ...]]":
        return replay, (picklable(self.game), *self._start_and_moves())

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __copy__(self) -> Self:
        return self


AnyMatch: TypeAlias = Match[Any, Any, Any, Any, Any, Any]


def _detached(value: U) -> U:
    """What cannot be hashed may be changed by its owner, and with it the save."""
    try:
        hash(value)
    except TypeError:
        return copy.deepcopy(value)
    return value


def replay(
    game: Game[S, M, V, E, Opt, U],
    players: int,
    seed: int,
    options: Opt,
    setup: U,
    moves: Iterable[M],
    stop: Stop | None,
) -> Match[S, M, V, E, Opt, U]:
    match = Match.start(game, players, seed=seed, options=options, setup=setup)
    for move in moves:
        match = match.play(move)
    return match.stop(*stop) if stop else match
