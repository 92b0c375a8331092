import re
import sqlite3
from contextlib import closing

import pytest

from stolek.hosts.browser.backups import MAX_MEGABYTES
from stolek.storage.backup import back_up, restore
from stolek.storage.engine import file_url
from tests.hosts.browser.device import ROOT, App
from tests.pages import problem_in
from tests.released.shown import HERE


def read(app, content, name="záloha.sqlite"):
    return followed(app, app.ask("/backup", "POST", files={"file": (name, content)}))


def followed(app, answer):
    return app.ask(answer.headers["location"].removeprefix(ROOT)) if answer.is_redirect else answer


def confirm(app, offer, **changes):
    form = {name: re.search(rf'name="{name}" value="(.*?)"', offer.text)[1] for name in ("ticket", "family")}
    return app.ask("/backup/restore", "POST", data=form | changes)


@pytest.fixture
def backup():
    with App(token="o" * 43) as other:
        other.lay("Žofie")
        return other.ask("/backup/save").content


def test_the_commands_and_the_app_read_each_others_backups(app, backup, tmp_path):
    (file := tmp_path / "from the app").write_bytes(backup)
    assert restore(file_url(tmp_path / "server.sqlite"), file) == (1, None)
    # It replaces only a backup.
    assert back_up(file_url(tmp_path / "server.sqlite"), file) == 1
    assert confirm(app, read(app, file.read_bytes())).status_code == 303
    assert app.restart().people == {"Žofie"}


@pytest.mark.parametrize("fixture", ["format-1", "format-1-evenings", "database-0002"])
def test_every_released_database_opens(app, fixture):
    assert confirm(app, read(app, (HERE / fixture / "stolek.sqlite").read_bytes())).status_code == 303
    assert app.people
    for table in set(re.findall(r'/page(/t/[\w-]+)"', app.ask("/").text)):
        assert app.ask(table).status_code == 200


def test_nothing_changes_before_the_yes_and_what_is_replaced_can_come_back(app, backup):
    table = app.lay("Děda")
    app.ask(table)
    offer = read(app, backup)
    assert ("press and hold" in offer.text, app.people) == (True, {"Děda"})
    confirm(app, offer)
    assert (app.ask(table).status_code, app.people) == (404, {"Žofie"})
    assert "Choose the backup again" in confirm(app, offer).text
    confirm(app, read(app, backup))
    first, _second = app.disk.kept
    confirm(app.restart(), followed(app, app.ask(f"/backup/earlier/{first}", "POST")))
    assert (app.ask(table).status_code, app.people) == (200, {"Děda"})
    app.ask(f"/backup/earlier/{first}", "POST", data={"delete": ""})
    assert not any("Děda".encode() in kept for kept in app.disk.kept.values())


def test_one_of_a_servers_families_is_chosen(app):
    disk = app.disk
    with App(disk, "a" * 43) as first:
        first.lay("Novák")
    with App(disk, "b" * 43) as second:
        second.lay("Svoboda")
        content = second.ask("/backup/save").content
    with App(token="a" * 43) as chooser:
        offer = read(chooser, content)
        assert "Choose which family" in confirm(chooser, offer, family="another").text
        theirs = [block for block in offer.text.split('name="family" value="')[1:] if "Svoboda" in block]
        confirm(chooser, offer, family=theirs[0].partition('"')[0])
        assert chooser.people == {"Svoboda"}


def test_on_a_full_device_the_old_games_stay(app, backup):
    app.lay("Děda")
    offer, app.disk.faults = read(app, backup), ["full"]
    assert "storage is full" in confirm(app, offer).text
    assert app.people == app.restart().people == {"Děda"}


def altered(content, sql):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.deserialize(content)
        db.executescript(sql)
        return db.serialize()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda _backup: b"", "is not a backup"),
        (lambda _backup: b"1. e4 e5 *", "is not a backup"),
        (lambda backup: backup[:20000], "is not a backup"),
        (lambda backup: altered(backup, "DROP TABLE steps"), "is not a backup"),
        (lambda backup: altered(backup, "DROP TABLE alembic_version"), "is not a backup"),
        (lambda backup: altered(backup, "ALTER TABLE people DROP name"), "is not a backup"),
        (lambda backup: altered(backup, "UPDATE alembic_version SET version_num = '9999'"), "from a newer"),
        (
            lambda backup: altered(backup, "PRAGMA foreign_keys=ON; DELETE FROM tables"),
            "no games in this backup",
        ),
        (lambda _backup: bytes(MAX_MEGABYTES * 2**20), f"at most {MAX_MEGABYTES} MB"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(app, backup, spoil, words):
    app.lay("Děda")
    answer = read(app, spoil(backup), "<b>moje.sqlite")
    assert (answer.status_code, words in problem_in(answer), "<b>moje" in answer.text) == (400, True, False)
    assert app.people == {"Děda"}
