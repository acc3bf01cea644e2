"""One match in play, with its bots, its clock and the browsers that wait on it.

Everything here runs on the event loop, so there are no locks. Only a bot's thinking runs on a
thread, which is safe because a `Match` is immutable.
"""

import asyncio
import contextlib
from asyncio import sleep
from collections import deque
from collections.abc import Callable, Iterator

import attrs
from fastapi import HTTPException

import tabletop_rules as tr
from examples.web.forms import NewTable
from examples.web.manners import bot_for, manners_of
from tabletop_rules import bots

MAX_MOVES = 20_000  # Stubborn players can keep any of the games going for ever.
CHANGES_KEPT = 60


@attrs.frozen
class Change:
    revision: int
    before: tr.AnyMatch
    after: tr.AnyMatch


class Table:
    def __init__(self, form: NewTable, new_seed: Callable[[], int], now: Callable[[], float]):
        game = tr.GAMES[form.game]
        options = tr.from_data(game.Options, form.options)
        self.match = tr.Match.start(game, len(form.players), seed=new_seed(), options=options)
        self.form = form
        self.revision = 0  # Unlike the move count, it rises with a take-back and a stop.
        self.visited = now()
        self._now = now
        self._manners = manners_of(game)
        self._bots = [bot_for(form.game, p.bot) if p.bot else None for p in form.players]
        self._bot_seed = new_seed()
        self._bot_task: asyncio.Task[None] | None = None
        self._deadline: float | None = None
        self._changes: deque[Change] = deque(maxlen=CHANGES_KEPT)
        self._changed = asyncio.Event()

    def visit(self) -> None:
        """Bots start at the first visit, so that their opening moves have an audience."""
        self.visited = self._now()
        self._check_clock()
        self._wake_bots()

    def play(self, seat: int | None, move: str, revision: int) -> None:
        self._check_clock()
        if seat == self.match.to_move:  # Anyone else gets the library's better reason.
            self._check_fresh(revision)
        self._change(self.match.play(move, seat=seat))

    def take_back(self, seat: int | None, revision: int) -> None:
        self._check_fresh(revision)
        if not self._can_take_back(seat):
            raise HTTPException(409, "That move cannot be taken back.")
        self._change(self.match.undo())

    async def wait(self, after: int, seconds: float) -> None:
        """Return once the revision is not `after`, or the time has passed."""
        if after == self.revision:
            if self._deadline is not None and not self.match.outcome:
                seconds = min(seconds, self._deadline - self._now())
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), seconds)
            self._check_clock()

    def update_for(self, seat: int | None, after: int) -> dict[str, tr.Data]:
        """All that a browser is ever told of a game."""
        return {
            "game": self.form.game,
            "title": self.match.game.INFO.title,
            "players": [player.model_dump() for player in self.form.players],
            "pace": self.form.pace,
            "revision": self.revision,
            "snapshot": tr.to_data(self.match.snapshot(seat)),
            "events": [*self._events(seat, after)],
            "can_take_back": self._can_take_back(seat),
            "clock": self._clock(),
        }

    def close(self) -> None:
        """Stop the bots, and let the waiting browsers go."""
        if self._bot_task:
            self._bot_task.cancel()
        self._changed.set()

    def _events(self, seat: int | None, after: int) -> Iterator[tr.Data]:
        for change in self._changes:
            if change.revision <= after:
                continue
            since = change.before.move_count
            if change.after.move_count < since:
                yield {"kind": "taken_back", "text": f"Seat {change.after.to_move} takes it back."}
                continue
            # The browser chooses `after`, so this is the only place where old flips can be kept.
            withheld = self._manners.memory_game and change.revision < self.revision
            for event in change.after.events(seat, since=since):
                if not (withheld and event.reveals):
                    yield tr.to_data(event)

    def _check_fresh(self, revision: int) -> None:
        if revision != self.revision:
            raise HTTPException(409, "The table has changed since that click. Look again.")

    def _can_take_back(self, seat: int | None) -> bool:
        """Only one's own move, if it showed one nothing and nobody else has had the turn."""
        match = self.match
        offered = self._manners.take_backs and match.can_take_back
        return offered and seat == match.to_move == match.undo().to_move

    def _change(self, match: tr.AnyMatch) -> None:
        if match.move_count >= MAX_MOVES and not match.outcome:
            match = match.stop("move_cap")
        if self._deadline is None and self.form.minutes:
            self._deadline = self._now() + 60 * self.form.minutes
        self.revision += 1
        self._changes.append(Change(self.revision, self.match, match))
        self.match = match
        self._changed.set()
        self._changed = asyncio.Event()
        self._wake_bots()

    def _clock(self) -> tr.Data:
        if not self.form.minutes:
            return None
        if self._deadline is None:  # It starts with the first move.
            return {"seconds": 60 * self.form.minutes, "running": False}
        return {"seconds": max(0, self._deadline - self._now()), "running": not self.match.outcome}

    def _check_clock(self) -> None:
        if self._deadline is not None and self._now() >= self._deadline and not self.match.outcome:
            self._change(self.match.stop("time_up"))

    def _wake_bots(self) -> None:
        if self._bot_task is None or self._bot_task.done():
            self._bot_task = asyncio.create_task(self._run_bots())

    async def _run_bots(self) -> None:
        while (seat := self.match.to_move) is not None and self._bots[seat]:
            before = self.match
            after, _ = await asyncio.gather(
                asyncio.to_thread(bots.play, before, self._bots, seed=self._bot_seed, max_moves=1),
                sleep(self._pause()),
            )
            if self._manners.slow_moves and str(after.moves[-1]) in self._manners.slow_moves:
                await sleep(self.form.pace)
            self._check_clock()
            if self.match is before:
                self._change(after)

    def _pause(self) -> float:
        """Twice as long after a move in which much happened."""
        happened = self.match.events(None, since=max(0, self.match.move_count - 1))
        return self.form.pace * (2 if len(happened) > 1 else 1)
