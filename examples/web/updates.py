"""All that a browser is ever told of a game. static/types.d.ts has the same shapes."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from gettext import NullTranslations
from typing import Any

import tabletop_rules as tr
from examples.web.hall import Place
from examples.web.table import Table
from tabletop_rules import say


def about(place: Place, translations: NullTranslations) -> dict[str, Any]:
    """What never changes at a table, so that no update need carry it."""
    table, match, said = place.table, place.table.match, _voice(place.table, translations)
    legend = getattr(match.view(None), "legend", ())
    rules = tr.how_to_play(match.game, match.options, names=table.names, translations=translations)
    return {
        **_heading(table),
        "drawing": table.settings.drawing,
        "seats": place.seats,
        "options": tr.to_data(match.options),
        "rules": tr.to_data(rules),
        "legend": [_in_words(face, said) for face in legend],
        "names": {str(piece): said(piece.label) for piece in table.settings.labelled},
    }


def screen(
    place: Place, after: int, asking: int | None, translations: NullTranslations
) -> dict[str, Any]:
    """What to show now, and what has happened since revision `after`."""
    table, match, said = place.table, place.table.match, _voice(place.table, translations)
    seat = _seat_to_show(place, asking)
    snapshot, clock = match.snapshot(seat), table.clock
    # A shared screen keeps its story from turn to turn, so that holds only what all may know.
    events = _events(table, seat if len(place.seats) == 1 else None, after, said)
    return {
        "revision": table.revision,
        "first_revision": table.first_revision,
        "snapshot": tr.to_data(snapshot, constants=False),
        "events": [*events],
        "prompt": said(snapshot),
        "areas": _areas(tr.describe(snapshot.view, names=table.names, translations=translations)),
        "labels": {str(move): said(move, view=snapshot.view) for move in snapshot.legal_moves},
        "ranks": match.ranks,
        "clock": clock and {"seconds": clock.left(table.hall.now()), "running": clock.running},
        "can_take_back": table.can_take_back(seat),
        "can_hint": table.can_hint(seat),
        "waits_for": match.to_move if match.to_move in set(place.seats) - {seat} else None,
    }


def summary(place: Place) -> dict[str, Any]:
    """Enough to list a table in the lobby."""
    table = place.table
    table.check_clock()
    listed = {"drawing": table.settings.drawing, "seats": place.seats}
    return {**_heading(table), **listed, "to_move": table.match.to_move}


def _seat_to_show(place: Place, asking: int | None) -> int | None:
    """A shared screen shows a hand only in its owner's turn, and only once they ask for it."""
    mover = place.table.match.to_move
    if len(place.seats) == 1:
        return place.seats[0]
    if mover in place.seats and (asking == mover or place.table.settings.open_hands):
        return mover
    return None


def _voice(table: Table, translations: NullTranslations) -> Callable[..., str]:
    return partial(tr.narrate, names=table.names, translations=translations)


def _in_words(face: object, said: Callable[..., str]) -> Any:
    data: Any = tr.to_data(face)
    return data | {key: said(getattr(face, key)) for key in data.keys() & {"name", "text"}}


def _areas(areas: Iterable[tr.Area]) -> list[Any]:
    """A move goes as its notation, whatever its class."""

    def item(each: tr.Item) -> Any:
        return {"text": each.text, "moves": [*map(str, each.moves)]}

    return [{"title": area.title, "items": [*map(item, area.items)]} for area in areas]


def _heading(table: Table) -> dict[str, Any]:
    return {
        "game": table.form.game,
        "title": table.match.game.INFO.title,
        "players": tr.to_data(table.form.players),
        "pace": table.form.pace,
    }


def _events(table: Table, seat: int | None, after: int, said: Callable[..., str]) -> Iterator[Any]:
    for change in table.changes:
        if change.revision <= after:
            continue
        since = change.before.move_count
        if change.after.move_count < since:
            taker = tr.seat_name(change.after.to_move or 0)
            text = said(say("{seat} takes it back.", seat=taker))
            yield {"kind": "taken_back", "text": text, "fleeting": False}
            continue
        for event in change.after.events(seat, since=since):
            # The browser chooses `after`, so what players must remember goes only while it is new.
            fleeting = getattr(event, "fleeting", False)
            if not fleeting or change.revision == table.revision:
                data: Any = tr.to_data(event)
                yield data | {"text": said(event), "fleeting": fleeting}
