"""Hints, and the review of a finished game. Each rests only on what the seat had seen."""

import asyncio
import contextlib
from typing import Any, cast

from examples.web.faults import Refused
from examples.web.game_settings import can_search
from examples.web.table import Table
from examples.web.thinker import Urgency
from tabletop_rules import bots, say

SIMULATIONS = 200


def can_hint(table: Table, seat: int | None) -> bool:
    return seat is not None and seat == table.match.to_move and can_search(table.match.game)


async def hint(table: Table, seat: int | None) -> tuple[object, object]:
    """The best move, and why."""
    if not can_hint(table, seat):
        raise Refused(409, say("There is no hint to give now."))
    match, game = table.match, cast(Any, table.match.game)  # `can_hint` found its `determinize`.
    view, moves = match.view(seat, recall=True), match.legal_moves
    effort = {"seed": match.move_count, "simulations": SIMULATIONS}

    def advise() -> tuple[object, object]:
        best, _ = bots.analyse(game, view, moves, **effort)[0]
        return best, bots.explain(game, view, moves, best, **effort)

    return await table.hall.thinker.think(advise, Urgency.ASKED)


class Review:
    """One seat's remarks, found a move at a time, and only while somebody asks."""

    def __init__(self, table: Table, seat: int) -> None:
        self.remarks: list[bots.Remark[Any]] = []
        self.move_count = 0  # Of the moves reviewed.
        self._table, self._seat = table, seat
        self._step: asyncio.Task[None] | None = None

    @property
    def done(self) -> bool:
        return self.move_count == self._table.match.move_count

    async def go_on(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not self.done:
                    self._step = self._step or asyncio.create_task(self._next_move())
                    await asyncio.shield(self._step)  # The next request takes it up.

    async def _next_move(self) -> None:
        match, count = self._table.match, self.move_count
        found = bots.review(match, seed=0, seats=[self._seat], since=count, until=count + 1)
        self.remarks += await self._table.hall.thinker.think(lambda: [*found], Urgency.REVIEW)
        self.move_count, self._step = count + 1, None


def review_of(table: Table, seat: int) -> Review:
    if not can_search(table.match.game):
        raise Refused(409, say("This game cannot be reviewed."))
    review: Review = table.reviews.setdefault(seat, Review(table, seat))
    return review
