"""Slow work, done off the event loop, and the most urgent first."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from enum import IntEnum
from typing import TypeVar

T = TypeVar("T")


class Urgency(IntEnum):
    ASKED = 0  # Somebody waits for a hint or a record.
    PEOPLE = 1  # A bot's move, at a table where people play.
    REVIEW = 2
    BOTS = 3


class Thinker:
    """Threads share one core in Python, so each urgency does one piece of work at a time."""

    def __init__(self) -> None:
        self._lanes = [asyncio.Lock() for _ in Urgency]

    async def think(self, work: Callable[[], T], urgency: Urgency) -> T:
        async with self._lanes[urgency]:
            for lane in self._lanes[:urgency]:
                async with lane:  # All that waits there goes first.
                    pass
            return await self.do(work)

    async def do(self, work: Callable[[], T]) -> T:
        """Unlike `asyncio.to_thread`, this does not make Ctrl-C wait for the work."""
        result: Future[T] = Future()
        result.set_running_or_notify_cancel()

        def run() -> None:
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return await asyncio.wrap_future(result)
