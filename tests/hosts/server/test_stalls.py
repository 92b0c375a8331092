"""What one request does keeps no other table waiting. `benchmarks/stalls.py` measures it."""

import asyncio
import os
import sys
from functools import partial
from pathlib import Path
from threading import Event

import psutil
import pytest
from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.core.ranking import ranks_by
from stolek.games import rules_of
from stolek.hosts.server import workers
from stolek.hosts.server.apart import in_own_process
from stolek.people.evening import Evening
from stolek.people.tournaments.tournament import Terms, Tournament
from stolek.storage import tournaments
from stolek.storage.schema import steps
from stolek.table.model.stored import Taken
from stolek.web.http import rendering
from stolek.web.pages import rules_pages
from tests.hosts.simulated import SimulatedHost, WorkersOnTheSpot
from tests.services import execute
from tests.storage.home import SECOND, home_at

PATIENCE = 60


def test_a_move_is_stored_during_a_long_read(db):
    has_begun, is_stored = Event(), Event()

    def long_read(tx):
        before = tx.rows_of(steps)
        has_begun.set()
        return is_stored.wait(PATIENCE), before, tx.rows_of(steps)

    async def both(home, table_id):
        reading = asyncio.ensure_future(home.database.read(long_read))
        await asyncio.to_thread(has_begun.wait, PATIENCE)
        await home.store.append(Taken(table_id, [SECOND]))
        is_stored.set()
        return await reading, len(await home.database.read(lambda tx: tx.rows_of(steps)))

    with home_at(db) as home:
        assert home.run(both(home, home.lay().id)) == ((True, [], []), 1)


def test_a_move_goes_before_the_transactions_that_are_waiting(tmp_path):
    is_free = Event()

    async def crowded(home, table_id):
        home.database.thread.later(partial(is_free.wait, PATIENCE))
        waiting = [home.database.transact(lambda tx: len(tx.rows_of(steps))) for _each in range(3)]
        everything = asyncio.gather(*waiting, home.store.append(Taken(table_id, [SECOND])))
        await asyncio.sleep(0)
        is_free.set()
        return (await everything)[:3]

    with home_at(tmp_path / "stolek.sqlite") as home:
        assert home.run(crowded(home, home.lay().id)) == [1, 1, 1]


def test_only_moves_are_stored_between_deciding_a_tournaments_change_and_writing_it(tmp_path, monkeypatch):
    is_deciding, have_come, seen = Event(), Event(), []

    def decide(now, _known):
        is_deciding.set()
        have_come.wait(PATIENCE)
        return replace(now, title="Spring")

    async def meanwhile(store, tournament, table_id):
        changing = asyncio.ensure_future(store.change(tournament, decide))
        await asyncio.to_thread(is_deciding.wait, PATIENCE)
        others = asyncio.gather(store.snapshot(tournament), store.append(Taken(table_id, [SECOND])))
        await asyncio.sleep(0)
        have_come.set()
        await changing
        return (await others)[0].tournament.title

    monkeypatch.setattr(tournaments, "_save_boards", lambda tx, *_both: seen.extend(tx.rows_of(steps)))
    with home_at(tmp_path / "stolek.sqlite") as home:
        store = tournaments.TournamentStore(home.database)
        new = Tournament(Evening.new(home.device("mum"), home.chance), "", Terms("chess", 1, {}))
        home.run(store.create(new))
        assert (home.run(meanwhile(store, new.id, home.lay().id)), len(seen)) == ("Spring", 1)


def test_a_reader_whose_connection_was_ended_gets_another(postgres):
    db = postgres.new_database()
    with home_at(db) as home:
        asked = partial(
            home.database.read, lambda tx: tx.db.exec_driver_sql("SELECT pg_backend_pid()").scalar()
        )
        first = home.run(asked())
        assert execute(db, f"SELECT pg_terminate_backend({first}, {1000 * PATIENCE})") == [(True,)]
        assert home.run(asked()) != first


def test_pages_and_their_rules_are_rendered_by_the_workers(monkeypatch):
    class Noting(WorkersOnTheSpot):
        is_at_work = False

        async def compute(self, work):
            self.is_at_work = True
            try:
                return work()
            finally:
                self.is_at_work = False

    def noted(function, *arguments, **more):
        by_workers.add((function.__name__, noting.is_at_work))
        return function(*arguments, **more)

    noting, by_workers = Noting(), set()
    for owner, name in ((rendering.templates, "get_template"), (rules_pages, "rules_page")):
        monkeypatch.setattr(owner, name, partial(noted, getattr(owner, name)))
    with SimulatedHost(workers=noting) as world:
        player = world.client().lay("chess", "here", "here")
        for path in ("/family", "/g/chess", "/g/chess/rules", player.path, "/nothing"):
            assert "</html>" in player.http.get(path).text
    assert by_workers == {("get_template", True), ("rules_page", True)}


def test_ranking_many_players_takes_few_comparisons():
    class Merit(int):
        def __lt__(self, other):
            compared.append(other)
            return int(self) < int(other)

        def __gt__(self, other):
            return other < self

    compared, merits = [], [Merit(number * 7 % 100) for number in range(200)]
    assert ranks_by(merits) == tuple(199 - 2 * merit for merit in merits)
    assert len(compared) < 20 * len(merits)


def test_work_apart_has_a_process_that_ends_and_its_failures_come_back():
    process = asyncio.run(in_own_process(os.getpid))
    assert process not in [os.getpid(), *(child.pid for child in psutil.Process().children())]
    with pytest.raises(InvalidSetup, match="no game “croquet”"):
        asyncio.run(in_own_process(partial(rules_of, "croquet")))
    with pytest.raises(ChildProcessError):
        asyncio.run(in_own_process(partial(os._exit, 1)))


def test_only_so_many_work_apart_at_once(monkeypatch):
    async def counted(work):
        running.add(work)
        await asyncio.sleep(0)
        at_once = len(running)
        running.remove(work)
        return at_once

    async def many():
        return await asyncio.gather(*map(workers.ProcessWorkers().apart, range(10)))

    running = set()
    monkeypatch.setattr(workers, "in_own_process", counted)
    assert max(asyncio.run(many())) == workers.MOST_APART


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It reads the map of another process's memory.")
def test_printing_leaves_nothing_of_typst_in_the_server(server, client):
    assert client().http.get("/g/three-in-a-row/print-a4.pdf").content.startswith(b"%PDF")
    process = psutil.Process(server.process.pid)
    loaded = {Path(each.path).parent.name for each in process.memory_maps()}
    assert ("msgspec" in loaded, "typst" in loaded, process.children()) == (True, False, [])
