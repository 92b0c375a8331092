import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from stolek.hosts.browser.database import BLOCK_BYTES, FULL, REFUSED, SavedDatabase
from stolek.storage import families
from stolek.storage.engine import Newer
from stolek.storage.store import Store
from stolek.table.errors import StoreError
from tests.hosts.browser.device import App, Disk
from tests.released.keep import TOKEN
from tests.released.shown import HERE


def disk_with(content):
    disk = Disk()
    disk.blocks = {at: content[at : at + BLOCK_BYTES] for at in range(0, len(content), BLOCK_BYTES)}
    return disk


def families_in(content):
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(content)
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return db.execute("SELECT count(*) FROM families").fetchone()[0]


def test_what_is_answered_is_on_the_disk_and_only_what_changed_is_written(app):
    tables = [app.lay(f"Hráč {number}") for number in range(30)]
    assert app.disk.content == app.database.content()
    app.disk.writes.clear()
    app.ask("/")
    assert app.disk.writes == []
    app.runner.run(app.database.transact(families.found))
    # The header, the row, and its two indexes.
    assert len(app.disk.writes[0].blocks) <= 4 < len(app.disk.blocks) / 3
    assert {app.restart().ask(table).status_code for table in tables} == {200}


@pytest.mark.parametrize(("fault", "reason"), [("full", FULL), ("refused", REFUSED)])
def test_a_write_that_fails_changes_nothing_and_the_probe_knows(app, fault, reason):
    app.lay("Žofie")
    app.disk.faults = [fault] * 2
    for work in (app.database.transact(families.found), Store(app.database).probe()):
        with pytest.raises(StoreError) as refusal:
            app.runner.run(work)
        assert refusal.value.reason == reason
    app.runner.run(app.database.transact(families.found))
    assert families_in(app.disk.content) == 2


def test_nobody_reads_what_is_not_yet_stored_and_a_write_outlasts_whoever_asked(app):
    async def race():
        app.disk.faults = ["full"]
        failing, leaving = (asyncio.ensure_future(app.database.transact(families.found)) for _each in "ab")
        await asyncio.sleep(0)
        leaving.cancel()
        count = "SELECT count(*) FROM families"
        seen = await app.database.transact(lambda tx: tx.db.exec_driver_sql(count).scalar())
        return seen, type(failing.exception())

    assert app.runner.run(race()) == (1, StoreError)
    assert families_in(app.disk.content) == 1


def test_storage_that_was_emptied_gets_the_whole_file_even_after_a_failure(app):
    table = app.lay("Žofie")
    app.disk.blocks, app.disk.faults = {}, ["emptied", "full"]
    with pytest.raises(StoreError):
        app.runner.run(app.database.transact(families.found))
    app.lay("Děda")
    assert app.restart().ask(table).status_code == 200


def test_a_deleted_name_leaves_the_disk(app):
    for name in ("Bonaventura", "Žofie"):
        app.lay(name)
    person = re.search(r"Bonaventura</bdi>.*?(/people/[\w-]+)", app.ask("/family").text, re.DOTALL)[1]
    app.ask(person, "POST", data={"delete": ""})
    assert (b"Bonaventura" in app.disk.content, app.restart().people) == (False, {"Žofie"})


def test_an_older_database_is_migrated_and_stored_whole_with_the_first_change():
    with closing(
        sqlite3.connect(f"{(HERE / 'format-1/stolek.sqlite').as_uri()}?immutable=1", uri=True)
    ) as db:
        content = bytearray(db.serialize())
    content[18:20] = b"\1\1"  # It has no write-ahead log here.
    with App(disk_with(bytes(content)), TOKEN) as app:
        app.lay("Děda")
        assert app.disk.content == app.database.content()
        assert {"Žofie", "Děda"} <= app.restart().people


def test_a_newer_database_is_left_alone(app):
    app.runner.run(
        app.database.transact(
            lambda tx: tx.db.exec_driver_sql("UPDATE alembic_version SET version_num='9999'")
        )
    )
    with pytest.raises(Newer):
        SavedDatabase(app.disk, app.disk.content)


@pytest.mark.parametrize(
    "spoil", [lambda content: content[: 2 * BLOCK_BYTES], lambda content: b"x" + content]
)
def test_a_damaged_database_is_kept_when_a_new_one_takes_its_place(app, spoil):
    app.lay("Žofie")
    damaged = spoil(app.disk.content)
    with App(disk_with(damaged)) as later:
        assert later.database.was_damaged
        later.lay("Děda")
        assert (list(later.disk.kept.values()), later.restart().people) == ([damaged], {"Děda"})
        assert "is damaged" in later.ask(f"/backup/earlier/{min(later.disk.kept)}", "POST").text
