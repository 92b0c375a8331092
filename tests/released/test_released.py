"""What a released version stored must open whole. The files here are never changed."""

import json
import shutil

import pytest

import stolek
from stolek.core.record import FORMAT
from tests.released.keep import TOKEN, outcome, revisions
from tests.released.shown import HERE, fresh_copy, observe, shown_in
from tests.server import Server, command

FORMATS = range(1, FORMAT + 1)
#: Every migration but the first, whose databases are those of format 1.
REVISIONS = revisions()[1:]


def records(number):
    return list(map(json.loads, (HERE / f"format-{number}/records.jsonl").read_bytes().splitlines()))


@pytest.mark.parametrize("number", FORMATS)
def test_records_of_every_game_replay_to_the_same_end(number):
    assert len({record["game"] for record in records(number)}) >= 25
    for record in records(number):
        assert outcome(stolek.replay(record)._now) == record["outcome"], record["game"]


@pytest.mark.parametrize("number", FORMATS)
def test_a_family_finds_its_games_and_names(number, client, db, tmp_path):
    """SQLite opens the file itself, and PostgreSQL takes it as a backup."""
    file = shutil.copy(HERE / f"format-{number}/stolek.sqlite", tmp_path / "stolek.sqlite")
    if db.startswith("postgresql"):
        assert command("restore", file, "--db", db).returncode == 0
    with Server(tmp_path, db=db) as server:
        family = client(server)
        family.http.cookies.set("stolek", TOKEN, "127.0.0.1")
        for record in records(number):
            frame, expected = family.sit(f"/t/{record['table']}").frame, record["outcome"]
            assert (frame["step"], frame["seats"][0]["name"]) == (expected["steps"], "Žofie")
            assert frame["seats"][0]["mine"]
            assert frame["seats"][0].get("rank") == (expected["ranks"] or [None])[0]
            family.socket.close()
        assert records(number)[-2]["table"] in family.http.get("/").text + family.http.get("/family").text
        assert 'value="Žofie"' in family.http.get("/g/goose").text


@pytest.mark.parametrize("revision", REVISIONS)
def test_people_evenings_and_results_are_shown_as_they_were(revision, db, tmp_path):
    fixture = f"database-{revision}"
    file, shown = fresh_copy(fixture, tmp_path / "stolek.sqlite"), shown_in(fixture)
    if db.startswith("postgresql"):
        assert command("restore", file, "--db", db).returncode == 0
    with Server(tmp_path, db=db) as server:
        labels = {table["id"]: label for label, table in shown["tables"].items()}
        assert observe(server, shown["devices"], labels) | {"date": shown["date"]} == shown
