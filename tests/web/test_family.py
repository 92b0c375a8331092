"""An evening of games, and what is remembered of it."""

from tests.pages import Fields, family_link


def finish(player, seat):
    player.move(seat, "resign")
    return player.sees(lambda frame: frame.get("over"))


def test_the_same_people_go_on_to_another_game_with_a_tally(world):
    host = world.client().lay("goose", "here", "phone")
    guest, watcher = (
        world.client().join(host, name="Děda", face="grandpa"),
        world.client().join(host, "watch"),
    )
    assert "wins" not in finish(host, 0)["seats"][0]
    lobby = f"/g/czech-draughts?after={host.path.split('/')[-1]}"
    assert watcher.http.get(lobby).status_code == 409
    page = host.http.get(lobby).text
    form = Fields(page).values | {"name-1": "Děda"}
    assert (form["sitter-0"], form["sitter-1"], form["face-1"]) == ("here", "phone", "grandpa")
    assert 'value="Děda"' in page
    table = host.http.post(lobby, data=form).headers["location"]
    for player in (host, guest, watcher):
        assert table.endswith(player.until("go")["table"])
        player.sit(table)
    assert guest.frame["seats"][1]["mine"]
    assert [seat["wins"] for seat in finish(host, 0)["seats"]] == [0, 2]
    assert "Děda</bdi>: 2 wins" in host.http.get("/family").text


def test_names_faces_and_house_rules_are_remembered(world):
    fields = {"name_1": "Ája", "face_1": "unicorn", "child_1": "on", "option_trap": "two-turns"}
    host = world.client().lay("goose", "here", "here", **fields)
    page = host.http.get("/g/goose").text
    assert (
        Fields(page).values.items()
        >= {"face-1": "unicorn", "sitter-1": "here", "option-trap": "two-turns"}.items()
    )
    assert 'name="child-1" checked' in page
    assert 'value="Ája"' in host.http.get("/g/chess").text
    assert "Ája" not in world.client().http.get("/g/goose").text


def test_the_private_link_brings_everything_to_a_device_without_cookies(world):
    old = world.client().lay("czech-draughts", "here", "easy", name_0="Ája")
    link = family_link(old)
    old.socket.close()
    new = world.client().lay("goose", "here", "here")
    own_table = new.path
    assert new.http.get(link).status_code == 200
    assert new.http.get(old.path).status_code == 404
    new.http.post(link)
    home = new.http.get("/").text
    assert old.path in home
    assert own_table in home
    assert 'value="Ája"' in new.http.get("/g/goose").text
    assert new.sit(old.path).frame["seats"][0]["mine"]
    assert new.move(0, "c3-d4")["type"] == "done"


def test_a_replaced_link_stops_working(world):
    member = world.client()
    link, tablet = family_link(member), world.client()
    tablet.http.post(link)
    assert family_link(tablet) == link
    member.http.post("/family")
    assert family_link(tablet) not in (link, family_link(member))
    assert world.client().http.post(link).status_code == 404
    assert world.client().http.post(family_link(member)).status_code == 303


def test_any_finished_game_is_listed_and_replayed_step_by_step(world):
    host = world.client().lay("trezors", "here", "here")
    host.sees(lambda frame: frame["step"] == 1)
    finish(host, 1)
    assert f"{host.path}#replay" in host.http.get("/family").text
    assert host.path not in world.client().http.get("/family").text
    host.send(type="look", step=0)
    host.send(type="look", step=1)
    assert host.hears("Round 1.")["review"] == 1


def test_the_host_deletes_a_game_and_a_guest_only_leaves_it(world):
    host = world.client().lay("goose", "here", "phone")
    guest, code = world.client().join(host), host.code
    assert world.client().http.post(f"{host.path}/delete").status_code == 404
    guest.http.post(f"{host.path}/delete")
    assert host.path not in guest.http.get("/").text
    assert host.path in host.http.get("/").text
    assert guest.until("go")["table"] is None
    assert host.come_back().frame["waiting"]
    host.http.post(f"{host.path}/delete")
    assert host.until("go")["table"] is None
    assert host.http.get(host.path).status_code == host.http.get(f"/j/{code}").status_code == 404
