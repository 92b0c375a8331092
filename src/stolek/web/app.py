"""The routes."""

from collections.abc import Sequence
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import Lifespan

from stolek.core.errors import Refusal
from stolek.core.text import _
from stolek.games import PICTURES
from stolek.table.errors import NOT_FOUND, Damaged, NotFound, StoreError
from stolek.web.http.headers import HeadersMiddleware
from stolek.web.http.limits import TooOften
from stolek.web.http.rendering import trouble_page
from stolek.web.http.sockets import Endpoint
from stolek.web.pages import (
    artwork,
    family,
    files,
    joining,
    learning,
    lobby,
    people,
    printing,
    review,
    rules_pages,
    shelf,
    table,
)
from stolek.web.site import Site, site

STATUSES: dict[type, int] = {NotFound: 404, TooOften: 429, StoreError: 503}
#: Which of these it is, a stranger must not learn.
NOT_LET_IN = _(
    "The game may have been deleted, or this device removed from it. "
    "If it is your own and cookies were cleared, open your family’s private link first."
)
NOT_HERE = _("There is nothing here. The game may have been deleted, or be kept on another device.")


def create_app(
    shared: Site, hosts_own: Sequence[BaseRoute] = (), lifespan: Lifespan[Starlette] | None = None
) -> Starlette:
    """It is for the host to serve `/static` and `/emoji`.

    One with a single screen also serves `/host.js`, `/host.css`, `/backup`, `/licences`, `/source.zip`,
    `/typeface.woff` and the PDFs.
    """
    app = Starlette(
        routes=[
            Route("/", shelf.home),
            Route("/browsers", shelf.browsers),
            Route("/cast/{name}.svg", artwork.of_the_cast),
            Route("/language/{code}", shelf.switch_language),
            Route("/g/{game}", lobby.new_table, methods=["GET", "POST"]),
            Route("/g/{game}/rules", rules_pages.rules),
            Route("/g/{game}/cover.svg", shelf.cover),
            *(Route(f"/g/{{game}}/{name}.svg", partial(rules_pages.picture, name)) for name in PICTURES),
            Route("/files", files.choose_file, methods=["GET", "POST"]),
            Route("/files/open", files.open_game, methods=["POST"]),
            Route("/family", family.overview, methods=["GET", "POST"]),
            Route("/words/{word}/forget", family.forget_word, methods=["POST"]),
            Route("/people/{person}", people.edit, methods=["GET", "POST"]),
            Route("/t/{table}", table.table_page),
            Route("/t/{table}/being-played", lobby.being_played),
            Route("/t/{table}/delete", table.delete, methods=["POST"]),
            Route("/t/{table}/record.{ending}", files.save),
            WebSocketRoute("/t/{table}/socket", Endpoint(table.sit)),
            *_the_coachs_routes(),
            *(() if shared.one_screen else _a_servers_routes(shared)),
            *hosts_own,
        ],
        middleware=[Middleware(HeadersMiddleware)],
        exception_handlers={400: _trouble, 404: _trouble, Refusal: _trouble, ClientDisconnect: _trouble},
        lifespan=lifespan,
    )
    app.state.site = shared
    return app


def _the_coachs_routes() -> list[BaseRoute]:
    with_boards = {
        "/t/{table}/review": (review.review_page, review.attend_review),
        "/learn/mistakes/{table}/{step:int}": (review.mistake_page, review.attend_mistake),
        "/learn/{game}/puzzles/{puzzle}": (learning.puzzle_page, learning.attend_puzzle),
        "/learn/{game}/lessons/{lesson}": (learning.lesson_page, learning.attend_lesson),
    }
    return [
        Route("/learn", learning.overview, methods=["GET", "POST"]),
        Route("/learn/mistakes", review.next_mistake),
        Route("/learn/{game}", learning.subject_page),
        Route("/learn/{game}/today", learning.todays_puzzle),
        Route("/learn/{game}/puzzles", learning.next_puzzle),
        Route("/learn/{game}/lessons/{lesson}.svg", learning.lesson_picture),
        *(Route(path, shown) for path, (shown, _attend) in with_boards.items()),
        *(
            WebSocketRoute(f"{path}/socket", Endpoint(attend))
            for path, (_shown, attend) in with_boards.items()
        ),
    ]


def _a_servers_routes(shared: Site) -> list[Route]:
    # The app without a server does not have these modules.
    from stolek.web.pages import tournaments

    return [
        *tournaments.routes(shared),
        Route("/healthz", _health),
        Route("/typeface.woff", artwork.typeface),
        Route("/g/{game}/print-{paper}.pdf", printing.game),
        Route("/j", joining.join),
        Route("/j/{code}", joining.join, methods=["GET", "POST"]),
        Route("/j/{code}/qr.svg", joining.qr),
        Route("/family/{key}", family.join, methods=["GET", "POST"]),
        Route("/devices/{device}/remove", family.remove_device, methods=["POST"]),
    ]


async def _health(request: Request) -> Response:
    await site(request).store.probe()
    return PlainTextResponse("ok")


async def _trouble(request: Request, error: Exception) -> Response:
    if request.scope["type"] != "http":
        raise error
    if isinstance(error, Refusal):
        status, reason = STATUSES.get(type(error), 409), error.reason
    elif isinstance(error, HTTPException) and error.status_code == 404:
        status, reason = 404, NOT_FOUND
    else:
        status, reason = 400, _("That form is too large, or cannot be read.")
    table_id, is_lost = request.path_params.get("table"), reason == NOT_FOUND
    if is_lost and site(request).one_screen:
        return trouble_page(request, status, NOT_HERE)
    advice = NOT_LET_IN if is_lost and (table_id or "after" in request.query_params) else None
    damaged = table_id if isinstance(error, Damaged) else None
    return trouble_page(request, status, reason, advice, "" if is_lost else None, damaged)
