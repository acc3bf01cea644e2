"""All the tables, and the secret keys to their seats."""

import secrets
import time
from collections.abc import Callable

import attrs
from fastapi import HTTPException

import tabletop_rules as tr
from examples.web.forms import NewTable
from examples.web.table import Table

IDLE_SECONDS = 3600
IDLE_SECONDS_WHEN_OVER = 60


@attrs.frozen
class Place:
    table: Table
    seat: int | None  # None is a spectator.


@attrs.define(kw_only=True)
class Hall:
    max_tables: int = 100
    new_seed: Callable[[], int] = lambda: secrets.randbits(128)
    now: Callable[[], float] = time.monotonic
    tables: list[Table] = attrs.field(init=False, factory=list)
    _places: dict[str, Place] = attrs.field(init=False, factory=dict)

    def open(self, form: NewTable) -> dict[str, tr.Data]:
        """Set a table, and return its keys. A bot's seat has none."""
        table = Table(form, self.new_seed, self.now)
        if len(self.tables) >= self.max_tables:
            self._make_room()
        self.tables.append(table)
        return {
            "seats": [
                {"name": player.name, "key": None if player.bot else self._key(table, seat)}
                for seat, player in enumerate(form.players)
            ],
            "spectator": self._key(table, None),
        }

    def enter(self, key: str) -> Place:
        if key not in self._places:
            raise HTTPException(404, "This link leads to no table. It is cut short, or too old.")
        place = self._places[key]
        place.table.visit()
        return place

    def close(self) -> None:
        for table in self.tables:
            table.close()

    def _key(self, table: Table, seat: int | None) -> str:
        key = secrets.token_hex(16)
        self._places[key] = Place(table, seat)
        return key

    def _make_room(self) -> None:
        table = min(self.tables, key=_kept_until)
        if _kept_until(table) > self.now():
            raise HTTPException(503, "Every table is in use. Try again when a game has ended.")
        table.close()
        self.tables.remove(table)
        self._places = {key: p for key, p in self._places.items() if p.table is not table}


def _kept_until(table: Table) -> float:
    return table.visited + (IDLE_SECONDS_WHEN_OVER if table.match.outcome else IDLE_SECONDS)
