"""A table's page and its socket."""

import asyncio
from contextlib import suppress

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect

from stolek.core.errors import Refusal
from stolek.formats.files import endings_for
from stolek.tables import wire
from stolek.tables.attending import decoded
from stolek.tables.reactions import REACTIONS
from stolek.tables.reception import Sit, refused
from stolek.tables.store.errors import Damaged, NotFound, StoreError
from stolek.web.addresses import invitation_base
from stolek.web.rendering import page, speaker
from stolek.web.shelf import rules_html
from stolek.web.site import site
from stolek.web.visitors import device, invited_to, kin_at, language_code

#: Tells the client that reconnecting will not help, and that the page will say why.
NOT_INVITED = 4403
RETRY_SECONDS = 1


async def table_page(request: Request) -> Response:
    setup, now = await site(request).reception.look(await invited_to(request))
    say = speaker(request, setup.game)
    return page(
        request,
        "table.html",
        say,
        setup=setup,
        game=now.game,
        about=now.game.about,
        rules=rules_html(now.game, say.code),
        endings=endings_for(now.game),
        address=invitation_base(request),
        reactions=REACTIONS,
    )


class SocketLink:
    def __init__(self, connection: WebSocket) -> None:
        self._connection = connection

    async def receive(self) -> bytes | None:
        message = await self._connection.receive()
        if message["type"] != "websocket.receive":
            return None
        return message.get("bytes") or (message.get("text") or "").encode()

    async def send(self, message: bytes) -> None:
        # It is `receive` that tells of a closed socket.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._connection.send_text(message.decode())


async def socket(connection: WebSocket) -> None:
    await connection.accept()
    link, code = SocketLink(connection), 1000
    try:
        await _sit(connection, link)
    except (NotFound, Damaged):
        code = NOT_INVITED
    except Refusal as refusal:
        await link.send(refused(refusal, language_code(connection)))
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        await asyncio.wait_for(connection.close(code), RETRY_SECONDS)


async def _sit(connection: WebSocket, link: SocketLink) -> None:
    """While the database is down, the socket stays open to say so, and then the game goes on."""
    table_id, language = connection.path_params["table"], language_code(connection)
    while True:
        try:
            kin, wide = await kin_at(connection, table_id), "wide" in connection.query_params
            sit = Sit(table_id, device(connection), language, wide, kin)
            return await site(connection).reception.sit(sit, link)
        except StoreError as outage:
            await link.send(msgspec.json.encode(wire.Ping(0)))
            with suppress(TimeoutError):
                return await asyncio.wait_for(_refuse_all(link, outage, language), RETRY_SECONDS)


async def _refuse_all(link: SocketLink, outage: StoreError, language: str) -> None:
    while (message := await link.receive()) is not None:
        request = decoded(message)
        if not isinstance(request, wire.Pong):
            await link.send(refused(outage, language, getattr(request, "id", None)))
