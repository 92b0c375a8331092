"""Several servers on one PostgreSQL."""

import re
import signal

import pytest

import stolek
from stolek.hosts.server import locks
from stolek.storage.engine import new_engine, url_of
from tests.clients import default_form
from tests.door import assert_is_out
from tests.server import Server, eventually
from tests.services import execute


@pytest.fixture
def own_servers(postgres, tmp_path):
    db = postgres.new_database()
    with Server(tmp_path, db=db, logs=True) as first, Server(tmp_path, db=db, logs=True) as second:
        yield first, second


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    db, folder = postgres.new_database(), tmp_path_factory.mktemp("servers")
    with Server(folder, db=db) as first, Server(folder, db=db) as second:
        yield first, second


def apart(client, servers, game, *more, **fields):
    """The host's server owns the table, and the guest is on the other."""
    host = client(servers[0]).lay(game, "here", "phone", *more, **fields)
    return host, client(servers[1]).join(host, name="Děda")


def test_players_on_different_servers_play_each_other(client, servers):
    white, black = apart(client, servers, "czech-draughts")
    assert len(black.frame["board"]["art"]) > 100
    white.on_turn()
    assert white.move(0, "c3-d4")["type"] == "done"
    black.on_turn()
    assert black.move(1, "b6-b5")["reason"].startswith("A move names dark squares")
    assert black.move(1, "b6-a5")["type"] == "done"
    assert white.sees(lambda frame: frame["step"] == 2)["seats"][1]["name"] == "Děda"
    assert len(black.http.get(f"{black.path}/record.json").json()["steps"]) == 2
    black.socket.close()
    assert white.sees(lambda frame: frame["seats"][1].get("away"))


def test_a_message_longer_than_a_notification_arrives_whole(client, servers):
    host, guest = apart(client, servers, "goose")
    assert guest.frame["board"] == host.come_back().frame["board"]
    assert len(guest.frame["board"]["art"]) > 20_000


def test_errands_reach_the_owner_and_its_refusals_come_back(client, servers):
    host, guest = apart(client, servers, "czech-draughts", name_0="Ája")
    late = client(servers[1], language="cs").http.post(f"/j/{host.code}", data={"sit": ""})
    assert (late.status_code, "obsazen" in late.text) == (400, True)

    guest.act("move", 1)
    tablet = client(servers[1])
    tablet.sit(tablet.http.post(f"/j/{guest.until('invited')['code']}").headers["location"])
    assert tablet.move(1, "resign")["type"] == "done"

    form = default_form("goose") | {
        "sitter-0": "here",
        "sitter-1": "phone",
        "name-0": "Děda",
        "face-0": "bear",
    }
    form |= {"face-1": "fox", "name-1": "Ája"}
    path = tablet.http.post(f"/g/goose?after={host.path[3:]}", data=form).headers["location"]
    assert f"/t/{host.until('go')['table']}" == path

    assert [seat.get("mine") for seat in tablet.sit(path).frame["seats"]] == [True, None]
    assert "waiting" not in tablet.frame
    assert host.http.post(f"{path}/delete").status_code == 303
    assert f"/t/{tablet.until('go')['table']}" == host.path


def test_a_new_name_reaches_a_table_that_the_other_server_owns(client, servers):
    host, guest = apart(client, servers, "czech-draughts", name_0="Ája")
    people = re.findall(r'href="(/people/[\w-]+)" aria-label="Change: Ája"', host.http.get("/family").text)
    assert host.http.post(servers[1].url + people[0], data={"name": "Alena"}).status_code == 303
    for player in (host, guest):
        assert player.sees(lambda frame: frame["seats"][0]["name"] == "Alena")


def test_a_removed_device_is_put_out_of_a_table_that_the_other_server_owns(client, servers):
    host, guest = apart(client, servers, "czech-draughts")
    tablet, code = client(servers[0]), host.code
    tablet.http.post(re.search(r"/family/[\w-]+", host.http.get("/family").text)[0])
    tablet.sit(host.path)
    (removal,) = re.findall(r"/devices/[\w-]+/remove", host.http.get("/family").text)
    assert host.http.post(servers[1].url + removal).status_code == 303
    assert_is_out(tablet, code)
    assert guest.until("frame", lambda frame: frame.get("code", code) != code)["code"] == host.code
    assert host.move(0, "c3-d4")["type"] == "done"


def go_on_elsewhere(servers, host, guest):
    """To a second game, which the second server owns. The guest's screen stays at the first table."""
    host.on_turn()
    host.move(0, "resign")
    host.send(type="rematch")
    (table,) = {player.until("go")["table"] for player in (host, guest)}
    host.path = f"/t/{table}"
    host.come_back(servers[1])
    with new_engine(url_of(servers[0].db)).connect() as db:
        owners = {locks.claim(db, player.path.removeprefix("/t/")) for player in (host, guest)}
    assert len(owners - {None}) == 2
    return host


def test_a_removed_player_is_put_out_of_an_earlier_table_that_the_other_server_owns(client, servers):
    host, guest = apart(client, servers, "czech-draughts")
    code = go_on_elsewhere(servers, host, guest).code
    host.act("remove", 0)
    assert_is_out(guest, code)
    assert host.sees(lambda frame: frame["seats"][0].get("free"))


def test_a_removed_player_is_put_out_through_the_other_server(client, servers):
    host, guest = apart(client, servers, "czech-draughts")
    code = host.code
    host.act("remove", 1)
    assert_is_out(guest, code)


def test_play_again_at_an_earlier_table_reaches_the_latest_on_the_other_server(client, servers):
    host, guest = apart(client, servers, "czech-draughts")
    second = go_on_elsewhere(servers, host, guest).path
    guest.send(type="rematch")
    assert f"/t/{guest.until('go')['table']}" == second

    host.move(1, "resign")
    guest.send(type="rematch")
    (third,) = {f"/t/{player.until('go')['table']}" for player in (host, guest)}
    assert third not in (guest.path, second)
    guest.sit(third).move(0, "resign")
    seats = guest.frame["seats"]
    assert [(seat["name"], seat["wins"], "mine" in seat) for seat in seats] == [
        ("Děda", 2, True),
        ("Fox", 1, False),
    ]


def test_bots_and_timers_act_once(client, servers):
    host, guest = apart(client, servers, "trezors", "easy")
    for seat, player in enumerate((host, guest)):
        player.on_turn()
        player.move(seat, "pick coin")
    step = guest.sees(lambda frame: frame.get("race"))["step"]
    guest.sees(
        lambda frame: frame["step"] > step and not frame.get("race") and frame["scene"].get("gestures")
    )
    for seat, player in enumerate((host, guest)):
        player.move(seat, "resign")
    record = guest.http.get(f"{guest.path}/record.json").json()
    assert stolek.replay(record).over
    assert sum(step.startswith("2 pick") for step in record["steps"][:step]) == 1
    assert record["steps"].count("* timeout") <= 1


def elapsed_ms(player):
    player.send(type="turn", wide=False)
    left, allowed = player.until("frame")["timer"]
    return allowed - left


@pytest.mark.parametrize("quicker", [0, 1])
def test_a_race_goes_to_the_quicker_hand_on_either_server(client, servers, quicker):
    players = apart(client, servers, "trezors")
    for seat, player in enumerate(players):
        player.on_turn()
        player.move(seat, "pick coin")
    frames = [player.sees(lambda frame: frame.get("race")) for player in players]
    # No report is believed beyond the time since the cue. Each turn of the screen tells how long that is.
    eventually(lambda: elapsed_ms(players[0]) >= 500)
    # The slower hand's tap arrives first.
    for seat, reaction in ((1 - quicker, 900), (quicker, 100)):
        moves = frames[seat]["scene"]["gestures"][0]["moves"]
        players[seat].send(
            type="move",
            id=f"tap{seat}",
            phase=frames[seat]["phase"],
            seat=seat,
            moves=moves,
            reaction=reaction,
        )
    assert players[quicker].until("done refused")["type"] == "done"
    after = f"table_id = '{players[0].path[3:]}' AND number = {frames[0]['step'] + 1}"
    assert execute(servers[0].db, f"SELECT request FROM steps WHERE {after}") == [(f"tap{quicker}",)]


def test_when_the_owner_dies_its_players_carry_on_through_another(client, own_servers):
    white, black = apart(client, own_servers, "czech-draughts")
    request = {"id": "once", "phase": white.on_turn()["phase"]}
    white.move(0, "c3-d4", **request)
    own_servers[0].kill()
    assert black.is_dropped()
    assert black.come_back().move(1, "b6-a5")["type"] == "done"
    assert white.come_back(own_servers[1]).move(0, "c3-d4", **request)["type"] == "done"
    assert white.frame["step"] == 2


def test_when_the_other_server_dies_its_player_is_shown_as_away(client, own_servers):
    white, _black = apart(client, own_servers, "czech-draughts")
    white.on_turn()
    own_servers[1].kill()
    assert white.sees(lambda frame: frame["seats"][1].get("away"))


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="It freezes a process.")
def test_a_frozen_owner_loses_its_table_and_writes_nothing_when_it_wakes(client, own_servers):
    white, black = apart(client, own_servers, "czech-draughts")
    phase = white.on_turn()["phase"]
    own_servers[0].process.send_signal(signal.SIGSTOP)
    white.send(type="move", id="stale", phase=phase, seat=0, moves=["c3-d4"])
    assert black.is_dropped()
    assert black.come_back().move(1, "resign")["type"] == "done"
    own_servers[0].process.send_signal(signal.SIGCONT)
    assert white.is_dropped()
    assert white.come_back().frame["over"]
    assert execute(own_servers[0].db, "SELECT step FROM steps") == [("1 resign",)]
    eventually(lambda: white.http.get("/healthz").status_code == 200)
