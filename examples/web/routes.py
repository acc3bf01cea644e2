"""Every request that the page can make. `app.py` serves them, and `standalone.py` does without."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import tabletop_rules as tr
from examples.web import coach, forms, lobby, records, updates
from examples.web.faults import Refused
from examples.web.request import Request, Route
from examples.web.thinker import Urgency
from tabletop_rules import say

HEARTBEAT_SECONDS = 2  # The page takes a much longer silence for a stalled connection.


async def site(request: Request) -> Any:
    return {"language": request.language, **lobby.site(request.hall.games, request.translations)}


async def fields(request: Request) -> Any:
    game, _ = forms.Rules(request.query.get("game", "")).chosen_from(request.hall.games)
    return lobby.fields(game, request.number("players"), request.translations)


async def rules(request: Request) -> Any:
    game, options = tr.from_data(forms.Rules, request.data()).chosen_from(request.hall.games)
    return tr.to_data(tr.how_to_play(game, options, translations=request.translations))


async def open_table(request: Request) -> Any:
    return request.hall.open(tr.from_data(forms.NewTable, request.data()).checked())


async def read_record(request: Request) -> Any:
    """What the lobby must know to seat a record's players."""
    _, match, names = await _record_in(request)
    timed = lobby.minutes_field(request.translations) if forms.is_timed(match) else None
    records.to_play_on(match)  # It refuses a game that is over.
    return {"title": match.game.INFO.title, "names": names, "minutes": timed}


async def open_record(request: Request) -> Any:
    """With `players` the game goes on. Without, it is stopped, to be looked back on."""
    form, match, names = await _record_in(request)
    if form.players is not None:
        match = records.to_play_on(match)
    elif not match.outcome:
        match = match.stop()
    return request.hall.open(form.table_for(match, names), match)


async def _record_in(request: Request) -> tuple[forms.FromRecord, tr.AnyMatch, list[str]]:
    form, hall = tr.from_data(forms.FromRecord, request.data()), request.hall
    read = partial(records.read, form.text, hall.games, hall.new_seed())
    return form, *await hall.thinker.think(read, Urgency.ASKED)


async def summary(request: Request) -> Any:
    hall, key = request.hall, request.key
    hall.find(key)
    games = [hall.find(key, table.first_revision) for table in hall.tables_of(key)]
    *earlier, latest = (updates.summary(place, request.translations) for place in games)
    return {**latest, "earlier": earlier}


async def about(request: Request) -> Any:
    return updates.about(request.find(), request.device, request.translations)


async def screen(request: Request) -> Any:
    """A long poll, which answers with nothing if nothing happens. `now` answers in any case."""
    place, after = request.enter(), request.number("after")
    if "now" not in request.query:
        await place.table.wait(after, HEARTBEAT_SECONDS)
        if after == place.table.revision:
            return None
        place = request.enter()  # A rematch may have begun.
    if request.device and after < 0:
        place.open_on(request.device)
    return updates.screen(place, after, request.number("seat"), request.translations)


async def hint(request: Request) -> Any:
    place = request.enter()
    table, revision = place.table, place.table.revision
    move, why = await coach.hint(table, place.seat)
    said = updates.voice(table, request.translations)
    return {"revision": revision, "move": str(move), "why": said(why)}


async def move(request: Request) -> None:
    place, click = request.enter(), tr.from_data(forms.MoveClick, request.data())
    if not place.table.is_repeat(place.seats, click):
        place.table.play(place.seats, place.seat, click)


async def take_back(request: Request) -> None:
    place, click = request.enter(), tr.from_data(forms.Click, request.data())
    if not place.table.is_repeat(place.seats, click):
        place.table.take_back(place.seats, place.seat, click)


async def resign(request: Request) -> None:
    place, click = request.enter(), tr.from_data(forms.Resignation, request.data())
    _check_seated(click.seat in place.seats)
    if not place.table.is_repeat(place.seats, click):
        place.table.resign(place.seats, click.seat, click)


async def again(request: Request) -> None:
    place, click = request.enter(), tr.from_data(forms.Click, request.data())
    _check_seated(bool(place.seats) or not place.table.has_people)
    if click.revision >= place.table.first_revision:
        request.hall.play_again(place.table)


def _check_seated(seated: bool) -> None:
    if not seated:
        raise Refused(403, say("Only the player in that seat can do this."))


async def position(request: Request) -> Any:
    table = request.enter_finished().table
    count = request.up_to("move_count", table.match.move_count)
    match = table.match if count is None else table.match.undo(table.match.move_count - count)
    seat = request.up_to("seat", match.players - 1)
    return updates.position(table, match, seat, request.translations)


async def scores(request: Request) -> Any:
    match = request.enter_finished().table.match
    return await request.hall.thinker.think(partial(records.scores, match), Urgency.ASKED)


async def record(request: Request) -> Any:
    table = request.enter_finished().table
    match, count = table.match, request.up_to("move_count", table.match.move_count)

    def write() -> str:
        part = match if count is None else records.position_at(match, count)
        return str(tr.Record(part, table.names))

    return {"text": await request.hall.thinker.think(write, Urgency.ASKED)}


async def review(request: Request) -> Any:
    """The remarks so far. Asking again finds more, until it is `done`."""
    table = request.enter_finished().table
    found = coach.review_of(table, request.up_to("seat", table.match.players - 1) or 0)
    await found.go_on(HEARTBEAT_SECONDS)
    remarks = [updates.remark(table, each, request.translations) for each in found.remarks]
    return {"remarks": remarks, "move_count": found.move_count, "done": found.done}


# By path: the method, the function, and the status of an answer with a body.
ROUTES: Mapping[str, tuple[str, Route, int]] = {
    "site": ("GET", site, 200),
    "fields": ("GET", fields, 200),
    "rules": ("POST", rules, 200),
    "tables": ("POST", open_table, 201),
    "read-record": ("POST", read_record, 200),
    "open-record": ("POST", open_record, 201),
    "summary": ("GET", summary, 200),
    "about": ("GET", about, 200),
    "screen": ("GET", screen, 200),
    "hint": ("GET", hint, 200),
    "move": ("POST", move, 200),
    "take-back": ("POST", take_back, 200),
    "resign": ("POST", resign, 200),
    "again": ("POST", again, 200),
    "position": ("GET", position, 200),
    "scores": ("GET", scores, 200),
    "record": ("GET", record, 200),
    "review": ("GET", review, 200),
}
