"""A real store, used as tables and pages use it, but without waiting for anything else."""

import asyncio
from contextlib import closing, contextmanager
from functools import partial
from random import Random

from msgspec.structs import replace

from stolek.core.moment import Moment
from stolek.games import rules_of
from stolek.hosts.server.database import ServerDatabase
from stolek.people.codes import new_id
from stolek.people.evening import Evening
from stolek.people.person import Person
from stolek.storage.devices import Browser
from stolek.storage.store import Store
from stolek.table.model.seat import Seat
from stolek.table.model.setup import Settings, Setup
from stolek.table.model.stored import NewTable

FIRST = Moment.first(rules_of("czech-draughts")())
SECOND = FIRST.after("0 c3-d4")
#: The first seat has won.
RESIGNED = SECOND.after("1 resign")
CLOCKED = Settings(clock=(60, 1))


class Home:
    """It has every method of the store, and gives the answer itself. Devices go by names."""

    def __init__(self, database, run):
        self.database, self.store, self.run, self.chance = database, Store(database), run, Random()

    def __getattr__(self, name):
        return partial(self._ask, getattr(self.store, name))

    def _ask(self, method, *arguments):
        return self.run(method(*arguments))

    def device(self, name):
        return self.register(Browser(name))

    def family(self, name="mum"):
        return self.device(name).family

    def link(self, newcomer, to="mum"):
        self.join_family(Browser(newcomer), self.family_key(self.family(to)))

    def person(self, name, face="fox"):
        return Person(new_id(self.chance), name, face)

    def lay(self, now=FIRST, *sitters, host="mum", guest="grandpa", after=None, settings=CLOCKED):
        """A sitter is a person or a bot's name. The second one is on the `guest`'s device."""
        sitters = sitters or (self.person("Ája'; --"), self.person("Děda", "bear"))
        devices = [self.device(host), self.device(guest)]
        evening, seats = after.evening if after else Evening.new(devices[0], self.chance), []
        for number, (who, face) in enumerate(zip(sitters, ("fox", "bear"), strict=True)):
            if isinstance(who, Person):
                evening = evening.with_person(who).moved(who.id, devices[number], devices[0].id)
                seats.append(Seat(face, number, who, hints=number == 0))
            else:
                seats.append(Seat(face, number, bot="easy", name=who))
        people = [seat.person for seat in seats if seat.person]
        new = NewTable(Setup.new(now, evening, seats, settings, self.chance), now, people)
        if after:
            self.go_on(after, new)
        else:
            self.run(self.store.lay(evening.family, lambda _known: new))
        assert self.run(self.database.claim(new.setup.id))[0] is None
        code = self.company(new.setup.id).setup.evening.code
        return replace(new.setup, evening=replace(evening, code=code))

    def change(self, setup, steps=0, **changes):
        return self.save(setup, replace(setup, **changes), [], steps).setup

    def listed(self, name="mum", finished=True):
        return [each.id for each in self.games(self.family(name), finished, 99)]

    def names(self, name="mum"):
        return sorted(person.name for person in self.people_of_family(self.family(name)))

    def standings(self, name="mum"):
        return [(won.person.name, won.games.total()) for won in self.wins(self.family(name))]


@contextmanager
def home_at(db):
    with closing(ServerDatabase(str(db))) as database, asyncio.Runner() as runner:
        yield Home(database, runner.run)
