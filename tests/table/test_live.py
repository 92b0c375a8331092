"""Moves, refusals and frames at a table."""

import pytest
from websockets.exceptions import ConnectionClosed


@pytest.fixture
def pair(world):
    white = world.client().lay("czech-draughts", "here", "phone")
    black = world.client().join(white, name="Děda")
    white.on_turn()
    return white, black


def test_a_move_reaches_the_other_screen_and_the_board_is_sent_once(pair):
    white, black = pair
    assert "board" in black.frame
    assert white.move(0, "c3-d4")["type"] == "done"
    frame = black.on_turn()
    assert (frame["step"], frame["headline"], frame["beats"][0]["say"]) == (
        1,
        "Your turn!",
        "Fox moves a piece.",
    )
    assert "board" not in frame


def test_refusals_say_why_and_change_nothing(pair):
    white, black = pair
    assert white.move(0, "c3-c5")["reason"] == "Pieces move only along the diagonals."
    assert black.move(1, "b6-a5")["reason"] == "It is not your turn."
    assert black.move(0, "c3-d4")["reason"] == "That is not your seat."
    assert white.move(0, "c3-d4", "d4-e5")["reason"] == "These moves cannot be made together."
    assert "Only the table itself" in white.move(0, "FLAG")["reason"]
    stale = white.frame["phase"]
    white.move(0, "c3-d4")
    assert black.move(1, "b6-a5", phase=stale)["reason"] == "Too late: the game has moved on."
    assert black.frame["step"] == 1


@pytest.mark.parametrize(
    "garbage",
    [
        "",
        "[]",
        '{"type": "move"}',
        '{"type": "nope"}',
        "[" * 9000,
        '{"type": "lift", "seat": 1e99}',
        b"\xff\0",
    ],
)
def test_a_malformed_message_is_refused_and_play_goes_on(pair, garbage):
    white, _ = pair
    white.socket.send(garbage)
    assert "not understood" in white.until("refused")["reason"]
    assert white.move(0, "c3-d4")["type"] == "done"


def test_simultaneous_moves_are_not_late(world):
    host = world.client().lay("trezors", "here", "phone", "phone")
    players = [host, world.client().join(host), world.client().join(host)]
    (phase,) = {player.on_turn()["phase"] for player in players}
    answers = [player.move(seat, "pick coin", phase=phase) for seat, player in enumerate(players)]
    assert [answer["type"] for answer in answers] == ["done"] * 3


def test_a_race_that_nobody_answers_times_out(world):
    both = world.client().lay("trezors", "here", "here")
    both.sees(lambda frame: "curtain" in frame)
    both.move(0, "pick coin")
    both.move(1, "pick coin")
    assert both.frame["timer"] == [5000, 5000]
    assert both.sees(lambda frame: "curtain" in frame)["step"] == 5


def test_at_one_screen_a_hand_is_sent_only_after_its_curtain_is_lifted(world):
    both = world.client().lay("trezors", "here", "here")

    def cards(frame):
        return [node["key"] for node in frame["scene"]["nodes"] if node["key"].startswith("card-")]

    assert cards(both.sees(lambda frame: "curtain" in frame)) == []
    both.send(type="lift", seat=0)
    assert len(cards(both.on_turn())) == 7
    both.move(0, "pick diamond")
    assert (both.frame["curtain"]["seat"], cards(both.frame)) == (1, [])
    assert "diamond" not in str([node for node in both.frame["scene"]["nodes"] if node["key"] == "pick-0"])


def test_the_game_waits_for_free_seats_which_only_the_host_can_fill(world):
    host = world.client().lay("goose", "here", "phone")
    spectator = world.client().join(host, "watch")
    assert host.move(0, "roll")["reason"] == "The game starts when everyone has joined."
    for action in ("fill-here", "fill-bot", "fill-anyone"):
        assert spectator.request(type="act", action=action, seat=1)["reason"] == "That cannot be done now."
    host.act("fill-bot", 1)
    assert host.on_turn()["seats"][1]["bot"]
    assert spectator.move(0, "roll")["reason"] == "That is not your seat."


def test_a_bot_plays_on_for_one_who_resigns(world):
    host = world.client().lay("goose", "here", "medium", "medium")
    host.move(0, "resign")
    assert host.move(0, "roll")["type"] == "refused"
    assert host.sees(lambda frame: frame.get("over"))["seats"][0]["rank"] == 3


def test_a_bot_declines_a_draw(world):
    host = world.client().lay("czech-draughts", "here", "easy")
    host.move(0, "offer-draw")
    assert host.sees(lambda frame: frame["step"] == 2)["beats"][0]["say"] == "Bear wants to play on."


def test_a_bot_that_is_losing_accepts_a_draw(world):
    host = world.client().lay("chess", "here", "easy", position="4k3/8/8/8/8/8/8/RQ2K3 w - - 0 1")
    host.move(0, "offer-draw")
    assert [seat["rank"] for seat in host.sees(lambda frame: frame.get("over"))["seats"]] == [1, 1]


def test_a_rematch_takes_everyone_along_and_passes_the_first_move_on(pair):
    white, black = pair
    code = white.code
    assert white.request(type="rematch")["reason"] == "The game is not over yet."
    white.move(0, "resign")
    black.send(type="rematch")
    (table,) = {player.until("go")["table"] for player in pair}
    white.send(type="rematch")
    assert white.until("go")["table"] == table
    black.socket.close()
    black.sit(f"/t/{table}")
    assert [(seat["name"], "mine" in seat) for seat in black.frame["seats"]] == [
        ("Děda", True),
        ("Fox", False),
    ]
    assert black.code == code


def test_a_stranger_and_another_site_are_kept_out(pair, world):
    white, _ = pair
    stranger = world.client()
    stranger.path = white.path
    assert stranger.http.get(white.path).status_code == 404
    assert white.path not in stranger.http.get("/").text
    stranger.connect()
    with pytest.raises(ConnectionClosed, match="4403"):
        stranger.until("frame")
    assert white.http.post("/g/goose", headers={"origin": "http://elsewhere.example"}).status_code == 403
