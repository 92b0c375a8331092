"""A table's page and its socket."""

import asyncio
from contextlib import suppress
from functools import partial

import msgspec
import segno
from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect

from stolek.core.errors import Refusal
from stolek.core.text import _
from stolek.formats.files import endings_for
from stolek.tables import wire
from stolek.tables.hall import Hall
from stolek.tables.requests import receive
from stolek.tables.screen import Screen
from stolek.tables.table import Table
from stolek.web.addresses import invitation_base
from stolek.web.rendering import page, speaker
from stolek.web.shelf import rules_html
from stolek.web.visitors import device, language_code

PING_SECONDS = 3
#: Tells the client that reconnecting will not help.
NOT_INVITED = 4403

_requests: msgspec.json.Decoder[wire.Request] = msgspec.json.Decoder(wire.Request)


async def table_page(request: Request) -> Response:
    async with request.app.state.hall.visit(await invited_to(request)) as table:
        setup, game = table.setup, table.now.game
    say, base = speaker(request, setup.game), invitation_base(request)
    qr = segno.make(f"{base}/j/{setup.code}", micro=False).svg_inline(omitsize=True, border=2, light="#fff")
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
        qr=Markup(qr),
    )


async def socket(connection: WebSocket) -> None:
    hall: Hall = connection.app.state.hall
    await connection.accept()
    try:
        table_id = await invited_to(connection)
    except HTTPException:
        return await connection.close(NOT_INVITED)
    screen = Screen(device(connection), language_code(connection), "wide" in connection.query_params)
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


async def invited_to(connection: HTTPConnection) -> str:
    table_id: str = connection.path_params["table"]
    if not await connection.app.state.hall.store.is_guest(table_id, device(connection)):
        raise HTTPException(404)
    return table_id


async def _listen(connection: WebSocket, table: Table, screen: Screen) -> None:
    while (message := await connection.receive())["type"] == "websocket.receive":
        try:
            receive(table, screen, _requests.decode(message.get("text") or message.get("bytes") or b""))
        except (msgspec.DecodeError, RecursionError) as error:
            table.refuse(
                screen, Refusal(_("That message is not understood: {cause}", cause=str(error)[:200]))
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
