"""Locking a table, and removing someone."""

from tests.door import assert_is_out


def test_a_locked_table_takes_nobody_new_and_keeps_its_own(world):
    host = world.client().lay("goose", "here", "phone", "phone")
    guest, stranger, code = world.client().join(host), world.client(), host.code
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


def test_a_removed_player_cannot_return_and_the_seat_is_free(world):
    host = world.client().lay("czech-draughts", "here", "phone")
    pest, code = world.client().join(host, name="Pest"), host.code
    pest.act("move", 1)
    seat_pass = pest.until("invited")["code"]
    assert ("remove", 0) not in host.offered
    host.act("remove", 1)
    assert_is_out(pest, code)
    assert pest.http.post(f"/j/{seat_pass}").status_code == 404

    assert host.until("frame", lambda frame: frame.get("code") == host.code != code)["seats"][1]["free"]
    assert world.client().join(host, name="Děda").frame["seats"][1]["name"] == "Děda"


def test_a_removed_player_cannot_return_by_another_device_of_the_family(world):
    host = world.client().lay("czech-draughts", "here", "phone")
    pest, tablet, code = world.client().join(host), world.client(), host.code
    tablet.http.post("/family/" + pest.http.get("/family").text.split("/family/")[1][:24])
    tablet.join(host, "watch")
    host.act("remove", 1)
    assert_is_out(pest, code)
    assert_is_out(tablet, code)


def test_spectators_are_sent_away_and_players_stay(world):
    host = world.client().lay("czech-draughts", "here", "phone")
    guest, spectator, code = world.client().join(host), world.client().join(host, "watch"), host.code
    host.act("remove-spectators")
    assert_is_out(spectator, code)
    assert guest.until("frame", lambda frame: frame.get("code", code) != code)["seats"][1]["mine"]
    assert guest.come_back().frame["seats"][1]["mine"]


def test_the_lock_goes_along_to_a_rematch(world):
    host = world.client().lay("czech-draughts", "here", "here")
    host.act("lock")
    host.move(0, "resign")
    host.send(type="rematch")
    assert host.sit(f"/t/{host.until('go')['table']}").frame["locked"]
