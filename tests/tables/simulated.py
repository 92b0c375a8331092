"""Real tables in simulated time, so that tests of timing are exact and take none."""

import asyncio
import sys
from contextlib import asynccontextmanager

from anyio import to_process

from stolek.core.moment import Moment
from stolek.games import rules_of
from stolek.tables import wire
from stolek.tables.hall import Hall
from stolek.tables.requests import receive
from stolek.tables.screen import Screen
from stolek.tables.setup import Seat, Settings, Setup
from stolek.tables.store import Store

PATIENCE = 100_000


class SimulatedLoop(asyncio.SelectorEventLoop):
    """Jumps to its next timer instead of waiting, and does a thread's work on the spot."""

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

    def run_in_executor(self, _executor, work, *arguments):
        async def run():
            return work(*arguments)

        return self.create_task(run())


def simulate(monkeypatch, scenario):
    with asyncio.Runner(loop_factory=SimulatedLoop) as runner:
        for name, module in list(sys.modules.items()):
            if name.startswith("stolek.tables.") and hasattr(module, "monotonic"):
                monkeypatch.setattr(module, "monotonic", runner.get_loop().time)
        monkeypatch.setattr(to_process, "run_sync", think_on_the_spot)
        return runner.run(scenario)


async def think_on_the_spot(_politely, work, **_how):
    return work()


@asynccontextmanager
async def laid(game, store=None, child=None, **settings):
    """A table for the devices "0" and "1"."""
    hall, first = Hall(store or Store("sqlite://")), Moment.first(rules_of(game)())
    seats = [Seat(face, n, holder=str(n), child=n == child) for n, face in enumerate(["fox", "bear"])]
    setup = await hall.store.create(Setup.new(first, "0", seats, Settings(**settings)), first)
    async with hall.visit(setup.id) as table:
        yield table
    hall.close()


class Phone:
    """Behaves as the client does, at the end of a link that delays each message by `delay()` seconds."""

    def __init__(self, table, seat, delay=lambda: 0):
        self.table, self.seat, self.delay = table, seat, delay
        self.screen = Screen(str(seat), "en", wide=False)
        self.loop = asyncio.get_running_loop()
        self.arrived = asyncio.Queue()
        self.free_at = {"up": 0, "down": 0}
        self.sent = 0
        self.screen.outbox.put_nowait = lambda message: self.carry("down", self.take, message)
        table.post(lambda: table.connect(self.screen))
        self.ping()

    def carry(self, way, to, *arguments):
        # As over TCP, no message overtakes another.
        self.free_at[way] = max(self.free_at[way] + 1e-6, self.loop.time() + self.delay())
        self.loop.call_at(self.free_at[way], to, *arguments)

    def ping(self):
        self.screen.ping()
        self.loop.call_later(3, self.ping)

    def take(self, message):
        if isinstance(message, wire.Ping):
            self.send(wire.Pong(message.number))
        else:
            self.arrived.put_nowait(message)

    def send(self, request):
        self.carry("up", receive, self.table, self.screen, request)

    async def shown(self, wanted):
        """Plays frames, beats and all, until one is wanted."""
        while True:
            message = await self.arrived.get()
            if isinstance(message, wire.Frame):
                await asyncio.sleep(sum(beat.ms for beat in message.beats) / 1000)
                if wanted(message):
                    return message

    def move(self, frame, move, reaction=None):
        self.sent += 1
        self.send(wire.Move(f"{self.seat}-{self.sent}", frame.phase, self.seat, [move], reaction))
