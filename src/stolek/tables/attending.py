"""A screen's stay at a table that this server owns, over a socket or a line from another server."""

import asyncio
from collections.abc import Awaitable
from functools import partial
from typing import Protocol

import msgspec

from stolek.core.errors import Refusal
from stolek.core.game import Game
from stolek.core.text import _, quoted
from stolek.tables import wire
from stolek.tables.abridging import Abridger
from stolek.tables.limits import MESSAGES, MOST_SCREENS, MOST_SCREENS_OF_DEVICE, Allowance
from stolek.tables.requests import receive
from stolek.tables.screen import Screen, is_watcher
from stolek.tables.showing import refuse
from stolek.tables.store.errors import NOT_FOUND, NotFound
from stolek.tables.table import Table

PING_SECONDS = 3

_requests: msgspec.json.Decoder[wire.Request] = msgspec.json.Decoder(wire.Request)


class Link(Protocol):
    async def receive(self) -> bytes | None:
        """None when the other end has gone."""

    async def send(self, message: bytes) -> None: ...


async def attend(table: Table, screen: Screen, link: Link) -> None:
    """Until the link breaks or the screen is dropped."""
    try:
        await table.ask(partial(_let_in, table, screen))
        await until_one_ends(_listen(table, screen, link), _speak(screen, link), _keep_pinging(table, screen))
    finally:
        table.post(partial(table.disconnect, screen))


def decoded(message: bytes) -> wire.Request:
    try:
        return _requests.decode(message)
    except (ValueError, RecursionError) as error:
        raise Refusal(_("That message is not understood: {cause}", cause=quoted(error))) from None


async def until_one_ends(*jobs: Awaitable[object]) -> None:
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        for finished in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            finished.result()
    finally:
        for task in tasks:
            task.cancel()


async def _let_in(table: Table, screen: Screen) -> None:
    # Someone may have been turned out since the door let them through.
    if table.has_turned_out and not await table.store.kin_if_guest(table.setup.id, screen.device):
        raise NotFound(NOT_FOUND)
    for stale in [own for own in table.screens if own.device == screen.device][: 1 - MOST_SCREENS_OF_DEVICE]:
        stale.drop()
    if len(table.screens) >= MOST_SCREENS and is_watcher(table.setup, screen):
        raise Refusal(_("Too many people are watching this table."))
    await table.connect(screen)


async def _listen(table: Table, screen: Screen, link: Link) -> None:
    messages = Allowance(MESSAGES)
    while (message := await link.receive()) is not None:
        allowed, request = messages.take(), None
        try:
            request = decoded(message)
            if not allowed:
                raise Refusal(_("Not so fast! Wait a second."))
            receive(table, screen, request)
        except Refusal as refusal:
            refuse(table, screen, refusal, getattr(request, "id", None))


async def _speak(screen: Screen, link: Link) -> None:
    abridged = Abridger()
    while message := await screen.outbox.get():
        await link.send(msgspec.json.encode(abridged(message)))


async def _keep_pinging(table: Table, screen: Screen) -> None:
    """Measures the link for races, and lets the client notice a dead one.

    It ends the stay of a dropped screen whose link takes nothing more, so that `_speak` cannot.
    """
    has_races, step = type(table.now.game).is_race is not Game.is_race, None
    while not screen.is_dropped:
        # A step's frame shows just as well that the link is alive.
        if has_races or step in (None, table.now.count):
            screen.ping()
        step = table.now.count
        await asyncio.sleep(PING_SECONDS)
