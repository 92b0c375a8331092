import re

import pytest

from stolek.storage import tournaments
from tests.club import names_at
from tests.pages import form_at, problem_in, submit

HELP = {"hint", "undo", "last-round", "to-bot"}


def offered(device):
    return {action for action, _seat in device.come_back().offered}


def play(first, second, *moves):
    for ply, move in enumerate(moves):
        assert (first, second)[ply % 2].come_back().move(ply % 2, move)["type"] == "done"


def test_help_is_off(at_a_table):
    club, white, black = at_a_table()
    play(white, black, "b2", "a1")
    assert offered(white) == {"resign", "quick"}
    for action in (*HELP, "pause", "move"):
        white.send(
            type="act", action=action, seat=0 if action in ("hint", "to-bot", "move") else None, phase="0.2"
        )
        assert white.until("refused")["reason"] == "That cannot be done now."
    black.socket.close()
    assert offered(club.organiser.sit(white.path)) == {"quick", "hints-on"}


@pytest.mark.parametrize(
    ("tick", "action"),
    [("hints", "hint"), ("undo", "undo"), ("last_round", "last-round"), ("bots", "to-bot")],
)
def test_each_help_can_be_allowed(at_a_table, tick, action):
    _club, white, black = at_a_table(**{f"allow_{tick}": "on"})
    play(white, black, "b2", "a1")
    assert offered(white) & HELP == {action}


def test_the_organiser_pauses_every_game_with_its_clock(world, at_a_table):
    club, white, black = at_a_table("czech-draughts", clock="1+0")
    play(white, black, "c3-d4", "b6-a5")
    black.act("offer-draw", 1)
    white.sees(lambda frame: frame.get("question"))
    club.do(switch="pause")
    white.sees(lambda frame: frame.get("paused"))
    assert offered(white) == {"resign", "quick"}
    assert white.move(0, "d4-e5")["reason"] == "The game is paused."
    assert ">Paused<" in club.page(below="/screen")
    world.wait(120)
    club.do(switch="resume")
    assert white.come_back().move(0, "d4-e5")["type"] == "done"


def test_a_round_that_began_too_soon_is_cancelled_once(world, gathered):
    club, device, _other = gathered("Ája", "Bára")
    club.do(names="C, D")
    play_on_paper(club, 1)
    club.do(cancel="", cancelled=1)
    points = club.points()
    club.do(round=2)
    club.seat(device)
    for _tap in range(2):
        club.do(cancel="", cancelled=2)
    assert device.is_dropped()
    assert (club.points(), club.destination(device)) == (points, None)
    assert world.rows("SELECT count(*) FROM evenings") == [(3,)]
    club.do(round=2)
    assert club.seat(device)[0].frame["step"] == 0


def test_the_terms_change_from_the_next_round_but_not_the_system(gathered):
    chosen = {"title": "Jaro", "clock": "5+3", "rounds": "3", "allow_hints": "on", "one_room": None}
    club, device = gathered("Ája", game="chess", **chosen)
    address = f"{club.path}/terms"
    usual = form_at(club.organiser, "/tournaments/new/chess")
    del usual["one-room"]
    assert form_at(club.organiser, address) == usual | {
        "title": "Jaro",
        "clock": "5+3",
        "rounds": "3",
        "allow-hints": "on",
    }
    club.do(names="B, C, D")
    club.do(round=1)
    assert "cannot be changed" in problem_in(submit(club.organiser, address, system="all-play-all"))
    assert submit(club.organiser, address, title="Léto", clock="1+0").status_code == 303
    assert ("Léto" in club.page(device), club.seat(device)[0].frame["clock"]["left"][0]) == (True, 300_000)
    for board in (1, 2):
        club.rule(1, board, "1-0")
    club.do(round=2)
    assert club.seat(device)[0].frame["clock"]["left"][0] == 60_000


def test_a_page_that_asks_right_after_a_change_is_told_of_it(at_a_table):
    club, *_players = at_a_table()
    club.rule(1, 1, "1-0")
    assert "After round 1" in club.organiser.http.get(club.path, headers={"stolek-poll": "1"}).text


def test_a_table_leads_to_no_other_game_and_cannot_be_deleted(at_a_table):
    club, white, black = at_a_table()
    for device in (white, club.organiser):
        assert device.http.post(f"{white.path}/delete").status_code == 303
    play(white, black, "b2", "resign")
    assert not white.come_back().frame.get("can_go_on")
    white.send(type="rematch")
    white.until("refused")
    assert white.http.get(f"/g/chess?after={white.path[3:]}").status_code == 409
    assert club.points()[names_at(white)[0]] == 1


def test_a_round_needs_two_players_and_every_result_and_starts_once(gathered, world):
    club, _device = gathered("Ája")
    assert "at least two" in problem_in(club.post(round=1))
    club.do(names="Bára\nCyril\nDan")
    for _tap in range(2):
        club.do(round=1)
    club.rule(1, 1, "1-0")
    for form in ({"round": 2}, {"switch": "finish"}):
        assert "Table 2 has none" in problem_in(club.post(**form))
    club.rule(1, 2, "0-1")
    club.do(round=1)
    assert world.rows("SELECT count(*) FROM tables") == [(2,)]


def test_an_entered_result_stops_the_game_and_its_clock_until_it_is_taken_back(world, at_a_table):
    club, white, black = at_a_table("czech-draughts", clock="1+0")
    play(white, black, "c3-d4", "b6-a5")
    club.rule(1, 1, "0-1")
    frame = white.sees(lambda frame: frame.get("over"))
    assert (frame["headline"], frame["reason"]) == (
        f"{names_at(black)[0]} wins!",
        "The organiser has entered this result.",
    )
    assert [seat["rank"] for seat in frame["seats"]] == [2, 1]
    assert not frame["scene"].get("gestures")
    assert not frame.get("offers")
    assert [white.move(0, move)["type"] for move in ("d4-e5", "resign")] == ["refused"] * 2
    world.wait(120)
    club.rule(1, 1, "*")
    assert white.come_back().move(0, "d4-e5")["type"] == "done"
    assert set(club.points().values()) == {0}


@pytest.mark.parametrize(
    ("score", "points"),
    [
        ("1-0", [1, 0]),
        ("1/2-1/2", [0.5, 0.5]),
        ("+:-", [1, 0]),
        ("-:+", [0, 1]),
        ("-:-", [0, 0]),
        ("*", [0, 1]),
    ],
)
def test_a_result_is_corrected_also_after_the_end(at_a_table, score, points):
    club, white, _black = at_a_table()
    white.move(0, "resign")
    club.rule(1, 1, "1-0")
    club.do(switch="finish")
    club.rule(1, 1, score)
    assert [club.points()[name] for name in club.pairings(1)[0]] == points


def test_an_earlier_game_that_was_never_played_keeps_a_result(gathered):
    (club,) = gathered()
    club.do(names="A, B, C")
    club.do(round=1)
    club.rule(1, 1, "1-0")
    club.do(round=2)
    assert "needs a result" in problem_in(club.post("/games/1/1", score="*"))
    assert [club.post(below, score="1-0").status_code for below in ("/games/1/2", "/games/3/1")] == [404, 404]


def test_an_ending_can_be_taken_back_only_until_the_tournament_goes_on(at_a_table):
    club, white, black = at_a_table(allow_undo="on")
    play(white, black, "a1", "b1", "a2", "b2", "a3")
    assert "undo" in offered(black)
    club.do(switch="finish")
    black.sees(lambda frame: not frame.get("offers"))
    club.do(switch="reopen")
    black.act("undo")
    white.act("agree")
    black.sees(lambda frame: not frame.get("over"))
    assert "has none" in problem_in(club.post(switch="finish"))


def play_on_paper(club, number):
    club.do(round=number)
    for board, _form in enumerate(re.findall("data-in-place", club.page()), 1):
        club.rule(number, board, "1-0")


def test_in_all_play_all_one_who_withdraws_forfeits_the_rest(gathered):
    (club,) = gathered(system="all-play-all")
    club.do(names="A, B, C, D, E, F")
    play_on_paper(club, 1)
    club.do(club.player("F"), action="withdraw")
    for number in range(2, 6):
        assert f"After round {number - 1} of 5" in club.page()
        play_on_paper(club, number)
    assert "Announce the winners" in problem_in(club.post(round=6))
    rows = club.standings()
    assert sum(club.points().values()) == 15
    assert int(rows["F"]["Losses"]) >= 4
    assert "Sonneborn-Berger" in rows["F"]


def test_all_play_all_says_how_many_rounds_a_late_entry_makes(gathered):
    (club,) = gathered(system="all-play-all")
    club.do(names="A, B, C, D")
    play_on_paper(club, 1)
    club.do(names="E")
    for number in range(2, 6):
        assert f"After round {number - 1} of 5" in club.page()
        play_on_paper(club, number)
    assert all(sum(int(row[each]) for each in ("Wins", "Losses")) == 4 for row in club.standings().values())


def test_one_who_has_withdrawn_sits_out_until_they_return(gathered):
    club, device = gathered("Ája")
    club.do(names="B, C, D, E, F")
    play_on_paper(club, 1)
    club.do(club.player("Ája"), action="withdraw")
    play_on_paper(club, 2)
    assert "You are not in the next rounds" in club.page(device)
    club.do(club.player("Ája"), action="return")
    club.do(round=3)
    assert [any("Ája" in pair for pair in club.pairings(number)) for number in (1, 2, 3)] == [
        True,
        False,
        True,
    ]


def test_the_home_page_leads_back_to_a_running_tournament_and_not_to_its_tables(at_a_table):
    club, white, _black = at_a_table(title="Jarní turnaj")
    for device in (club.organiser, white):
        home = device.http.get("/").text
        assert (club.path in home, "Jarní turnaj" in home, white.path in home) == (True, True, False)
    white.move(0, "resign")
    assert "Another game together" not in white.http.get("/").text
    club.do(switch="finish")
    assert club.destination(white) == club.path
    assert [club.path in white.http.get(page).text for page in ("/", "/tournaments")] == [False, True]


def test_deleting_it_leaves_nothing_but_its_people(world, at_a_table):
    club, white, black = at_a_table()
    play(white, black, "b2")
    club.do(delete="")
    assert white.is_dropped()
    assert [white.http.get(path).status_code for path in (club.path, white.path, f"/j/{club.code}")] == [
        404
    ] * 3
    for table in ("tournaments", "pairings", "attendance", "evenings", "members", "tables", "steps"):
        assert world.rows(f"SELECT * FROM {table}") == []


def test_a_deletion_that_breaks_off_leaves_its_first_games_and_can_be_finished(world, gathered, monkeypatch):
    (club,) = gathered()
    club.do(names="\n".join("ABCDEFG"))
    for number in (1, 2):
        club.do(round=number)
        for board in (1, 2, 3):
            club.rule(number, board, "1-0")
    first, second = map(club.pairings, (1, 2))
    monkeypatch.setattr(tournaments, "TABLES_AT_ONCE", 2)
    assert world.run(
        world.database.transact(lambda tx: tournaments.remove_some(tx, club.path.split("/")[-1]))
    )
    assert (club.pairings(1), club.pairings(2)) == (first, second[:1])
    club.do(delete="")
    for table in ("tournaments", "pairings", "evenings", "tables"):
        assert world.rows(f"SELECT * FROM {table}") == []


def test_its_code_runs_out_and_works_again_once_it_is_opened(world, gathered):
    (club,) = gathered()
    world.wait(8 * 24 * 3600)
    assert world.client().http.get(f"/j/{club.code}").status_code == 404
    club.page()
    club.join(world.client(), "Ája")
