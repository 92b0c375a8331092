"""Puts a server together, and runs it until it is stopped."""

import asyncio
import ctypes
import signal
import sys
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from mimetypes import add_type
from random import SystemRandom
from threading import Thread
from typing import NamedTuple

import uvicorn
from starlette.applications import Starlette
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount

from stolek.hosts.server.client_files import ClientFiles
from stolek.hosts.server.cluster import Cluster
from stolek.hosts.server.database import ServerDatabase
from stolek.hosts.server.garbage import keep_collecting
from stolek.hosts.server.network import home_network_host, listen
from stolek.hosts.server.preloading import preload
from stolek.hosts.server.sockets import LightHttp, LightSocket
from stolek.hosts.server.system_time import SystemTime
from stolek.hosts.server.workers import ProcessWorkers
from stolek.scene.pictures import emoji_folder
from stolek.storage.store import Store
from stolek.table.limits import MESSAGE_BYTES
from stolek.table.ports import Host
from stolek.web.app import create_app
from stolek.web.site import Site

#: The store's thread must not wait long for its turn beside a busy event loop.
SWITCH_SECONDS = 0.0002
#: How long a server that is stopped waits for its links to close, and then for its tables.
STOPPING_SECONDS = 3
M_ARENA_MAX = -8

# Windows may say otherwise in its registry, and browsers refuse a module or a style sheet of another type.
add_type("text/javascript", ".js")
add_type("text/css", ".css")
add_type("image/svg+xml", ".svg")


class ServerOptions(NamedTuple):
    host: str
    port: int
    db: str | None
    public_url: str | None
    proxies: list[str]
    thinking_seconds: float
    pace: float


def serve(options: ServerOptions, on_ready: Callable[[int], None]) -> None:
    """`on_ready` is given the port."""
    _tune()
    with listen(options.host, options.port) as listener, closing(ServerDatabase(options.db)) as database:
        config = uvicorn.Config(
            _app(options, database),
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=options.proxies,
            http=LightHttp,
            ws=LightSocket,
            ws_max_size=MESSAGE_BYTES,
            timeout_graceful_shutdown=STOPPING_SECONDS,
        )
        # Uvicorn shuts down on either signal, and then raises it again.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            on_ready(listener.getsockname()[1])
            preload()
            uvicorn.Server(config).run([listener])


def new_cluster(database: ServerDatabase, thinking_seconds: float, pace: float = 1) -> Cluster:
    host = Host(Store(database), ProcessWorkers(), SystemTime(), SystemRandom(), thinking_seconds, pace)
    return Cluster(host, database)


def open_browser(address: str) -> None:
    Thread(target=webbrowser.open, args=[address], daemon=True).start()


def _app(options: ServerOptions, database: ServerDatabase) -> Starlette:
    cluster = new_cluster(database, options.thinking_seconds, options.pace)

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        chores = [asyncio.create_task(chore) for chore in (cluster.keep_watch(), keep_collecting())]
        yield
        for chore in chores:
            chore.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(cluster.drain(), STOPPING_SECONDS)
        cluster.close()

    site = Site(cluster, Store(database), partial(home_network_host, options.host), options.public_url)
    files = [
        Mount("/static", ClientFiles(packages=[("stolek.web", "static")])),
        Mount("/emoji", ClientFiles(directory=emoji_folder())),
    ]
    app = create_app(site, files, lifespan)
    app.add_middleware(GZipMiddleware)
    return app


def _tune() -> None:
    """For thousands of sockets."""
    sys.setswitchinterval(SWITCH_SECONDS)
    if sys.platform == "linux":
        # Each thread would keep free memory of its own. Only glibc has this.
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, hard if hard > 0 else 10240), hard))
