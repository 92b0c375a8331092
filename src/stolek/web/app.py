"""The routes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from mimetypes import add_type

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from stolek.core.errors import Refusal
from stolek.core.text import _
from stolek.scene.pictures import emoji_folder
from stolek.tables.hall import Hall
from stolek.tables.store.errors import NOT_FOUND, Damaged, NotFound, StoreError
from stolek.web import at_table, family, files, joining, lobby, printing, shelf
from stolek.web.rationing import TooOften
from stolek.web.rendering import page, speaker
from stolek.web.site import Site, site
from stolek.web.visitors import Doorkeeper

# Windows may say otherwise in its registry, and browsers refuse a module that is not served as JavaScript.
add_type("text/javascript", ".js")
add_type("image/svg+xml", ".svg")

STATUSES: dict[type, int] = {NotFound: 404, TooOften: 429, StoreError: 503}


def create_app(hall: Hall, bound_to: str, public_url: str | None = None) -> Starlette:
    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        watch = asyncio.create_task(hall.keep_watch())
        yield
        watch.cancel()
        hall.close()

    app = Starlette(
        routes=[
            Route("/", shelf.home),
            Route("/healthz", _health),
            Route("/language/{code}", shelf.switch_language),
            Route("/g/{game}", lobby.new_table, methods=["GET", "POST"]),
            Route("/g/{game}/rules", shelf.rules),
            Route("/g/{game}/print-{paper}.pdf", printing.game),
            Route("/g/{game}/cover.svg", shelf.cover),
            Route("/g/{game}/example.svg", shelf.example),
            Route("/files", files.choose_file, methods=["GET", "POST"]),
            Route("/files/open", files.open_game, methods=["POST"]),
            Route("/j", joining.join),
            Route("/j/{code}", joining.join, methods=["GET", "POST"]),
            Route("/j/{code}/qr.svg", joining.qr),
            Route("/family", family.history, methods=["GET", "POST"]),
            Route("/family/{key}", family.join, methods=["GET", "POST"]),
            Route("/t/{table}/delete", family.delete_table, methods=["POST"]),
            Route("/t/{table}", at_table.table_page),
            Route("/t/{table}/record.{ending}", files.save),
            WebSocketRoute("/t/{table}/socket", at_table.socket),
            Mount("/static", StaticFiles(packages=[("stolek.web", "static")])),
            Mount("/emoji", StaticFiles(directory=emoji_folder())),
        ],
        middleware=[Middleware(GZipMiddleware), Middleware(Doorkeeper)],
        exception_handlers={400: _trouble, 404: _trouble, Refusal: _trouble, ClientDisconnect: _trouble},
        lifespan=lifespan,
    )
    app.state.site = Site(hall, bound_to, public_url)
    return app


async def _health(request: Request) -> Response:
    await site(request).store.ping()
    return PlainTextResponse("ok")


def _trouble(request: Request, error: Exception) -> Response:
    if request.scope["type"] != "http":
        raise error
    if isinstance(error, Refusal):
        status, reason = STATUSES.get(type(error), 409), error.reason
    elif isinstance(error, HTTPException) and error.status_code == 404:
        status, reason = 404, NOT_FOUND
    else:
        status, reason = 400, _("That form is too large, or cannot be read.")
    # A damaged game can still be deleted.
    damaged = isinstance(error, Damaged) and request.path_params.get("table")
    more = {"setup": {"id": damaged}} if damaged else {}
    code = "" if status == 404 else None
    return page(request, "trouble.html", speaker(request), status, reason=reason, code=code, **more)
