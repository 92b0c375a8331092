"""What one family asks costs no more when there are many others, and holds up no move when it is large."""

import pytest
from msgspec.structs import replace

from stolek.people.evening import Pass
from stolek.storage import people, tables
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


def counting(home):
    """Gains an item for each instruction of SQLite's machine on the connection that writes."""
    driver, counted = home.run(home.database.transact(lambda tx: tx.db.connection.driver_connection)), []
    driver.set_progress_handler(lambda: counted.append(1), 1)
    return counted


def cost(ask, is_crowded):
    """In memory, where one connection does everything."""
    with home_at("sqlite://") as home:
        first = home.lay(RESIGNED)
        home.hide(first.id, home.device("grandpa").id)
        setup = home.lay(RESIGNED, after=first)
        new = Pass("CCCCCCCC", setup.seats[0].person.id, False, home.device("mum").id, 2.0**40)
        setup = home.change(setup, evening=setup.evening.with_pass(new))
        if is_crowded:
            home.run(home.database.transact(add_others))
        counted = counting(home)
        ask(home, setup)
        return len(counted)


@pytest.mark.parametrize("asked", ASKED)
def test_no_query_reads_other_families_rows(asked):
    alone, crowded = (cost(ASKED[asked], each) for each in (False, True))
    assert 0 < crowded < alone + OTHERS


OF_A_LARGE_FAMILY = {
    "games": lambda home, regular, other: home.listed(),
    "wins": lambda home, regular, other: home.standings(),
    "beaten": lambda home, regular, other: home.beaten(regular.id),
    "opponents": lambda home, regular, other: home.last_opponents("czech-draughts", [regular.id]),
    "resting": lambda home, regular, other: home.resting_evening(home.family()),
    "recalled": lambda home, regular, other: home.people_of_device(home.device("mum").id),
    "lay": lambda home, regular, other: home.lay(RESIGNED, regular, other),
    "rename": lambda home, regular, other: home.change_person(home.family(), replace(regular, name="Alena")),
    "forget": lambda home, regular, other: home.forget_person(home.family(), regular.id),
    "merge": lambda home, regular, other: home.merge_people(home.family(), regular.id, other.id),
    "take in": lambda home, regular, other: home.link("newcomer"),
}


def longest_transaction(file, ask, games):
    with home_at(file) as home:
        regular, other, longest = home.person("Ája"), home.person("Josef"), [0]
        for person in (other, *[regular] * games):
            home.lay(RESIGNED, person, "Robík")
        counted, transact = counting(home), home.database.thread.transact

        def measured(work):
            counted.clear()
            try:
                return transact(work)
            finally:
                longest.append(len(counted))

        home.database.thread.transact = measured
        ask(home, regular, other)
        return max(longest)


@pytest.mark.parametrize("asked", OF_A_LARGE_FAMILY)
def test_no_transaction_that_moves_wait_for_goes_through_all_of_a_familys_games(tmp_path, monkeypatch, asked):
    monkeypatch.setattr(people, "GAMES_AT_ONCE", 2)
    monkeypatch.setattr(tables, "MOST_UNFINISHED", 2)
    few, many = (longest_transaction(tmp_path / str(n), OF_A_LARGE_FAMILY[asked], n) for n in (3, 23))
    assert many < few + 20
