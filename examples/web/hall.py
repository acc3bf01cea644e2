"""All the tables, and the secret keys to their seats."""

import asyncio
import secrets
import time
from collections.abc import Callable, Mapping
from typing import TypeVar

import attrs

import tabletop_rules as tr
from examples.web.forms import NewTable, Refused
from examples.web.table import Table
from tabletop_rules import say

IDLE_SECONDS = 3600
IDLE_SECONDS_WHEN_OVER = 60

T = TypeVar("T")


@attrs.frozen
class Place:
    """What a key opens: one seat, several that share a screen, or none for a spectator."""

    table: Table
    seats: tuple[int, ...]

    @property
    def seat(self) -> int | None:
        """The seat that a click comes from."""
        mover = self.table.match.to_move
        return mover if mover in self.seats else next(iter(self.seats), None)


@attrs.define(kw_only=True)
class Hall:
    games: Mapping[str, tr.AnyGame] = tr.GAMES
    max_tables: int = 100
    new_seed: Callable[[], int] = lambda: secrets.randbits(128)
    now: Callable[[], float] = time.monotonic
    tables: list[Table] = attrs.field(init=False, factory=list)
    places: dict[str, Place] = attrs.field(init=False, factory=dict)

    def open(self, form: NewTable) -> dict[str, tr.Data]:
        """Set a table, and return its keys. A bot's seat has none."""
        table = Table(form, self)
        if len(self.tables) >= self.max_tables:
            self._make_room()
        self.tables.append(table)
        people = [seat for seat, player in enumerate(form.players) if not player.bot]
        keys: dict[str, tr.Data] = {
            "seats": [
                {"name": name, "key": self._key(table, seat) if seat in people else None}
                for seat, name in enumerate(table.names)
            ],
            "spectator": self._key(table),
            "screen": self._key(table, *people),
        }
        self.changed(table)
        return keys

    def find(self, key: str) -> Place:
        if key not in self.places:
            raise Refused(404, say("This link leads to no table. It is cut short, or too old."))
        return self.places[key]

    def drop(self, table: Table) -> None:
        table.close()
        self.tables.remove(table)
        self.places = {key: p for key, p in self.places.items() if p.table is not table}

    def close(self) -> None:
        for table in self.tables:
            table.close()

    def changed(self, table: Table) -> None:
        """For a hall that stores its tables, as `standalone.py` does. This one forgets them."""

    async def think(self, work: Callable[[], T]) -> T:
        """Do slow work without keeping the other tables waiting."""
        return await asyncio.to_thread(work)

    def _key(self, table: Table, *seats: int) -> str:
        key = secrets.token_hex(16)
        self.places[key] = Place(table, seats)
        return key

    def _make_room(self) -> None:
        table = min(self.tables, key=_kept_until)
        if _kept_until(table) > self.now():
            raise Refused(503, say("Every table is in use. Try again when a game has ended."))
        self.drop(table)


def _kept_until(table: Table) -> float:
    return table.visited + (IDLE_SECONDS_WHEN_OVER if table.match.outcome else IDLE_SECONDS)
