"""The tables of all the servers that share a database. Each is owned by one, and reached from any."""

import asyncio
from contextlib import suppress

from msgspec import Struct, msgpack

from stolek.core.errors import InvalidSetup, Refusal
from stolek.core.moment import Moment
from stolek.core.text import Text
from stolek.hosts.server.database import ServerDatabase
from stolek.hosts.server.relay import Line, Relay
from stolek.table.connection import Arrival, refused, until_one_ends
from stolek.table.errors import CANNOT_SAVE, Damaged, NotFound, NotLatest, StoreError
from stolek.table.model.stored import Saved
from stolek.table.model.table import Table
from stolek.table.play.commands import AnyCommand, Outcome
from stolek.table.ports import Host, Link
from stolek.table.registry import ATTEMPTS, Registry

WATCH_SECONDS = 1
#: How long a screen that the owner has dropped may take over what is still to be sent to it.
PARTING_SECONDS = 3
REFUSALS = (StoreError, NotFound, NotLatest, Damaged, InvalidSetup, Refusal)


class Elsewhere(Exception):
    """Another server owns the table."""

    def __init__(self, owner: int) -> None:
        self.owner = owner


class Ask(Struct, tag=True):
    table_id: str
    command: AnyCommand


class Failure(Struct):
    #: Its place in REFUSALS.
    kind: int
    message: str
    values: dict[str, str]


class Answer(Struct):
    outcome: Outcome | None = None
    failure: Failure | None = None


class Cluster(Registry):
    def __init__(self, host: Host, database: ServerDatabase) -> None:
        super().__init__(host)
        self._database = database
        self._relay = Relay(database, self._answer)
        database.thread.on_lost, database.thread.on_change = self.close, self.notice

    async def look(self, table_id: str) -> Table:
        with suppress(Elsewhere):
            return await super().look(table_id)
        saved, now = await self.read(table_id)
        return Table(saved.company, now)

    async def attend(self, arrival: Arrival, link: Link) -> None:
        try:
            await super().attend(arrival, link)
        except Elsewhere as elsewhere:
            line = self._relay.call(elsewhere.owner, msgpack.encode(arrival))
            try:
                await until_one_ends(_carry(link, line), _carry(line, link), _parting(line))
            finally:
                line.hang_up()

    async def ask(self, table_id: str, command: AnyCommand) -> Outcome:
        for _attempt in range(ATTEMPTS):
            try:
                return await super().ask(table_id, command)
            except Elsewhere as elsewhere:
                line = self._relay.call(elsewhere.owner, msgpack.encode(Ask(table_id, command)))
            try:
                reply = await line.receive()
            finally:
                line.hang_up()
            answer = msgpack.decode(reply, type=Answer) if reply else Answer()
            if failure := answer.failure:
                raise REFUSALS[failure.kind](Text(failure.message, failure.values))
            if answer.outcome:
                return answer.outcome
        raise StoreError(CANNOT_SAVE)

    async def acquire(self, table_id: str) -> tuple[Saved, Moment]:
        owner, term = await self._database.claim(table_id)
        if owner:
            raise Elsewhere(owner)
        found = await self.read(table_id)
        if term != self._database.thread.term:
            raise StoreError(CANNOT_SAVE)
        return found

    def release(self, table_id: str) -> None:
        super().release(table_id)
        self._database.release(table_id)

    def close(self) -> None:
        self._relay.break_all()
        super().close()

    async def keep_watch(self) -> None:
        """Notices a lost database, a restored one, and servers that have died."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            with suppress(StoreError):
                await self._database.check()
                await self._relay.notice_deaths()

    async def _answer(self, line: Line, greeting: bytes) -> None:
        asked: Arrival | Ask = msgpack.decode(greeting, type=Arrival | Ask)
        try:
            if isinstance(asked, Arrival):
                await super().attend(asked, line)
            else:
                await line.send(msgpack.encode(Answer(await super().ask(asked.table_id, asked.command))))
        except Elsewhere:
            pass
        except Refusal as refusal:
            await line.send(
                refused(refusal, asked.language) if isinstance(asked, Arrival) else _packed(refusal)
            )
        finally:
            line.hang_up()


def _packed(refusal: Refusal) -> bytes:
    kind = next(place for place, kind in enumerate(REFUSALS) if isinstance(refusal, kind))
    values = {name: str(value) for name, value in refusal.reason.values.items()}
    return msgpack.encode(Answer(failure=Failure(kind, refusal.reason.message, values)))


async def _carry(source: Link, target: Link) -> None:
    while (message := await source.receive()) is not None:
        await target.send(message)


async def _parting(line: Line) -> None:
    await line.ended.wait()
    await asyncio.sleep(PARTING_SECONDS)
