"""Puts the app together. It knows nothing of JavaScript, so the build and the tests run it too."""

from collections.abc import Callable, Mapping

from starlette.routing import Route

from stolek.bots.brain import THINKING_SECONDS
from stolek.hosts.browser import transport
from stolek.hosts.browser.backups import Backups
from stolek.hosts.browser.database import SavedDatabase
from stolek.hosts.browser.waking_time import WakingTime
from stolek.hosts.browser.workers import BrowserWorkers, SharedChance, Thinker
from stolek.storage.store import Store
from stolek.table.ports import Host
from stolek.table.registry import Registry
from stolek.web.app import create_app
from stolek.web.http.headers import TOKEN_COOKIE
from stolek.web.site import Site


class BrowserHost:
    def __init__(
        self, database: SavedDatabase, thinker: Thinker, token: str, root: str, pace: float = 1
    ) -> None:
        """`token` stands for the cookie by which a server knows a device."""
        store, workers = Store(database), BrowserWorkers(thinker)
        ports = Host(store, workers, WakingTime(), SharedChance(), THINKING_SECONDS, pace, one_screen=True)
        self.tables = Registry(ports)
        database.on_change = self.tables.notice
        backups = Backups(database, self.tables)
        routes = [
            Route("/backup", backups.overview, methods=["GET", "POST"]),
            Route("/backup/save", backups.save),
            Route("/backup/earlier/{when:int}", backups.earlier, methods=["GET", "POST"]),
            Route("/backup/restore", backups.restore, methods=["GET", "POST"]),
        ]
        self.app = create_app(Site(self.tables, store, lambda: "", root=root), routes)
        self._identity = {"host": "stolek", "cookie": f"{TOKEN_COOKIE}={token}"}

    async def ask(
        self, method: str, target: str, headers: Mapping[str, str], body: bytes = b""
    ) -> transport.Reply:
        reply = await transport.ask(self.app, method, target, {**headers, **self._identity}, body)
        reply.headers.pop("set-cookie", None)
        if policy := reply.headers.get("content-security-policy"):
            # Every page is in a frame of the page that holds Python.
            framed = policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
            reply.headers["content-security-policy"] = framed.partition("; connect-src")[0]
        return reply

    def connect(self, target: str, language: str, deliver: Callable[[str | int], None]) -> transport.Socket:
        return transport.Socket(self.app, target, {"accept-language": language, **self._identity}, deliver)
