"""Keeps running what a table is going to do by itself."""

import asyncio
from collections.abc import Callable, Hashable, Mapping
from functools import partial

from stolek.table.model.table import Table
from stolek.table.play.automatic import Task
from stolek.table.play.change import Change, Context, Decision, unseen


class Scheduler:
    """Exactly the wanted tasks run. One that keeps its key is not restarted."""

    def __init__(self, submit: Callable[[Decision], None]) -> None:
        self._submit = submit
        self._running: dict[Hashable, asyncio.Future[Decision]] = {}

    def keep(self, wanted: Mapping[Hashable, Task]) -> None:
        for key in self._running and self._running.keys() - wanted.keys():
            self._running.pop(key).cancel()
        for key, task in wanted.items():
            if key not in self._running:
                self._running[key] = asyncio.ensure_future(task())
                self._running[key].add_done_callback(partial(self._finished, key))

    def _finished(self, key: Hashable, task: "asyncio.Future[Decision]") -> None:
        def decide(table: Table, context: Context) -> Change:
            # While it waited in the table's inbox, another job may have made it pointless.
            if self._running.get(key) is not task:
                return unseen(table)
            return self._running.pop(key).result()(table, context)

        if not task.cancelled():
            self._submit(decide)
