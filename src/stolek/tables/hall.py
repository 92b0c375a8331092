"""The tables that this server owns. One is loaded when somebody comes, and put away when all have left."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from stolek.core.moment import Moment
from stolek.games import replayed
from stolek.tables.relay import Relay
from stolek.tables.store import Store
from stolek.tables.store.errors import CANNOT_SAVE, DAMAGED, Damaged, StoreError
from stolek.tables.store.setups import Saved
from stolek.tables.table import Table
from stolek.tables.thinking import Thinkers

#: Long enough for a reload, or for the last taps of a race to count.
LINGER_SECONDS = 30
WATCH_SECONDS = 1

log = logging.getLogger(__name__)


class Elsewhere(Exception):
    """Another server owns the table."""

    def __init__(self, owner: int) -> None:
        self.owner = owner


class Hall:
    def __init__(self, store: Store, thinkers: Thinkers | None = None, pace: float = 1) -> None:
        self.store = store
        self.relay = Relay(store)
        self.tables: dict[str, Table] = {}
        self._thinkers = thinkers or Thinkers()
        self._pace = pace
        self._visitors: Counter[str] = Counter()
        self._leaving: dict[str, asyncio.TimerHandle] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        store.clerk.on_lost = self.close

    @asynccontextmanager
    async def visit(self, table_id: str) -> AsyncIterator[Table]:
        """Raises Elsewhere."""
        self._visitors[table_id] += 1
        if leaving := self._leaving.pop(table_id, None):
            leaving.cancel()
        try:
            yield await self._table(table_id)
        finally:
            self._visitors[table_id] -= 1
            if not self._visitors[table_id]:
                del self._visitors[table_id]
                loop = asyncio.get_running_loop()
                self._leaving[table_id] = loop.call_later(LINGER_SECONDS, self._put_away, table_id)

    async def read(self, table_id: str) -> tuple[Saved, Moment]:
        """The table as it is stored, whoever owns it."""
        try:
            saved = await self.store.load(table_id)
            return saved, await asyncio.to_thread(_replayed, saved) if saved.steps else _replayed(saved)
        except Damaged as error:
            log.warning("Table %s is damaged: %s", table_id, error.__cause__ or "steps are missing")
            raise

    async def keep_watch(self) -> None:
        """Notices a lost database, a restored one, and servers that have died."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            with suppress(StoreError):
                await self.store.ping()
                await self.relay.notice_deaths()

    def close(self) -> None:
        """Every screen is dropped. It connects again, to whoever then owns its table."""
        self.relay.break_all()
        while self.tables:
            self.tables.popitem()[1].close()

    async def _table(self, table_id: str) -> Table:
        if (table := self.tables.get(table_id)) and not table.is_closed:
            return table
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def _load(self, table_id: str) -> Table:
        try:
            owner, term = await self.store.claim(table_id)
            if owner:
                raise Elsewhere(owner)
            saved, now = await self.read(table_id)
            if term != self.store.clerk.term:
                raise StoreError(CANNOT_SAVE)
            log.debug("Table %s is open at step %d", table_id, now.count)
            table = self.tables[table_id] = Table(self.store, saved, now, self._pace, self._thinkers)
            return table
        finally:
            del self._loading[table_id]

    def _put_away(self, table_id: str) -> None:
        del self._leaving[table_id]
        if loading := self._loading.get(table_id):
            loading.cancel()
        if table := self.tables.pop(table_id, None):
            log.debug("Table %s is put away", table_id)
            table.close()
        self.store.release(table_id)


def _replayed(saved: Saved) -> Moment:
    try:
        return replayed(saved.setup.record(saved.steps))
    except Exception as error:
        # The cause may quote a secret step, so only the log has it.
        raise Damaged(DAMAGED) from error
