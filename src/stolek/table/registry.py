"""The way to a host's tables. One is loaded when somebody comes, and put away when all have left."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial

from stolek.core.moment import Moment
from stolek.games import replayed
from stolek.table.concerns import Concerns
from stolek.table.connection import PING_SECONDS, Arrival, Connection
from stolek.table.errors import CANNOT_SAVE, DAMAGED, Damaged, NotLatest, StoreError
from stolek.table.model.stored import Saved
from stolek.table.model.table import Table
from stolek.table.play.commands import AnyCommand, EveningCommand, Outcome
from stolek.table.ports import Host, Link
from stolek.table.runner import Runner
from stolek.table.ticker import Ticker

#: Long enough for a reload, or for the last taps of a race to count.
LINGER_SECONDS = 30
#: A table that its evening has gone on from stays only for a page's socket to follow the page.
PAST_LINGER_SECONDS = 3
#: An evening may go on, or a table change its owner, while a command is on its way.
ATTEMPTS = 3

log = logging.getLogger(__name__)


class Registry:
    """For a host that is alone with its store. One that shares it extends the first three methods."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.runners: dict[str, Runner] = {}
        self._concerns, self._pinger = Concerns(), Ticker(host.time, PING_SECONDS)
        self._visitors: Counter[str] = Counter()
        self._leaving: dict[str, asyncio.Task[None]] = {}
        #: With what has changed since each began to be read.
        self._loading: dict[str, tuple[asyncio.Task[Runner], set[str]]] = {}

    async def look(self, table_id: str) -> Table:
        async with self.visit(table_id) as runner:
            return await runner.snapshot()

    async def attend(self, arrival: Arrival, link: Link) -> None:
        """Until the link breaks, or the screen is dropped."""
        async with self.visit(arrival.table_id) as runner:
            go_on = partial(self.ask_evening, arrival.table_id)
            await Connection(runner, arrival, link, self.host.time, go_on).run(self._pinger)

    async def ask(self, table_id: str, command: AnyCommand) -> Outcome:
        async with self.visit(table_id) as runner:
            return await runner.command(command)

    async def ask_evening(self, table_id: str, command: EveningCommand) -> Outcome:
        """Any of the evening's tables leads to its latest."""
        for _attempt in range(ATTEMPTS):
            with suppress(NotLatest):
                return await self.ask(await self._latest(table_id), command)
        raise StoreError(CANNOT_SAVE)

    def notice(self, changed: Collection[str], by: Collection[str] = ()) -> None:
        """The store has changed these evenings or families. The tables that did it know already."""
        for table_id in self._concerns.tables(changed):
            if table_id not in by:
                self.runners[table_id].notice_change()
        for _task, missed in self._loading.values():
            missed.update(changed)

    async def drain(self) -> None:
        """Before a clean stop, so that the clocks of tables whose screens have just gone are stored."""
        await asyncio.gather(*(runner.drain() for runner in self.runners.values()))

    def close(self) -> None:
        for table_id in list(self.runners):
            self._close(table_id)

    @asynccontextmanager
    async def visit(self, table_id: str) -> AsyncIterator[Runner]:
        self._visitors[table_id] += 1
        if leaving := self._leaving.pop(table_id, None):
            leaving.cancel()
        try:
            yield await self._runner(table_id)
        finally:
            self._visitors[table_id] -= 1
            if not self._visitors[table_id]:
                del self._visitors[table_id]
                self._leaving[table_id] = asyncio.create_task(self._put_away_later(table_id))

    async def read(
        self, table_id: str, load: Callable[[str], Awaitable[Saved]] | None = None
    ) -> tuple[Saved, Moment]:
        """The table as it is stored, whoever owns it."""
        try:
            saved = await (load or self.host.store.load)(table_id)
            replay = partial(_replayed, saved)
            return saved, await self.host.workers.compute(replay) if saved.steps else replay()
        except Damaged as error:
            log.warning("Table %s is damaged: %s", table_id, error.__cause__ or "steps are missing")
            raise

    async def acquire(self, table_id: str) -> tuple[Saved, Moment]:
        """Read a table in order to own it."""
        return await self.read(table_id)

    def release(self, table_id: str) -> None:
        if table_id in self.runners:
            log.debug("Table %s is put away", table_id)
            self._close(table_id)

    def _close(self, table_id: str) -> None:
        self._concerns.forget(table_id)
        self.runners.pop(table_id).close()

    async def _latest(self, table_id: str) -> str:
        runner = self.runners.get(table_id)
        return table_id if runner and runner.table.is_latest else await self.host.store.latest_table(table_id)

    async def _runner(self, table_id: str) -> Runner:
        if (runner := self.runners.get(table_id)) and not runner.is_closed:
            return runner
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id)), set()
        return await asyncio.shield(self._loading[table_id][0])

    async def _load(self, table_id: str) -> Runner:
        try:
            saved, now = await self.acquire(table_id)
            log.debug("Table %s is open at step %d", table_id, now.count)
            runner = self.runners[table_id] = Runner(self.host, saved, now, self._concerns)
            if table_id in self._concerns.tables(self._loading[table_id][1]):
                runner.notice_change()
            return runner
        finally:
            del self._loading[table_id]

    async def _put_away_later(self, table_id: str) -> None:
        runner = self.runners.get(table_id)
        is_past = runner is not None and not runner.table.is_latest
        await self.host.time.sleep(PAST_LINGER_SECONDS if is_past else LINGER_SECONDS)
        del self._leaving[table_id]
        if loading := self._loading.get(table_id):
            loading[0].cancel()
        self.release(table_id)


def _replayed(saved: Saved) -> Moment:
    try:
        return replayed(saved.company.setup.record(saved.steps))
    except Exception as error:
        # The cause may quote a secret step, so only the log has it.
        raise Damaged(DAMAGED) from error
