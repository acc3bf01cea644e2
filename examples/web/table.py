"""One match in play, with its bots, its clock and the browsers that wait on it.

Everything here runs on the event loop, so there are no locks. Only thinking may run on a thread,
which is safe because a `Match` is immutable.
"""

import asyncio
import contextlib
from asyncio import sleep
from collections import deque
from typing import TYPE_CHECKING, Any, cast

import attrs

import tabletop_rules as tr
from examples.web.forms import Click, MoveClick, NewTable, Refused
from examples.web.game_settings import bot_for, can_search, settings_of
from tabletop_rules import bots, say

if TYPE_CHECKING:
    from examples.web.hall import Hall

MAX_MOVES = 20_000  # Stubborn players can keep any of the games going for ever.
CHANGES_KEPT = 60


@attrs.frozen
class Clock:
    """The time that a game has left. It runs from the first move to the last."""

    seconds: float  # Left when it last started or stopped.
    started: float | None = None

    @property
    def running(self) -> bool:
        return self.started is not None

    def left(self, now: float) -> float:
        return max(0, self.seconds - (0 if self.started is None else now - self.started))

    def set(self, now: float, *, running: bool) -> "Clock":
        return Clock(self.left(now), now if running else None)


@attrs.frozen
class Change:
    revision: int
    before: tr.AnyMatch
    after: tr.AnyMatch
    click_id: str = ""


class Table:
    def __init__(self, form: NewTable, hall: "Hall") -> None:
        self.form, self.hall = form, hall
        self.names = [player.name for player in form.players]
        self.revision = 0  # Unlike the move count, it rises with a take-back and a stop.
        self.first_revision = 0  # Of this game: a table may play several.
        self.changes: deque[Change] = deque(maxlen=CHANGES_KEPT)
        self.visited = hall.now()
        self._deal()
        self.settings = settings_of(self.match.game)
        self.pace = max(form.pace, self.settings.least_pace)
        self._bots = [bot_for(self.match.game, p.bot) if p.bot else None for p in form.players]
        self._bot_task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()

    def visit(self) -> None:
        """Bots start at the first visit, so that their opening moves have an audience."""
        self.visited = self.hall.now()
        self.check_clock()
        self._wake_bots()

    def play(self, seat: int | None, click: MoveClick) -> None:
        if self._is_repeat(click):
            return
        if seat == self.match.to_move:  # Anyone else gets the library's better reason.
            self._check_fresh(click)
        self._change(self.match.play(click.move, seat=seat), click.id)

    def take_back(self, seat: int | None, click: Click) -> None:
        if self._is_repeat(click):
            return
        self._check_fresh(click)
        if not self.can_take_back(seat):
            raise Refused(409, say("That move cannot be taken back."))
        self._change(self.match.undo(), click.id)

    def can_take_back(self, seat: int | None) -> bool:
        """Only one's own move of this turn, which showed nobody anything."""
        match, turn_of = self.match, self.settings.turn_of
        if not (turn_of and seat == match.to_move and match.can_take_back):
            return False
        before = match.undo()
        return before.to_move == seat and turn_of(before.view(None)) == turn_of(match.view(None))

    def resign(self, seat: int, click: Click) -> None:
        """Bots may move while a player makes up their mind, so any click of this game is fresh."""
        if self._is_repeat(click):
            return
        if click.revision < self.first_revision:
            self._check_fresh(click)
        self._change(self.match.stop("resigned", losers=[seat]), click.id)

    def play_again(self, click: Click) -> None:
        """A new deal for the same seats. If several people ask, the first is enough."""
        if click.revision < self.first_revision:
            return
        if not self.match.outcome:
            raise Refused(409, say("This game is not over yet."))
        self._deal()
        self.changes.clear()
        self.first_revision = self.revision = self.revision + 1
        self._announce()

    def can_hint(self, seat: int | None) -> bool:
        return seat is not None and seat == self.match.to_move and can_search(self.match.game)

    async def hint(self, seat: int | None) -> object:
        """The best move, judged from what this seat has seen and from nothing else."""
        if not self.can_hint(seat):
            raise Refused(409, say("There is no hint to give now."))
        match, game = self.match, cast(Any, self.match.game)  # `can_hint` found its `determinize`.
        view, moves = match.view(seat, recall=True), match.legal_moves
        ranked = await self.hall.think(
            lambda: bots.analyse(game, view, moves, seed=match.move_count, simulations=200)
        )
        return ranked[0][0]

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

    def close(self) -> None:
        """Stop the bots, and let the waiting browsers go."""
        if self._bot_task:
            self._bot_task.cancel()
        self._changed.set()

    def _deal(self) -> None:
        game, options = self.form.chosen_from(self.hall.games)
        seed, self._bot_seed = self.hall.new_seed(), self.hall.new_seed()
        self.match = tr.Match.start(game, len(self.names), seed=seed, options=options)
        self.clock = Clock(60 * self.form.minutes) if self.form.minutes else None

    def _is_repeat(self, click: Click) -> bool:
        return bool(click.id) and any(change.click_id == click.id for change in self.changes)

    def _check_fresh(self, click: Click) -> None:
        if click.revision != self.revision:
            raise Refused(409, say("The table has changed since that click. Look again."))

    def _change(self, match: tr.AnyMatch, click_id: str = "") -> None:
        if match.move_count >= MAX_MOVES and not match.outcome:
            match = match.stop("move_cap")
        if self.clock:
            self.clock = self.clock.set(self.hall.now(), running=not match.outcome)
        self.revision += 1
        self.changes.append(Change(self.revision, self.match, match, click_id))
        self.match = match
        self._announce()

    def _announce(self) -> None:
        self.hall.changed(self)
        self._changed.set()
        self._changed = asyncio.Event()
        self._wake_bots()

    def _wake_bots(self) -> None:
        if self._bot_task is None or self._bot_task.done():
            self._bot_task = asyncio.create_task(self._run_bots())

    async def _run_bots(self) -> None:
        while (seat := self.match.to_move) is not None and self._bots[seat]:
            before = self.match
            after, _ = await asyncio.gather(self._bot_move(before), sleep(self._pause()))
            if str(after.last_move) in self.settings.slow_moves:
                await sleep(self.pace)
            self.check_clock()
            if self.match is before:
                self._change(after)

    async def _bot_move(self, match: tr.AnyMatch) -> tr.AnyMatch:
        return await self.hall.think(
            lambda: bots.play(match, self._bots, seed=self._bot_seed, max_moves=1)
        )

    def _pause(self) -> float:
        """Twice as long after a move in which much happened."""
        happened = self.match.events(None, since=max(0, self.match.move_count - 1))
        return self.pace * (2 if len(happened) > 1 else 1)
