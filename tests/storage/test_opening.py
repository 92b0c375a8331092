"""Opening a table, and going on to the next, are cheap."""

import gc
from contextlib import suppress

import pytest
from msgspec.structs import replace

from stolek.storage import steps, tables
from stolek.storage.tournaments import TournamentStore
from stolek.table.errors import NotFound
from stolek.table.model.stored import Taken
from tests.services import execute
from tests.storage.home import RESIGNED, SECOND, home_at


def test_a_rematch_of_two_phones_takes_four_transactions(world, monkeypatch):
    white = world.client().lay("czech-draughts", "here", "phone")
    black = world.client().join(white, name="Děda")
    white.on_turn()
    white.move(0, "resign")
    counted, transact = [], world.database.transact
    for name in ("transact", "read"):
        monkeypatch.setattr(world.database, name, lambda *asked: counted.append(1) or transact(*asked))
    white.send(type="rematch")
    for player in (white, black):
        player.sit(f"/t/{player.until('go')['table']}")
    world.wait(60)
    assert (len(counted), black.frame["step"]) == (4, 0)


@pytest.mark.parametrize("long_game", [1, 2, 3])
def test_a_long_game_comes_back_whole(home, monkeypatch, long_game):
    monkeypatch.setattr(steps, "LONG_GAME", long_game)
    table = home.lay().id
    home.append(Taken(table, [SECOND, RESIGNED], "both"))
    assert home.load(table)[1:3] == (["0 c3-d4", "1 resign"], {"both"})


def test_a_long_game_is_read_beside_the_writer_and_again_after_an_undo(home, db, monkeypatch):
    def undone_after(tx, *arguments):
        found = read(tx, *arguments)
        execute(db, "DELETE FROM steps WHERE number > 1", "UPDATE tables SET rewinds = 1")
        return found

    setup, read = home.lay(RESIGNED), steps._read_long
    monkeypatch.setattr(steps, "LONG_GAME", 1)
    monkeypatch.setattr(steps, "_read_long", undone_after)
    saved = home.load(setup.id)
    assert (saved.company.setup, saved.steps) == (replace(setup, rewinds=1), ["0 c3-d4"])


def test_going_through_a_tournaments_games_writes_nothing(home, db):
    table = home.lay(RESIGNED).id
    execute(db, "UPDATE tables SET opened_at = 0", "UPDATE evenings SET code = NULL")
    home.database.transact = None
    saved = home.run(TournamentStore(home.database).peek(table))
    assert (saved.steps, saved.company.setup.evening.code) == (["0 c3-d4", "1 resign"], None)


def test_neither_a_survey_nor_a_refusal_leaves_a_cycle(tmp_path, monkeypatch):
    async def refused():
        with suppress(NotFound):
            await home.store.load("nothing")

    monkeypatch.setattr(tables, "MOST_UNFINISHED", 1)
    with home_at(tmp_path / "stolek.sqlite") as home:
        first = home.lay(RESIGNED)
        gc.collect()
        gc.set_debug(gc.DEBUG_SAVEALL)
        try:
            home.lay(RESIGNED, after=first)
            home.run(refused())
            home.company(first.id)
            gc.collect()
            assert [each for each in gc.garbage if isinstance(each, Exception)] == []
        finally:
            gc.set_debug(0)
            gc.garbage.clear()
