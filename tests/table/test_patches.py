"""A screen is sent only what differs, and can make the whole of it."""

import json
from random import Random

import msgspec

from stolek.table.frames.patches import patch
from tests.clients import whole
from tests.hosts.simulated import SimulatedSocket


def sent(new, old):
    return msgspec.json.decode(msgspec.json.encode(patch(new, old)))


def test_any_list_is_restored_and_nothing_known_is_sent_again():
    rng, things = Random(1), [{"key": key} for key in range(9)]
    for _ in range(3000):
        old, new = (
            sorted(rng.sample(things, rng.randrange(9)), key=rng.choice([str, lambda _: rng.random()]))
            for _ in range(2)
        )
        assert whole(sent(new, old), old) == new
        assert [item for item in sent(new, old) if isinstance(item, dict)] == [x for x in new if x not in old]


def test_what_stays_in_order_is_one_slice():
    old = [{"key": key} for key in range(400)]
    new = [*old[:100], {"key": 100, "at": 1}, *old[101:300], *old[301:]]
    assert sent(new, old) == [[0, 100], {"key": 100, "at": 1}, [101, 300], [301, 400]]


def frame_after_a_move(world, query):
    white = world.client().lay("chess", "here", "phone")
    black = world.client().join(white)
    socket = SimulatedSocket(world, f"{white.path}/socket{query}", black.socket_headers)
    socket.recv(1)
    white.move(0, "e2e4")
    return next(
        each for each in map(json.loads, iter(lambda: socket.recv(9), None)) if each["type"] == "frame"
    )


def test_a_move_sends_only_the_squares_and_the_piece_that_changed(world):
    nodes = frame_after_a_move(world, "?patches")["scene"]["nodes"]
    assert {node["key"] for node in nodes if isinstance(node, dict)} == {"e2", "e4", "piece-e4"}


def test_previews_that_come_back_are_not_sent_again(world):
    player = world.client().lay("yams", "here", "here")
    socket = SimulatedSocket(world, f"{player.path}/socket?patches", player.socket_headers)
    socket.recv(1)
    for seat, move in ((0, "roll"), (0, "score free chance"), (1, "roll")):
        player.move(seat, move)
    world.wait(1)
    messages = [json.loads(socket.recv(0)) for _ in range(socket.down.qsize())]
    first, _scored, second = (each["scene"]["nodes"] for each in messages if each["type"] == "frame")
    assert "holding-01" in [node["key"] for node in first if isinstance(node, dict)]
    assert "holding-01" in second


def test_a_page_that_knows_no_patches_gets_whole_frames(world):
    frame = frame_after_a_move(world, "")
    lists = [frame["seats"], frame["offers"], frame["scene"]["nodes"], frame["scene"]["gestures"]]
    assert all(isinstance(item, dict) for each in lists for item in each)
    assert len(frame["scene"]["nodes"]) > 64 + 32
