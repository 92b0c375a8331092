"""The routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from mimetypes import add_type

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from stolek.core.errors import Refusal
from stolek.core.text import _
from stolek.scene.pictures import emoji_folder
from stolek.tables.database import StoreError
from stolek.tables.hall import Hall
from stolek.web import at_table, family, files, joining, lobby, shelf
from stolek.web.rendering import page, speaker
from stolek.web.visitors import Doorkeeper

# Windows may say otherwise in its registry, and browsers refuse a module that is not served as JavaScript.
add_type("text/javascript", ".js")
add_type("image/svg+xml", ".svg")


def create_app(hall: Hall, bound_to: str) -> Starlette:
    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        yield
        hall.close()

    app = Starlette(
        routes=[
            Route("/", shelf.home),
            Route("/healthz", _health),
            Route("/language/{code}", shelf.switch_language),
            Route("/g/{game}", lobby.new_table, methods=["GET", "POST"]),
            Route("/g/{game}/rules", shelf.rules),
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
        exception_handlers={404: _trouble, Refusal: _trouble},
        lifespan=lifespan,
    )
    app.state.hall = hall
    app.state.bound_to = bound_to
    return app


async def _health(request: Request) -> Response:
    await request.app.state.hall.store.ping()
    return PlainTextResponse("ok")


def _trouble(request: Request, error: Exception) -> Response:
    if request.scope["type"] != "http":
        raise error
    if isinstance(error, HTTPException):
        status, reason = 404, _("There is nothing here. To join someone’s table, use its code.")
    else:
        assert isinstance(error, Refusal)
        status, reason = 503 if isinstance(error, StoreError) else 409, error.reason
    return page(
        request, "trouble.html", speaker(request), status, reason=reason, code="" if status == 404 else None
    )
