"""All that a browser is ever told of a game. static/types.d.ts has the same shapes."""

from collections.abc import Callable, Iterable
from functools import partial
from gettext import NullTranslations
from typing import Any

import tabletop_rules as tr
from examples.web import story
from examples.web.coach import can_hint
from examples.web.hall import Place
from examples.web.table import Table
from tabletop_rules import bots

MOVES_RETOLD = 12  # Before a position that is looked back on.


def about(place: Place, device: str, translations: NullTranslations) -> dict[str, Any]:
    """What never changes at a table, so that no update need carry it."""
    table, match, said = place.table, place.table.match, voice(place.table, translations)
    legend = getattr(match.view(None), "legend", ())
    rules = tr.how_to_play(match.game, match.options, names=table.names, translations=translations)
    return {
        **_heading(place),
        "options": tr.to_data(match.options),
        "rules": tr.to_data(rules),
        "legend": [_in_words(face, said) for face in legend],
        "names": {str(piece): said(piece.label) for piece in table.settings.labelled},
        "open_elsewhere": place.open_elsewhere(device),
    }


def screen(
    place: Place, after: int, asking: int | None, translations: NullTranslations
) -> dict[str, Any]:
    """What to show now, and what has happened since revision `after`."""
    table, match, said = place.table, place.table.match, voice(place.table, translations)
    seat, clock, rematch = _seat_to_show(place, asking), table.clock, table.hall.after(table)
    # A shared screen keeps its story from turn to turn, so that holds only what all may know.
    events = story.told(table, seat if len(place.seats) == 1 else None, after, said)
    return {
        **_picture(table, match, seat, translations),
        "revision": table.revision,
        "first_revision": table.first_revision,
        "events": [*events],
        "whole_story": table.moves_seen_at(after) is None,
        "clock": clock and {"seconds": clock.left(table.hall.now()), "running": clock.running},
        "can_take_back": table.can_take_back(seat),
        "can_hint": can_hint(table, seat),
        "waits_for": match.to_move if match.to_move in set(place.playing) - {seat} else None,
        "resigned": sorted(match.losers) if not match.outcome else [],
        "rematch": rematch and rematch.first_revision,
        "fault": table.fault and said(table.fault),
        "kept": table.kept,
    }


def position(
    table: Table, match: tr.AnyMatch, seat: int | None, translations: NullTranslations
) -> dict[str, Any]:
    """An earlier moment of a finished game, with the events that led up to it."""
    count, said = match.move_count, voice(table, translations)
    before = max(count - 1, 0)
    return {
        **_picture(table, match, seat, translations),
        "earlier": [*story.between(match, seat, max(count - MOVES_RETOLD, 0), before, said)],
        "events": [*story.between(match, seat, before, count, said)],
    }


def remark(table: Table, found: bots.Remark[Any], translations: NullTranslations) -> dict[str, Any]:
    match, said = table.match, voice(table, translations)
    view = match.undo(match.move_count - found.move_count + 1).view(found.seat)
    return {
        "move_count": found.move_count,
        "played": said(found.played, view=view),
        "best": str(found.best),
        "loss": found.loss,
        "why": said(found.why),
    }


def summary(place: Place, translations: NullTranslations) -> dict[str, Any]:
    """Enough to list a game in the lobby."""
    place.table.check_clock()
    match, said = place.table.match, voice(place.table, translations)
    result = match.outcome and said(match.snapshot(None), brief=True)
    return {**_heading(place), "to_move": match.to_move, "result": result}


def voice(table: Table, translations: NullTranslations) -> Callable[..., str]:
    return partial(tr.narrate, names=table.names, translations=translations)


def _picture(
    table: Table, match: tr.AnyMatch, seat: int | None, translations: NullTranslations
) -> dict[str, Any]:
    snapshot, said = match.snapshot(seat), voice(table, translations)
    return {
        "snapshot": tr.to_data(snapshot, constants=False),
        "prompt": said(snapshot),
        "brief": said(snapshot, brief=True),
        "areas": _areas(tr.describe(snapshot.view, names=table.names, translations=translations)),
        "labels": {str(move): said(move, view=snapshot.view) for move in snapshot.legal_moves},
        "ranks": match.ranks,
    }


def _seat_to_show(place: Place, asking: int | None) -> int | None:
    """A shared screen shows a hand only in its owner's turn, and only once they ask for it."""
    mover = place.table.match.to_move
    if len(place.seats) == 1:
        return place.seat
    if mover in place.playing and (asking == mover or place.table.settings.open_hands):
        return mover
    return None


def _in_words(face: object, said: Callable[..., str]) -> Any:
    data: Any = tr.to_data(face)
    return data | {key: said(getattr(face, key)) for key in data.keys() & {"name", "text"}}


def _areas(areas: Iterable[tr.Area]) -> list[Any]:
    """A move goes as its notation, whatever its class."""

    def item(each: tr.Item) -> Any:
        return {"text": each.text, "moves": [*map(str, each.moves)]}

    return [{"title": area.title, "items": [*map(item, area.items)]} for area in areas]


def _heading(place: Place) -> dict[str, Any]:
    table = place.table
    return {
        "game": table.form.game,
        "title": table.match.game.INFO.title,
        "drawing": table.settings.drawing,
        "players": tr.to_data(table.form.players),
        "seats": place.seats,
        "pace": table.form.pace,
        "first_revision": table.first_revision,
    }
