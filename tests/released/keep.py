"""Keeps a database and records in today's format, for every later version to open. Run it once for a format.

python -m tests.released.keep
"""

import asyncio
import json
from contextlib import closing
from pathlib import Path
from random import Random

from stolek.conformance.playouts import random_game, variants
from stolek.core.record import FORMAT, Record
from stolek.games import game_ids
from stolek.tables.setup import Seat, Settings, Setup, device_of
from stolek.tables.store import Store
from stolek.tables.store.families import Memory

HERE = Path(__file__).parent
#: The cookie of the family that has played these games.
TOKEN = "t" * 43


def outcome(now):
    moves = {str(seat): sorted(now.moves(seat)) for seat in now.to_move}
    return {
        "steps": now.count,
        "scores": list(now.scores),
        "ranks": now.ranks and list(now.ranks),
        "moves": moves,
    }


async def keep(store, records):
    host = device_of(TOKEN)
    await store.remember(host, Memory({"sitter-0": "here", "name-0": "Žofie", "face-0": "cat"}, {}))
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
                seats = [Seat("cat", 0, "Žofie", holder=host, child=True, hints=True)]
                seats += [Seat(face, n, bot="easy") for n, face in enumerate(("fox", "bear", "frog"), 1)]
                settings = Settings(paused=True, clock=(600, 5) if game == "chess" else None)
                setup = await store.create(Setup.new(now, host, seats[: variant.players], settings), now)
                record = Record.of(now).to_json() | {"table": setup.id, "outcome": outcome(now)}
                print(json.dumps(record, ensure_ascii=False), file=records)


if __name__ == "__main__":
    folder = HERE / f"format-{FORMAT}"
    folder.mkdir()
    with (
        closing(Store(str(folder / "stolek.sqlite"))) as new,
        (folder / "records.jsonl").open("w", encoding="utf-8") as file,
    ):
        asyncio.run(keep(new, file))
    (folder / "stolek.sqlite-lock").unlink()
