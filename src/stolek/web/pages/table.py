"""A table's page and its socket, and deleting it."""

import asyncio
from contextlib import suppress

import msgspec
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.websockets import WebSocket

from stolek.coach.decisions import is_reviewed
from stolek.formats.files import endings_for
from stolek.table import protocol
from stolek.table.connection import Arrival, decoded, refused
from stolek.table.errors import Damaged, StoreError
from stolek.table.play.commands import Leave
from stolek.table.play.reactions import REACTIONS
from stolek.table.ports import Link
from stolek.web.http.addresses import invitation_base
from stolek.web.http.identity import guest_at, language_code
from stolek.web.http.rendering import page, speaker
from stolek.web.pages import variants
from stolek.web.pages.rules_pages import rules_html
from stolek.web.site import site

RETRY_SECONDS = 1


async def table_page(request: Request) -> Response:
    me = await guest_at(request, request.path_params["table"])
    table = await site(request).tables.look(request.path_params["table"])
    setup, now = table.setup, table.now
    say = speaker(request, setup.game)
    return page(
        request,
        "table.html",
        say,
        setup=setup,
        is_guest=me.family != setup.evening.family,
        game=now.game,
        about=now.game.about,
        rules=rules_html(now.game, say.code),
        variant=variants.as_query(variants.fields_of(now.game)),
        endings=endings_for(now.game),
        address=invitation_base(request),
        reactions=REACTIONS,
        is_reviewed=is_reviewed(type(now.game)),
    )


async def delete(request: Request) -> Response:
    store, table_id = site(request).store, request.path_params["table"]
    me = await guest_at(request, table_id)
    try:
        await site(request).tables.ask(table_id, Leave(me))
    except Damaged:
        organises = await store.organiser_if_open(table_id, me.family) == me.family
        await (store.delete(table_id) if organises else store.hide(table_id, me.id))
    return RedirectResponse("/family" if "family" in request.query_params else "/", 303)


async def sit(connection: WebSocket, link: Link) -> None:
    """While the database is down, the socket stays open to say so, and then the game goes on."""
    table_id, language = connection.path_params["table"], language_code(connection)
    while True:
        try:
            device, query = await guest_at(connection, table_id), connection.query_params
            arrival = Arrival(table_id, device, language, "wide" in query, "patches" in query)
            return await site(connection).tables.attend(arrival, link)
        except StoreError as outage:
            await link.send(msgspec.json.encode(protocol.Ping(0)))
            with suppress(TimeoutError):
                return await asyncio.wait_for(_refuse_all(link, outage, language), RETRY_SECONDS)


async def _refuse_all(link: Link, outage: StoreError, language: str) -> None:
    while (message := await link.receive()) is not None:
        request = decoded(message)
        if not isinstance(request, protocol.Pong):
            await link.send(refused(outage, language, getattr(request, "id", None)))
