"""Keeps what today's version stores, for every later version to open. It never replaces what it has kept.

python -m tests.released.keep

For a new format of records it makes `format-N`, with every game. For a new migration it makes `database-N`.
"""

import json
import re
import shutil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import time

from stolek.conformance.playouts import random_game, variants
from stolek.core.record import FORMAT, Record
from stolek.games import game_ids
from stolek.people.device import token_hash
from stolek.people.evening import Evening
from stolek.people.family import Memory, Sitter
from stolek.people.person import Person
from stolek.storage import engine
from stolek.table.model.seat import Seat
from stolek.table.model.setup import Settings, Setup
from stolek.table.model.stored import NewTable
from tests.club import Club, seats_of
from tests.released.shown import HERE, device_at, observe
from tests.server import Server, command
from tests.storage.home import home_at

#: The cookie of the family that has played these games.
TOKEN = "t" * 43
DEVICES = ("mum", "tablet", "grandpa", "tv", "teacher", "pupil")


def outcome(now):
    moves = {str(seat): sorted(now.moves(seat)) for seat in now.to_move}
    return {
        "steps": now.count,
        "scores": list(now.scores),
        "ranks": now.ranks and list(now.ranks),
        "moves": moves,
    }


def revisions():
    return sorted(file.name[1:5] for file in Path(engine.__file__).parent.glob("migrations/versions/v*.py"))


def keep_games(home, records):
    host, zofie = home.device(token_hash(TOKEN)), Person("zofie", "Žofie", "cat", child=True)
    home.remember(host.family, Memory((Sitter("here", "cat", zofie.id),)))
    for game in game_ids(with_guests=False):
        usual, *others = variants(game)
        usual = usual._replace(players=max(2, usual.players))
        for variant in [
            usual,
            *(other for other in others if other.options and other.players == usual.players),
        ]:
            moments = random_game(variant.rules(), Random(str(variant)))
            halfway = next(now for now in moments[min(60, len(moments) // 2) :] if now.to_move)
            for now in (moments[-1], halfway) if variant is usual else (halfway,):
                seats = [Seat("cat", 0, zofie, hints=True)]
                seats += [Seat(face, n, bot="easy") for n, face in enumerate(("fox", "bear", "frog"), 1)]
                settings = Settings(paused=True, clock=(600, 5) if game == "chess" else None)
                evening = Evening.new(host, home.chance).with_person(zofie).moved(zofie.id, host, host.id)
                setup = Setup.new(now, evening, seats[: variant.players], settings, home.chance)
                new = NewTable(setup, now, [zofie])
                home.run(home.store.lay(host.family, lambda _known, new=new: new))
                record = Record.of(now).to_json() | {"table": setup.id, "outcome": outcome(now)}
                print(json.dumps(record, ensure_ascii=False), file=records)


def play_evenings(server):
    """A deleted winner; an evening with a guest, a spectator, a pass and a lock; a seat that is kept;
    a reviewed game, and a lesson.

    Gives the tables' labels by id.
    """
    mum, tablet, grandpa, tv = (device_at(server, name) for name in DEVICES[:4])
    labels = {}

    def note(label):
        labels[mum.path.removeprefix("/t/")] = label

    def resign(client, seat):
        assert client.come_back().move(seat, "resign")["type"] == "done"

    tablet.http.post(re.search(r"/family/[\w-]+", mum.http.get("/family").text)[0])
    mum.lay("czech-draughts", "here", "here", name_0="Host", name_1="Matěj", child_1="on")
    note("won by somebody deleted")
    resign(mum, 1)
    deleted = re.search(r"<bdi>Host</bdi>.*?(/people/[\w-]+)", mum.http.get("/family").text, re.DOTALL)[1]
    assert mum.http.post(deleted, data={"delete": ""}).status_code == 303

    mum.lay("czech-draughts", "here", "phone", name_0="Žofie", face_0="cat")
    code = mum.frame["code"]
    grandpa.sit(grandpa.http.post(f"/j/{code}", data={"name": "Děda", "face": "grandpa"}).headers["location"])
    tv.http.post(f"/j/{code}", data={"watch": ""})
    for number, loser in enumerate((grandpa, mum), 1):
        note(f"evening {number}")
        resign(loser, 1)
        mum.come_back().send(type="rematch")
        path = f"/t/{mum.until('go')['table']}"
        for client in (mum, grandpa):
            client.sit(path)
    note("evening 3")
    assert mum.move(0, "c3-d4")["type"] == "done"
    grandpa.come_back().act("share", 1)
    grandpa.until("invited")
    mum.act("lock")
    mum.sees(lambda frame: frame.get("locked"))
    tv.http.post(f"/t/{list(labels)[1]}/delete")

    mum.lay("goose", "here", "phone", "easy", name_0="Matěj", child_0="on", name_1="Babička", name_2="Robík")
    note("kept seat")

    mum.lay("three-in-a-row", "here", "here", name_0="Matěj", name_1="Žofie")
    note("reviewed")
    for ply, move in enumerate(["b2", "a2", "a1", "c1", "c3"]):
        assert mum.move(ply % 2, move)["type"] == "done"
    mum.sit(f"{mum.path}/review").until("card", lambda card: card.get("buttons"))
    who = mum.http.post("/learn", data={"name": "Žofie"}).headers["location"].partition("?")[2]
    mum.path = "/learn/czech-draughts/lessons/crown"
    mum.connect(query=f"?{who}&place=1")
    mum.until("card")
    assert mum.move(0, "b4xd6xf8")["type"] == "done"
    for client in (mum, tablet, grandpa, tv):
        client.close()
    return labels


def play_tournament(server):
    """A played game, an entered one, a forfeit, a bye and a withdrawal; and a round that has begun."""
    club = Club(
        device_at(server, "teacher"), "czech-draughts", title="Kroužek", clock="10+5", allow_undo="on"
    )
    pupil, labels = club.join(device_at(server, "pupil"), "Ája", "Bára", "Cyril", "Dana"), {}
    club.do(names="Eda\nFranta\nAlexandra Procházková")
    for number in (1, 2):
        club.do(round=number)
        for board in (1, 2, 3):
            labels[re.search(r'"/t/([\w-]+)', club.page(below=f"/games/{number}/{board}"))[1]] = (
                f"round {number}.{board}"
            )
        if number == 1:
            club.seat(pupil)[0].move(seats_of(pupil)[0], "resign")
            pupil.socket.close()
            others = [board for board, table in enumerate(labels, 1) if table not in pupil.path]
            club.rule(1, others[0], "+:-")
            club.rule(1, others[1], "1/2-1/2")
            club.do(club.player("Franta"), action="withdraw")
    return labels


def keep_format(folder):
    folder.mkdir()
    with (
        home_at(folder / "stolek.sqlite") as home,
        (folder / "records.jsonl").open("w", encoding="utf-8") as records,
    ):
        keep_games(home, records)
    (folder / "stolek.sqlite-lock").unlink()


def keep_database(folder):
    with TemporaryDirectory() as work, Server(Path(work)) as server:
        labels, file = play_evenings(server) | play_tournament(server), Path(work, "backup")
        assert command("backup", file, "--db", server.db).returncode == 0
        shown = {"date": round(time())} | observe(server, DEVICES, labels)
        folder.mkdir()
        shutil.copyfile(file, folder / "stolek.sqlite")
    (folder / "shown.json").write_text(json.dumps(shown, ensure_ascii=False, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    for name, keep in ((f"format-{FORMAT}", keep_format), (f"database-{revisions()[-1]}", keep_database)):
        if not (HERE / name).exists():
            keep(HERE / name)
