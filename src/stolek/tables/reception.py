"""Takes a visitor to a table, whichever server owns it."""

import asyncio
from contextlib import suppress
from functools import partial

import msgspec
from msgspec import Struct, msgpack

from stolek.core.errors import InvalidSetup, Refusal
from stolek.core.moment import Moment
from stolek.core.text import Text
from stolek.language import language
from stolek.tables import errands, wire
from stolek.tables.attending import Link, attend, until_one_ends
from stolek.tables.hall import Elsewhere, Hall
from stolek.tables.relay import Line
from stolek.tables.screen import Screen
from stolek.tables.setup import Device, Setup
from stolek.tables.store.errors import CANNOT_SAVE, Damaged, NotFound, StoreError

#: An owner may die, or give up the table, while an errand is on its way.
ATTEMPTS = 3
#: How long a screen that the owner has dropped may take over what is still to be sent to it.
PARTING_SECONDS = 3
REFUSALS = (StoreError, NotFound, Damaged, InvalidSetup, Refusal)


class Sit(Struct, tag=True):
    table_id: str
    device: Device
    language: str
    wide: bool
    kin: frozenset[Device]


class Ask(Struct, tag=True):
    table_id: str
    errand: errands.Errand


class Answer(Struct):
    text: str
    #: For a refusal: its place in REFUSALS, and what fills its text.
    refusal: tuple[int, dict[str, str]] | None = None


class Reception:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        hall.relay.answer = self._answer

    async def look(self, table_id: str) -> tuple[Setup, Moment]:
        with suppress(Elsewhere):
            async with self.hall.visit(table_id) as table:
                return table.setup, table.now
        saved, now = await self.hall.read(table_id)
        return saved.setup, now

    async def sit(self, sit: Sit, link: Link) -> None:
        """Until the link breaks, or the screen is dropped."""
        try:
            await self._sit_here(sit, link)
        except Elsewhere as elsewhere:
            line = self.hall.relay.call(elsewhere.owner, msgpack.encode(sit))
            try:
                await until_one_ends(_carry(link, line), _carry(line, link), _parting(line))
            finally:
                line.hang_up()

    async def ask(self, table_id: str, errand: errands.Errand) -> str:
        for _attempt in range(ATTEMPTS):
            try:
                return await self._ask_here(table_id, errand)
            except Elsewhere as elsewhere:
                line = self.hall.relay.call(elsewhere.owner, msgpack.encode(Ask(table_id, errand)))
            try:
                reply = await line.receive()
            finally:
                line.hang_up()
            if reply:
                answer = msgpack.decode(reply, type=Answer)
                if answer.refusal:
                    raise REFUSALS[answer.refusal[0]](Text(answer.text, answer.refusal[1]))
                return answer.text
        raise StoreError(CANNOT_SAVE)

    async def _sit_here(self, sit: Sit, link: Link) -> None:
        async with self.hall.visit(sit.table_id) as table:
            await attend(table, Screen(sit.device, sit.language, sit.wide, sit.kin), link)

    async def _ask_here(self, table_id: str, errand: errands.Errand) -> str:
        async with self.hall.visit(table_id) as table:
            return await table.ask(partial(errands.run, table, errand))

    async def _answer(self, line: Line, greeting: bytes) -> None:
        asked: Sit | Ask = msgpack.decode(greeting, type=Sit | Ask)
        try:
            if isinstance(asked, Sit):
                await self._sit_here(asked, line)
            else:
                await line.send(msgpack.encode(Answer(await self._ask_here(asked.table_id, asked.errand))))
        except Elsewhere:
            pass
        except Refusal as refusal:
            await line.send(refused(refusal, asked.language) if isinstance(asked, Sit) else _packed(refusal))
        finally:
            line.hang_up()


def refused(refusal: Refusal, code: str, request: str | None = None) -> bytes:
    """For a screen that has no table to tell it."""
    return msgspec.json.encode(wire.Refused(language(code)(refusal.reason), request))


def _packed(refusal: Refusal) -> bytes:
    kind = next(place for place, kind in enumerate(REFUSALS) if isinstance(refusal, kind))
    values = {name: str(value) for name, value in refusal.reason.values.items()}
    return msgpack.encode(Answer(refusal.reason.message, (kind, values)))


async def _carry(source: Link, target: Link) -> None:
    while (message := await source.receive()) is not None:
        await target.send(message)


async def _parting(line: Line) -> None:
    await line.ended.wait()
    await asyncio.sleep(PARTING_SECONDS)
