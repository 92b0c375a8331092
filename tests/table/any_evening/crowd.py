"""Devices that behave as the client does, and what the database says about them, for the state machine."""

import json
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed

from stolek.core.record import Record
from stolek.games import replayed
from stolek.people.device import token_hash
from tests.clients import restored
from tests.hosts.simulated import SimulatedClient, WorkersOnTheSpot

NOT_INVITED = 4403


class HastyWorkers(WorkersOnTheSpot):
    """Bots move at random, for a search against the machine's clock would not repeat from a seed."""

    async def think(self, work, brain, seen, is_urgent=False):
        brain.level = "random"
        return work(brain, seen)


class Browser(SimulatedClient):
    def __init__(self, host, name):
        super().__init__(host)
        self.name, self.path = name, None

    def __repr__(self):
        return self.name

    @property
    def table(self):
        return self.path and self.path.removeprefix("/t/")

    def open(self, address):
        self.hang_up()
        self.path = address.partition("#")[0] if address.startswith("/t/") else None
        if self.path:
            self.connect()

    def hang_up(self):
        if self.socket:
            self.socket.close()
        self.socket = self.frame = None

    def clear_cookies(self):
        self.open("/")
        self.http.cookies.clear()
        self.http.get("/language/en")

    def read(self):
        """All that has arrived, each with its table. It follows the evening, and mends a dropped link."""
        arrived = []
        while self.socket and not self.socket.down.empty():
            try:
                message = json.loads(self.socket.recv(0))
            except ConnectionClosed as closed:
                self.open("/" if closed.rcvd.code == NOT_INVITED else self.path)
                return [*arrived, (None, {"type": "closed"})]
            arrived.append((self.table, message))
            if message["type"] == "ping":
                self.send(type="pong", number=message["number"])
            elif message["type"] == "frame":
                self.frame = restored(message, self.frame)
            elif message["type"] == "go":
                self.open(f"/t/{message['table']}" if message["table"] else "/")
        return arrived


class StoredTable(NamedTuple):
    evening: str
    number: int
    game: str
    finished: bool
    rewinds: int
    options: dict
    #: By seat: a person's id, or None.
    people: list


class Records:
    """The database at one instant, read with plain SQL and none of the store's queries."""

    def __init__(self, host):
        self.host, rows = host, host.rows
        self.devices = {token: device for device, token in rows("SELECT id, token FROM devices") if token}
        self.family_of = dict(rows("SELECT id, family FROM devices"))
        self.hosts = dict(rows("SELECT id, family FROM evenings"))
        self.codes = dict(rows("SELECT id, code FROM evenings"))
        self.locked = {evening for (evening,) in rows("SELECT id FROM evenings WHERE locked")}
        self.children = {person for (person,) in rows("SELECT id FROM people WHERE child")}
        self.names = dict(rows("SELECT id, name FROM people WHERE NOT deleted"))
        self.people = {person for (person,) in rows("SELECT id FROM people")}
        self.let_in = defaultdict(set, {evening: {family} for evening, family in self.hosts.items()})
        for evening, device in rows("SELECT evening, device FROM guests"):
            self.let_in[evening].add(self.family_of[device])
        members = rows("SELECT evening, person, devices FROM members")
        self.members = {(evening, person) for evening, person, _devices in members}
        #: Which device acts for whom, in which evening.
        self.acting = {
            (evening, person, each) for evening, person, own in members for each in json.loads(own)
        }
        self.tables = {
            table: StoredTable(*rest, json.loads(options), [])
            for table, options, *rest in rows(
                "SELECT id, options, evening, number, game, finished, rewinds FROM tables ORDER BY number"
            )
        }
        self.latest = {stored.evening: table for table, stored in self.tables.items()}
        for table, person in rows("SELECT table_id, person FROM seats ORDER BY number"):
            self.tables[table].people.append(person)
        self.results = defaultdict(list)
        for table, *row in rows(
            "SELECT table_id, person, face, rank, won, used_hints, used_undo FROM results ORDER BY seat"
        ):
            self.results[table].append(tuple(row))
        self.results.default_factory = None
        self.steps = dict(rows("SELECT table_id, count(*) FROM steps GROUP BY table_id"))

    def merged_since(self, before):
        """For each person who is no more: who has their seats now."""
        return {
            old: new
            for table in before.tables.keys() & self.tables.keys()
            for old, new in zip(before.tables[table].people, self.tables[table].people, strict=True)
            if old and old not in self.people
        }

    def device(self, browser):
        return self.devices.get(token_hash(browser.http.cookies["stolek"]))

    def family(self, browser):
        return self.family_of.get(self.device(browser))

    def playing(self, evening):
        """The hosts, and the families that act for somebody."""
        return {self.hosts[evening]} | {
            self.family_of[each] for own, _person, each in self.acting if own == evening
        }

    def seats_of(self, browser, table):
        with suppress(KeyError):
            evening, people = self.tables[table].evening, enumerate(self.tables[table].people)
            return [seat for seat, person in people if (evening, person, self.device(browser)) in self.acting]
        return []

    def moment(self, table):
        stored = self.tables[table]
        steps = self.host.rows(f"SELECT step FROM steps WHERE table_id = '{table}' ORDER BY number")
        return replayed(Record(stored.game, len(stored.people), stored.options, [step for (step,) in steps]))
