"""All the tables, and the secret keys to their seats."""

import logging
import secrets
import time
from collections.abc import Callable, Mapping

import attrs

import tabletop_rules as tr
from examples.web import rematch, stored
from examples.web.clock import Clock
from examples.web.faults import Refused
from examples.web.forms import NewTable
from examples.web.table import Seats, Table
from examples.web.thinker import Thinker
from tabletop_rules import say

IDLE_SECONDS = 3600
IDLE_SECONDS_WHEN_OVER = 60


@attrs.frozen
class Place:
    """What a key opens: one seat, several that share a screen, or none for a spectator."""

    table: Table
    seats: Seats

    @property
    def playing(self) -> Seats:
        """A player who has resigned watches the rest."""
        return tuple(seat for seat in self.seats if not self.table.bot_of(seat))

    @property
    def seat(self) -> int | None:
        """The seat that a click comes from."""
        mover = self.table.match.to_move
        return mover if mover in self.playing else next(iter(self.playing), None)

    def open_elsewhere(self, device: str) -> list[int]:
        """The seats that another browser opened last, while the game runs."""
        others = [seat for seat in self.playing if self.table.devices.get(seat, device) != device]
        return [] if self.table.match.outcome else others

    def open_on(self, device: str) -> None:
        devices = self.table.devices | dict.fromkeys(self.seats, device)
        if devices != self.table.devices:
            self.table.devices = devices
            self.table.hall.keep(self.table)


@attrs.define(kw_only=True)
class Hall:
    """`store(id, text)` keeps a table, and an empty text forgets it.

    `catch_up()` adopts what another server has stored in the same place.
    """

    games: Mapping[str, tr.AnyGame] = tr.GAMES
    max_tables: int = 100
    new_seed: Callable[[], int] = lambda: secrets.randbits(128)
    now: Callable[[], float] = time.time  # This clock outlasts a restart.
    store: Callable[[str, str], None] = lambda id, text: None
    catch_up: Callable[[], None] = lambda: None
    thinker: Thinker = attrs.Factory(Thinker)
    tables: list[Table] = attrs.field(init=False, factory=list)

    def open(self, form: NewTable, match: tr.AnyMatch | None = None) -> dict[str, tr.Data]:
        """Set a table, and return its keys. A bot's seat has none."""
        if match is None:
            game, options = form.chosen_from(self.games)
            match = tr.Match.start(game, len(form.players), seed=self.new_seed(), options=options)
        form.check_timed(match)
        people = tuple(seat for seat, player in enumerate(form.players) if not player.bot)
        keys = {seat: secrets.token_hex(16) for seat in people}
        spectator, screen = secrets.token_hex(16), secrets.token_hex(16)
        seats = {key: (seat,) for seat, key in keys.items()} | {spectator: (), screen: people}
        table = self._set(form, match, seats, revision=0, devices={})
        return {
            "seats": [{"name": name, "key": keys.get(n)} for n, name in enumerate(table.names)],
            "spectator": spectator,
            "screen": screen,
        }

    def play_again(self, last: Table) -> None:
        """Another table for the same keys. If several people ask, the first is enough."""
        if self.after(last):
            return
        if not last.match.outcome:
            raise Refused(409, say("This game is not over yet."))
        match, moved = rematch.deal(last.match, self.new_seed())
        players = [last.form.players[moved.index(seat)] for seat in range(match.players)]
        seats = {key: tuple(sorted(moved[n] for n in old)) for key, old in last.seats.items()}
        devices = {moved[seat]: device for seat, device in last.devices.items()}
        last.visited = self.now()
        form = attrs.evolve(last.form, players=tuple(players))
        self._set(form, match, seats, revision=last.revision + 1, devices=devices)
        last.revise()

    def tables_of(self, key: str) -> list[Table]:
        """The games played with this key, the oldest first."""
        found = [table for table in self.tables if key in table.seats]
        return sorted(found, key=lambda table: table.first_revision)

    def after(self, table: Table) -> Table | None:
        """Its rematch."""
        games = self.tables_of(min(table.seats))
        return next((each for each in games if each.first_revision > table.first_revision), None)

    def find(self, key: str, first_revision: int = -1) -> Place:
        """The game that began at this revision, or else the latest."""
        if not (tables := self.tables_of(key)):
            raise Refused(404, say("This link leads to no table. It is cut short, or too old."))
        table = next((t for t in tables if t.first_revision == first_revision), tables[-1])
        return Place(table, table.seats[key])

    def keep(self, table: Table) -> None:
        """If the disk is full, or a game cannot be saved, play goes on and the page says so."""
        try:
            self.store(table.id, stored.text_of(table))
            table.kept = True
        except Exception as error:
            if table.kept:
                logging.getLogger("examples.web").error("A table cannot be stored: %s", error)
            table.kept = False

    def adopt(self, id: str, text: str) -> None:
        """Take a table as it is stored, unless this hall has gone further. No text drops it."""
        own = next((table for table in self.tables if table.id == id), None)
        other = stored.table_from(id, text, self)
        if own and not text:
            self.drop(own)
        elif other and not own:
            self.tables.append(other)
        elif other and own and other.revision >= own.revision:
            clashed = other.revision == own.revision and other.match != own.match
            if other.revision > own.revision or clashed:
                for name in ("match", *stored.FIELDS):
                    setattr(own, name, getattr(other, name))
                # After a clash, only a new revision makes this hall's pages draw again.
                (own.revise if clashed else own.announce)()

    def drop(self, table: Table) -> None:
        table.close()
        self.tables.remove(table)

    def close(self) -> None:
        for table in self.tables:
            table.close()

    def _set(
        self,
        form: NewTable,
        match: tr.AnyMatch,
        seats: dict[str, Seats],
        revision: int,
        devices: dict[int, str],
    ) -> Table:
        if len(self.tables) >= self.max_tables:
            self._make_room()
        table = Table(
            hall=self,
            id=secrets.token_hex(8),
            form=form,
            match=match,
            seats=seats,
            revision=revision,
            first_revision=revision,
            clock=Clock(60 * form.minutes) if form.minutes else None,
            visited=self.now(),
            devices=devices,
        )
        self.tables.append(table)
        self.keep(table)
        return table

    def _make_room(self) -> None:
        """A game that could go on is given up only if no finished one can be."""
        if not (idle := [table for table in self.tables if _kept_until(table) <= self.now()]):
            raise Refused(503, say("Every table is in use. Try again when a game has ended."))
        table = min(idle, key=lambda table: (not table.match.outcome, table.visited))
        self.drop(table)
        self.store(table.id, "")


def _kept_until(table: Table) -> float:
    return table.visited + (IDLE_SECONDS_WHEN_OVER if table.match.outcome else IDLE_SECONDS)
