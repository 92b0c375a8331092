"""Undo, pausing, the last round, and seats that change hands."""

import pytest


@pytest.fixture
def pair(world):
    def seat(game, *bots, **fields):
        host = world.client().lay(game, "here", "phone", *bots, **fields)
        guest = world.client().join(host)
        host.on_turn()
        return host, guest

    return seat


def steps(player, count):
    return player.sees(lambda frame: frame["step"] == count)


def refused_act(player, action, seat=None):
    return player.request(type="act", action=action, seat=seat)["reason"] == "That cannot be done now."


def test_undo_goes_back_past_the_bots_reply(world):
    host = world.client().lay("czech-draughts", "here", "easy")
    assert ("undo", None) not in host.offered
    host.move(0, "c3-d4")
    steps(host, 2)
    host.act("undo")
    assert host.hears("Fox takes back a move.")["step"] == 0
    assert host.move(0, "a3-b4")["type"] == "done"
    assert [entry["text"] for entry in host.frame["history"]] == ["a3-b4"]


def test_undo_is_taken_from_a_screen_that_still_shows_the_move_but_not_twice(world):
    host = world.client().lay("czech-draughts", "here", "easy")
    before = host.frame["phase"]
    host.move(0, "c3-d4")
    steps(host, 2)
    host.send(type="act", action="undo", seat=None, phase=before)
    assert host.hears("Fox takes back a move.")["step"] == 0
    host.move(0, "a3-b4")
    steps(host, 2)
    assert "Too late" in host.request(type="act", action="undo", seat=None, phase=before)["reason"]


@pytest.mark.parametrize("phase", ["0.0", "0.99", "0.", "0.²"])
def test_undo_takes_back_no_move_that_the_screen_has_not_seen(world, phase):
    host = world.client().lay("czech-draughts", "here", "here")
    host.move(0, "c3-d4")
    host.move(1, "h6-g5")
    assert "Too late" in host.request(type="act", action="undo", seat=None, phase=phase)["reason"]


def test_an_undo_is_answered_while_looking_back_and_before_a_draw_offer(pair):
    host, guest = pair("czech-draughts")
    host.move(0, "c3-d4")
    host.act("offer-draw", 0)
    steps(host, 2)
    host.act("undo")
    guest.sees(lambda _frame: ("agree", None) in guest.offered)
    assert ("accept-draw", 1) not in guest.offered
    guest.send(type="look", step=0)
    guest.sees(lambda frame: frame.get("review") == 0)
    guest.act("disagree")
    host.hears("The move stands.")
    guest.send(type="look", step=2)
    guest.act("accept-draw", 1)
    assert host.sees(lambda frame: frame.get("over"))


def test_undo_needs_the_other_people_who_are_told_that_a_throw_is_lost(pair):
    host, guest = pair("goose", "medium")
    host.move(0, "roll")
    steps(host, 2)
    host.act("undo")
    assert "What was thrown or drawn" in guest.sees(lambda frame: frame.get("question"))["question"]
    asking = host.sees(lambda frame: frame.get("question"))["question"]
    assert asking == "You want to take back a move. Still to agree: Bear."
    assert guest.move(1, "roll")["reason"] == "The game is paused."
    assert refused_act(host, "agree")
    guest.act("disagree")
    assert host.hears("The move stands.")["step"] == 2
    host.act("undo")
    guest.act("agree")
    assert guest.hears("and what was thrown or drawn since")["step"] == 0


def test_undo_can_be_switched_off(world):
    host = world.client().lay("czech-draughts", "here", "here", no_undo="on")
    host.move(0, "c3-d4")
    assert refused_act(host, "undo")


def test_a_pause_holds_people_and_bots_and_outlasts_a_restart(world):
    host = world.client().lay("goose", "here", "medium")
    host.act("pause")
    host.sees(lambda frame: frame.get("paused"))
    world.restart()
    assert host.sit(host.path).move(0, "roll")["reason"] == "The game is paused."
    host.act("resume")
    assert host.move(0, "roll")["type"] == "done"


def test_the_last_round_lets_everyone_have_their_turn_and_names_the_leader(world):
    host = world.client().lay("snakes-and-ladders", "here", "here", "here", real_dice="on")
    for seat, face in enumerate([2, 1, 3]):
        host.sees(lambda frame: "keypad" in frame)
        if seat == 1:
            host.act("last-round")
            assert host.hears("This is the last round!")["last_round"]
        host.request(type="faces", faces=[face])
    assert (host.frame["headline"], [seat["rank"] for seat in host.frame["seats"]]) == (
        "Bear wins!",
        [3, 1, 2],
    )
    assert host.http.get(f"{host.path}/record.json").json()["steps"][-1] == "0 stop-game"


def test_a_seat_is_handed_to_a_bot_and_taken_back(pair):
    host, guest = pair("czech-draughts")
    assert refused_act(guest, "to-bot", 0)
    host.act("to-bot", 0)
    guest.hears("Fox lets the computer play.")
    steps(guest, 1)
    assert "computer is playing for you" in host.move(0, "a3-b4")["reason"]
    host.act("from-bot", 0)
    guest.hears("Fox is back.")
    guest.move(1, *guest.frame["scene"]["gestures"][0]["moves"])
    assert host.on_turn()["step"] == 2


@pytest.mark.parametrize(("action", "still_mine"), [("move", False), ("share", True)])
def test_a_code_moves_or_shares_a_seat_once(pair, world, action, still_mine):
    host, guest = pair("czech-draughts")
    host.act(action, 0)
    address, tablet = f"/j/{host.until('invited')['code']}", world.client()
    assert "Play here as Fox" in tablet.http.get(address).text
    tablet.sit(tablet.http.post(address).headers["location"])
    guest.hears("device")
    assert world.client().http.post(address).status_code == 404
    assert host.hears("device")["seats"][0].get("mine", False) == still_mine
    assert tablet.move(0, "c3-d4")["type"] == "done"


def test_only_the_host_may_stand_in_for_someone_and_only_while_they_are_away(pair, world):
    host, guest = pair("trezors")
    spectator = world.client().join(host, "watch")
    assert refused_act(host, "here", 1)
    guest.socket.close()
    spectator.sees(lambda frame: frame["seats"][1].get("away"))
    assert spectator.offered == []
    host.act("here", 1)
    assert spectator.hears("Bear moves to another device.")


def test_reactions_are_preset_and_rationed(pair):
    host, guest = pair("goose")
    for reaction in ("<b>", "wow", "funny"):
        guest.send(type="react", reaction=reaction)
    guest.act("quick")
    assert host.until("reacted") == {
        "type": "reacted",
        "seat": 1,
        "picture": "1f62e.svg",
        "said": "Bear: Wow!",
    }
    assert host.until("reacted frame")["type"] == "frame"


def test_speeding_up_shortens_the_beats(world):
    both = world.client().lay("czech-draughts", "here", "here")
    both.move(0, "c3-d4")
    slow = both.frame["beats"][0]["ms"]
    both.act("quick")
    both.move(1, "h6-g5")
    assert both.frame["beats"][0]["ms"] < slow / 2


def test_one_who_has_resigned_is_not_told_that_it_is_their_turn(pair):
    host, _guest = pair("goose", "medium")
    host.act("resign", 0)
    told = host.hears("Fox resigns. The seat plays on, but can no longer win.")
    assert told["headline"] == "The computer is playing for Fox."
