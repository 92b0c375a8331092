"""The evenings of a released database, which knew neither people nor evenings, are found again.

`format-1-evenings` was played on a released server, and `shown.json` is what that server then showed.
The devices mum and tablet are one family. The tv and the sharer have none, and all others their own.

| Tables | Hold |
|---|---|
| long 1 to 5 | A tally, a spectator, a latecomer at the fourth game; the last is locked and has a pass |
| other face, same face | Žofie as žofie, and under a new face; Matěj, a small child, wears her old one |
| nameless, namesakes | Two games each, with the seats swapped: without names, and of two called Jan |
| kept seat, shared seat, stand-in | Babička has not come; a seat on two devices; a bot that stands in |
| removed 1 and 2, removed winner | The lout is removed during a second game, and after winning another |
| off the list | The quitter has deleted this running game from their list |
| imported, real dice, clock | A file's players, one of them called Děda; a typed throw; a paused clock |
| gap 1 and 3 | The neighbour's own Žofie. The game in between was deleted |
| fork 1, 3, 4 and 1b | The same, and then the evening went on from both the first and the third |

Of deleted tables, the lobby remembers house rules, a bot Robík, Strýc Ota and an unused row for Sestřenka;
and the visitor's phone remembers the name Návštěva.
"""

import re
import subprocess
import sys
from contextlib import closing

import pytest
from sqlalchemy import MetaData, delete, insert, select

from stolek.people.device import token_hash
from stolek.storage.engine import migrate, new_engine, url_of
from stolek.table.errors import Damaged
from tests.released.shown import device_at, fresh_copy, observe, shown_in, token_of
from tests.server import Server, command
from tests.services import dump, execute
from tests.storage.home import home_at

FIXTURE = "format-1-evenings"
SHOWN = shown_in(FIXTURE)
IDS = {label: table["id"] for label, table in SHOWN["tables"].items()}
STEPS = "SELECT * FROM steps ORDER BY table_id, number"


def copy_as_released(file, db):
    with new_engine(url_of(str(file))).begin() as source, new_engine(url_of(db)).connect() as target:
        migrate(target, "0001")
        layout = MetaData()
        layout.reflect(target)
        for table in layout.sorted_tables:
            if table.name != "alembic_version":
                target.execute(delete(table))
                target.execute(insert(table), list(map(dict, source.execute(select(table)).mappings())))
        target.commit()


@pytest.fixture
def released(db, tmp_path):
    """A database of each kind, as the released version left it."""
    file = fresh_copy(FIXTURE, tmp_path / "stolek.sqlite")
    if db.startswith("postgresql"):
        copy_as_released(file, db)
    assert execute(db, "SELECT * FROM alembic_version") == [("0001",)]
    return db


def expected():
    """What the released version showed, but for what it had wrong and what evenings have changed."""
    shown = shown_in(FIXTURE)
    tables, devices = shown["tables"], shown["devices"]
    # One person has one name, and one line of wins.
    tables["other face"]["seats"][0]["name"] = "Žofie"
    for name in ("mum", "tablet"):
        devices[name]["wins"][-2:] = [["Žofie", 4]]
    # A finished game waits for nobody, and a file's players are on no device.
    del tables["removed winner"]["seats"][1]["free"]
    devices["mum"]["seats"]["imported"] = []
    # The code and the lock are the evening's, and whoever is let in can open all of it.
    evenings = {
        "long 5": ["long 1", "long 2", "long 3", "long 4"],
        "fork 1b": ["fork 1"],
        "fork 4": ["fork 3"],
    }
    evenings |= {"gap 3": ["gap 1"], "nameless 2": ["nameless 1"], "namesakes 2": ["namesakes 1"]}
    for last, earlier in evenings.items():
        for label in earlier:
            tables[label] |= {key: tables[last][key] for key in ("code", "locked")}
    devices["latecomer"]["seats"] |= {"long 1": [], "long 2": [], "long 3": []}
    # A guest who had shut themselves out of their seat is let in again.
    devices["quitter"]["seats"] = {"off the list": [1]}
    # One who was removed keeps their earlier game, but can only look at it.
    tables["removed 1"]["locked"] = True
    devices["lout"]["seats"] = {"removed 1": []}
    # Each branch of a fork counts its own games.
    for seat, wins in zip(tables["fork 4"]["seats"], (2, 0), strict=True):
        seat["wins"] = wins
    for seat in tables["fork 3"]["seats"]:
        del seat["wins"]
    return {"tables": tables, "devices": devices}


def check_shown(server):
    found = observe(server, SHOWN["devices"], {table: label for label, table in IDS.items()})
    code, found["tables"]["removed 1"]["code"] = found["tables"]["removed 1"]["code"], None
    assert code not in [table["code"] for table in SHOWN["tables"].values()]
    assert found["tables"] == expected()["tables"]
    assert found["devices"] == expected()["devices"]


def test_every_device_finds_its_tables_seats_and_wins(released, tmp_path):
    steps = execute(released, STEPS)
    with Server(tmp_path, db=released) as server:
        check_shown(server)
    assert execute(released, STEPS) == steps


def test_so_it_does_after_a_restore(db, tmp_path):
    file = fresh_copy(FIXTURE, tmp_path / "backup")
    assert f"Games: {len(IDS)}." in command("restore", file, "--db", db).stdout
    with Server(tmp_path, db=db) as server:
        check_shown(server)
    assert execute(db, STEPS) == execute(str(file), STEPS)


def test_codes_passes_and_links_work_and_games_go_on(released, tmp_path, client):
    def code(label):
        return f"/j/{SHOWN['tables'][label]['code']}"

    with Server(tmp_path, db=released) as server:
        phone, granny, laptop = client(server), client(server), client(server)
        assert "locked" in phone.http.post(code("long 5"), data={"watch": ""}).text
        phone.sit(phone.http.post(f"/j/{SHOWN['pass']}").headers["location"])
        assert phone.path == f"/t/{IDS['long 5']}"
        assert phone.move(1, "resign")["type"] == "done"
        assert [seat["wins"] for seat in phone.sees(lambda frame: frame.get("over"))["seats"]] == [4, 1]

        granny.sit(granny.http.post(code("kept seat"), data={"name": "babička"}).headers["location"])
        assert [seat["name"] for seat in granny.frame["seats"] if seat.get("mine")] == ["Babička"]

        with closing(device_at(server, "sharer")) as sharer:
            assert sharer.sit(f"/t/{IDS['shared seat']}").move(1, "b6-a5")["type"] == "done"
        with closing(device_at(server, "mum")) as mum:
            mum.sit(f"/t/{IDS['real dice']}").sees(lambda frame: frame.get("keypad"))
            assert mum.request(type="faces", faces=[2, 2])["type"] == "done"
        with closing(device_at(server, "visitor")) as visitor:
            assert "Návštěva" in visitor.http.get(code("removed 2")).text
        with closing(device_at(server, "lout")) as lout:
            assert not lout.sit(f"/t/{IDS['removed 1']}").frame.get("can_go_on")

        assert laptop.http.post(f"/family/{SHOWN['link']}").status_code == 303
        assert IDS["clock"] in laptop.http.get("/").text
        lobby = laptop.http.get("/g/ten-thousand").text
        assert re.findall(r'name="name-\d" value="([^"]+)"', lobby) == ["Žofie", "Strýc Ota", "Robík"]
        assert re.search(r'name="option-opening"[^>]*value="350"', lobby)
        assert re.search(r'name="no-undo"[^>]*checked', lobby)


def people_of(home, device):
    found = home.people_of_family(home.family(token_hash(token_of(device))))
    return sorted((person.name, person.face, person.child) for person in found)


def test_people_are_found(released):
    with home_at(released) as home:
        adults = [("", "bear"), ("", "fox"), ("Babička", "grandma"), ("Děda", "grandpa"), ("Jan", "lion")]
        adults += [("Jan", "mouse"), ("Kvído", "frog"), ("Lumír", "dog"), ("Pozdní Petr", "frog")]
        adults += [
            ("Sestřenka", "rabbit"),
            ("Strýc Ota", "lion"),
            ("Teta Věra", "panda"),
            ("Žofie", "unicorn"),
        ]
        everyone = sorted([("Matěj", "cat", True), *((*each, False) for each in adults)])
        assert people_of(home, "tablet") == everyone
        assert people_of(home, "neighbour") == [("Soused", "bear", False), ("Žofie", "cat", False)]
        assert people_of(home, "visitor") == [("Návštěva", "lion", False)]
        assert people_of(home, "grandpa") == []


def test_a_large_database_is_converted_in_parts_with_nothing_left_out(tmp_path):
    file, copies = str(fresh_copy(FIXTURE, tmp_path / "old")), 60
    own = {"id", "key", "family", "device", "host", "holder", "partner"}
    own |= {"table_id", "evening", "rematch", "code"}
    numbers = f"WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < {copies - 1})"
    for table in ("families", "devices", "tables", "seats", "guests", "passes"):
        names = [row.name for row in execute(file, f"PRAGMA table_info({table})")]
        columns = ", ".join(f'"{name}" || n' if name in own else f'"{name}"' for name in names)
        execute(file, f"{numbers} INSERT INTO {table} SELECT {columns} FROM {table}, copy")
    counts = []
    for db in (str(fresh_copy(FIXTURE, tmp_path / "one")), file):
        with home_at(db):
            counts.append({name: len(rows) for name, rows in dump(db).items() if name != "steps"})
            assert execute(db, "PRAGMA foreign_key_check") == []
    assert counts[1] == {name: count * copies for name, count in counts[0].items()}


DAMAGE = {
    "settings": "UPDATE tables SET settings = '[]', ranks = '[1, 99999999999]' WHERE id = '{}'",
    "options": "UPDATE tables SET options = '7', ranks = '[[], null]' WHERE id = '{}'",
    "face": "UPDATE seats SET face = 'blob' WHERE table_id = '{}'",
    "colour": "UPDATE seats SET colour = 99 WHERE table_id = '{}'",
    "step": "UPDATE steps SET number = number + 50 WHERE table_id = '{}'",
}
#: PostgreSQL would not have stored these.
WORSE_DAMAGE = {
    "no JSON": "UPDATE tables SET settings = '{{', ranks = x'ff', created_at = 'then' WHERE id = '{}'",
    "no UTF-8": "UPDATE seats SET face = CAST(x'ff' AS TEXT), colour = 'red' WHERE table_id = '{}'",
}


def check_that_only_one_table_suffers(db, damage):
    """It is the last at which Žofie and Matěj sat."""
    execute(db, damage.format(IDS["clock"]))
    with home_at(db) as home:
        with pytest.raises(Damaged):
            home.load(IDS["clock"])
        for label in IDS.keys() - {"clock"}:
            assert len(home.load(IDS[label]).steps) == SHOWN["tables"][label]["step"]
        assert {("Matěj", "cat", True), ("Žofie", "unicorn", False)} < set(people_of(home, "mum"))
        assert ("Žofie", 4) in home.standings(token_hash(token_of("mum")))


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_table_spoils_no_other(released, damage):
    check_that_only_one_table_suffers(released, DAMAGE[damage])


@pytest.mark.parametrize("damage", WORSE_DAMAGE)
def test_nor_does_one_that_only_sqlite_can_hold(tmp_path, damage):
    check_that_only_one_table_suffers(str(fresh_copy(FIXTURE, tmp_path / "old")), WORSE_DAMAGE[damage])


@pytest.mark.parametrize(
    "memory",
    [
        "[]",
        '{"people": 7, "house_rules": 7, "guest": {"name": [], "face": {}}}',
        r'{"people": {"sitter-0": "here", "face-0": [], "name-0": "Ž\u0000ofie", "sitter-1": {}}}',
    ],
)
def test_missing_seats_and_an_odd_memory_spoil_nothing_else(released, memory):
    escaped = memory.replace(":", r"\:")
    execute(
        released,
        f"UPDATE families SET memory = '{escaped}'",
        f"DELETE FROM seats WHERE table_id = '{IDS['long 5']}'",
        f"DELETE FROM seats WHERE table_id = '{IDS['long 2']}' AND number = 0",
    )
    with home_at(released) as home:
        for label in IDS.keys() - {"long 2", "long 5"}:
            assert len(home.load(IDS[label]).company.setup.seats) == len(SHOWN["tables"][label]["seats"])
        assert [name for name, *_looks in people_of(home, "mum") if "ofie" in name] == ["Žofie"]


KILLED = """
import os, sys
from sqlalchemy import Engine, event
from stolek.hosts.server.database import ServerDatabase

@event.listens_for(Engine, "after_cursor_execute")
def die(db, _cursor, statement, *_more):
    if sys.argv[2] in statement:
        os._exit(9)
    if db.dialect.name == "sqlite":
        # As in a large database, changes reach the disk before they are committed.
        db.connection.execute("PRAGMA cache_size=1")

ServerDatabase(sys.argv[1])
"""


@pytest.mark.parametrize("after", ["INSERT INTO seats", "UPDATE alembic_version"])
def test_a_kill_during_the_migration_leaves_the_old_database_whole(released, after):
    def contents():
        with new_engine(url_of(released)).begin() as connection:
            layout = MetaData()
            layout.reflect(connection)
            return {
                name: sorted(map(repr, connection.execute(select(table))))
                for name, table in layout.tables.items()
            }

    before = contents()
    assert subprocess.run([sys.executable, "-c", KILLED, released, after], timeout=120).returncode == 9
    assert contents() == before
    with home_at(released) as home:
        assert ("Žofie", 4) in home.standings(token_hash(token_of("mum")))
