"""A kill, a full disk, a database that is down, and a damaged game."""

import asyncio
import html
import sys
import time
from contextlib import closing

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from stolek.hosts.server.database import ServerDatabase
from stolek.storage.schema import families
from stolek.storage.store import Store
from stolek.table.errors import DISK_FULL, StoreError
from tests.clients import default_form
from tests.server import Server, eventually
from tests.services import Postgres, execute


def test_a_repeated_move_changes_nothing_even_after_a_kill(client, tmp_path, db):
    with Server(tmp_path, db=db) as server:
        both = client(server).lay("czech-draughts", "here", "here")
        request = {"id": "once", "phase": both.frame["phase"]}
        assert (
            both.move(0, "c3-d4", **request)
            == both.move(0, "c3-d4", **request)
            == {"type": "done", "id": "once"}
        )
        server.kill()
        server.start()
        both.sit(both.path)
        assert both.move(0, "c3-d4", **request)["type"] == "done"
        assert (both.frame["step"], both.frame["said"]) == (1, "Fox moves a piece.")
        assert both.move(1, "b6-a5")["type"] == "done"


@pytest.mark.skipif(sys.platform != "linux", reason="It limits the size of another process's files.")
def test_with_no_room_to_write_a_move_is_refused_and_can_be_made_later(client, tmp_path):
    with Server(tmp_path, logs=True) as server:
        both, process = (
            client(server).lay("czech-draughts", "here", "here"),
            psutil.Process(server.process.pid),
        )
        both.move(0, "c3-d4")
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "stolek.sqlite-wal").stat().st_size, usual[1]))
        for _attempt in range(2):
            assert "cannot be saved" in both.move(1, "b6-a5")["reason"]
        assert both.frame["step"] == 1
        assert both.http.get("/healthz").status_code == 503
        assert (
            both.http.post(
                "/g/goose", data=default_form("goose") | {"sitter-0": "here", "sitter-1": "here"}
            ).status_code
            == 503
        )

        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert both.http.get("/healthz").status_code == 200
        assert both.move(1, "h6-g5")["type"] == "done"
    assert execute(server.db, "SELECT step FROM steps ORDER BY number") == [("0 c3-d4",), ("1 h6-g5",)]
    assert server.log.read_text().count("The database failed") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="It has no signal for a clean stop.")
def test_a_clean_restart_gives_no_time_back(client, tmp_path):
    with Server(tmp_path) as server:
        both = client(server).lay("czech-draughts", "here", "here", clock="1+0")
        both.move(0, "c3-d4")
        both.move(1, "h6-g5")
        time.sleep(1.5)
        server.process.terminate()
        server.process.wait()
        server.kill()
        server.start()
        assert both.sit(both.path).frame["clock"]["left"][0] <= 59_000


def test_a_probe_fails_when_the_database_cannot_grow_and_leaves_nothing():
    async def probed(database):
        await Store(database).probe()
        assert await database.transact(lambda tx: tx.rows_of(families)) == []
        await database.transact(fill_up)
        await Store(database).probe()

    def fill_up(tx):
        tx.db.exec_driver_sql("INSERT INTO families VALUES ('id', 'key', zeroblob(1000000))")
        tx.db.exec_driver_sql("PRAGMA max_page_count = 1")

    with closing(ServerDatabase("sqlite://")) as database, pytest.raises(StoreError) as refusal:
        asyncio.run(probed(database))
    assert refusal.value.reason == DISK_FULL


def test_a_full_disk_is_named():
    def fill(tx):
        tx.db.exec_driver_sql("PRAGMA max_page_count = 1")
        tx.db.exec_driver_sql("INSERT INTO families VALUES ('id', 'key', zeroblob(1000000))")

    with closing(ServerDatabase("sqlite://")) as database, pytest.raises(StoreError) as refusal:
        asyncio.run(database.transact(fill))
    assert refusal.value.reason == DISK_FULL


def test_while_the_database_is_down_moves_are_refused_and_then_play_goes_on(client, tmp_path):
    with Postgres() as postgres, Server(tmp_path, db=postgres.new_database(), logs=True) as server:
        both = client(server).lay("czech-draughts", "here", "here")
        both.move(0, "c3-d4")
        postgres.crash()
        assert both.is_dropped()
        both.connect()
        assert "cannot be saved just now" in both.move(1, "b6-a5")["reason"]
        assert [both.http.get(path).status_code for path in ("/healthz", "/", both.path)] == [503] * 3

        postgres.start()
        assert both.until("frame")["step"] == 1
        assert both.move(1, "b6-a5")["type"] == "done"
        eventually(lambda: both.http.get("/healthz").status_code == 200)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE steps SET step = '0 secret' WHERE number = 2 AND table_id = '{}'",
        "DELETE FROM steps WHERE number = 1 AND table_id = '{}'",
        "DELETE FROM seats WHERE table_id = '{}'",
        "UPDATE tables SET settings = 'not JSON' WHERE id = '{}'",
        "UPDATE tables SET game = 'croquet' WHERE id = '{}'",
    ],
)
def test_a_damaged_game_says_so_can_be_deleted_and_stops_no_other(client, tmp_path, damage):
    with Server(tmp_path, logs=True) as server:
        both = client(server).lay("czech-draughts", "here", "here")
        both.move(0, "c3-d4")
        both.move(1, "b6-a5")
        damaged = both.path
        both.lay("czech-draughts", "here", "here")
        server.kill()
        execute(server.db, damage.format(damaged.removeprefix("/t/")))
        server.start()

        assert both.come_back().move(0, "c3-d4")["type"] == "done"
        assert both.path in both.http.get("/").text
        page = html.unescape(both.http.get(damaged).text)
        assert ("is damaged" in page, f"{damaged}/delete" in page, "secret" in page) == (True, True, False)
        with pytest.raises(ConnectionClosed, match="4403"):
            both.sit(damaged)
        assert both.http.post(f"{damaged}/delete").status_code == 303
        assert both.http.get(damaged).status_code == 404
    assert "is damaged" in server.log.read_text()
