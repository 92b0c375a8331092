"""What one family asks costs no more when there are many others."""

import pytest

from stolek.people.evening import Pass
from stolek.storage.devices import Browser
from stolek.storage.schema import metadata
from tests.storage.home import RESIGNED, home_at

OTHERS = 500
#: The columns that tell one family's rows from another's.
OWN = {"id", "family", "key", "token", "evening", "device", "person", "table_id", "code"}

ASKED = {
    "games": lambda home, setup: home.listed(),
    "wins": lambda home, setup: home.standings(),
    "resting": lambda home, setup: home.resting_evening(home.family()),
    "recalled": lambda home, setup: home.people_of_device(home.device("grandpa").id),
    "code": lambda home, setup: home.find(setup.evening.code),
    "wrong code": lambda home, setup: home.find("BBBBBBBB"),
    "door": lambda home, setup: home.organiser_if_open(setup.id, home.family("grandpa")),
    "load": lambda home, setup: home.load(setup.id),
    "lay": lambda home, setup: home.lay(RESIGNED, after=setup),
    "delete": lambda home, setup: home.delete(setup.id),
    "join and remove": lambda home, setup: (home.link("grandpa"), home.remove_devices(Browser("mum"), None)),
}


def add_others(tx):
    """Copies of every row."""
    numbers = f"WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < {OTHERS})"
    for table in metadata.sorted_tables:
        if table.name != "generation":
            names = table.columns.keys()
            values = ", ".join(f"{name} || n" if name in OWN else name for name in names)
            copies = f"SELECT {values} FROM {table}, copy"
            tx.db.exec_driver_sql(f"{numbers} INSERT INTO {table} ({', '.join(names)}) {copies}")


def cost(file, ask, is_crowded):
    """In instructions of SQLite's machine."""
    with home_at(file) as home:
        first = home.lay(RESIGNED)
        home.hide(first.id, home.device("grandpa").id)
        setup, counted = home.lay(RESIGNED, after=first), []
        new = Pass("CCCCCCCC", setup.seats[0].person.id, False, home.device("mum").id, 2.0**40)
        setup = home.change(setup, evening=setup.evening.with_pass(new))
        if is_crowded:
            home.run(home.database.transact(add_others))
        driver = home.run(home.database.transact(lambda tx: tx.db.connection.driver_connection))
        driver.set_progress_handler(lambda: counted.append(1), 1)
        ask(home, setup)
        return len(counted)


@pytest.mark.parametrize("asked", ASKED)
def test_no_query_reads_other_families_rows(tmp_path, asked):
    alone, crowded = (cost(tmp_path / str(each), ASKED[asked], each) for each in (False, True))
    assert 0 < crowded < alone + OTHERS
