"""The host with no server. It runs under Pyodide in static/worker.js, and the page stores it."""

import asyncio
import contextlib
import json
import time
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import parse_qsl

import attrs

import tabletop_rules as tr
from examples.web import routes
from examples.web.forms import NewTable
from examples.web.hall import Hall, Place
from examples.web.table import CHANGES_KEPT, Change, Clock, Table

MAX_TABLES = 30  # A browser stores about five million characters for a site.

T = TypeVar("T")


@attrs.frozen(kw_only=True)
class Stored:
    form: NewTable
    save: str
    revision: int
    first_revision: int
    clock: Clock | None
    visited: float
    seats: dict[str, tuple[int, ...]]  # By key.


class StoringHall(Hall):
    """`store(name, text)` keeps a table, and an empty text forgets it."""

    def __init__(self, store: Callable[[str, str], None]) -> None:
        super().__init__(max_tables=MAX_TABLES, now=time.time)  # This clock outlasts a reload.
        self._store = store

    async def answer(self, address: str, key: str, body: str) -> tuple[int, str]:
        path, _, query = address.partition("?")
        _, route, status = routes.ROUTES[path]
        request = routes.Request(self, key, dict(parse_qsl(query, keep_blank_values=True)), body)
        return await routes.answer(route, request, status)

    async def think(self, work: Callable[[], T]) -> T:
        """There are no threads, so first let the news of the last move go out."""
        await asyncio.sleep(0.02)
        return work()

    def changed(self, table: Table) -> None:
        stored = Stored(
            form=table.form,
            save=tr.dumps(table.match),
            revision=table.revision,
            first_revision=table.first_revision,
            clock=table.clock,
            visited=table.visited,
            seats=self._seats(table),
        )
        self._store(min(stored.seats), json.dumps(tr.to_data(stored)))

    def drop(self, table: Table) -> None:
        self._store(min(self._seats(table)), "")
        super().drop(table)

    def restore(self, text: str) -> None:
        """A table that cannot be read stays in storage, and does not keep the others shut."""
        with contextlib.suppress(ValueError):
            stored = tr.from_data(Stored, json.loads(text), max_values=10**6)
            match = tr.loads(stored.save)
            table = Table(_with_options_of(match, stored.form), self)
            table.match = match
            table.revision, table.first_revision = stored.revision, stored.first_revision
            table.clock, table.visited = stored.clock, stored.visited
            _retell(table)
            self.tables.append(table)
            self.places |= {key: Place(table, seats) for key, seats in stored.seats.items()}

    def _seats(self, table: Table) -> dict[str, tuple[int, ...]]:
        return {key: place.seats for key, place in self.places.items() if place.table is table}


def _with_options_of(match: tr.AnyMatch, form: NewTable) -> NewTable:
    """A stored form may hold options that are refused today, and only a save is ever upgraded."""
    options: Any = tr.to_data(match.options)
    options.pop("components", None)
    return attrs.evolve(form, options=options)


def _retell(table: Table) -> None:
    """Make the latest moves into changes again, so that the story comes back with the game."""
    after = table.match
    for back in range(min(after.move_count, CHANGES_KEPT)):
        before = after.undo()
        table.changes.appendleft(Change(table.revision - back, before, after))
        after = before
