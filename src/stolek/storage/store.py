"""The store as tables and pages use it. What a method changes is durable when it returns.

Each is one transaction, except for those that go `_in_slices`.
"""

import asyncio
from collections.abc import Callable, Collection, Coroutine, Sequence
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from stolek.core.errors import InvalidSetup
from stolek.people.person import Person
from stolek.storage import devices, evenings, families, lists, people, progress, results, seats, steps, tables
from stolek.storage.probe import try_writing
from stolek.storage.transaction import Database, Transaction
from stolek.table.errors import NotFound
from stolek.table.model.setup import Setup
from stolek.table.model.stored import Company, NewTable, Taken

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")
Query: TypeAlias = Callable[Concatenate[Transaction, Arguments], Answer]


def store_method(
    query: Query[Arguments, Answer], long_read: bool = False
) -> Callable[Concatenate["Store", Arguments], Coroutine[Any, Any, Answer]]:
    """A `long_read` writes nothing, and takes longer the more games a family has."""

    @wraps(query)
    async def method(store: "Store", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        run = store.database.read if long_read else store._transact
        return await run(lambda tx: query(tx, *args, **kwargs))

    return method


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._probing: asyncio.Future[None] | None = None
        self._reading_again = asyncio.Lock()

    async def _transact(self, work: Callable[[Transaction], Answer], owned: Collection[str] = ()) -> Answer:
        answer, has_left_traces = await self.database.transact(
            lambda tx: (work(tx), tx.has_left_traces), owned
        )
        if has_left_traces:
            await self.database.erase_traces()
        return answer

    async def _in_slices(self, some: Callable[[Transaction], bool]) -> None:
        """Until it has no more to do. Moves are stored in between, so each slice must leave all in order."""
        while await self._transact(some):
            pass

    async def company(self, table_id: str) -> Company:
        """One at a time, for one change may make a hundred tables ask, and each then paints its screens."""
        async with self._reading_again:
            return await self._transact(lambda tx: tables.company(tx, table_id))

    async def merge_people(self, family: str, person: str, into: str) -> None:
        await self.database.read(lambda tx: people.check_merging(tx, family, person, into))
        await self._in_slices(lambda tx: people.merge_some(tx, family, person, into))

    async def join_family(self, browser: devices.Browser, key: str) -> None:
        """Two of the same name become one, unless they cannot be one person."""
        family, newcomers = await self._transact(lambda tx: devices.join_family(tx, browser, key))
        for pair in await self.database.read(lambda tx: people.namesakes(tx, family, newcomers)):
            with suppress(InvalidSetup, NotFound):
                await self.merge_people(family, *pair)

    # Only a table's owner changes it.

    def append(self, taken: Taken) -> Coroutine[Any, Any, None]:
        return self.database.append(steps.write, taken, taken.table_id)

    async def save(self, before: Setup, after: Setup, people: Sequence[Person], steps: int) -> Company:
        return await self._transact(lambda tx: tables.save(tx, before, after, people, steps), [before.id])

    async def go_on(self, before: Setup, new: NewTable) -> None:
        await self._transact(lambda tx: tables.go_on(tx, before, new), [before.id])

    async def save_clock(self, table_id: str, left: Sequence[float]) -> None:
        await self.database.append(steps.write_clocks, (table_id, left), table_id)

    async def probe(self) -> None:
        """All who ask at one time share one write."""
        if self._probing is None or self._probing.done():
            self._probing = asyncio.ensure_future(self._transact(try_writing))
            self._probing.add_done_callback(lambda done: done.cancelled() or done.exception())
        await asyncio.shield(self._probing)

    lay = store_method(tables.lay)
    load = store_method(tables.load)
    laid_at = store_method(tables.laid_at)
    hide = store_method(tables.hide)
    delete = store_method(tables.remove)

    find = store_method(evenings.find)
    latest_table = store_method(evenings.latest_table)
    organiser_if_open = store_method(evenings.organiser_if_open)

    games = store_method(lists.games, long_read=True)
    tournaments = store_method(lists.tournaments, long_read=True)
    resting_evening = store_method(lists.resting_evening, long_read=True)
    people_of_device = store_method(lists.people_of_device, long_read=True)
    wins = store_method(results.wins, long_read=True)
    beaten = store_method(results.beaten, long_read=True)
    last_opponents = store_method(seats.last_opponents, long_read=True)

    people_of_family = store_method(people.of_family)
    change_person = store_method(people.change)
    forget_person = store_method(people.forget)
    recognise_person = store_method(people.recognise)

    done_by = store_method(progress.done_by)
    note_done = store_method(progress.note_done)
    mistakes_of = store_method(progress.mistakes_of, long_read=True)
    is_mistake = store_method(progress.is_mistake)
    note_mistakes = store_method(progress.note_mistakes)
    ending_stands = store_method(progress.stands)
    is_being_played = store_method(progress.is_being_played, long_read=True)

    recognise = store_method(devices.recognise)
    recognise_at = store_method(devices.recognise_at)
    register = store_method(devices.register)
    devices_of_family = store_method(devices.of_family)
    remove_devices = store_method(devices.remove)
    current_devices = store_method(devices.current)

    family_key = store_method(families.key_of)
    family_with_key = store_method(families.with_key)
    memory = store_method(families.memory_of)
    remember = store_method(families.remember)
    forget_word = store_method(families.forget_word)
