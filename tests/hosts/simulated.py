"""The tests' host: the real tables, pages and SQL, with time, chance and links simulated.

Nothing waits, and whatever happens follows from the seed.
"""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from functools import cache
from logging.handlers import BufferingHandler
from random import Random

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.frames import Close

from stolek.storage import traces
from stolek.storage.engine import migrate, new_engine, url_of
from stolek.storage.store import Store
from stolek.storage.transaction import Transaction
from stolek.table.errors import CANNOT_SAVE, StoreError
from stolek.table.ports import Host
from stolek.table.registry import Registry
from stolek.web.app import create_app
from stolek.web.site import Site
from tests.clients import Client

PATIENCE = 10**7
#: What the loop's first instant is, in seconds since 1970.
EPOCH = 1_800_000_000
DISK_SECONDS = 0.0001


class SimulatedLoop(asyncio.SelectorEventLoop):
    """Jumps to its next timer instead of waiting."""

    def __init__(self):
        super().__init__()
        self.now = 1000.0
        self._selector.select = self.jump

    def jump(self, seconds):
        assert seconds is not None, "Nothing more is going to happen."
        self.now += seconds
        assert self.now < PATIENCE, "It never happened."
        return []

    def time(self):
        return self.now


class SimulatedTime:
    def __init__(self, loop):
        self.now = loop.time

    def date(self):
        return EPOCH + self.now()

    async def sleep(self, seconds):
        # A sleep too short to change the loop's time would never end.
        await asyncio.sleep(max(seconds, 1e-6))


class WorkersOnTheSpot:
    async def think(self, work, brain, seen, is_urgent=False):
        return work(brain, seen)

    async def compute(self, work):
        return work()

    study = apart = compute


@cache
def empty_database():
    """With the engine, which remembers the statements that it has compiled."""
    engine, empty = new_engine(url_of("sqlite://")), sqlite3.connect(":memory:")
    with engine.connect() as db:
        migrate(db)
        db.connection.driver_connection.backup(empty)
    return engine, empty


class MemoryDatabase:
    """Other things happen before and after each transaction, and the host may die in between."""

    def __init__(self, time, chance):
        engine, empty = empty_database()
        self.db, self.time, self.chance = engine.connect(), time, chance
        empty.backup(self.db.connection.driver_connection)
        self.is_down = False
        self.on_change = None

    async def transact(self, work, owned=()):
        await self.time.sleep(DISK_SECONDS)
        if self.is_down:
            raise StoreError(CANNOT_SAVE)
        tx = Transaction(self.db, self.time.date(), self.chance)
        with self.db.begin():
            answer = work(tx)
        if tx.changed:
            self.on_change(tx.changed, owned)
        await self.time.sleep(DISK_SECONDS)
        return answer

    read = transact

    async def append(self, work, item, owned):
        await self.transact(lambda tx: work(tx, [item]), [owned])

    async def erase_traces(self):
        traces.erase(self.db)


class SimulatedHost:
    """Anything that it logs fails the test, when it is left."""

    url = "http://stolek.test"

    def __init__(self, seed=0, pace=1, thinking_seconds=0.02, workers=None, one_screen=False):
        self.loop = SimulatedLoop()
        self.time, self.chance = SimulatedTime(self.loop), Random(seed)
        self.database = MemoryDatabase(self.time, self.chance)
        self.store = Store(self.database)
        self.ports = Host(
            self.store,
            workers or WorkersOnTheSpot(),
            self.time,
            self.chance,
            thinking_seconds,
            pace,
            one_screen,
        )
        self.log = BufferingHandler(10**6)
        self.log.setLevel(logging.WARNING)
        for name in ("stolek", "asyncio"):
            logging.getLogger(name).addHandler(self.log)
        self._start()

    def _start(self):
        self.tables = Registry(self.ports)
        self.database.on_change = self.tables.notice
        self.app = create_app(Site(self.tables, self.store, lambda: "stolek.test"))

    def _stop(self):
        self.tables.close()
        while tasks := asyncio.all_tasks(self.loop):
            for task in tasks:
                task.cancel()
            self.run(asyncio.wait(tasks))

    def restart(self):
        """As after a kill: only the database is left."""
        self._stop()
        self._start()

    def run(self, work):
        return self.loop.run_until_complete(work)

    def wait(self, seconds):
        self.run(asyncio.sleep(seconds))

    def rows(self, sql):
        """Behind the host's back."""
        return self.database.db.connection.execute(sql).fetchall()

    def client(self, **more):
        return SimulatedClient(self, **more)

    def check_log(self):
        assert not self.log.buffer, "\n".join(map(logging.Formatter().format, self.log.buffer))

    def __enter__(self):
        return self

    def __exit__(self, failure, *_details):
        self._stop()
        self.loop.close()
        self.database.db.close()
        for name in ("stolek", "asyncio"):
            logging.getLogger(name).removeHandler(self.log)
        if not failure:
            self.check_log()


class SimulatedTransport(httpx.BaseTransport):
    def __init__(self, host):
        self.host = host

    def handle_request(self, request):
        return self.host.run(self.answer(request))

    async def answer(self, request):
        answer = await httpx.ASGITransport(self.host.app).handle_async_request(request)
        return httpx.Response(
            answer.status_code,
            headers=answer.headers,
            content=b"".join([part async for part in answer.stream]),
        )


class SimulatedSocket:
    """The host runs only while somebody waits for it."""

    def __init__(self, host, path, headers):
        self.host = host
        self.up, self.down = asyncio.Queue(), asyncio.Queue()
        self.closed_with = None
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "path": path.partition("?")[0],
            "query_string": path.partition("?")[2].encode(),
            "client": ("127.0.0.1", 1),
        }
        scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]
        self.up.put_nowait({"type": "websocket.connect"})
        self.task = host.loop.create_task(host.app(scope, self.up.get, self._take))
        self.task.add_done_callback(self._ended)

    async def _take(self, message):
        if message["type"] == "websocket.send":
            for line in message["text"].split("\n"):
                self.down.put_nowait(line)
        elif message["type"] == "websocket.close":
            self.closed_with = message["code"]

    def _ended(self, task):
        self.closed_with = self.closed_with or 1001
        self.down.put_nowait(None)
        with suppress(asyncio.CancelledError):
            task.result()

    def send(self, message):
        self.up.put_nowait(
            {"type": "websocket.receive", "text" if isinstance(message, str) else "bytes": message}
        )

    def recv(self, timeout):
        if self.down.empty():
            text = self.host.run(asyncio.wait_for(self.down.get(), timeout))
        else:
            text = self.down.get_nowait()
        if text is None:
            self.down.put_nowait(None)
            raise ConnectionClosed(Close(self.closed_with, ""), None)
        return text

    def close(self):
        self.up.put_nowait({"type": "websocket.disconnect", "code": 1000})


class SimulatedClient(Client):
    def __init__(self, host, **more):
        self.host, self.now = host, host.time.now
        super().__init__(host, transport=SimulatedTransport(host), **more)

    def connect(self):
        self.socket = SimulatedSocket(self.host, f"{self.path}/socket?patches", self.socket_headers)
