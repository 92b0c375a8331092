"""Whoever is removed from an evening stays out of all of it."""

from tests.pages import after, problem_in
from tests.table.evenings import choose, names, pair, play_again, resign


def test_a_removed_player_goes_with_every_device_that_they_have_played_on(world):
    host, first = pair(world)
    first.act("move", 1)
    second = world.client()
    second.sit(second.http.post(f"/j/{first.until('invited')['code']}").headers["location"])
    old = host.code
    host.act("remove", 1)
    assert host.sees(lambda frame: frame.get("code") not in (None, old))["code"] == host.code
    for device in (first, second):
        assert device.is_dropped()
        assert device.http.get(host.path).status_code == device.http.get(f"/j/{old}").status_code == 404


def test_a_removed_player_can_do_nothing_at_the_evenings_earlier_tables(world):
    host, pest = pair(world)
    resign(pest, host)
    play_again(host)
    resign(host)
    host.act("remove", 0)
    world.wait(1)
    pest.send(type="rematch")
    assert pest.is_dropped()
    for address in (pest.path, after(pest, "goose"), f"{pest.path}/record.json"):
        assert pest.http.get(address).status_code == 404
    assert pest.path not in pest.http.get("/family").text
    assert len(world.rows("SELECT * FROM tables")) == 2


def test_one_who_sits_out_can_be_removed_too(world):
    host = world.client().lay("goose", "here", "here", "phone")
    pest = world.client().join(host, name="Pest")
    pest.move(2, "resign")
    resign(host)
    choose("czech-draughts", host, pest)
    (offer,) = (offer for offer in host.frame["offers"] if offer.get("person"))
    assert offer["label"] == "Remove from the table (Pest)"
    host.send(type="act", action="remove", seat=None, person=offer["person"], phase=host.frame["phase"])
    assert pest.is_dropped()
    assert pest.http.get(host.path).status_code == 404


def test_a_spectator_takes_no_seat_at_a_locked_table_nor_at_its_next(world):
    for finished in (False, True):
        host, pest = pair(world)
        spectator = world.client().join(host, "watch")
        host.act("lock")
        if finished:
            resign(pest, host)
        host.act("remove", 1)
        if finished:
            play_again(host, spectator)
        assert "can_sit" not in spectator.sees(lambda frame: frame.get("waiting"))
        assert "is locked" in problem_in(spectator.http.post(f"/j/{host.code}", data={"sit": ""}))
        host.act("unlock")
        spectator.sees(lambda frame: frame.get("can_sit"))
        assert len(names(spectator.join(host), "mine")) == 1


def test_an_absent_spectator_is_sent_away(world):
    host, guest = pair(world)
    spectator = world.client().join(host, "watch")
    spectator.socket.close()
    world.restart()
    host.come_back().act("remove-spectators")
    host.sees(lambda _frame: ("remove-spectators", None) not in host.offered)
    assert (spectator.http.get(host.path).status_code, guest.http.get(host.path).status_code) == (404, 200)


def test_a_pause_does_not_cover_the_wait_for_a_freed_seat_and_goes_on_after_it(world):
    host, _pest = pair(world)
    host.act("pause")
    host.act("remove", 1)
    assert "paused" not in host.sees(lambda frame: frame.get("waiting"))
    host.act("fill-bot", 1)
    assert host.sees(lambda frame: "waiting" not in frame)["paused"]


def test_play_again_does_not_wait_for_a_removed_player_whom_the_game_can_do_without(world):
    host = world.client().lay("goose", "here", "phone", "here", name_0="Máma", name_2="Ája")
    world.client().join(host).move(1, "resign")
    resign(host)
    host.act("remove", 1)
    play_again(host)
    assert (names(host), "waiting" in host.frame) == (["Ája", "Máma"], False)
