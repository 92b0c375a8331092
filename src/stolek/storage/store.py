"""The store as tables and pages use it. Every method is one transaction, durable when it returns."""

import asyncio
from collections.abc import Callable, Collection, Coroutine, Sequence
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from stolek.people.person import Person
from stolek.storage import devices, evenings, families, lists, people, progress, results, seats, steps, tables
from stolek.storage.probe import try_writing
from stolek.storage.transaction import Database, Transaction
from stolek.table.model.setup import Setup
from stolek.table.model.stored import Company, NewTable, Taken

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")
Query: TypeAlias = Callable[Concatenate[Transaction, Arguments], Answer]


def _method(
    query: Query[Arguments, Answer],
) -> Callable[Concatenate["Store", Arguments], Coroutine[Any, Any, Answer]]:
    @wraps(query)
    async def method(store: "Store", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        return await store._transact(lambda tx: query(tx, *args, **kwargs))

    return method


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._probing: asyncio.Future[None] | None = None

    async def _transact(self, work: Callable[[Transaction], Answer], owned: Collection[str] = ()) -> Answer:
        answer, has_left_traces = await self.database.transact(
            lambda tx: (work(tx), tx.has_left_traces), owned
        )
        if has_left_traces:
            await self.database.erase_traces()
        return answer

    # Only a table's owner changes it.

    async def append(self, taken: Taken) -> None:
        await self.database.append(steps.write, taken, taken.table_id)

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

    lay = _method(tables.lay)
    load = _method(tables.load)
    company = _method(tables.company)
    laid_at = _method(tables.laid_at)
    hide = _method(tables.hide)
    delete = _method(tables.remove)

    find = _method(evenings.find)
    latest_table = _method(evenings.latest_table)
    organiser_if_open = _method(evenings.organiser_if_open)

    games = _method(lists.games)
    resting_evening = _method(lists.resting_evening)
    people_of_device = _method(lists.people_of_device)
    wins = _method(results.wins)
    beaten = _method(results.beaten)
    last_opponents = _method(seats.last_opponents)

    people_of_family = _method(people.of_family)
    change_person = _method(people.change)
    merge_people = _method(people.merge)
    forget_person = _method(people.forget)
    recognise_person = _method(people.recognise)

    done_by = _method(progress.done_by)
    note_done = _method(progress.note_done)
    mistakes_of = _method(progress.mistakes_of)
    is_mistake = _method(progress.is_mistake)
    note_mistakes = _method(progress.note_mistakes)
    ending_stands = _method(progress.stands)
    is_being_played = _method(progress.is_being_played)

    recognise = _method(devices.recognise)
    recognise_at = _method(devices.recognise_at)
    register = _method(devices.register)
    devices_of_family = _method(devices.of_family)
    join_family = _method(devices.join_family)
    remove_devices = _method(devices.remove)
    current_devices = _method(devices.current)

    family_key = _method(families.key_of)
    family_with_key = _method(families.with_key)
    memory = _method(families.memory_of)
    remember = _method(families.remember)
    forget_word = _method(families.forget_word)
