"""A request, whether it came over HTTP or from the page itself, and the answer to it."""

import json
import re
from collections.abc import Awaitable, Callable, Mapping
from gettext import NullTranslations
from typing import Any, TypeAlias

import attrs

import tabletop_rules as tr
from examples.languages import LANGUAGES, translations
from examples.web.faults import Refused, report
from examples.web.hall import Hall, Place
from tabletop_rules import say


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

    @property
    def device(self) -> str:
        """What the browser calls itself. It proves nothing, and is only for a warning."""
        return self.query.get("device", "")[:64]

    def find(self) -> Place:
        return self.hall.find(self.key, self.number("first_revision"))

    def enter(self) -> Place:
        place = self.find()
        place.table.visit()
        return place

    def enter_finished(self) -> Place:
        """For whatever tells every secret."""
        if not (place := self.enter()).table.match.outcome:
            raise Refused(409, say("This game is not over yet."))
        return place

    def number(self, name: str, default: int = -1) -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,18}", text := self.query.get(name, str(default))):
            raise tr.DataError(name, "must be a whole number")
        return int(text)

    def up_to(self, name: str, most: int) -> int | None:
        """A number that may be left out."""
        if name in self.query and not 0 <= self.number(name) <= most:
            raise tr.DataError(name, f"must be from 0 to {most}")
        return self.number(name) if name in self.query else None

    def data(self) -> object:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            raise tr.DataError("", "The request is not JSON.") from None


Route: TypeAlias = Callable[[Request], Awaitable[Any]]


async def answer(route: Route, request: Request, status: int = 200) -> tuple[int, str]:
    """The status, and the body as JSON."""
    try:
        request.hall.catch_up()
        data = await route(request)
    except (Refused, tr.TabletopError) as error:
        status, data = _explained(error, request)
    except Exception as error:  # A game's own code may raise anything.
        status, data = _explained(Refused(500, report(error)), request)
    return (204, "") if data is None else (status, json.dumps(data, separators=(",", ":")))


def _explained(error: Refused | tr.TabletopError, request: Request) -> tuple[int, Any]:
    """The status and the body. `faults` is for a form, which shows each beside its field."""
    tables = request.hall.tables_of(request.key)

    def said(thing: object) -> str:
        names = tables[-1].names if tables else ()
        return tr.narrate(thing, names=names, translations=request.translations)

    if isinstance(error, Refused):
        return error.status, {"detail": said(error.why)}
    body: dict[str, tr.Data] = {"detail": said(error), "error": tr.to_data(error)}
    if isinstance(error, tr.SetupError | tr.DataError):
        body["faults"] = {
            each.where: said(each).removeprefix(f"{each.where}: ") for each in error.faults
        }
    return 409 if isinstance(error, tr.IllegalMoveError) else 422, body
