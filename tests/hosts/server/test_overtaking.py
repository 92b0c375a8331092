"""On PostgreSQL, steps are stored while another transaction runs, and neither spoils the other."""

import asyncio
from contextlib import asynccontextmanager
from threading import Event

import pytest

from stolek.core.own_words import OwnWord
from stolek.hosts.server.database_thread import Refusals, RowLocked
from stolek.people.family import Memory
from stolek.storage import families, people
from stolek.storage.schema import results, tables
from stolek.table.model.stored import Taken
from tests.server import eventually
from tests.services import execute
from tests.storage.home import RESIGNED, SECOND, home_at

PATIENCE = 60


@pytest.fixture
def db(postgres):
    return postgres.new_database()


@pytest.fixture
def home(db):
    with home_at(db) as opened:
        yield opened


@pytest.fixture
def gave_way(monkeypatch):
    """Set once a write has met a locked row."""
    met, of = Event(), Refusals.of

    def noted(refusals, error):
        if isinstance(refusal := of(refusals, error), RowLocked):
            met.set()
        return refusal

    monkeypatch.setattr(Refusals, "of", noted)
    return met


async def until(event):
    assert await asyncio.to_thread(event.wait, PATIENCE)


@asynccontextmanager
async def unfinished(home, work, then=lambda: None):
    """The transaction goes on when this is left."""
    is_done, may_commit = Event(), Event()

    def slowly(tx):
        work(tx)
        is_done.set()
        assert may_commit.wait(PATIENCE)
        then()

    running = asyncio.ensure_future(home.database.transact(slowly))
    try:
        await until(is_done)
        yield
    finally:
        may_commit.set()
        await running


def test_a_step_that_meets_a_locked_row_waits_alone(home, gave_way):
    locked, free = home.lay().id, home.lay().id

    async def play():
        async with unfinished(home, lambda tx: tx.set_rows(tables, {"opened_at": 1}, id=locked)):
            waiting = asyncio.ensure_future(home.store.append(Taken(locked, [SECOND])))
            await until(gave_way)
            await home.store.append(Taken(free, [SECOND]))
            assert not waiting.done()
        await waiting

    home.run(play())
    assert [home.load(table).steps for table in (locked, free)] == [["0 c3-d4"]] * 2


def test_a_game_that_ends_during_a_merger_counts_for_the_one_who_is_left(home, db, gave_way, monkeypatch):
    monkeypatch.setattr(people, "GAMES_AT_ONCE", 1)
    old, new = home.person("Ája"), home.person("Alena")
    home.lay(RESIGNED, new, "Robík")
    setup, family = home.lay(SECOND, old, "Robík"), home.family()

    async def play():
        async with unfinished(home, lambda tx: people.merge_some(tx, family, old.id, new.id)):
            ending = asyncio.ensure_future(home.store.append(Taken(setup.id, [RESIGNED])))
            ending.add_done_callback(lambda _done: gave_way.set())
            await until(gave_way)
        await ending

    home.run(play())
    assert execute(db, f"SELECT person FROM {results} WHERE won") == [(new.id,)] * 2


def test_what_two_remember_at_once_is_all_kept(home, gave_way, monkeypatch):
    table, family = home.lay().id, home.family()
    words = OwnWord("kocour", "cs"), OwnWord("pes", "cs")
    unwritten = []

    def remember(tx, some):
        families.remember(tx, family, Memory(words=tuple(some)))

    def read_only(tx):
        with monkeypatch.context() as patch:
            patch.setattr(families, "_keep", lambda *arguments: unwritten.extend(arguments))
            remember(tx, words[:1])

    async def both():
        async with unfinished(home, read_only, then=lambda: families._keep(*unwritten)):
            later = asyncio.ensure_future(home.database.append(remember, words[1], table))
            later.add_done_callback(lambda _done: gave_way.set())
            await until(gave_way)
        await later

    home.run(both())
    assert home.memory(family).words == words


def test_a_change_is_told_once_to_its_own_server_and_reaches_another(home, db):
    changed, last = {f"{number:032}" for number in range(500)}, "last"

    async def told(other):
        heard = {home: [], other: []}
        for each in heard:
            each.database.thread.on_change = lambda ids, _by, each=each: heard[each].extend(ids)
            await each.database.check()
        await home.database.transact(lambda tx: tx.changed.update(changed))
        assert set(heard[home]) == changed
        await other.database.transact(lambda tx: tx.changed.add(last))
        await asyncio.to_thread(eventually, lambda: last in heard[home] and len(heard[other]) > len(changed))
        return map(sorted, heard.values())

    with home_at(db) as other:
        assert list(home.run(told(other))) == [sorted({*changed, last})] * 2
