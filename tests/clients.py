"""A device without a browser: it speaks HTTP and WebSocket to a real server, or to the simulated host."""

import itertools
import json
import re
import time
from contextlib import ExitStack, suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from stolek.games import rules_of

IDS = itertools.count()


def default_form(game):
    options = rules_of(game)().spelled_options()
    return {
        f"option-{name}": str(value)
        for name, value in options.items()
        if value is not None and value is not False
    }


class Frame(dict):
    """It remembers the lists of which the next frame's are patches."""


def whole(patch, old):
    return [each for item in patch for each in (old[slice(*item)] if isinstance(item, list) else [item])]


def restored(message, last):
    """With its patches made whole, in the message itself too."""
    old, scene = dict(last.old) if last else {}, message["scene"]
    known, prelude = old.setdefault("by key", {}), message.get("prelude")
    for owner in filter(None, (prelude, scene)):
        owner["nodes"] = [known[node] if isinstance(node, str) else node for node in owner["nodes"]]
        known |= {node["key"]: node for node in owner["nodes"] if isinstance(node, dict)}
    if prelude:
        prelude["nodes"] = whole(prelude["nodes"], old["nodes"])
    for name in ("nodes", "gestures", "halfway", "offers"):
        owner = message if name in message else scene
        if owner.get(name):
            old[name] = owner[name] = whole(owner[name], old.get(name))
    frame = Frame(message)
    frame.old = old
    return frame


class Client:
    now = staticmethod(time.monotonic)

    def __init__(self, server, language="en", address=None, transport=None):
        """With an `address`, it poses as a proxy on this machine that speaks for someone there."""
        headers = {"accept-language": language} | ({"x-forwarded-for": address} if address else {})
        self.http = httpx.Client(
            base_url=server.url, headers=headers, trust_env=False, timeout=60, transport=transport
        )
        self.http.get("/")
        self.frame, self.socket, self.unread = None, None, []
        self.opened = ExitStack()

    def lay(self, game, *sitters, **fields):
        """Lays a table with the form's own defaults, as a browser would send them."""
        form = default_form(game) | {f"sitter-{seat}": sitter for seat, sitter in enumerate(sitters)}
        response = self.http.post(
            f"/g/{game}", data=form | {k.replace("_", "-"): v for k, v in fields.items()}
        )
        assert response.status_code == 303, response.text
        return self.sit(response.headers["location"])

    def join(self, host, how="sit", **fields):
        return self.sit(self.http.post(f"/j/{host.code}", data={how: "", **fields}).headers["location"])

    @property
    def code(self):
        return re.search(r'class="code">(\w+)<', self.http.get(self.path).text)[1]

    def sit(self, path, **more):
        self.path = path
        self.connect(**more)
        self.until("frame")
        return self

    def come_back(self, server=None):
        """As the browser does by itself, perhaps through another server."""
        if server:
            self.http.base_url = server.url
        self.socket.close()
        return self.sit(self.path)

    def is_dropped(self):
        with suppress(ConnectionClosed):
            self.until("nothing")
        return True

    @property
    def socket_headers(self):
        return {"cookie": f"stolek={self.http.cookies['stolek']}", "accept-language": "en"}

    def connect(self, address=None, query="?patches", **more):
        address = (address or str(self.http.base_url)).replace("http", "ws") + f"{self.path}/socket{query}"
        opening = connect(
            address, additional_headers=self.socket_headers, proxy=None, **{"max_queue": None} | more
        )
        self.socket, self.unread = self.opened.enter_context(opening), []

    def until(self, kind, wanted=lambda message: True, seconds=60):
        """Reads on to the first message of these kinds that is wanted, answering pings on the way."""
        deadline = self.now() + seconds
        while True:
            if not self.unread:
                self.unread = self.socket.recv(deadline - self.now()).split("\n")
            message = json.loads(self.unread.pop(0))
            if message["type"] == "ping":
                with suppress(ConnectionClosed):
                    self.send(type="pong", number=message["number"])
            if message["type"] == "frame":
                self.frame = restored(message, self.frame)
            if message["type"] in kind.split() and wanted(message):
                return message

    def sees(self, wanted):
        return self.frame if wanted(self.frame) else self.until("frame", wanted)

    def on_turn(self):
        return self.sees(lambda frame: frame["scene"].get("gestures"))

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def request(self, **message):
        """Sends a request for the phase on the screen, and gives the answer."""
        self.send(**{"id": f"request-{next(IDS)}", "phase": self.frame["phase"], **message})
        return self.until("done refused")

    def move(self, seat, *moves, **more):
        return self.request(type="move", seat=seat, moves=moves, **more)

    def act(self, action, seat=None):
        self.sees(lambda frame: (action, seat) in self.offered)
        self.send(type="act", action=action, seat=seat, phase=self.frame["phase"])

    @property
    def offered(self):
        return [(offer["action"], offer["seat"]) for offer in self.frame.get("offers", ())]

    def hears(self, words):
        return self.until(
            "frame", lambda frame: any(words in beat.get("say", "") for beat in frame.get("beats", ()))
        )

    def close(self):
        self.opened.close()
        self.http.close()
