import io
import json
import re

import chess.pgn
import pytest

from stolek.formats.files import read_games
from stolek.scene.pictures import still
from stolek.table.frames.picture import Picture
from stolek.table.model.screen import Screen
from stolek.web.pages.tournaments.projector import PAGE_SECONDS
from tests.club import names_at
from tests.pages import problem_in


def drawing(picture):
    return re.sub("<style>.*?</style>", "", picture)


def test_a_live_board_follows_the_game(at_a_table):
    club, white, _black = at_a_table()

    def shown():
        (address,) = re.findall(r'class="board" src="(.*?)"', club.page(below="/screen"))
        return address, club.organiser.http.get(address).text

    before = shown()
    white.move(0, "b2")
    assert all(now != then for now, then in zip(shown(), before, strict=True))


@pytest.mark.parametrize("game", ["owls", "animazoo", "trezors"])
def test_a_live_board_is_a_spectators_even_for_a_player(world, at_a_table, game):
    club, first, _second = at_a_table(game)
    first.sees(lambda frame: frame["step"] and any(seat.get("active") for seat in frame["seats"]))
    watcher = club.organiser.sit(first.path)
    table = world.run(world.tables.look(first.path[3:]))
    player, spectator = (
        Picture(table.setup, table.now, Screen(0, screen.device, "en", wide=True))
        for screen in (
            next(each for each in table.screens.values() if table.setup.held_by(each.device) == [0]),
            [*table.screens.values()][-1],
        )
    )
    public, own = (still(each.painter.board(), each.scene()) for each in (spectator, player))
    assert public != own
    for device in (first, watcher):
        assert drawing(device.http.get(f"{club.path}/boards/{first.path[3:]}.svg").text) == public


def test_a_tournament_shows_no_board_of_another_table(world, at_a_table):
    club, *_players = at_a_table()
    private = world.client().lay("chess", "here", "here")
    assert club.organiser.http.get(f"{club.path}/boards/{private.path[3:]}.svg").status_code == 404


def test_the_projector_shows_two_hundred_in_turn(world, gathered):
    (club,) = gathered()
    names = {f"Hráč {number}" for number in range(200)}
    club.do(names="\n".join(names))
    club.do(round=1)
    paired, ranked = set(), set()
    for _page in range(7):
        pairings, _id, standings = club.page(below="/screen").partition('id="standings"')
        paired.update(re.findall(r"<bdi>(Hráč \d+)", pairings))
        ranked.update(re.findall(r"<bdi>(Hráč \d+)", standings))
        world.wait(PAGE_SECONDS)
    assert paired == ranked == names


def test_standings_are_saved_for_czech_excel(world, gathered):
    (club,) = gathered()
    club.do(names="=1+1\nŽofie")
    club.do(round=1)
    club.rule(1, 1, "1/2-1/2")
    club.organiser.http.headers["accept-language"] = "cs"
    saved = club.organiser.http.get(f"{club.path}/standings.csv")
    assert saved.headers["content-disposition"] == 'attachment; filename="three-in-a-row-standings.csv"'
    assert saved.content.decode().split("\r\n") == [
        "\ufeffPořadí;Jméno;Body;Buchholz;Výhry;Remízy;Prohry;Kolo 1: soupeř;Kolo 1: body",
        "1;'=1+1;0,5;0,5;0;1;0;Žofie;0,5",
        "1;Žofie;0,5;0,5;0;1;0;'=1+1;0,5",
        "",
    ]


def test_the_games_are_saved_as_pgn_with_their_rounds_and_the_organisers_results(gathered):
    club, *devices = gathered("A", "B", "C", "D", "E", "F", game="chess", title='Jarní "open"')
    club.do(round=1)
    by_name = {names_at(each)[0]: each for each in club.seat(*devices)}
    (white, black), (stopped, _rival), _absent = pairs = club.pairings(1)
    for ply, move in enumerate(["f2f3", "e7e5", "g2g4", "d8h4"]):
        assert by_name[(white, black)[ply % 2]].come_back().move(ply % 2, move)["type"] == "done"
    by_name[stopped].move(0, "e2e4")
    club.rule(1, 2, "1/2-1/2")
    club.rule(1, 3, "+:-")
    file = io.StringIO(club.page(below="/games.pgn"))
    games = list(iter(lambda: chess.pgn.read_game(file), None))
    assert [(game.headers["White"], game.headers["Black"]) for game in games] == pairs
    assert [(game.headers["Round"], game.headers["Result"], game.end().ply()) for game in games] == [
        ("1.1", "0-1", 4),
        ("1.2", "1/2-1/2", 1),
        ("1.3", "+:-", 0),
    ]
    for ending in ("pgn", "json"):
        read = read_games(io.BytesIO(club.page(below=f"/games.{ending}").encode()), f"games.{ending}")
        assert [(game.names, game.tags["Event"]) for game in read] == [
            (pair, 'Jarní "open"') for pair in pairs
        ]


def test_draughts_are_saved_as_pdn(at_a_table):
    club, white, _black = at_a_table("draughts")
    white.move(0, "32-28")
    club.rule(1, 1, "1-0")
    assert re.search(r'(?s)\[Result "2-0"\].*1\. 32-28', club.page(below="/games.pdn"))
    assert club.organiser.http.get(f"{club.path}/games.pgn").status_code == 404


def test_a_game_with_secrets_is_saved_only_once_it_is_over(at_a_table):
    club, first, _second = at_a_table("owls")
    first.sees(lambda frame: frame["step"])
    club.rule(1, 1, "1-0")
    assert problem_in(club.organiser.http.get(f"{club.path}/games.json")) == "No game can be saved yet."
    club.rule(1, 1, "*")
    first.come_back().move(0, "resign")
    assert json.loads(club.page(below="/games.json"))["steps"][-1] == "0 resign"


def test_diplomas_come_at_the_end_and_a_player_gets_only_their_own(gathered):
    club, device = gathered("Ája", rounds="2")
    club.do(names="B, C, D")
    for number in (1, 2):
        club.do(round=number)
        assert club.organiser.http.get(f"{club.path}/diplomas").status_code == 409
        for board, (first, second) in enumerate(club.pairings(number), 1):
            club.rule(number, board, "1-0" if first < second else "0-1")
    club.do(switch="finish")

    def awarded(device=None, query=""):
        return re.findall(
            r'<h2><bdi>(.*?)</bdi></h2>\s*<p class="for">(.*?)<', club.page(device, f"/diplomas{query}")
        )

    words = {"1": "for first place", "2": "for second place", "3": "for third place", "4": "for taking part"}
    assert awarded() == [(name, words[row["Place"]]) for name, row in club.standings().items()]
    assert awarded(query="?podium") == awarded()[:3]
    assert awarded(device) == [("Ája", "for taking part")]
