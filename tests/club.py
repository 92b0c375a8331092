"""A tournament as its organiser and its players use it, without a browser."""

import csv
import html
import io
import re

from tests.pages import submit


class Club:
    def __init__(self, organiser, game="three-in-a-row", **fields):
        self.organiser = organiser
        opened = submit(organiser, f"/tournaments/new/{game}", **fields)
        assert opened.status_code == 303, opened.text
        self.path = opened.headers["location"]
        self.code = re.search(r'class="code">(\w+)<', self.page())[1]

    def page(self, device=None, below=""):
        answer = (device or self.organiser).http.get(self.path + below)
        assert answer.status_code == 200, answer.text
        return answer.text

    def post(self, below="", **form):
        return self.organiser.http.post(self.path + below, data=form)

    def do(self, below="", **form):
        answer = self.post(below, **form)
        assert answer.status_code == 303, answer.text

    def knock(self, device, **form):
        return device.http.post(device.http.get(f"/j/{self.code}").headers["location"], data=form)

    def join(self, device, *names):
        for name in names:
            answer = self.knock(device, name=name, face="fox")
            assert answer.status_code == 303, answer.text
        return device

    def player(self, name):
        """The organiser's page for them, below the tournament's."""
        found = re.findall(r'(/players/[\w-]+)">.*?<bdi>(.*?)</bdi>', self.page(), re.DOTALL)
        return {html.unescape(called): path for path, called in found}[name]

    def pairings(self, number):
        """Of a round: the names at each table, and then of one who has a bye."""
        rows = re.findall(r'<li id="game-.*?</li>', self.page(below=f"?round={number}"), re.DOTALL)
        return [tuple(map(html.unescape, re.findall("<bdi>(.*?)</bdi>", row))) for row in rows]

    def missing(self):
        listed = re.search(r'id="missing".*?</ul>', self.page(), re.DOTALL)[0]
        return dict(re.findall(r'<bdi>(.*?)</bdi><img[^>]*alt="(.*?)"', listed))

    def rule(self, number, board, score):
        self.do(f"/games/{number}/{board}", score=score)

    def destination(self, device, at=""):
        return device.http.get(f"{self.path}/next", params={"at": at.removeprefix("/t/")}).text or None

    def seat(self, *devices):
        """Each goes where the tournament sends it."""
        return [device.sit(self.destination(device)) for device in devices]

    def standings(self):
        """By name: the row of the spreadsheet."""
        text = self.organiser.http.get(f"{self.path}/standings.csv?commas").content.decode("utf-8-sig")
        return {row["Name"]: row for row in csv.DictReader(io.StringIO(text))}

    def points(self):
        return {name: float(row["Points"]) for name, row in self.standings().items()}


def seats_of(device):
    return [number for number, seat in enumerate(device.frame["seats"]) if seat.get("mine")]


def names_at(device):
    return [device.frame["seats"][number]["name"] for number in seats_of(device)]
