"""A name that is deleted is gone, and only its owner can read a database."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from time import monotonic

import pytest
from msgspec.structs import replace

from stolek.hosts.server import database
from stolek.people.family import Memory, Sitter
from stolek.people.person import Person
from stolek.storage import people, traces
from stolek.storage.backup import back_up, restore
from stolek.storage.engine import file_url, url_of
from stolek.table.errors import StoreError
from tests.released.shown import HERE
from tests.server import eventually
from tests.services import dump
from tests.storage.home import RESIGNED, home_at

NAME = "Bohuslava"
RELEASED = HERE / "format-1-evenings/stolek.sqlite"
with_modes = pytest.mark.skipif(os.name != "posix", reason="Only POSIX has these permissions.")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "stolek.sqlite"


def files_with(name, folder):
    return sorted(path.name for path in folder.iterdir() if name.encode() in path.read_bytes())


def modes(file):
    return [Path(f"{file}{ending}").stat().st_mode & 0o777 for ending in ("", "-wal", "-shm")]


def delete(home, setup, person):
    home.forget_person(home.family(), person.id)


def rename(home, setup, person):
    home.change_person(home.family(), replace(person, name="Slávka"))


def rename_in_the_lobby(home, setup, person):
    home.lay(RESIGNED, replace(person, name="Slávka"), "Robík")


def rename_for_the_next_game(home, setup, person):
    home.lay(RESIGNED, replace(person, name="Slávka"), "Robík", after=setup)


def merge(home, setup, person):
    other = home.lay(RESIGNED).seats[0].person
    home.merge_people(home.family(), person.id, other.id)


def join_a_family_that_spells_it_otherwise(home, setup, person):
    home.lay(RESIGNED, home.person(NAME.upper()), "Robík", host="dad")
    home.link("mum", "dad")


@pytest.mark.parametrize(
    "remove",
    [
        delete,
        rename,
        rename_in_the_lobby,
        rename_for_the_next_game,
        merge,
        join_a_family_that_spells_it_otherwise,
    ],
)
def test_a_name_that_is_removed_is_in_no_row_no_file_and_no_later_backup(home, db, tmp_path, remove):
    person = home.person(NAME)
    setup = home.lay(RESIGNED, person, NAME)
    home.remember(
        home.family(), Memory((Sitter("here", "fox", person.id), Sitter("easy", "bear", name=NAME)))
    )
    back_up(url_of(db), tmp_path / "earlier")
    remove(home, setup, person)
    back_up(url_of(db), tmp_path / "later")
    assert NAME not in repr(dump(db))
    assert files_with(NAME, tmp_path) == ["earlier"]


def test_another_familys_person_and_bot_keep_the_name(home):
    theirs = home.lay(RESIGNED, home.person(NAME), NAME, host="neighbour")
    home.forget_person(home.family(), home.lay(RESIGNED, home.person(NAME), NAME).seats[0].person.id)
    assert home.company(theirs.id).setup == theirs


def with_strays(home, file):
    """People, one of whose names SQLite has left twice in the file as their rows grew and moved."""
    chance, family = Random(1), home.family()
    crowd = [Person(f"{number:016}", f"<{number}>", "fox") for number in range(900)]

    def write(tx):
        people.save(tx, family, crowd)
        for person in chance.choices(crowd, k=3000):
            face = "fox".ljust(chance.randrange(3, 200))
            tx.db.exec_driver_sql("UPDATE people SET face = ? WHERE id = ?", (face, person.id))
        tx.db.exec_driver_sql("UPDATE people SET face = 'fox'")

    home.run(home.database.transact(write))
    home.run(home.database.erase_traces())
    stored = file.read_bytes()
    strays = [person for person in crowd if stored.count(person.name.encode()) > 1]
    if not strays:
        pytest.skip("This version of SQLite has left no copy of a row that moved.")
    return strays[0]


def test_a_name_is_erased_from_pages_that_its_row_has_left(file):
    with home_at(file) as home:
        person = with_strays(home, file)
        home.forget_person(home.family(), person.id)
        assert files_with(person.name, file.parent) == []
        assert len(home.names()) == 899


def test_what_would_hold_games_up_is_erased_at_the_next_start(file, monkeypatch):
    monkeypatch.setattr(traces, "MOST_ROWS", 100)
    with home_at(file) as home:
        person = with_strays(home, file)
        home.forget_person(home.family(), person.id)
    assert files_with(person.name, file.parent) == [file.name]
    with home_at(file):
        assert files_with(person.name, file.parent) == []


def test_a_backup_under_way_holds_nothing_up_and_the_name_goes_after_it(file, monkeypatch):
    monkeypatch.setattr(database, "EMPTYING_SECONDS", 0)
    with home_at(file) as home, closing(sqlite3.connect(file, isolation_level=None)) as backup:
        person = home.lay(RESIGNED, home.person(NAME), "Robík").seats[0].person
        backup.execute("BEGIN")
        assert backup.execute("SELECT name FROM people").fetchall() == [(NAME,)]
        began = monotonic()
        home.forget_person(home.family(), person.id)
        assert home.names() == []
        # SQLite would wait five seconds for the reader.
        assert monotonic() - began < 4
        assert Path(f"{file}-wal").stat().st_size
        backup.execute("COMMIT")
        eventually(lambda: home.current_devices([]) or not Path(f"{file}-wal").stat().st_size)
        assert files_with(NAME, file.parent) == []


def test_names_that_the_released_version_left_in_free_space_are_erased(file):
    shutil.copy(RELEASED, file)
    with closing(sqlite3.connect(file, isolation_level=None)) as old:
        old.execute("PRAGMA secure_delete=OFF")
        old.execute("INSERT INTO families VALUES ('gone', 'gone', ?)", [NAME * 100_000])
        old.execute("DELETE FROM families WHERE id = 'gone'")
    assert files_with(NAME, file.parent) == [file.name]
    with home_at(file):
        assert files_with(NAME, file.parent) == []


@pytest.mark.parametrize("name", ["Děda", "Matěj", "Babička", "Ota"])
def test_a_name_can_be_deleted_from_a_migrated_database(db, tmp_path, name):
    restore(url_of(db), Path(shutil.copy(RELEASED, tmp_path / "earlier")))
    with home_at(db) as home:
        (row,) = [row for row in dump(db)["people"] if name in row[2]]
        home.forget_person(row[1], row[0])
        back_up(url_of(db), tmp_path / "later")
        assert name not in repr(dump(db))
        assert files_with(name, tmp_path) == ["earlier"]


def test_a_restore_leaves_the_names_that_it_replaces_only_in_the_copy_that_it_keeps(file, tmp_path):
    with home_at(file) as home:
        back_up(file_url(file), tmp_path / "earlier")
        home.lay(RESIGNED, home.person(NAME), "Robík")
        _games, kept = restore(file_url(file), tmp_path / "earlier")
        assert files_with(NAME, tmp_path) == [kept.name]


@with_modes
def test_a_new_database_and_its_backup_are_private(file, tmp_path):
    with home_at(file):
        assert modes(file) == [0o600] * 3
        back_up(file_url(file), tmp_path / "backup")
    assert (tmp_path / "backup").stat().st_mode & 0o777 == 0o600


@with_modes
@pytest.mark.parametrize("by_restore", [False, True])
def test_an_older_database_is_made_private(file, tmp_path, by_restore):
    shutil.copy(RELEASED, file)
    file.chmod(0o644)
    with closing(sqlite3.connect(file)) as reader:
        reader.execute("SELECT * FROM generation").fetchall()
        assert modes(file) == [0o644] * 3
        if by_restore:
            _games, kept = restore(file_url(file), Path(shutil.copy(RELEASED, tmp_path / "backup")))
            assert kept.stat().st_mode & 0o777 == 0o600
        else:
            database.ServerDatabase(str(file)).close()
        assert modes(file) == [0o600] * 3


@with_modes
def test_a_database_that_a_restore_makes_is_private(file, tmp_path):
    restore(file_url(file), Path(shutil.copy(RELEASED, tmp_path / "backup")))
    assert file.stat().st_mode & 0o777 == 0o600


@with_modes
def test_a_file_that_is_no_database_keeps_its_permissions(file):
    file.write_text("Dear Grandma, " * 100)
    file.chmod(0o644)
    with pytest.raises(StoreError), home_at(file):
        pass
    assert file.stat().st_mode & 0o777 == 0o644
