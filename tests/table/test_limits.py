import asyncio
import gc
import json
import socket
import time
import weakref
from contextlib import suppress

import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed

from stolek.tables import attending, bedtime, limits, wire
from stolek.tables.attending import attend
from stolek.tables.hall import LINGER_SECONDS, Hall
from stolek.tables.screen import Screen
from stolek.tables.store import Store
from stolek.web.http.limits import network_of
from tests.hosts.simulated import Phone, laid, simulate


def test_an_allowance_gives_a_burst_and_then_its_rate(monkeypatch):
    async def taken():
        allowance, counts = limits.Allowance(limits.Rate(5, 2)), []
        for seconds in (0, 1, 100):
            await asyncio.sleep(seconds)
            counts.append(sum(allowance.take("one") for _ in range(20)))
        return counts, allowance.take("another")

    assert simulate(monkeypatch, taken()) == ([5, 2, 5], True)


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


def test_one_child_who_guesses_does_not_stop_the_class(client):
    code, child = client().lay("goose", "here", "phone").code, client(address="192.0.2.1")
    answers = [child.http.get("/j/BBBBBBB").status_code for _ in range(40)]
    assert (answers[:20], answers[-1]) == ([404] * 20, 429)
    assert "Too many wrong codes" in child.http.get(f"/j/{code}").text
    classmate = client(address="192.0.2.1")
    assert {classmate.http.get(f"/j/{code}").status_code for _ in range(250)} == {200}


def test_guessing_without_cookies_is_limited_by_address(client):
    code, guesser = client().lay("goose", "here", "phone").code, client(address="192.0.2.2")

    def guess(tried):
        guesser.http.cookies.clear()
        return guesser.http.get("/j", params={"code": tried}).status_code

    answers = [guess("BBBBBBB") for _ in range(230)]
    assert answers[:200] == [404] * 200
    assert answers.count(429) > 20
    assert client(address="192.0.2.3").http.get(f"/j/{code}").status_code == 200


def test_a_flood_of_messages_is_refused_and_play_goes_on(client):
    both = client().lay("czech-draughts", "here", "here")
    for _ in range(2 * limits.MESSAGES.at_once - 10):
        both.send(type="pong", number=0)
    assert both.until("refused")["reason"] == "Not so fast! Wait a second."
    assert both.come_back().move(0, "c3-d4")["type"] == "done"


def test_a_message_past_the_limit_closes_its_socket(client):
    both = client().lay("czech-draughts", "here", "here")
    both.socket.send(json.dumps({"type": "pong", "number": 0}) + " " * limits.MESSAGE_BYTES)
    with pytest.raises(ConnectionClosed, match="1009"):
        both.until("nothing")


@pytest.mark.parametrize("form", [{"name-0": "x" * 100_000}, {f"field{n}": "" for n in range(500)}])
def test_a_form_past_the_limit_is_refused(client, form):
    answer = client().http.post("/g/goose", data=form)
    assert (answer.status_code, "too large" in answer.text) == (400, True)


def test_a_device_that_keeps_opening_screens_loses_its_oldest(client):
    both = client().lay("czech-draughts", "here", "here")
    oldest = both.socket
    for _ in range(limits.MOST_SCREENS_OF_DEVICE):
        both.sit(both.path)
    assert both.move(0, "c3-d4")["type"] == "done"
    with pytest.raises(ConnectionClosed):
        list(iter(lambda: oldest.recv(60), None))


class Stalled:
    """A link that neither reads nor writes."""

    async def receive(self):
        await asyncio.Event().wait()

    async def send(self, _message):
        await asyncio.Event().wait()


def test_a_screen_that_stops_reading_is_dropped(monkeypatch):
    async def backlog():
        async with laid("czech-draughts") as table:
            screen = Screen("1", "en", False)
            stay = asyncio.create_task(attend(table, screen, Stalled()))
            player = Phone(table, 0)
            for _ in range(3 * limits.BACKLOG):
                player.send(wire.React("wow"))
                await asyncio.sleep(1.1)
            return stay.done(), screen in table.screens, screen.outbox.qsize()

    assert simulate(monkeypatch, backlog()) == (True, False, limits.BACKLOG + 1)


def test_a_real_socket_that_is_not_read_is_dropped_and_the_others_play_on(client):
    host = client().lay("czech-draughts", "here", "phone")
    guest = client().join(host)
    guest.socket.close()
    host.sees(lambda frame: frame["seats"][1].get("away"))
    with socket.socket() as narrow:
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", guest.http.base_url.port))
        guest.connect(sock=narrow, max_queue=1, compression=None, close_timeout=0)
        host.sees(lambda frame: not frame["seats"][1].get("away"))
        # Each turn of the screen is answered with a whole board, which nobody reads.
        with suppress(ConnectionClosed):
            for number in range(30 * limits.MESSAGES.per_second):
                guest.send(type="turn", wide=number % 2 == 0)
                time.sleep(0.5 / limits.MESSAGES.per_second)
        assert host.sees(lambda frame: frame["seats"][1].get("away"))
    assert host.move(0, "c3-d4")["type"] == "done"


def test_a_crowd_of_spectators_is_refused_but_a_player_is_not(monkeypatch):
    monkeypatch.setattr(attending, "MOST_SCREENS", 2)

    async def present():
        async with laid("czech-draughts") as table:
            stays = [asyncio.create_task(attend(table, Screen(d, "en", False), Stalled())) for d in "abc1"]
            await asyncio.sleep(1)
            return table.present, str(stays[2].exception())

    assert simulate(monkeypatch, present()) == (set("ab1"), "Too many people are watching this table.")


def test_a_game_that_grows_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(bedtime, "MOST_STEPS", 1)

    async def ending():
        async with laid("czech-draughts") as table:
            phone = Phone(table, 0)
            phone.move(await phone.shown(bool), "c3-d4")
            return (await phone.shown(lambda frame: frame.over)).step

    assert simulate(monkeypatch, ending()) == 2


def test_a_table_leaves_memory_when_everyone_has_left(monkeypatch):
    async def is_remembered():
        store = Store("sqlite://")
        async with laid("czech-draughts", store) as first:
            hall = Hall(store)
        async with hall.visit(first.setup.id) as table:
            memory = weakref.ref(table)
        del table
        answers = []
        for _ in range(2):
            await asyncio.sleep(0.6 * LINGER_SECONDS)
            answers.append(memory() is not None)
        return answers

    # A busy server seldom collects garbage.
    gc.disable()
    try:
        assert simulate(monkeypatch, is_remembered()) == [True, False]
    finally:
        gc.enable()
