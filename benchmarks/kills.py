"""Kills a server at random moments under load, and compares what it has stored with what it acknowledged.

python -m benchmarks.kills [--kills N] [--db URL]
"""

import argparse
import asyncio
import sys
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from websockets.exceptions import ConnectionClosed

from benchmarks.crowd import lay, run
from tests.server import Server
from tests.services import execute

GAMES = ["chess", "czech-draughts", "draughts", "morris"] * 5


class Ledger:
    """One table, as its players know it."""

    def __init__(self, players):
        self.players = players
        self.acknowledged, self.unanswered = [], None

    async def come_back(self, tally):
        """Sends the last acknowledged move again, and the one that got no answer."""
        for player in self.players:
            await player.sit()
        stored = self.players[0].frame.step
        tally["missing at a restart"] += max(0, len(self.acknowledged) - stored)
        tally["stored before its answer"] += stored > len(self.acknowledged)
        for request in self.acknowledged[-1:]:
            await self.deliver(request)
        if self.unanswered:
            tally["in flight at a kill"] += 1
            await self.move(self.unanswered)

    async def deliver(self, request):
        mover = self.players[request["seat"]]
        mover.done = None
        await mover.send(request)
        await mover.until(lambda: mover.done == request["id"])

    async def move(self, request):
        self.unanswered = request
        await self.deliver(request)
        self.acknowledged.append(request)
        self.unanswered = None

    async def play(self, rng):
        with suppress(ConnectionClosed):
            while True:
                mover = self.players[len(self.acknowledged) % 2]
                await mover.until(lambda mover=mover: mover.frame.step >= len(self.acknowledged))
                if mover.frame.over:
                    return
                await self.move(mover.request(rng.choice(mover.choices())))


async def ordeal(server, kills):
    rng, tally, ledgers, playing = Random(1), Counter(), [], []
    for _kill in range(kills):
        playing = [ledger for ledger in playing if not ledger.players[0].frame.over]
        new = list(map(Ledger, await lay(server, GAMES[len(playing) :])))
        ledgers, playing = ledgers + new, playing + new
        load = asyncio.gather(*(ledger.play(rng) for ledger in playing))
        await asyncio.sleep(rng.uniform(0.02, 0.4))
        server.kill()
        await load
        server.start()
        await asyncio.gather(*(ledger.come_back(tally) for ledger in playing))
    return ledgers, tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--db", help="an empty database; by default a temporary SQLite file")
    asked, stored = parser.parse_args(), defaultdict(list)
    with TemporaryDirectory() as folder, Server(Path(folder), db=asked.db) as server:
        ledgers, tally = run(ordeal(server, asked.kills))
        for table, *step in execute(server.db, "SELECT table_id, request, step FROM steps ORDER BY number"):
            stored[f"/t/{table}"].append(tuple(step))
    for ledger in ledgers:
        told = [(move["id"], f"{move['seat']} {move['moves'][0]}") for move in ledger.acknowledged]
        kept = stored[ledger.players[0].path]
        tally["acknowledged"] += len(told)
        tally["lost"] += (Counter(told) - Counter(kept)).total()
        tally["doubled"] += (Counter(kept) - Counter(told)).total()
        tally["tables that differ"] += told != kept
    print(f"{asked.kills} kills, {len(ledgers)} tables:", dict(tally))
    return bool(tally["tables that differ"] or tally["missing at a restart"])


if __name__ == "__main__":
    sys.exit(main())
