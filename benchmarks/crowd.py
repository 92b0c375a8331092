"""Many light players on one event loop, for putting a server on loopback under load."""

import asyncio
import re
import resource
from itertools import count
from random import SystemRandom

import httpx
import msgspec
import uvloop
from websockets.asyncio.client import connect

from stolek.people.device import new_token
from stolek.table.play.change import TOO_LATE
from tests.clients import default_form, whole

ARRIVING_AT_ONCE = 20
IDS = count()


class Gesture(msgspec.Struct):
    moves: list[str]


class Scene(msgspec.Struct):
    #: A patch, whose slices are arrays.
    gestures: list[Gesture | list[int]] = []


class Message(msgspec.Struct):
    type: str
    step: int = 0
    phase: str = ""
    scene: Scene | None = None
    over: bool = False
    number: int = 0
    id: str | None = None
    reason: str = ""
    table: str | None = None


_decode_lines = msgspec.json.Decoder(Message).decode_lines


class Connected:
    """A socket that offers compression, as a browser's does, and is read all the time."""

    async def open(self, address, **more):
        self.socket = await connect(
            address, proxy=None, ping_interval=None, open_timeout=60, max_size=None, **more
        )
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())
        self._reader.add_done_callback(self._ended)

    def _ended(self, reader):
        """Only who waits for something is told why."""
        if not reader.cancelled():
            reader.exception()
        self._news.set()

    async def until(self, condition):
        """Raises ConnectionClosed if the link breaks first."""
        while not condition():
            if self._reader.done():
                self._reader.result()
            self._news.clear()
            await self._news.wait()

    async def _read(self):
        while True:
            await self.take(await self.socket.recv(decode=False))
            self._news.set()


class Player(Connected):
    def __init__(self, server, seat):
        self.server, self.seat = server, seat
        self.headers = {"cookie": f"stolek={new_token(SystemRandom())}"}
        self.path = self.frame = self.done = self.done_at_step = None

    async def sit(self):
        self.frame = self.next_table = self._gestures = None
        address = f"{self.server.url.replace('http', 'ws')}{self.path}/socket?patches"
        await self.open(address, additional_headers=self.headers)
        await self.until(lambda: self.frame)

    async def take(self, text):
        for message in _decode_lines(text):
            await self._take(message)

    async def _take(self, message):
        match message.type:
            case "frame":
                self.frame = message
                if message.scene.gestures:
                    self._gestures = message.scene.gestures = whole(message.scene.gestures, self._gestures)
            case "done":
                self.done, self.done_at_step = message.id, self.frame.step
            case "go":
                self.next_table = message.table
            case "ping" if message.number:
                await self.send({"type": "pong", "number": message.number})
            case "refused" if message.reason == str(TOO_LATE):
                self.done, self.done_at_step = message.id, None
            case "refused":
                raise RuntimeError(message.reason)

    async def send(self, request):
        await self.socket.send(msgspec.json.encode(request), text=True)

    def choices(self):
        return [each.moves for each in self.frame.scene.gestures]

    def request(self, moves):
        return {
            "type": "move",
            "id": f"m{next(IDS)}",
            "phase": self.frame.phase,
            "seat": self.seat,
            "moves": moves,
        }


async def lay(server, games, **fields):
    """A table of each game, with both its players seated. They come through the lobby and the join page."""
    door = asyncio.Semaphore(ARRIVING_AT_ONCE)

    async def pair(http, game):
        host, guest = players = [Player(server, seat) for seat in (0, 1)]
        # Each pair is a family at an address of its own, as a proxy would say.
        home = {"x-forwarded-for": "198.18.{}.{}".format(*divmod(next(IDS) % 65536, 256))}
        form = default_form(game) | {"sitter-0": "here", "sitter-1": "phone"} | fields
        async with door:
            laid = await http.post(f"/g/{game}", data=form, headers=host.headers | home)
            host.path = guest.path = laid.headers["location"]
            page = await http.get(host.path, headers=host.headers)
            code = re.search(r'class="code">(\w+)<', page.text)[1]
            await http.post(f"/j/{code}", data={"sit": ""}, headers=guest.headers | home)
            for player in players:
                await player.sit()
        return players

    async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60) as http:
        return await asyncio.gather(*(pair(http, game) for game in games))


async def leave(tables):
    await asyncio.gather(*(player.socket.close() for players in tables for player in players))


def run(work):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    return uvloop.run(work)
