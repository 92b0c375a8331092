"""A table's page and its socket."""

import asyncio
from contextlib import suppress
from functools import partial

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect

from stolek.core.errors import Refusal
from stolek.core.text import _
from stolek.formats.files import endings_for
from stolek.tables import wire
from stolek.tables.hall import Hall
from stolek.tables.requests import REACTIONS, receive
from stolek.tables.screen import Screen
from stolek.tables.showing import refuse
from stolek.tables.table import Table
from stolek.web.addresses import invitation_base
from stolek.web.rendering import page, speaker
from stolek.web.shelf import rules_html
from stolek.web.visitors import device, invited_to, language_code

PING_SECONDS = 3
#: Tells the client that reconnecting will not help.
NOT_INVITED = 4403

_requests: msgspec.json.Decoder[wire.Request] = msgspec.json.Decoder(wire.Request)


async def table_page(request: Request) -> Response:
    async with request.app.state.hall.visit(await invited_to(request)) as table:
        setup, game = table.setup, table.now.game
    say, base = speaker(request, setup.game), invitation_base(request)
    return page(
        request,
        "table.html",
        say,
        setup=setup,
        game=game,
        about=game.about,
        rules=rules_html(game, say.code),
        endings=endings_for(game),
        address=base,
        reactions=REACTIONS,
    )


async def socket(connection: WebSocket) -> None:
    hall: Hall = connection.app.state.hall
    await connection.accept()
    try:
        table_id = await invited_to(connection)
    except HTTPException:
        return await connection.close(NOT_INVITED)
    me = device(connection)
    screen = Screen(
        me, language_code(connection), "wide" in connection.query_params, await hall.store.kin(me)
    )
    async with hall.visit(table_id) as table:
        table.post(partial(table.connect, screen))
        jobs = (_listen(connection, table, screen), _speak(connection, screen), _keep_pinging(screen))
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            for finished in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                finished.result()
        finally:
            for task in tasks:
                task.cancel()
            table.post(partial(table.disconnect, screen))
    return None


async def _listen(connection: WebSocket, table: Table, screen: Screen) -> None:
    while (message := await connection.receive())["type"] == "websocket.receive":
        try:
            receive(table, screen, _requests.decode(message.get("text") or message.get("bytes") or b""))
        except (msgspec.DecodeError, RecursionError) as error:
            refuse(
                table, screen, Refusal(_("That message is not understood: {cause}", cause=str(error)[:200]))
            )


async def _speak(connection: WebSocket, screen: Screen) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while message := await screen.outbox.get():
            await connection.send_text(msgspec.json.encode(message).decode())
        await connection.close()


async def _keep_pinging(screen: Screen) -> None:
    """Measures the link for races, and lets the client notice a dead one."""
    while True:
        screen.ping()
        await asyncio.sleep(PING_SECONDS)
