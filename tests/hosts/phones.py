"""Screens that play side by side, each at the end of a link of its own, without pages or sockets."""

import asyncio
import json
from itertools import count

from stolek.people.codes import new_id
from stolek.people.device import new_token, token_hash
from stolek.people.evening import Evening
from stolek.people.person import Person
from stolek.scene.players import FACES
from stolek.storage.devices import Browser
from stolek.table.connection import Arrival
from stolek.table.model.seat import Seat
from stolek.table.model.setup import Settings, Setup
from stolek.table.model.stored import NewTable
from stolek.table.ports import Link
from tests.clients import restored


async def laid(tables, now, child=None, **settings):
    """A table that stands at this moment, with each seat on a device of its own. Gives their arrivals."""
    store, chance, faces = tables.host.store, tables.host.chance, list(FACES)[: now.game.players]
    devices = [await store.register(Browser(token_hash(new_token(chance)))) for _face in faces]
    people = [Person(new_id(chance), "", face, seat == child) for seat, face in enumerate(faces)]
    evening = Evening.new(devices[0], chance)
    for person, device in zip(people, devices, strict=True):
        evening = evening.with_person(person).moved(person.id, device, device.id)
    seats = [Seat(person.face, seat, person, hints=True) for seat, person in enumerate(people)]
    setup = Setup.new(now, evening, seats, Settings(**settings), chance)
    await store.lay(evening.family, lambda _known: NewTable(setup, now, people))
    return [Arrival(setup.id, device, "en", wide=False, takes_patches=True) for device in devices]


class Wire:
    """One direction of a link. As over TCP, no message overtakes another."""

    def __init__(self, delay, deliver):
        self._delay, self._deliver, self._free_at = delay, deliver, 0

    def carry(self, message):
        loop = asyncio.get_running_loop()
        self._free_at = max(self._free_at + 1e-6, loop.time() + self._delay())
        loop.call_at(self._free_at, self._deliver, message)


class Phone(Link):
    """Behaves as the client does, at the end of a link that delays each message by `delay()` seconds."""

    def __init__(self, tables, arrivals, seat, delay=lambda: 0):
        self.seat, self.frame, self._arrived, self._ids = seat, None, None, count()
        self._at_table, self._at_phone = asyncio.Queue(), asyncio.Queue()
        self._up, self._down = Wire(delay, self._at_table.put_nowait), Wire(delay, self._take)
        self._stay = asyncio.create_task(tables.attend(arrivals[seat], self))

    # The table's end

    async def receive(self):
        return await self._at_table.get()

    async def send(self, message):
        for line in message.splitlines():
            self._down.carry(line)

    # The player's end

    def request(self, **message):
        self._up.carry(json.dumps(message).encode())

    def move(self, move, reaction=None):
        asked = {"id": f"{self.seat}-{next(self._ids)}", "phase": self.frame["phase"], "seat": self.seat}
        self.request(type="move", **asked, moves=[move], reaction=reaction)

    def act(self, action, seat=None):
        self.request(type="act", action=action, seat=seat, phase=self.frame["phase"])

    async def next_message(self):
        """A frame is given once its beats have been played."""
        message = await self._at_phone.get()
        if message["type"] == "frame":
            await asyncio.sleep(sum(beat["ms"] for beat in message.get("beats", ())) / 1000)
            self.frame = message
        return message

    async def shown(self, wanted=bool):
        """Plays frames until one is wanted."""
        while True:
            message = await self.next_message()
            if message["type"] == "frame" and wanted(message):
                return message

    async def leave(self):
        self._up.carry(None)
        await self._stay

    def _take(self, text):
        message = json.loads(text)
        if message["type"] == "frame":
            self._arrived = restored(message, self._arrived)
        if message["type"] == "ping":
            self.request(type="pong", number=message["number"])
        else:
            self._at_phone.put_nowait(message)
