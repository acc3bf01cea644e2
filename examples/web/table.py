"""One game, with its bots, its clock and the browsers that wait on it.

Everything here runs on the event loop, so there are no locks. Only thinking may run on a thread,
which is safe because a `Match` is immutable.
"""

import asyncio
import contextlib
from asyncio import sleep
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import attrs

import tabletop_rules as tr
from examples.web.clock import Clock
from examples.web.faults import Refused, report
from examples.web.forms import Click, MoveClick, NewTable
from examples.web.game_settings import GameSettings, bot_for, settings_of
from examples.web.thinker import Urgency
from tabletop_rules import bots, say

if TYPE_CHECKING:
    from examples.web.hall import Hall

MAX_MOVES = 20_000  # Stubborn players can keep any of the games going for ever.
CLICKS_KEPT = 60
WATCHED_SECONDS = 5  # A page that shows the table asks for it every two.
STAND_IN = "medium"  # The bot for a seat that has resigned.

Seats: TypeAlias = tuple[int, ...]


@attrs.frozen
class Aside:
    """A part of the story that the match does not hold."""

    kind: Literal["taken_back", "resigned"]
    seat: int
    revision: int
    move_count: int
    move: str = ""


@attrs.define(eq=False, kw_only=True)
class Table:
    hall: "Hall"
    id: str
    form: NewTable
    match: tr.AnyMatch
    seats: dict[str, Seats]  # By key. A rematch is another table with the same keys.
    revision: int  # Unlike the move count, it rises with a take-back and a stop.
    first_revision: int
    clock: Clock | None
    visited: float
    asides: tuple[Aside, ...] = ()
    clicks: tuple[tuple[Seats, str], ...] = ()  # The latest ids, each with its sender.
    devices: dict[int, str] = attrs.Factory(dict)  # Where each seat was last opened.

    # These are not stored.
    kept: bool = True
    follows: bool = False  # Another tab's worker runs the bots.
    fault: str | None = None  # Why a bot could not move.
    reviews: dict[int, Any] = attrs.Factory(dict)
    _move_counts: dict[int, int] = attrs.Factory(dict)  # By revision.
    _bot_task: asyncio.Task[None] | None = None
    _changed: asyncio.Event = attrs.Factory(asyncio.Event)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.form.players]

    @property
    def settings(self) -> GameSettings:
        return settings_of(self.match.game)

    def bot_of(self, seat: int) -> str | None:
        """Its strength, if a bot plays this seat."""
        resigned = seat in self.match.losers and not self.match.outcome
        return self.form.players[seat].bot or (STAND_IN if resigned else None)

    @property
    def has_people(self) -> bool:
        return not all(map(self.bot_of, range(self.match.players)))

    def moves_seen_at(self, revision: int) -> int | None:
        """How many of the moves stood at that revision, if this host has seen it."""
        if revision not in self._move_counts:
            return None
        return min(count for each, count in self._move_counts.items() if each >= revision)

    def visit(self) -> None:
        """Bots move only while somebody looks."""
        self.visited = self.hall.now()
        self._move_counts.setdefault(self.revision, self.match.move_count)
        self.check_clock()
        self._wake_bots()

    def is_repeat(self, sender: Seats, click: Click) -> bool:
        return bool(click.id) and (sender, click.id) in self.clicks

    def play(self, sender: Seats, seat: int | None, click: MoveClick) -> None:
        if seat == self.match.to_move:  # Anyone else gets the library's better reason.
            self._check_fresh(click)
        self._change(self.match.play(click.move, seat=seat), (sender, click.id))

    def take_back(self, sender: Seats, seat: int | None, click: Click) -> None:
        self._check_fresh(click)
        if seat is None or not self.can_take_back(seat):
            raise Refused(409, say("That move cannot be taken back."))
        match = self.match.undo()
        self._add_aside("taken_back", seat, match, str(self.match.last_move))
        self._change(match, (sender, click.id))

    def can_take_back(self, seat: int | None) -> bool:
        """Only one's own move of this turn, which showed its player no new card."""
        match, turn_of = self.match, self.settings.turn_of
        if not (turn_of and seat == match.to_move and match.can_take_back):
            return False
        before = match.undo()
        return before.to_move == seat and turn_of(before.view(None)) == turn_of(match.view(None))

    def resign(self, sender: Seats, seat: int, click: Click) -> None:
        """Bots may move while a player makes up their mind, so any click of this game is fresh.

        Once only bots are left, a second resignation ends the game.
        """
        if click.revision < self.first_revision:
            self._check_fresh(click)
        if seat in self.match.losers and not self.match.outcome:
            if not self.has_people:
                self._change(self.match.stop("resigned"), (sender, click.id))
            return
        match = self.match.forfeit(seat)
        if not match.outcome:
            self._add_aside("resigned", seat, match)
        self._change(match, (sender, click.id))

    async def wait(self, after: int, seconds: float) -> None:
        """Return once the revision is not `after`, or the time has passed."""
        if after == self.revision:
            if self.clock and self.clock.running:
                seconds = min(seconds, self.clock.left(self.hall.now()))
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), seconds)
            self.check_clock()

    def check_clock(self) -> None:
        if self.clock and self.clock.running and not self.clock.left(self.hall.now()):
            self._change(self.match.stop("time_up"))

    def revise(self) -> None:
        """It is stored before anyone is told, so a move that was seen is never lost."""
        self.revision += 1
        self.hall.keep(self)
        self.announce()

    def announce(self) -> None:
        self._move_counts[self.revision] = self.match.move_count
        self._changed.set()
        self._changed = asyncio.Event()

    def close(self) -> None:
        """Stop the bots, and let the waiting browsers go."""
        if self._bot_task:
            self._bot_task.cancel()
        self._changed.set()

    def _check_fresh(self, click: Click) -> None:
        if click.revision != self.revision:
            raise Refused(409, say("The table has changed since that click. Look again."))

    def _add_aside(self, kind: Any, seat: int, match: tr.AnyMatch, move: str = "") -> None:
        count = match.move_count
        earlier = (attrs.evolve(a, move_count=min(a.move_count, count)) for a in self.asides)
        self.asides = (*earlier, Aside(kind, seat, self.revision + 1, count, move))

    def _change(self, match: tr.AnyMatch, *clicks: tuple[Seats, str]) -> None:
        if not match.outcome and match.move_count >= MAX_MOVES:
            match = match.stop("move_cap")
        if self.clock:
            self.clock = self.clock.set(self.hall.now(), running=not match.outcome)
        self.match, self.fault = match, None
        self.clicks = (*self.clicks, *clicks)[-CLICKS_KEPT:]
        self.revise()
        self._wake_bots()

    def _wake_bots(self) -> None:
        if self._bot_task is None or self._bot_task.done():
            self._bot_task = asyncio.create_task(self._run_bots())

    @property
    def _bots_may_move(self) -> bool:
        watched = self.hall.now() - self.visited < WATCHED_SECONDS
        return watched and not self.follows and not self.fault

    async def _run_bots(self) -> None:
        try:
            while self._bots_may_move and (seat := self.match.to_move) is not None:
                if not (strength := self.bot_of(seat)):
                    return
                await self._bot_move(self.match, strength)
        except Exception as error:  # A game's own code may raise anything.
            self.fault = report(error)
            self.revise()

    async def _bot_move(self, before: tr.AnyMatch, strength: str) -> None:
        """The seed is the match's, so any host of this table would make the same move."""
        seats = [bot_for(before.game, strength)] * before.players
        choose = partial(bots.play, before, seats, seed=before.seed, max_moves=1)
        pace = max(self.form.pace, self.settings.least_pace)
        happened = before.events(None, since=max(0, before.move_count - 1))
        after, _ = await asyncio.gather(
            self.hall.thinker.think(choose, Urgency.PEOPLE if self.has_people else Urgency.BOTS),
            sleep(pace * (2 if len(happened) > 1 else 1)),  # There was more to take in.
        )
        if str(after.last_move) in self.settings.slow_moves:
            await sleep(pace)
        self.check_clock()
        if self.match is before and not self.follows:
            self._change(after)
