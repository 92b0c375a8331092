"""The app's Python without a browser: its storage is a dictionary, and its bots think on the spot."""

import asyncio
import re

import httpx

from stolek.hosts.browser import thinking
from stolek.hosts.browser.database import SavedDatabase
from stolek.hosts.browser.host import BrowserHost
from tests.clients import default_form

ROOT = "/games/page"


class Disk:
    def __init__(self):
        self.blocks, self.kept, self.faults, self.writes = {}, {}, [], []

    @property
    def content(self):
        return b"".join(self.blocks[at] for at in sorted(self.blocks))

    async def write(self, change):
        await asyncio.sleep(0)
        if self.faults:
            return self.faults.pop(0)
        self.writes.append(change)
        self.blocks = {at: block for at, block in (self.blocks | change.blocks).items() if at < change.size}
        if change.earlier:
            self.kept[len(self.writes)] = change.earlier
        return ""

    async def set_aside(self):
        return list(self.kept)

    async def earlier(self, when):
        return self.kept[when]

    async def forget(self, when):
        del self.kept[when]


async def on_the_spot(job, _apart):
    return thinking.run(job, ())


class App:
    def __init__(self, disk=None, token="t" * 43):
        self.disk, self.token, self.runner = disk or Disk(), token, asyncio.Runner()
        self.restart()

    def restart(self):
        """As after a kill: only the disk is left."""
        self.database = SavedDatabase(self.disk, self.disk.content)
        self.host = BrowserHost(self.database, on_the_spot, self.token, ROOT)
        return self

    def ask(self, path, method="GET", **how):
        request = httpx.Request(method, f"http://stolek{path}", **how)
        headers = {"content-type": request.headers.get("content-type", "")}
        status, told, body = self.runner.run(self.host.ask(method, path, headers, request.read()))
        return httpx.Response(status, headers=told, content=body)

    def lay(self, name, game="goose"):
        """Returns the table's path."""
        form = default_form(game) | {"sitter-0": "here", "sitter-1": "easy", "name-0": name}
        return self.ask(f"/g/{game}", "POST", data=form).headers["location"].removeprefix(ROOT)

    @property
    def people(self):
        return set(re.findall(r"<strong><bdi>(.*?)</bdi>", self.ask("/family").text))

    def __enter__(self):
        return self

    def __exit__(self, *_details):
        self.runner.close()
