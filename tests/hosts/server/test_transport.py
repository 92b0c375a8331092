"""What only real sockets show: sizes, a link that is not read, origins, and the address from a proxy."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from stolek.table import limits
from tests.clients import Client
from tests.server import Server

WEBKIT, BLINK = "AppleWebKit/605.1.15 (KHTML, like Gecko)", "AppleWebKit/537.36 (KHTML, like Gecko)"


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


def test_a_message_past_the_limit_closes_its_socket(client):
    both = client().lay("czech-draughts", "here", "here")
    both.socket.send(json.dumps({"type": "pong", "number": 0}) + " " * limits.MESSAGE_BYTES)
    with pytest.raises(ConnectionClosed, match="1009"):
        both.until("nothing")


@pytest.mark.parametrize("compression", ["deflate", None])
def test_moves_arrive_in_order_whether_short_long_or_in_fragments(client, compression):
    both = client().lay("three-in-a-row", "here", "here")
    both.sit(both.path, compression=compression)
    first, second, third, fourth = (
        json.dumps({"type": "move", "id": square, "phase": f"0.{step}", "seat": step % 2, "moves": [square]})
        for step, square in enumerate(["a1", "b1", "c1", "a2"])
    )
    for message in (first, second + " " * 300, [third[:30], third[30:]], fourth):
        both.socket.send(message)
    assert [both.until("done refused").get("id") for _ in range(4)] == ["a1", "b1", "c1", "a2"]
    assert both.frame["step"] == 4


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a signal.")
def test_a_socket_leaves_no_garbage(tmp_path):
    program = """
import gc, signal
from stolek.cli import main

def tell(*_signal):
    gc.unfreeze()
    gc.collect()
    print("Garbage:", *{type(each).__name__ for each in gc.garbage}, flush=True)
    gc.set_debug(gc.DEBUG_SAVEALL)

signal.signal(signal.SIGUSR1, tell)
main()
"""

    def garbage():
        server.process.send_signal(signal.SIGUSR1)
        return set(next(line for line in server.process.stdout if line.startswith("Garbage:")).split())

    with Server(tmp_path, (sys.executable, "-c", program)) as server:
        both = Client(server).lay("chess", "here", "here")
        garbage()
        for _ in range(3):
            both.come_back()
        assert not {"LightHttp", "LightSocket", "DirectLink", "Connection", "Outbox"} & garbage()
        both.close()


def test_the_limits_of_a_file_are_stated_when_they_are_passed(client):
    def upload(content):
        return client().http.post("/files", files={"file": ("games.pgn", content)}).text

    assert "Only the first 500" in upload(b"1. e4 *\n\n" * 501)
    assert "at most 8 MB" in upload(b" " * (8 * 2**20 + 1))


def test_another_sites_page_cannot_open_a_socket(client):
    both = client().lay("czech-draughts", "here", "here")
    with pytest.raises(InvalidStatus, match="403"):
        both.connect(origin="http://elsewhere.example")


@pytest.mark.parametrize(
    ("agent", "is_compressed"),
    [
        (
            f"(iPhone; CPU iPhone OS 15_4 like Mac OS X) {WEBKIT} Version/15.4 Mobile/15E148 Safari/604.1",
            False,
        ),
        (
            f"(iPhone; CPU iPhone OS 17_1 like Mac OS X) {WEBKIT} CriOS/120.0 Mobile/15E148 Safari/604.1",
            False,
        ),
        (f"(iPad; CPU OS 17_1 like Mac OS X) {WEBKIT} FxiOS/120.0 Mobile/15E148 Safari/605.1.15", False),
        (f"(Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/15.4 Safari/605.1.15", False),
        (f"(Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} CriOS/120 Version/11.1.1 Safari/605.1.15", False),
        (f"(Macintosh; Intel Mac OS X 10_15_7) {BLINK} Chrome/94.0.4606.81 Safari/537.36", True),
        (f"(Linux; Android 12) {BLINK} SamsungBrowser/17.0 Chrome/96.0.4664.104 Mobile Safari/537.36", True),
        ("(Macintosh; Intel Mac OS X 10.15; rv:109.0) Gecko/20100101 Firefox/115.0", True),
    ],
)
def test_only_apples_browsers_get_no_compressed_messages(client, agent, is_compressed):
    both = client().lay("chess", "here", "here")
    both.sit(both.path, user_agent_header=f"Mozilla/5.0 {agent}")
    assert ("Sec-WebSocket-Extensions" in both.socket.response.headers) == is_compressed


def test_the_types_of_static_files_do_not_depend_on_the_system():
    program = """
import mimetypes
for ending in (".js", ".css", ".svg"): mimetypes.add_type("text/plain", ending)
import stolek.hosts.server.serving
for ending in (".js", ".css", ".svg"): print(mimetypes.guess_type("file" + ending)[0])
"""
    types = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=120)
    assert types.split() == ["text/javascript", "text/css", "image/svg+xml"]


def test_a_socket_that_is_not_read_is_dropped_and_the_others_play_on(client):
    def is_away(frame):
        return frame["seats"][1].get("away")

    host = client().lay("czech-draughts", "here", "phone")
    guest = client().join(host)
    guest.socket.close()
    host.sees(is_away)
    with socket.socket() as narrow:
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", guest.http.base_url.port))
        guest.connect(sock=narrow, max_queue=1, compression=None, close_timeout=0)
        host.sees(lambda frame: not is_away(frame))
        # Each turn of the screen is answered with a whole board, which nobody reads.
        for number in range(60 * limits.MESSAGES.per_second):
            with suppress(ConnectionClosed):
                guest.send(type="turn", wide=number % 2 == 0)
            with suppress(TimeoutError):
                host.until("frame", is_away, 1 / limits.MESSAGES.per_second)
                break
        assert is_away(host.frame)
    assert host.move(0, "c3-d4")["type"] == "done"
