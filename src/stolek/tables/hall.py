"""The tables that are in memory. One is loaded when somebody comes to it, and put away when all have left."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from msgspec.structs import replace

from stolek.games import replayed
from stolek.tables.passes import Passes
from stolek.tables.store import Store
from stolek.tables.table import Table
from stolek.tables.wire import Go

#: Long enough for a reload, or for the last taps of a race to count.
LINGER_SECONDS = 30


class Hall:
    def __init__(self, store: Store, pace: float = 1) -> None:
        self.store = store
        self.passes = Passes()
        self._pace = pace
        self._tables: dict[str, Table] = {}
        self._visitors: Counter[str] = Counter()
        self._leaving: dict[str, asyncio.TimerHandle] = {}
        self._loading = asyncio.Lock()

    @asynccontextmanager
    async def visit(self, table_id: str) -> AsyncIterator[Table]:
        self._visitors[table_id] += 1
        if leaving := self._leaving.pop(table_id, None):
            leaving.cancel()
        try:
            yield self._tables.get(table_id) or await self._load(table_id)
        finally:
            self._visitors[table_id] -= 1
            if not self._visitors[table_id]:
                del self._visitors[table_id]
                loop = asyncio.get_running_loop()
                self._leaving[table_id] = loop.call_later(LINGER_SECONDS, self._put_away, table_id)

    async def delete(self, table_id: str) -> None:
        async with self.visit(table_id) as table:
            await table.ask(partial(self.store.delete, table_id))
            for screen in table.screens:
                screen.send(Go(None))
            self._put_away(table_id)
        for other in self._tables.values():
            if other.setup.rematch == table_id:
                other.setup = replace(other.setup, rematch=None)

    def close(self) -> None:
        for table_id in list(self._tables):
            self._put_away(table_id)

    async def _load(self, table_id: str) -> Table:
        async with self._loading:
            if table_id not in self._tables:
                saved = await self.store.load(table_id)
                now = await asyncio.to_thread(replayed, saved.setup.record(saved.steps))
                self._tables[table_id] = Table(self.store, saved, now, self._pace, self.passes)
            return self._tables[table_id]

    def _put_away(self, table_id: str) -> None:
        self._leaving.pop(table_id, None)
        if table := self._tables.pop(table_id, None):
            table.close()
