"""Stored tables, on both databases."""

import asyncio
from time import time

import pytest
from msgspec.structs import replace

from stolek.core.errors import InvalidSetup
from stolek.people.evening import Pass
from stolek.people.progress import Done
from stolek.storage import tables
from stolek.storage.evenings import Found
from stolek.table.errors import Damaged, NotFound, StoreError
from stolek.table.limits import CODE_SECONDS
from stolek.table.model.stored import Taken
from tests.services import dump, execute
from tests.storage.home import FIRST, RESIGNED, SECOND


def with_pass(home, setup, code):
    new = Pass(code, setup.seats[1].person.id, True, home.device("grandpa").id, time() + 600)
    changed = home.change(setup, evening=setup.evening.with_pass(new))
    assert changed.evening.passes == (new,)
    return changed


def test_a_table_comes_back_as_it_was_stored(home):
    setup = home.lay()
    home.append(Taken(setup.id, [SECOND], "request", [59.5, 60]))
    company, *rest = home.load(setup.id)
    assert (company.setup, company.tally, *rest) == (setup, None, ["0 c3-d4"], {"request"}, [59.5, 60])
    home.change(setup, rewinds=1)
    company, steps, *_rest = home.load(setup.id)
    assert (company.setup, steps) == (replace(setup, rewinds=1), [])


def test_an_evening_comes_back_as_it_was_changed(home):
    setup = home.lay()
    moved = setup.evening.moved(setup.seats[1].person.id, home.device("aunt"), home.device("mum").id)
    evening = replace(moved, locked=True)
    assert any(member.former and member.displaced for member in evening.members.values())
    home.change(setup, evening=evening)
    assert home.company(setup.id).setup.evening == evening


def test_one_bad_write_among_many_fails_alone(home):
    laid = [home.lay(), home.lay(), home.lay(SECOND), home.lay()]

    async def all_at_once():
        writes = (home.store.append(Taken(setup.id, [SECOND])) for setup in laid)
        return await asyncio.gather(*writes, return_exceptions=True)

    failed = [isinstance(answer, StoreError) for answer in home.run(all_at_once())]
    assert failed == [False, False, True, False]
    assert [home.load(setup.id).steps for setup in laid] == [["0 c3-d4"]] * 4


def test_only_the_owner_writes(home, db):
    setup = home.lay()

    async def release():
        home.database.release(setup.id)

    home.run(release())
    before = dump(db)
    for write in (
        lambda: home.append(Taken(setup.id, [SECOND])),
        lambda: home.change(setup, seats=setup.seats[::-1]),
        lambda: home.change(setup, rewinds=1),
        lambda: home.lay(after=setup),
    ):
        with pytest.raises(StoreError):
            write()
    assert dump(db) == before


def test_a_deleted_table_leaves_only_the_family(home, db):
    setup = with_pass(home, home.lay(RESIGNED), "BCDFGHJK")
    home.hide(setup.id, home.device("grandpa").id)
    home.note_mistakes(setup, {0: 0})
    home.note_done(setup.seats[0].person.id, Done("chess", "lesson", "rook"))
    assert {name for name, rows in dump(db).items() if not rows} == {
        "tournaments",
        "pairings",
        "withdrawals",
        "attendance",
    }
    home.delete(setup.id)
    assert {name for name, rows in dump(db).items() if rows} == {"families", "devices", "people", "progress"}
    with pytest.raises(NotFound):
        home.load(setup.id)


def test_a_code_leads_to_the_latest_table_that_is_left(home):
    first = home.lay(RESIGNED)
    second = home.lay(after=first)
    assert home.find(first.evening.code) == Found(second.id)
    assert home.company(first.id).later_table == home.latest_table(first.id) == second.id
    home.delete(second.id)
    assert home.find(first.evening.code) == Found(first.id)


def test_a_void_code_is_replaced(home):
    setup = home.lay()
    code = home.change(setup, evening=replace(setup.evening, code=None)).evening.code
    assert (home.find(setup.evening.code), home.find(code)) == (None, Found(setup.id))


def test_a_code_sleeps_after_a_week_and_wakes_when_the_table_is_opened(home, db):
    setup = home.lay()
    assert home.find(setup.evening.code) == Found(setup.id)
    execute(
        db,
        f"UPDATE tables SET played_at = played_at - {CODE_SECONDS}, opened_at = opened_at - {CODE_SECONDS}",
    )
    assert home.find(setup.evening.code) is None
    home.load(setup.id)
    assert home.find(setup.evening.code) == Found(setup.id)


def test_a_pass_replaces_the_last_one_and_runs_out(home, db):
    setup = with_pass(home, with_pass(home, home.lay(), "BBBBBBBB"), "CCCCCCCC")
    assert (home.find("BBBBBBBB"), home.find("CCCCCCCC")) == (None, Found(setup.id, setup.seats[1].person.id))
    execute(db, "UPDATE passes SET until = until - 601")
    assert home.find("CCCCCCCC") is None


def test_one_family_lays_only_so_many_tables(home, monkeypatch):
    monkeypatch.setattr(tables, "MOST_UNFINISHED", 2)
    monkeypatch.setattr(tables, "MOST_TABLES", 3)
    for now in (RESIGNED, FIRST, FIRST):
        home.lay(now)
        home.lay(RESIGNED, host="neighbour")
    home.link("tablet")
    with pytest.raises(InvalidSetup, match="2 unfinished games"):
        home.lay(host="tablet")
    with pytest.raises(InvalidSetup, match="3 saved games"):
        home.lay(host="neighbour")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET options = '7' WHERE id = '{}'",
        "UPDATE tables SET settings = '[]' WHERE id = '{}'",
        "UPDATE seats SET face = 'blob' WHERE table_id = '{}'",
    ],
)
def test_a_damaged_table_is_left_out_of_lists(home, db, damage):
    damaged, whole = home.lay(RESIGNED), home.lay(RESIGNED)
    execute(db, damage.format(damaged.id))
    with pytest.raises(Damaged):
        home.load(damaged.id)
    assert home.listed() == [whole.id]
    assert whole.seats[0].person in [won.person for won in home.wins(home.family())]
