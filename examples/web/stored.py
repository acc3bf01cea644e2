"""A table as text, for the server's file or a browser's storage. It holds every secret."""

import json
from typing import TYPE_CHECKING

import attrs

import tabletop_rules as tr
from examples.web.clock import Clock
from examples.web.forms import NewTable
from examples.web.table import Aside, Seats, Table

if TYPE_CHECKING:
    from examples.web.hall import Hall


@attrs.frozen(kw_only=True)
class _Stored:
    """The match's `save`, and the fields of a `Table`. Release 0.2.0 had none with a default."""

    save: str
    form: NewTable
    seats: dict[str, Seats]
    revision: int
    first_revision: int
    clock: Clock | None
    visited: float
    asides: tuple[Aside, ...] = ()
    clicks: tuple[tuple[Seats, str], ...] = ()
    devices: dict[int, str] = attrs.Factory(dict)


FIELDS = [field.name for field in attrs.fields(_Stored) if field.name != "save"]


def text_of(table: Table) -> str:
    fields = {name: getattr(table, name) for name in FIELDS}
    return json.dumps(tr.to_data(_Stored(save=tr.dumps(table.match), **fields)))


def table_from(id: str, text: str, hall: "Hall") -> Table | None:
    """`None` if it is damaged, or its game is not on offer or has changed. It then stays stored."""
    try:
        stored = tr.from_data(_Stored, json.loads(text), max_values=10**6)
        match = tr.loads(stored.save, game=hall.games[stored.form.game])
    except Exception:  # Loading runs the game's own code.
        return None
    return Table(hall=hall, id=id, match=match, **{name: getattr(stored, name) for name in FIELDS})
