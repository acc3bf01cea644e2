"""Every request that the page can make. `app.py` serves them, and `standalone.py` does without."""

import json
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from gettext import NullTranslations
from typing import Any, TypeAlias

import attrs

import tabletop_rules as tr
from examples.languages import LANGUAGES, translations
from examples.web import forms, lobby, updates
from examples.web.forms import Refused
from examples.web.hall import Hall, Place
from tabletop_rules import say

HEARTBEAT_SECONDS = 2  # The page takes a much longer silence for a stalled connection.


@attrs.frozen
class Request:
    hall: Hall
    key: str  # It stands after a link's `#` and comes in a header, so no log holds it.
    query: Mapping[str, str]
    body: bytes | str = b""

    @property
    def translations(self) -> NullTranslations:
        """A browser's own code will do, such as `ms-MY`. An unknown language gets English."""
        return translations(self.language)

    @property
    def language(self) -> str:
        code = self.query.get("lang", "").lower().partition("-")[0]
        return code if code in LANGUAGES else "en"

    def enter(self) -> Place:
        place = self.hall.find(self.key)
        place.table.visit()
        return place

    def number(self, name: str, default: int = -1) -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,18}", text := self.query.get(name, str(default))):
            raise tr.DataError(name, "must be a whole number")
        return int(text)

    def data(self) -> object:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            raise tr.DataError("", "The request is not JSON.") from None


Route: TypeAlias = Callable[[Request], Awaitable[Any]]


async def answer(route: Route, request: Request, status: int = 200) -> tuple[int, str]:
    """The status, and the body as JSON."""
    try:
        data = await route(request)
    except (Refused, tr.TabletopError) as error:
        place = request.hall.places.get(request.key)
        status, data = _explained(error, place.table.names if place else (), request.translations)
    return (204, "") if data is None else (status, json.dumps(data, separators=(",", ":")))


def _explained(
    error: Refused | tr.TabletopError, names: Sequence[str], translations: NullTranslations
) -> tuple[int, dict[str, tr.Data]]:
    """The status and the body. `faults` is for a form, which shows each beside its field."""

    def said(thing: object) -> str:
        return tr.narrate(thing, names=names, translations=translations)

    if isinstance(error, Refused):
        return error.status, {"detail": said(error.why)}
    body: dict[str, tr.Data] = {"detail": said(error), "error": tr.to_data(error)}
    if isinstance(error, tr.SetupError | tr.DataError):
        body["faults"] = {
            each.where: said(each).removeprefix(f"{each.where}: ") for each in error.faults
        }
    return 409 if isinstance(error, tr.IllegalMoveError) else 422, body


async def site(request: Request) -> Any:
    return {"language": request.language, **lobby.site(request.hall.games, request.translations)}


async def fields(request: Request) -> Any:
    game, _ = forms.Rules(request.query.get("game", "")).chosen_from(request.hall.games)
    return lobby.fields(game, request.number("players"), request.translations)


async def rules(request: Request) -> Any:
    game, options = tr.from_data(forms.Rules, request.data()).chosen_from(request.hall.games)
    return tr.to_data(tr.how_to_play(game, options, translations=request.translations))


async def open_table(request: Request) -> Any:
    return request.hall.open(forms.read_table(request.data()))


async def summary(request: Request) -> Any:
    return updates.summary(request.hall.find(request.key))


async def about(request: Request) -> Any:
    return updates.about(request.enter(), request.translations)


async def screen(request: Request) -> Any:
    """A long poll, which answers with nothing if nothing happens. `now` answers in any case."""
    place, after = request.enter(), request.number("after")
    if "now" not in request.query:
        await place.table.wait(after, HEARTBEAT_SECONDS)
        if after == place.table.revision:
            return None
    return updates.screen(place, after, request.number("seat"), request.translations)


async def hint(request: Request) -> Any:
    place = request.enter()
    revision = place.table.revision
    return {"revision": revision, "move": str(await place.table.hint(place.seat))}


async def move(request: Request) -> None:
    place = request.enter()
    place.table.play(place.seat, tr.from_data(forms.MoveClick, request.data()))


async def take_back(request: Request) -> None:
    place = request.enter()
    place.table.take_back(place.seat, tr.from_data(forms.Click, request.data()))


async def resign(request: Request) -> None:
    place, click = request.enter(), tr.from_data(forms.Resignation, request.data())
    _check_seated(click.seat in place.seats)
    place.table.resign(click.seat, click)


async def again(request: Request) -> None:
    place = request.enter()
    _check_seated(bool(place.seats) or all(player.bot for player in place.table.form.players))
    place.table.play_again(tr.from_data(forms.Click, request.data()))


def _check_seated(seated: bool) -> None:
    if not seated:
        raise Refused(403, say("Only the player in that seat can do this."))


# By path: the method, the function, and the status of an answer with a body.
ROUTES: Mapping[str, tuple[str, Route, int]] = {
    "site": ("GET", site, 200),
    "fields": ("GET", fields, 200),
    "rules": ("POST", rules, 200),
    "tables": ("POST", open_table, 201),
    "summary": ("GET", summary, 200),
    "about": ("GET", about, 200),
    "screen": ("GET", screen, 200),
    "hint": ("GET", hint, 200),
    "move": ("POST", move, 200),
    "take-back": ("POST", take_back, 200),
    "resign": ("POST", resign, 200),
    "again": ("POST", again, 200),
}
