"""The routes over HTTP. Each is `async`, so that the tables are touched from one thread only."""

import asyncio
import mimetypes
import socket
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import segno
import uvicorn
from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from examples.web import routes
from examples.web.hall import Hall
from examples.web.request import Request as Asked, Route, answer

HOST = "127.0.0.1"
OWN_NAMES = (HOST, "localhost")
MAX_BODY = 4096
MAX_RECORD_BODY = 1_000_000
STATIC = Path(__file__).parent / "static"


class _FreshFiles(StaticFiles):
    """A browser asks before it reuses a file, so it never mixes old scripts with new."""

    def file_response(self, *arguments: Any, **more: Any) -> Response:
        response = super().file_response(*arguments, **more)
        response.headers["Cache-Control"] = "no-cache"
        return response


def _only_as(app: ASGIApp, names: Sequence[str]) -> ASGIApp:
    """Another site could point a name of its own at this computer, and so reach the tables."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        name = Headers(scope=scope).get("host", "") if scope["type"] == "http" else HOST
        if name.lower().partition(":")[0].removesuffix(".") in names:
            return await app(scope, receive, send)
        why = "This table does not answer to that name. Use an address that it gave at its start."
        return await PlainTextResponse(why, 400)(scope, receive, send)

    return guarded


def create_app(hall: Hall, addresses: Sequence[str] = (), names: Sequence[str] = ()) -> FastAPI:
    """Other devices reach this computer by `addresses`, the likeliest first, or by its `names`."""
    # Some Windows registries call a script plain text, which a browser will not run as a module.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(openapi_url=None)  # FastAPI's own docs pages would fetch from outside.
    for path, (method, route, status) in routes.ROUTES.items():
        app.add_route(f"/api/{path}", partial(_serve, hall, route, status), [method])
    app.add_route("/api/invitation", partial(_invite, hall, addresses))
    app.mount("/", _FreshFiles(directory=STATIC, html=True))
    app.add_middleware(_only_as, names=[*OWN_NAMES, *addresses, *names])
    return app


async def _serve(hall: Hall, route: Route, status: int, request: Request) -> Response:
    body = await _read(request) if request.method == "POST" else b""
    asked = Asked(hall, request.headers.get("x-seat-key", ""), request.query_params, body)
    status, text = await answer(route, asked, status)
    return Response(text, status, {"Cache-Control": "no-store"}, "application/json")


async def _read(request: Request) -> bytes:
    # Another site's page cannot send this type without asking first, and nothing here agrees.
    if request.headers.get("content-type", "").split(";")[0].lower() != "application/json":
        raise HTTPException(415, "Send application/json.")
    body, most = b"", MAX_RECORD_BODY if request.url.path.endswith("-record") else MAX_BODY
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise HTTPException(413, f"A request may hold at most {most} bytes.")
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut short.") from None
    return body


async def _invite(hall: Hall, addresses: Sequence[str], request: Request) -> Response:
    """A key's link, with its QR code if another device could follow it."""
    page = request.base_url
    if addresses and page.hostname in OWN_NAMES:
        page = page.replace(hostname=addresses[0])

    async def invitation(asked: Asked) -> Any:
        hall.find(asked.key)
        link = f"{page}?lang={asked.language}#{asked.key}"
        code = segno.make_qr(link).svg_data_uri(light="white", omitsize=True) if addresses else None
        return {"link": link, "code": code}

    return await _serve(hall, invitation, 200, request)


class Server(uvicorn.Server):
    """Uvicorn waits for open requests when it stops, so this ends them: the long polls first."""

    def __init__(
        self, hall: Hall, addresses: Sequence[str] = (), names: Sequence[str] = ()
    ) -> None:
        super().__init__(uvicorn.Config(create_app(hall, addresses, names), log_level="warning"))
        self.hall = hall

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.hall.close()
        stopping = asyncio.create_task(super().shutdown(sockets))
        await asyncio.wait([stopping], timeout=1)
        for connection in list(self.server_state.connections):  # Such as one that is half sent.
            connection.transport.abort()
        await stopping
