"""Long reads have connections and threads of their own, so that no table's move waits for one."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import URL, Connection

from stolek.storage.engine import new_engine

Answer = TypeVar("Answer")

#: A request reads one thing after another, so it never has them all.
READERS = 2


class Readers:
    def __init__(self, url: URL) -> None:
        self.engine = new_engine(url, writes=False, kept=READERS)
        self._threads = ThreadPoolExecutor(READERS, "reader")

    async def read(self, work: Callable[[Connection], Answer]) -> Answer:
        """It sees all that was committed when it began."""

        def job() -> Answer:
            with self.engine.connect() as db:
                return work(db)

        return await asyncio.get_running_loop().run_in_executor(self._threads, job)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.engine.dispose()
