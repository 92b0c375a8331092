"""Locking a table, and removing someone."""

import pytest
from websockets.exceptions import ConnectionClosed


def assert_is_out(visitor, old_code):
    assert visitor.is_dropped()
    assert visitor.http.get(visitor.path).status_code == 404
    assert visitor.path not in visitor.http.get("/").text
    assert visitor.http.post(f"/j/{old_code}", data={"watch": ""}).status_code == 404
    with pytest.raises(ConnectionClosed, match="4403"):
        visitor.come_back()


def test_a_locked_table_takes_nobody_new_and_keeps_its_own(client):
    host = client().lay("goose", "here", "phone", "phone")
    guest, stranger, code = client().join(host), client(), host.code
    assert not {action for action, _seat in guest.offered} & {"lock", "remove"}
    assert "cannot be done" in guest.request(type="act", action="lock", seat=None)["reason"]
    host.act("lock")
    guest.sees(lambda frame: frame.get("locked"))
    for answer in (
        stranger.http.get(f"/j/{code}"),
        *(stranger.http.post(f"/j/{code}", data={how: ""}) for how in ("sit", "watch")),
    ):
        assert (answer.status_code, "is locked" in answer.text) == (409, True)
    assert stranger.http.get(host.path).status_code == 404
    assert guest.http.get(f"/j/{code}").headers["location"] == host.path

    host.act("unlock")
    guest.sees(lambda frame: not frame.get("locked"))
    assert "waiting" not in stranger.join(host).frame


def test_a_removed_player_cannot_return_and_the_seat_is_free(client):
    host = client().lay("czech-draughts", "here", "phone")
    pest, code = client().join(host, name="Pest"), host.code
    pest.act("move", 1)
    seat_pass = pest.until("invited")["code"]
    assert ("remove", 0) not in host.offered
    host.act("remove", 1)
    assert_is_out(pest, code)
    assert pest.http.post(f"/j/{seat_pass}").status_code == 404

    assert host.come_back().frame["seats"][1]["free"]
    assert client().join(host, name="Děda").frame["seats"][1]["name"] == "Děda"


def test_a_removed_player_cannot_return_by_another_device_of_the_family(client):
    host = client().lay("czech-draughts", "here", "phone")
    pest, tablet, code = client().join(host), client(), host.code
    tablet.http.post("/family/" + pest.http.get("/family").text.split("/family/")[1][:24])
    tablet.join(host, "watch")
    host.act("remove", 1)
    assert_is_out(pest, code)
    assert_is_out(tablet, code)


def test_spectators_are_sent_away_and_players_stay(client):
    host = client().lay("czech-draughts", "here", "phone")
    guest, watcher, code = client().join(host), client().join(host, "watch"), host.code
    host.act("remove-watchers")
    assert_is_out(watcher, code)
    assert guest.come_back().frame["seats"][1]["mine"]


def test_the_lock_goes_along_to_a_rematch(client):
    host = client().lay("czech-draughts", "here", "here")
    host.act("lock")
    host.move(0, "resign")
    host.send(type="rematch")
    assert host.sit(f"/t/{host.until('go')['table']}").frame["locked"]
