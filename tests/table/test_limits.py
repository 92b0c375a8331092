import asyncio
import gc
import weakref
from unittest.mock import AsyncMock

import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed

from stolek.core.moment import Moment
from stolek.games import rules_of
from stolek.table import connection, limits
from stolek.table.outbox import Outbox
from stolek.table.play import presence, steps
from stolek.table.ports import Link
from stolek.table.registry import LINGER_SECONDS
from stolek.web.http.limits import network_of
from tests.hosts.phones import Phone, laid


def test_an_allowance_gives_a_burst_and_then_its_rate(world):
    allowance, counts = limits.Allowance(limits.Rate(5, 2), world.time.now), []
    for seconds in (0, 1, 100):
        world.wait(seconds)
        counts.append(sum(allowance.take("one") for _ in range(20)))
    assert (counts, allowance.take("another")) == ([5, 2, 5], True)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_a_home_counts_as_one_address(one, other, same):
    networks = {network_of(HTTPConnection({"type": "http", "client": (host, 1)})) for host in (one, other)}
    assert (len(networks) == 1) == same


def test_a_flood_of_messages_is_refused_and_play_goes_on(world):
    both = world.client().lay("czech-draughts", "here", "here")
    for _ in range(2 * limits.MESSAGES.at_once - 10):
        both.send(type="pong", number=0)
    assert both.until("refused")["reason"] == "Not so fast! Wait a second."
    assert both.come_back().move(0, "c3-d4")["type"] == "done"


@pytest.mark.parametrize("form", [{"name-0": "x" * 100_000}, {f"field{n}": "" for n in range(500)}])
def test_a_form_past_the_limit_is_refused(world, form):
    answer = world.client().http.post("/g/goose", data=form)
    assert (answer.status_code, "too large" in answer.text) == (400, True)


def test_a_device_that_keeps_opening_screens_loses_its_oldest(world):
    both = world.client().lay("czech-draughts", "here", "here")
    oldest = both.socket
    for _ in range(limits.MOST_SCREENS_OF_DEVICE):
        both.sit(both.path)
    assert both.move(0, "c3-d4")["type"] == "done"
    with pytest.raises(ConnectionClosed):
        list(iter(lambda: oldest.recv(60), None))


class Stalled(Link):
    """A link that neither reads nor writes."""

    async def receive(self):
        await asyncio.Event().wait()

    async def send(self, _message):
        await asyncio.Event().wait()


def test_a_screen_that_stops_reading_is_dropped(world, monkeypatch):
    outboxes = []
    monkeypatch.setattr(connection, "Outbox", lambda *how: outboxes.append(Outbox(*how)) or outboxes[-1])

    async def backlog():
        arrivals = await laid(world.tables, Moment.first(rules_of("czech-draughts")()))
        stay = asyncio.create_task(world.tables.attend(arrivals[1], Stalled()))
        player = Phone(world.tables, arrivals, 0)
        for _ in range(3 * limits.BACKLOG):
            player.request(type="react", reaction="wow")
            await asyncio.sleep(1.1)
        stay.result()
        return (await world.tables.look(arrivals[0].table_id)).present == {arrivals[0].device.id}

    assert world.run(backlog())
    assert len(outboxes[0].waiting) == limits.BACKLOG


def test_a_rematch_that_breaks_ends_the_stay_with_its_error(world, monkeypatch):
    monkeypatch.setattr(world.tables, "ask_evening", AsyncMock(side_effect=RuntimeError("A fault of ours")))

    async def ask_again():
        arrivals = await laid(world.tables, Moment.first(rules_of("czech-draughts")()))
        player = Phone(world.tables, arrivals, 0)
        await player.shown()
        player.move("resign")
        await player.shown(lambda frame: frame.get("over"))
        player.request(type="rematch")
        await asyncio.sleep(1)
        assert (await world.tables.look(arrivals[0].table_id)).present == set()
        with pytest.raises(RuntimeError, match="A fault of ours"):
            await player.leave()

    world.run(ask_again())


def test_a_crowd_of_spectators_is_refused_but_a_player_is_not(world, monkeypatch):
    monkeypatch.setattr(presence, "MOST_SCREENS", 2)
    host = world.client().lay("czech-draughts", "here", "phone")
    first, late = world.client().join(host, "watch"), world.client()
    late.path = late.http.post(f"/j/{host.code}", data={"watch": ""}).headers["location"]
    late.connect()
    assert late.until("frame refused")["reason"] == "Too many people are watching this table."
    assert late.is_dropped()
    assert world.client().join(host).frame["seats"][1]["mine"]
    assert host.move(0, "c3-d4")["type"] == "done"
    assert first.sees(lambda frame: frame["step"] == 1)


def test_a_game_that_grows_too_long_is_stopped(world, monkeypatch):
    monkeypatch.setattr(steps, "MOST_STEPS", 1)
    both = world.client().lay("czech-draughts", "here", "here")
    both.move(0, "c3-d4")
    assert (both.frame["over"], both.frame["step"]) == (True, 2)


def test_a_table_that_the_evening_has_gone_on_from_leaves_memory_sooner(world):
    both = world.client().lay("czech-draughts", "here", "here")
    both.move(0, "resign")
    for _tap in range(2):
        both.send(type="rematch")
    later = both.until("go")["table"]
    both.socket.close()
    both.sit(f"/t/{later}")
    world.wait(0.2 * LINGER_SECONDS)
    assert list(world.tables.runners) == [later]
    assert len(world.rows("SELECT id FROM tables")) == 2


def test_a_table_leaves_memory_when_everyone_has_left(world):
    # A busy server seldom collects garbage.
    gc.disable()
    try:
        both = world.client().lay("czech-draughts", "here", "here")
        both.move(0, "c3-d4")
        (memory,) = map(weakref.ref, world.tables.runners.values())
        both.socket.close()
        remembered = []
        for _ in range(2):
            world.wait(0.6 * LINGER_SECONDS)
            remembered.append(memory() is not None)
        assert remembered == [True, False]
    finally:
        gc.enable()
