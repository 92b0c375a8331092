"""Who gets which seat, and keeps it."""

import pytest

from tests.pages import problem_in, who_may_sit, wins_of
from tests.table.evenings import names, pair, play_again, relative, resign, tally


def head_start(world):
    return world.rows("SELECT json_extract(options, '$.head_start') FROM tables")[-1][0]


def test_an_adult_with_any_face_takes_the_free_seat_and_not_the_small_childs(world):
    host = world.client().lay("goose", "here", "phone", "phone", name_1="Ája", child_1="on")
    assert names(world.client().join(host, name="Děda", face="grandpa")) == ["Fox", "Ája", "Děda"]
    late = world.client()
    assert "kept for others" in problem_in(
        late.http.post(f"/j/{host.code}", data={"sit": "", "face": "lion"})
    )
    child = world.client()
    child.join(host, who=who_may_sit(child.http.get(f"/j/{host.code}").text)["Ája"])
    assert (names(child, "mine"), head_start(world)) == (["Ája"], "1")


def test_a_small_childs_seat_that_is_opened_to_anyone_loses_its_advantages(world):
    host = world.client().lay("goose", "here", "phone", child_1="on")
    ahead = host.frame["seats"][1]["caption"]
    host.act("fill-anyone", 1)
    adult = world.client().join(host, face="grandpa")
    assert adult.frame["seats"][1]["caption"] == adult.frame["seats"][0]["caption"] != ahead
    host = world.client().lay("czech-draughts", "here", "phone", child_1="on", clock="5+3", hints="children")
    host.act("fill-anyone", 1)
    adult = world.client().join(host)
    assert adult.frame["clock"]["left"] == [300_000, 300_000]
    assert host.sees(lambda _frame: ("hints-on", 1) in host.offered)


def test_a_small_child_who_takes_a_free_seat_brings_their_head_start(world):
    host = world.client().lay("goose", "here", "here", name_1="Ája", child_1="on")
    host.lay("goose", "here", "phone")
    world.client().join(host, name="ája")
    assert (host.sees(lambda frame: "waiting" not in frame)["seats"][1]["name"], head_start(world)) == (
        "Ája",
        "1",
    )


def test_a_phone_that_comes_back_another_evening_is_offered_who_it_was(world):
    host, guest = pair(world)
    resign(host)
    host.lay("goose", "here", "phone", name_0="Máma")
    offered = who_may_sit(guest.http.get(f"/j/{host.code}").text)
    assert (list(offered), who_may_sit(world.client().http.get(f"/j/{host.code}").text)) == (["Děda"], {})
    guest.join(host, who=offered["Děda"])
    resign(host)
    assert wins_of(host) == [("Děda", 2), ("Máma", 0)]


def test_a_name_that_is_at_the_table_cannot_be_joined_under(world):
    host = world.client().lay("goose", "here", "phone", name_0="Máma")
    answer = world.client().http.post(f"/j/{host.code}", data={"sit": "", "name": "máma"})
    assert ("already here" in problem_in(answer), 'value="máma"' in answer.text) == (True, True)


def test_a_removed_winners_win_goes_to_nobody_else(world):
    host, guest = pair(world)
    resign(host, guest)
    host.act("remove", 1)
    newcomer = world.client()
    assert "This game is over" in newcomer.http.get(f"/j/{host.code}").text
    assert newcomer.http.post(f"/j/{host.code}", data={"sit": "", "face": "grandpa"}).status_code == 400
    play_again(host)
    newcomer.join(host, name="Strýc", face="grandpa")
    host.sees(lambda frame: "waiting" not in frame)
    resign(newcomer, host)
    assert tally(host) == {"Strýc": 0, "Máma": 1}
    assert wins_of(host) == [("Děda", 1), ("Máma", 1), ("Strýc", 0)]


@pytest.mark.parametrize("locked", [False, True])
def test_a_guest_who_deletes_a_running_game_gives_the_seat_up_and_can_come_back(world, locked):
    host, guest = pair(world)
    host.move(0, "c3-d4")
    if locked:
        host.act("lock")
    guest.http.post(f"{guest.path}/delete")
    assert guest.until("go")["table"] is None
    assert guest.path not in guest.http.get("/").text
    host.sees(lambda frame: frame.get("waiting"))
    assert ("fill-bot", 1) in host.offered
    guest.join(host, who=who_may_sit(guest.http.get(f"/j/{host.code}").text)["Děda"])
    assert guest.move(1, "b6-a5")["type"] == "done"
    assert guest.path in guest.http.get("/").text


@pytest.mark.parametrize("over", [False, True])
def test_a_code_that_moves_a_seat_leads_to_the_game_being_played(world, over):
    host, guest = pair(world)
    guest.act("move", 1)
    code, tablet = guest.until("invited")["code"], world.client()
    resign(guest, host)
    if not over:
        play_again(host, guest)
    tablet.sit(tablet.http.post(f"/j/{code}").headers["location"])
    if over:
        play_again(host, tablet)
    assert (tablet.path, names(tablet, "mine")) == (host.path, ["Děda"])
    assert tablet.move(0, "c3-d4")["type"] == "done"


@pytest.mark.parametrize("game", ["czech-draughts", "trezors"])
@pytest.mark.parametrize("way", ["carry on", "play again"])
def test_after_cookies_are_cleared_the_familys_link_brings_the_seats_back(world, game, way):
    old = world.client().lay(game, "here", "here")
    new = relative(world, old)
    if way == "play again":
        resign(old)
    old.socket.close()
    new.sit(old.path)
    if way == "play again":
        play_again(new)
    assert len(names(new, "mine")) == 2
    assert new.sees(lambda frame: frame["scene"].get("gestures") or frame.get("curtain"))


def test_a_device_of_the_family_takes_nothing_from_one_that_is_there_or_only_reloads(world):
    tablet = world.client().lay("czech-draughts", "here", "here")
    tv = relative(world, tablet).sit(tablet.path)
    tablet.socket.close()
    assert (names(tv.come_back(), "mine"), names(tablet.sit(tablet.path), "mine")) == ([], ["Fox", "Bear"])


def test_a_hand_that_others_must_not_see_moves_to_a_new_device_only_by_a_tap(world):
    host, guest = pair(world, "trezors")
    new = relative(world, host)
    host.socket.close()
    new.sit(host.path).sees(lambda frame: frame.get("question") == "Máma is not connected.")
    assert names(new, "mine") == []
    new.act("claim")
    guest.hears("Máma moves to another device.")
    new.on_turn()
    assert new.move(0, "pick coin")["type"] == "done"


@pytest.mark.parametrize(
    ("action", "told"),
    [("here", "Děda now plays on another device."), ("to-bot", "The computer is playing for Děda.")],
)
def test_one_whose_seat_was_taken_while_away_is_told_and_gets_it_back(world, action, told):
    host, guest = pair(world)
    guest.socket.close()
    host.act(action, 1)
    host.hears("Děda")
    world.restart()
    host.come_back()
    assert guest.come_back().frame["question"] == told
    guest.act("decline")
    guest.sees(lambda frame: "question" not in frame)
    assert {("here", 1), ("from-bot", 1)} & set(guest.offered)
    guest.come_back().act("claim")
    assert "question" not in host.hears("Děda")
    host.move(0, "c3-d4")
    guest.on_turn()
    assert guest.move(1, "b6-a5")["type"] == "done"


def test_without_the_hosts_a_guest_can_keep_the_game_going_but_not_see_their_hand(world):
    host, guest = pair(world, "trezors")
    host.socket.close()
    guest.act("to-bot", 0)
    guest.hears("Máma lets the computer play.")
    assert not {("here", 0), ("move", 0)} & set(guest.offered)


def test_one_who_goes_by_their_face_is_known_again_by_their_phone_or_by_that_name(world):
    host, phone = world.client(), world.client()
    for joiner, fields in ((phone, {}), (phone, {}), (world.client(), {"name": "děda"})):
        host.lay("czech-draughts", "here", "phone", name_0="Máma")
        joiner.join(host, face="grandpa", **fields)
        resign(host)
    assert wins_of(host) == [("Máma", 0), ("děda", 3)]


def test_nobody_joins_under_the_name_of_a_face_that_goes_without_one(world):
    host = world.client().lay("goose", "here", "phone", face_0="grandpa")
    assert "already here" in problem_in(world.client().http.post(f"/j/{host.code}", data={"name": "Děda"}))


def test_a_small_child_whom_the_lobby_did_not_name_gives_their_name_when_they_join(world):
    host = world.client()
    for _evening in range(2):
        host.lay("goose", "here", "phone", name_0="Máma", child_1="on", face_1="cat")
        child = world.client()
        child.join(host, who=who_may_sit(child.http.get(f"/j/{host.code}").text)["Cat"], name="Kuba")
        assert (names(child, "mine"), head_start(world)) == (["Kuba"], "1")
        resign(host)
    assert ("Kuba", 2) in wins_of(host)
