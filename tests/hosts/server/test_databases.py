"""Tables on a real server, on each database."""

import pytest

import stolek
from tests.server import Server
from tests.services import dump


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    db = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    with Server(tmp_path_factory.mktemp("server"), db=db) as running:
        yield running


@pytest.fixture
def pair(client):
    white = client().lay("czech-draughts", "here", "phone")
    black = client().join(white, name="Děda")
    white.on_turn()
    return white, black


def test_an_evening_is_played_and_its_wins_are_counted(pair):
    white, black = pair
    code = white.code
    assert white.move(0, "c3-d4")["type"] == "done"
    assert black.on_turn()["step"] == 1
    white.act("undo")
    black.act("agree")
    white.sees(lambda frame: frame["step"] == 0)
    white.move(0, "resign")
    black.send(type="rematch")
    (table,) = {player.until("go")["table"] for player in pair}
    seats = black.sit(f"/t/{table}").frame["seats"]
    assert [(seat["name"], "mine" in seat) for seat in seats] == [("Děda", True), ("Fox", False)]
    assert black.code == code
    white.sit(black.path).move(1, "resign")
    assert [seat["wins"] for seat in white.frame["seats"]] == [2, 0]
    assert "Děda</bdi>: 2 wins" in white.http.get("/family").text


def test_a_free_seat_is_filled_and_bots_play_to_the_end(client):
    host = client().lay("goose", "here", "phone", "medium")
    host.act("fill-bot", 1)
    host.on_turn()
    host.move(0, "resign")
    assert host.sees(lambda frame: frame.get("over"))["seats"][0]["rank"] == 3
    assert stolek.replay(host.http.get(f"{host.path}/record.json").json()).over


def test_the_database_holds_no_token(pair, server):
    stored = str(dump(server.db))
    assert "Děda" in stored
    assert not any(player.http.cookies["stolek"] in stored for player in pair)
