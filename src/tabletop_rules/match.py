"""A game with its history."""

import copy
from collections.abc import Callable, Collection, Iterator
from functools import partial
from types import EllipsisType
from typing import Any, Final, Generic, NamedTuple, Self, TypeAlias, TypeVar

import attrs

from tabletop_rules.core.chance import with_chance
from tabletop_rules.core.checks import (
    check_flag,
    check_game_object,
    check_number,
    check_players,
    check_seat,
    check_seed,
    check_text,
    given_or_default,
)
from tabletop_rules.core.commands import next_move
from tabletop_rules.core.errors import IllegalMoveError, SetupError
from tabletop_rules.core.events import GameEnded, foreseeable, shows_something_new
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.history import Apply, History, Step
from tabletop_rules.core.interpreting import Interpreter
from tabletop_rules.core.ledger import Chance, Dealer, Ledger, Roll, Shuffle, Supplied, Supply
from tabletop_rules.core.moves import NotationError, game_over, not_your_turn, past_your_turn
from tabletop_rules.core.narrating import PlayerNames, voice_of
from tabletop_rules.core.options import check_options
from tabletop_rules.core.phrases import Translations, Voice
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
from tabletop_rules.core.stopping import Stop, outcome_without, ranks_of, stopped_outcome
from tabletop_rules.core.variants import same_game

# `Match.start` and `Record.parse` are static, so they need type variables of their own.
S = TypeVar("S")
M = TypeVar("M")
V = TypeVar("V", bound=View)
E = TypeVar("E", bound=Event)
Opt = TypeVar("Opt")
U = TypeVar("U")
MatchT = TypeVar("MatchT", bound="AnyMatch")

_SAMPLES: Final = 24  # The worlds in which an event must happen, for a preview to show it.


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
    _ledger: Ledger | None  # Kept only once the host has supplied some chance.
    _forfeits: frozenset[int]
    _stop: Stop | None

    @staticmethod
    def start(
        game: Game[S, M, V, E, Opt, U],
        players: int,
        *,
        seed: int,
        options: Opt | None = None,
        setup: U | None = None,
        chance: Chance = (),
    ) -> "Match[S, M, V, E, Opt, U]":
        """A match with no moves yet. For real play, take the seed from `secrets.randbits(128)`."""
        check_game_object(game)
        players, seed = check_players(game.INFO, players), check_seed(seed)
        options = _detached(check_options(options, game.Options, players))
        setup = _detached(given_or_default("setup", setup, game.Setup))
        new_game = partial(game.new_game, players, seed=seed, options=options, setup=setup)
        state, ledger = (
            (new_game(), None) if _is_empty(chance) else _dealt(Ledger(), 0, chance, new_game)
        )
        return Match(
            game, players, seed, options, setup, state, History(), ledger, frozenset(), None
        )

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
    def chance(self) -> tuple[Shuffle | Roll, ...]:
        """All that chance has decided so far, in order. It is as secret as the seed."""
        return tuple([decision.public() for decision in ledger_of(self)])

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
        return self._ending()

    def _ending(self) -> Outcome | None:
        return outcome_without(self.game, self.state, self.players, self._forfeits)

    @property
    def losers(self) -> frozenset[int]:
        """The seats that `forfeit` or `stop` put last."""
        return self._stop.losers if self._stop else self._forfeits

    @property
    def ranks(self) -> tuple[int, ...]:
        """Each seat's place now, from 1. Ties share the better place."""
        return ranks_of(self.game, self.state, self.players, self.losers)

    @property
    def can_take_back(self) -> bool:
        """Whether there is a last move, and it showed nobody what its player did not know."""
        if self._stop or not (count := self.move_count):
            return False
        [(before, move)] = self._history.steps(self._apply, count - 1, count)
        seats = (*range(self.players), None)
        seen = {seat: self._again(self.game.events)(before, move, seat) for seat in seats}
        return not shows_something_new(seen, self.game.to_move(before))

    def play(
        self, move: MoveT | str, *, seat: int | EllipsisType | None = ..., chance: Chance = ()
    ) -> Self:
        """The match after a move or its text. A `seat` that is given must be the one to move.

        `chance` decides the shuffles and rolls that this move makes, in order.
        """
        if seat is not ...:
            self._check_turn(move, check_seat(seat, self.players))
        if self._stop:
            raise game_over(move)
        game, before = self.game, self.state
        parsed = game.parse_move(move) if isinstance(move, str) else move
        if self._ledger is None and _is_empty(chance):
            after, ledger = game.apply(before, parsed), None
        else:
            apply = partial(game.apply, before, parsed)
            after, ledger = _dealt(ledger_of(self), self.move_count + 1, chance, apply)
        if hasattr(game, "resolve_move"):
            parsed = game.resolve_move(before, parsed)
        return self._at(after, self._history.plus(before, parsed), ledger)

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
        text, seat = check_text(text), check_seat(seat, self.players)
        voice = voice_of(names, translations)
        if seat is None or seat != self.to_move:
            return ()
        return _interpreter(self, voice).reading(text).legal

    def command(
        self,
        text: str,
        *,
        seat: int | None,
        names: PlayerNames | None = None,
        translations: Translations | None = None,
    ) -> Self:
        """The match after the move or moves that a seat's words mean.

        An error means that nothing was played. So a move that has revealed something stands, and
        if the rest then fails, it is dropped.
        """
        steps: list[Self] = [self]
        try:
            for step in steps_meant(self, text, seat, voice_of(names, translations)):
                steps.append(step)
        except (IllegalMoveError, NotationError):
            while len(steps) > 1 and not _revealed(*steps[-2:]):
                steps.pop()
            if len(steps) == 1:
                raise
        return steps[-1]

    def preview(self, move: MoveT | str, *, seat: int | None) -> tuple[EventT, ...]:
        """The events that the seat would see, up to the first that depends on what it has not."""
        worlds = [self.play(move, seat=seat)]
        if hasattr(self.game, "determinize"):  # Then the true state need not be asked at all.
            view = self.view(seat, recall=True)
            samples = (self.game.determinize(view, seed=seed) for seed in range(_SAMPLES))
            worlds = [self._at(state, History(), None).play(move) for state in samples]
        return foreseeable([world.events(seat, since=world.move_count - 1) for world in worlds])

    def undo(self, moves: int = 1) -> Self:
        """The match as it stood that many moves ago. A stop is undone with the last move."""
        if moves == 1 and not self.move_count:
            raise SetupError("moves", "must be 0, since there is no move to undo")
        moves = check_number("moves", moves, 0, self.move_count)
        if not moves:
            return self
        count = self.move_count - moves
        ledger = self._ledger and self._ledger.until(count)
        return self._at(*self._history.back_to(self._apply, count), ledger)

    def forfeit(self, seat: int) -> Self:
        """The seat comes last however the game ends. Play goes on, and the host moves for it."""
        forfeits = self._forfeits | {check_number("seat", seat, 0, self.players - 1)}
        if self.to_move is None:
            raise game_over("forfeit")
        if len(forfeits) >= self.players - 1:
            return self.stop("resigned", forfeits)
        return attrs.evolve(self, forfeits=forfeits)

    def stop(self, reason: str = "stopped", losers: Collection[int] = ()) -> Self:
        """End play now. The `losers` come last, and the best of the other seats, if any, win."""
        with Checker() as check:
            reason = check.name("reason", reason)
            given = check.each("losers", losers, 100)
            seats = frozenset(check.number(*each, 0, self.players - 1) for each in given)
        if self.to_move is None:
            raise game_over("stop")
        return attrs.evolve(self, stop=Stop(reason, seats | self._forfeits))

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
        steps = self._history.steps(self._apply, since, until)
        seen = [
            (number, event)
            for number, step in enumerate(steps, since + 1)
            for event in self._events_of(step, number, seat)
        ]
        if not recall and any(number < count and is_fleeting(event) for number, event in seen):
            forgotten = count - moves_in_mind(movers_of(self), seat, self.players)
            seen = [(n, event) for n, event in seen if n > forgotten or not is_fleeting(event)]
        return tuple([event for _, event in seen])

    def _events_of(
        self, step: Step[StateT, MoveT], number: int, seat: int | None
    ) -> Iterator[EventT]:
        """A variant may take `events` from a parent that ends otherwise."""
        for event in self._again(self.game.events)(*step, seat):
            if not isinstance(event, GameEnded):
                yield event
            elif number == self.move_count and (outcome := self._ending()):
                yield attrs.evolve(event, outcome=outcome)

    def snapshot(self, seat: int | None) -> Snapshot[ViewT, MoveT]:
        """What to send to a seat's client. The view is without recall."""
        view, to_move = self.view(seat), self.to_move
        moves = self.legal_moves if seat == to_move else ()
        return Snapshot(view, moves, to_move, self.outcome, self.move_count)

    def _at(self, state: StateT, history: History[StateT, MoveT], ledger: Ledger | None) -> Self:
        start = self.game, self.players, self.seed, self.options, self.setup
        return type(self)(*start, state, history, ledger, self._forfeits, None)

    def _again(self, function: Callable[..., U]) -> Callable[..., U]:
        """One of the game's functions, for a move that has been played, with the same chance."""
        ledger = self._ledger
        return function if ledger is None else partial(with_chance, ledger.repeat, function)

    @property
    def _apply(self) -> Apply[StateT, MoveT]:
        return self._again(self.game.apply)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return same_game(self.game, other.game) and script_of(self) == script_of(other)

    def __hash__(self) -> int:
        return hash((self.game.INFO, script_of(self)))

    def _summary(self) -> str:
        now = f"seat {self.to_move} to move" if self.outcome is None else self.outcome
        return f"of {self.game.INFO.name}: {self.players} players, {self.move_count} moves, {now}"

    def __reduce__(self) -> "tuple[Callable[..., AnyMatch], tuple[object, ...]]":
        return replay, (picklable(self.game), script_of(self))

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


def _is_empty(chance: Chance) -> bool:
    return type(chance) is tuple and not chance


def _dealt(ledger: Ledger, count: int, chance: Chance, call: Callable[[], S]) -> tuple[S, Ledger]:
    """The state that a new call of the game gives, and the ledger with that call's chance."""
    supply = chance if isinstance(chance, Supply) else Supply(chance)
    dealer = Dealer(ledger, count, supply)
    state = with_chance(dealer.decide, call)
    supply.check_spent()
    return state, dealer.ledger


def _interpreter(match: AnyMatch, voice: Voice) -> Interpreter[Any]:
    every = partial(match.game.all_moves, match.players, match.options)
    view = match.view(match.to_move)
    return Interpreter(match.legal_moves, every, match.game.parse_move, view, voice)


def steps_meant(
    match: MatchT, text: str, seat: int | None, voice: Voice, chance: Chance = ()
) -> Iterator[MatchT]:
    """The match after each move of a command, until one is refused."""
    text, seat = check_text(text), check_seat(seat, match.players)
    played: list[object] = []
    while text or not played:
        if played and (mover := match.to_move) is not None and mover != seat:
            raise past_your_turn(text, mover)
        match._check_turn(text, seat)
        move, text = next_move(_interpreter(match, voice), text, played)
        yield (match := match.play(move, chance=chance))
        played.append(match.last_move)


def _revealed(before: AnyMatch, after: AnyMatch) -> bool:
    """That a hidden thing did not happen is news too, so the events must be those foreseen."""
    seat, since = before.to_move, before.move_count
    if any(decision.move_count > since for decision in ledger_of(after)):
        return True
    foreseen = before.preview(after.last_move, seat=seat)
    return not after.can_take_back or after.events(seat, since=since) != foreseen


def movers_of(match: AnyMatch) -> Iterator[int | None]:
    """The seat to move, and then who made each move, the last one first."""
    yield match.to_move
    for step in match._history.backwards(match._apply):
        yield match.game.to_move(step.before)


def with_ledger(match: AnyMatch) -> AnyMatch:
    """The same match, with its chance written down. One with a plain seed is played again."""
    if match._ledger is not None:
        return match
    nothing_supplied = ((0, (None,)),)  # Enough to start a ledger.
    return replay(match.game, script_of(match)._replace(chance=nothing_supplied))


def ledger_of(match: AnyMatch) -> Ledger:
    ledger = with_ledger(match)._ledger
    assert ledger is not None
    return ledger


class Script(NamedTuple):
    """All but the game that it takes to play a match again."""

    players: int
    seed: int
    options: Any
    setup: Any
    moves: tuple[Any, ...]
    chance: Supplied = ()
    forfeits: frozenset[int] = frozenset()
    stop: Stop | None = None


def script_of(match: AnyMatch) -> Script:
    start = match.players, match.seed, match.options, match.setup
    chance = match._ledger.supplied() if match._ledger else ()
    return Script(*start, match.moves, chance, match._forfeits, match._stop)


def replay(game: Game[S, M, V, E, Opt, U], script: Script) -> Match[S, M, V, E, Opt, U]:
    players, seed, options, setup, moves, supplied, forfeits, stop = script
    chance = dict(supplied)
    match = Match.start(
        game, players, seed=seed, options=options, setup=setup, chance=chance.get(0, ())
    )
    for count, move in enumerate(moves, 1):
        match = match.play(move, chance=chance.get(count, ()))
    return attrs.evolve(match, forfeits=forfeits, stop=stop)
