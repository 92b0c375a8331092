"""The store, on both databases."""

import asyncio
from contextlib import closing

import pytest
from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.core.moment import Moment
from stolek.games import rules_of
from stolek.table.errors import Damaged, NotFound, StoreError
from stolek.table.limits import CODE_SECONDS
from stolek.tables.setup import Seat, Settings, Setup
from stolek.tables.store import Store, setups
from stolek.tables.store.families import Memory
from stolek.tables.store.passes import Pass
from stolek.tables.store.steps import Taken
from tests.services import dump, execute

FIRST = Moment.first(rules_of("czech-draughts")())
SECOND = FIRST.after("0 c3-d4")
RESIGNED = SECOND.after("1 resign")


@pytest.fixture
def store(db):
    with closing(Store(db)) as opened:
        yield opened


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture
def lay(store, run):
    def laid(now=FIRST, host="mum"):
        seats = [Seat("fox", 0, "Ája'; --", holder=host, hints=True), Seat("bear", 1, holder="grandpa")]
        setup = run(store.create(Setup.new(now, host, seats, Settings(clock=(60, 1))), now))
        assert run(store.claim(setup.id))[0] is None
        return setup

    return laid


def test_a_table_comes_back_as_it_was_stored(store, run, lay):
    setup = lay()
    run(store.append(Taken(setup.id, [SECOND], "request", [59.5, 60])))
    assert run(store.load(setup.id)) == (setup, ["0 c3-d4"], {"request"}, [59.5, 60], None)
    rewound = replace(setup, rewinds=1)
    run(store.rewind(rewound, 0))
    assert run(store.load(setup.id))[:2] == (rewound, [])


def test_one_bad_write_among_many_fails_alone(store, run, lay):
    tables = [lay(), lay(), lay(SECOND), lay()]

    async def all_at_once():
        writes = (store.append(Taken(setup.id, [SECOND])) for setup in tables)
        return await asyncio.gather(*writes, return_exceptions=True)

    assert [isinstance(answer, StoreError) for answer in run(all_at_once())] == [False, False, True, False]
    assert [run(store.load(setup.id)).steps for setup in tables] == [["0 c3-d4"]] * 4


def test_only_the_owner_writes(store, run, lay):
    setup = lay()

    async def release():
        store.release(setup.id)

    run(release())
    for write in (store.append(Taken(setup.id, [SECOND])), store.save(setup), store.rewind(setup, 0)):
        with pytest.raises(StoreError):
            run(write)
    assert run(store.load(setup.id)).steps == []


def test_a_family_sees_its_own_tables_and_wins_only(store, run, lay):
    ours, theirs = lay(RESIGNED), lay(RESIGNED, "stranger")
    run(store.remember("tablet", Memory(guest={"name": "Děda"})))
    run(store.join_family("tablet", run(store.family("mum")).key))
    assert [(setup, ranks) for setup, _at, ranks in run(store.listed("tablet", True, 9))] == [(ours, [1, 2])]
    assert run(store.wins("tablet")) == [("czech-draughts", ours.seats[0])]
    assert run(store.kin_if_guest(ours.id, "tablet")) == {"mum", "tablet"}
    assert run(store.kin_if_guest(theirs.id, "tablet")) is None
    assert run(store.memory("mum")).guest == {"name": "Děda"}


def test_a_deleted_table_leaves_nothing(store, run, lay, db):
    setup = lay(SECOND)
    run(store.issue_pass(Pass(setup.id, 0, False)))
    run(store.delete(setup.id))
    assert not any(dump(db).values())
    with pytest.raises(NotFound):
        run(store.load(setup.id))


def test_a_code_sleeps_after_a_week_and_wakes_when_the_table_is_opened(store, run, lay, db):
    setup = lay()
    assert run(store.find(setup.code)) == setup.id
    execute(
        db,
        f"UPDATE tables SET played_at = played_at - {CODE_SECONDS}, opened_at = opened_at - {CODE_SECONDS}",
    )
    assert run(store.find(setup.code)) is None
    run(store.load(setup.id))
    assert run(store.find(setup.code)) == setup.id


def test_a_pass_replaces_the_last_one_and_runs_out(store, run, lay, db):
    seat_pass = Pass(lay().id, 1, True)
    old, new = run(store.issue_pass(seat_pass)), run(store.issue_pass(seat_pass))
    assert (run(store.find_pass(old)), run(store.find_pass(new))) == (None, seat_pass)
    execute(db, "UPDATE passes SET until = until - 601")
    assert run(store.find_pass(new)) is None


def test_one_device_lays_only_so_many_tables(lay, monkeypatch):
    monkeypatch.setattr(setups, "MOST_UNFINISHED", 2)
    monkeypatch.setattr(setups, "MOST_TABLES", 3)
    for now in (RESIGNED, FIRST, FIRST):
        lay(now)
        lay(RESIGNED, "dad")
    with pytest.raises(InvalidSetup, match="2 unfinished games"):
        lay()
    with pytest.raises(InvalidSetup, match="3 saved games"):
        lay(host="dad")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET options = '7' WHERE id = '{}'",
        "UPDATE tables SET settings = '[]' WHERE id = '{}'",
        "UPDATE seats SET face = 'blob' WHERE table_id = '{}'",
    ],
)
def test_a_damaged_table_is_left_out_of_lists(store, run, lay, db, damage):
    damaged, whole = lay(RESIGNED), lay(RESIGNED)
    execute(db, damage.format(damaged.id))
    with pytest.raises(Damaged):
        run(store.load(damaged.id))
    assert [listed.setup for listed in run(store.listed("mum", True, 9))] == [whole]
    assert run(store.wins("mum"))
