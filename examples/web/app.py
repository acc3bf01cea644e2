"""The routes. Each is `async`, so that the tables are touched from one thread only."""

import mimetypes
import socket
from pathlib import Path
from typing import Annotated, TypeVar

import uvicorn
from fastapi import APIRouter, Depends, FastAPI, Header, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

import tabletop_rules as tr
from examples.web.forms import Click, Form, MoveClick, NewTable
from examples.web.hall import Hall, Place

HOST = "127.0.0.1"
MAX_BODY = 4096
POLL_SECONDS = 20

FormT = TypeVar("FormT", bound=Form)

api = APIRouter(prefix="/api")


async def _place(request: Request, x_seat_key: Annotated[str, Header()] = "") -> Place:
    """The key comes in a header, and stands after the link's `#`, so no log holds it."""
    hall: Hall = request.app.state.hall
    return hall.enter(x_seat_key)


async def _read(request: Request, kind: type[FormT]) -> FormT:
    # Another site's page cannot send this type without asking first, and nothing here agrees.
    if request.headers.get("content-type", "").split(";")[0].lower() != "application/json":
        raise HTTPException(415, "Send application/json.")
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY:
                raise HTTPException(413, f"A request may hold at most {MAX_BODY} bytes.")
        return kind.model_validate_json(body)
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut short.") from None
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


@api.get("/games")
async def games() -> Response:
    return JSONResponse({name: tr.to_data(game.INFO) for name, game in tr.GAMES.items()})


@api.post("/tables")
async def open_table(request: Request) -> Response:
    return JSONResponse(request.app.state.hall.open(await _read(request, NewTable)), 201)


@api.get("/table")
async def look(place: Annotated[Place, Depends(_place)], after: int = -1) -> Response:
    """A long poll: the answer waits until there is something new since revision `after`."""
    await place.table.wait(after, POLL_SECONDS)
    update = place.table.update_for(place.seat, after)
    return JSONResponse(update, headers={"Cache-Control": "no-store"})


@api.post("/move", status_code=204)
async def move(request: Request, place: Annotated[Place, Depends(_place)]) -> None:
    click = await _read(request, MoveClick)
    place.table.play(place.seat, click.move, click.revision)


@api.post("/take-back", status_code=204)
async def take_back(request: Request, place: Annotated[Place, Depends(_place)]) -> None:
    click = await _read(request, Click)
    place.table.take_back(place.seat, click.revision)


async def _refused(request: Request, error: tr.TabletopError) -> Response:
    status = 409 if isinstance(error, tr.IllegalMoveError) else 422
    return JSONResponse({"detail": str(error), "error": tr.to_data(error)}, status)


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    where = ".".join(map(str, fault["loc"]))
    why = fault["msg"].removeprefix("Value error, ")
    return JSONResponse({"detail": str(tr.Fault(where, why))}, 422)


def create_app(hall: Hall) -> FastAPI:
    # Some Windows registries call a script plain text, which a browser will not run as a module.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(openapi_url=None)  # FastAPI's own docs pages would fetch from outside.
    app.state.hall = hall
    app.include_router(api)
    app.mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True))
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])
    app.exception_handler(tr.TabletopError)(_refused)
    app.exception_handler(RequestValidationError)(_malformed)
    return app


class Server(uvicorn.Server):
    """Uvicorn waits for open requests when it stops, so this answers the long polls first."""

    def __init__(self, hall: Hall) -> None:
        super().__init__(uvicorn.Config(create_app(hall), log_level="warning"))
        self.hall = hall

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.hall.close()
        await super().shutdown(sockets)
