"""The host with no server. It runs under Pyodide in static/worker.js, and the page stores it."""

import asyncio
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import parse_qsl

from examples.web import request, routes
from examples.web.hall import Hall
from examples.web.thinker import Thinker

MAX_TABLES = 30  # A browser stores about five million characters for a site.

T = TypeVar("T")


class _WithoutThreads(Thinker):
    async def do(self, work: Callable[[], T]) -> T:
        await asyncio.sleep(0.02)  # First let the news of the last move go out.
        return work()


class TabHall(Hall):
    """Each tab has one, and hears of the others through what they store."""

    def __init__(self, store: Callable[[str, str], None]) -> None:
        super().__init__(max_tables=MAX_TABLES, store=store, thinker=_WithoutThreads())

    async def answer(self, address: str, key: str, body: str, follows: bool) -> tuple[int, str]:
        """A tab that `follows` the key's table leaves its bots to another."""
        for table in self.tables_of(key):
            table.follows = follows
        path, _, query = address.partition("?")
        _, route, status = routes.ROUTES[path]
        asked = request.Request(self, key, dict(parse_qsl(query, keep_blank_values=True)), body)
        return await request.answer(route, asked, status)
