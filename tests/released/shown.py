"""What devices are shown of a kept database. Each fixture's `shown.json` has it, as its own version did."""

import json
import re
import shutil
from pathlib import Path
from time import time

from stolek.scene.players import FACES
from stolek.scene.svg import emoji_file
from tests.clients import Client
from tests.services import execute

HERE = Path(__file__).parent
SEAT = ("name", "face", "colour", "bot", "free", "rank", "wins")
#: The same faces and colours, as earlier versions drew them and as this one does.
REDRAWN = {emoji_file(picture): face for face, (picture, _name) in FACES.items()} | {"#a16400": "#ffc61f"}


def shown_in(fixture):
    shown = json.loads((HERE / fixture / "shown.json").read_bytes())
    for seat in (seat for table in shown.get("tables", {}).values() for seat in table["seats"]):
        seat |= {key: REDRAWN.get(seat[key], seat[key]) for key in ("face", "colour")}
    return shown


def fresh_copy(fixture, file):
    """As if it had been made just now, so that its codes have not run out."""
    shutil.copy(HERE / fixture / "stolek.sqlite", file)
    age = time() - shown_in(fixture)["date"]
    execute(
        str(file),
        f"UPDATE tables SET played_at = played_at + {age}, opened_at = opened_at + {age}",
        f"UPDATE passes SET until = until + {age}",
    )
    return file


def token_of(device):
    return device.ljust(43, "_")


def device_at(server, device):
    client = Client(server)
    client.http.cookies.set("stolek", token_of(device), "127.0.0.1")
    return client


def table_of(client):
    frame = client.frame
    return {
        "id": client.path.removeprefix("/t/"),
        "step": frame["step"],
        "code": frame.get("code"),
        "locked": frame.get("locked", False),
        "paused": frame.get("paused", False),
        "clock": frame.get("clock"),
        "seats": [{key: seat[key] for key in SEAT if key in seat} for seat in frame["seats"]],
    }


def progress_of(client):
    """By name, for those of the family who have any: what is done, and the mistakes that wait."""
    found = {}
    for who, name in re.findall(r'who=([\w-]+)"><img[^>]*><bdi>([^<]*)', client.http.get("/learn").text):
        page = client.http.get(f"/learn?who={who}").text
        if counts := re.findall(r">([1-9]\d* (?:of|move))", page):
            found[name] = counts
    return found


def tournaments_of(client):
    """By title: the standings with each round, and which of its games this device is to play."""
    found = {}
    for path, title in re.findall(
        r'"(/tournaments/[\w-]+)">.*?<bdi>(.*?)<', client.http.get("/tournaments").text, re.DOTALL
    ):
        rows = client.http.get(f"{path}/standings.csv?commas").content.decode().splitlines()[1:]
        found[title] = {"standings": rows, "table": client.http.get(f"{path}/next").text}
    return found


def observe(server, devices, labels):
    """The tables by label, and each device's seats, lists and wins. `labels` is by the tables' ids."""
    clients = {name: device_at(server, name) for name in devices}
    tables, seen = {}, {name: {"seats": {}} for name in devices}
    for name, client in clients.items():
        page = client.http.get("/family").text
        listed = re.findall(r"/t/([\w-]+)", client.http.get("/").text + page)
        wins = re.findall(r"<bdi>([^<]*)</bdi>: (\d+) win", page)
        seen[name]["listed"] = sorted({labels[table] for table in listed})
        seen[name]["wins"] = sorted([winner, int(count)] for winner, count in wins)
        if progress := progress_of(client):
            seen[name]["progress"] = progress
        if tournaments := tournaments_of(client):
            seen[name]["tournaments"] = tournaments
    for table, label in labels.items():
        # All stay until the last has come, for a family's device carries on for one that is away.
        guests = {name: each for name, each in clients.items() if each.http.get(f"/t/{table}").is_success}
        for name, client in guests.items():
            seats = client.sit(f"/t/{table}").frame["seats"]
            seen[name]["seats"][label] = [number for number, seat in enumerate(seats) if seat.get("mine")]
            assert tables.setdefault(label, table_of(client)) == table_of(client)
        for client in guests.values():
            client.socket.close()
    for client in clients.values():
        client.close()
    return {"tables": tables, "devices": seen}
