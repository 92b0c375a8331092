"""Results, and the lists and tallies that are made of them, on both databases."""

import asyncio

import pytest
from msgspec.structs import replace

from stolek.storage.lists import EVENING_SECONDS
from stolek.table.errors import StoreError
from stolek.table.model.setup import Settings
from stolek.table.model.stored import Taken
from tests.services import execute
from tests.storage.home import FIRST, RESIGNED, SECOND


def results(db):
    return execute(db, "SELECT person, bot, rank, won, used_hints, used_undo FROM results ORDER BY seat")


def test_a_result_is_written_once_with_the_last_step(home, db):
    aja = home.person("Ája")
    setup = home.lay(SECOND, aja, "Robík")
    assert results(db) == []
    home.append(Taken(setup.id, [RESIGNED]))
    written = [(aja.id, None, 1, True, False, False), (None, "easy", 2, False, False, False)]
    assert results(db) == written
    with pytest.raises(StoreError):
        home.append(Taken(setup.id, [RESIGNED]))
    home.change(setup, seats=setup.seats[::-1])
    assert results(db) == written


def test_games_that_end_together_each_get_their_own_result(home):
    aja, deda, ota = map(home.person, ("Ája", "Děda", "Ota"))
    going = home.lay(FIRST, aja, deda)
    ending = [home.lay(SECOND, aja, deda), home.lay(SECOND, aja, ota), home.lay(FIRST, deda, ota)]
    steps = [SECOND, RESIGNED, RESIGNED, FIRST.after("0 resign")]

    async def all_at_once():
        taken = [Taken(setup.id, [now]) for setup, now in zip([going, *ending], steps, strict=True)]
        await asyncio.gather(*map(home.store.append, taken))

    home.run(all_at_once())
    assert home.standings() == [("Ája", 2), ("Ota", 1)]
    assert home.listed(finished=False) == [going.id]


def test_a_result_tells_of_hints_and_undo(home, db):
    setup = home.change(home.lay(SECOND), rewinds=1)
    home.change(setup, seats=(replace(setup.seats[0], hinted=True), setup.seats[1]))
    home.append(Taken(setup.id, [SECOND, RESIGNED]))
    assert [row[4:] for row in results(db)] == [(True, True), (False, True)]


def test_an_ending_that_is_taken_back_is_no_result(home, db):
    setup = home.lay(RESIGNED)
    home.change(setup, steps=1, rewinds=1)
    assert (results(db), home.listed(), home.listed(finished=False)) == ([], [], [setup.id])


def test_nobody_wins_a_draw(home):
    home.lay(FIRST.after("0 offer-draw").after("1 accept-draw"))
    assert [each.winners for each in home.games(home.family(), True, 9)] == [[]]
    assert home.standings() == []


def test_an_evenings_tally_counts_its_earlier_games_by_person(home):
    aja, deda = home.person("Ája"), home.person("Děda")
    home.lay(RESIGNED, aja, deda)
    laid = [home.lay(RESIGNED, aja, deda)]
    for sitters in ((deda, aja), ("Robík", aja), (aja, deda), (aja, deda)):
        laid.append(home.lay(RESIGNED, *sitters, after=laid[-1]))
    assert home.company(laid[1].id).tally == {aja.id: 1}
    assert home.company(laid[4].id).tally == {aja.id: 2, deda.id: 1, "fox": 1}
    assert home.standings() == [("Ája", 4), ("Děda", 1)]


def test_a_family_sees_its_own_tables_and_wins_only(home):
    ours, theirs = home.lay(RESIGNED), home.lay(RESIGNED, host="stranger")
    home.link("tablet")
    family = home.family("tablet")
    assert [(each.id, each.seats, each.winners) for each in home.games(family, True, 9)] == [
        (ours.id, ours.seats, [0])
    ]
    assert home.wins(family) == [(ours.seats[0].person, family, {"czech-draughts": 1})]
    assert (
        home.organiser_if_open(ours.id, family)
        == home.organiser_if_open(ours.id, home.family("grandpa"))
        == family
    )
    assert home.organiser_if_open(theirs.id, family) is None


def test_lists_begin_with_the_last_played_and_come_in_pages(home):
    old, new, running = home.lay(SECOND), home.lay(RESIGNED), home.lay()
    home.append(Taken(old.id, [RESIGNED]))
    assert (home.listed(), home.listed(finished=False)) == ([old.id, new.id], [running.id])
    pages = [[each.id for each in home.games(home.family(), True, 1, skip)] for skip in range(3)]
    assert pages == [[old.id], [new.id], []]


def test_a_game_from_a_file_is_finished_wherever_it_stops(home):
    setup = home.lay(SECOND, "Réti", "Tartakower", settings=Settings(imported=True))
    assert home.listed() == [setup.id]


def test_a_guest_hides_a_table_from_their_own_family_only(home):
    setup = home.lay(RESIGNED)
    home.link("grandma", "grandpa")
    assert home.listed("grandma") == [setup.id]
    home.hide(setup.id, home.device("grandpa").id)
    assert (home.listed("grandma"), home.standings("grandma"), home.listed()) == ([], [], [setup.id])


def test_an_evening_of_several_devices_rests_for_a_while_after_its_game(home, db):
    home.lay(RESIGNED, guest="mum")
    assert home.resting_evening(home.family()) is None
    setup = home.lay(SECOND)
    assert home.resting_evening(home.family()) is None
    home.append(Taken(setup.id, [RESIGNED]))
    assert home.resting_evening(home.family()).id == setup.id
    execute(db, f"UPDATE tables SET played_at = played_at - {EVENING_SECONDS}")
    assert home.resting_evening(home.family()) is None


def test_a_device_recalls_whom_it_has_played_for(home):
    first, second = (home.lay(host=host).seats[1].person for host in ("mum", "neighbour"))
    assert home.people_of_device(home.device("grandpa").id) == [second, first]
    home.forget_person(home.family(), first.id)
    assert home.people_of_device(home.device("grandpa").id) == [second]
