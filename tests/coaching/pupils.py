"""A screen with the coach, on the simulated host."""

import json
import re
from urllib.parse import quote

from stolek.core.record import Record
from tests.hosts.simulated import SimulatedSocket

#: White hangs the queen at step 4.
HUNG_QUEEN = "e2e4 e7e5 d1h5 b8c6 h5e5 c6e5"


class Coached:
    """It takes over a client's socket. `card` is the last one, and `chances` the graph so far."""

    def __init__(self, client, address, place=""):
        self.client, self.chances, self.card = client, [], None
        shown = client.http.get(address, follow_redirects=True)
        assert shown.status_code == 200, shown.text
        self.path, self.query = shown.url.path, shown.url.query.decode()
        self.reconnect(place)

    def reconnect(self, place=None):
        place = quote(self.card["place"] if place is None else place)
        client, address = self.client, f"{self.path}/socket?{self.query}&place={place}"
        client.socket, client.frame = SimulatedSocket(client.host, address, client.socket_headers), None
        return self.until()

    def until(self, wanted=lambda card: True):
        while True:
            message = self.client.until("card chart hinted refused")
            assert message["type"] != "refused", message
            if message["type"] == "chart":
                self.chances[message["first"] :] = message["chances"]
            elif message["type"] == "hinted":
                self.hinted = message["gesture"]
            elif wanted(message):
                self.card = message
                return message

    def whole(self):
        return self.card if self.card.get("buttons") else self.until(lambda card: card.get("buttons"))

    def act(self, action):
        self.client.send(type="act", action=action, seat=None, phase="-")
        return self.until()

    def button(self, label):
        return next(each for each in self.card["buttons"] if each["label"].startswith(label))

    def press(self, label):
        return self.act(self.button(label)["action"])

    def move(self, *moves):
        gesture = next(each for each in self.gestures if each["moves"][: len(moves)] == list(moves))
        phase = self.client.frame["phase"]
        self.client.send(type="move", id="move", phase=phase, seat=gesture["seat"], moves=gesture["moves"])
        return self.until()

    @property
    def gestures(self):
        return self.client.frame["scene"].get("gestures", [])

    @property
    def keys(self):
        return {node["key"] for node in self.client.frame["scene"]["nodes"]}

    @property
    def words(self):
        return f"{self.card['title']} {self.card['text']}"


def opened(client, now):
    """The path of a table that shows this moment's game, as from a file."""
    answer = client.http.post("/files/open", data={"game": json.dumps([Record.of(now).to_json(), []])})
    return answer.headers["location"]


def played(client, moves=HUNG_QUEEN, resigns=True):
    """The path of a table at which Ada and Bob have played chess."""
    client.lay("chess", "here", "here", name_0="Ada", name_1="Bob")
    for ply, move in enumerate(moves.split()):
        assert client.move(ply % 2, move)["type"] == "done"
    if resigns:
        client.act("resign", 0)
        client.sees(lambda frame: frame.get("over"))
    return client.path


def pupil(client, name="Ada"):
    """Their id."""
    return re.search(
        r"who=(.+)", client.http.post("/learn", data={"name": name, "face": "cat"}).headers["location"]
    )[1]
