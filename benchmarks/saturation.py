"""Moves a second at saturation, in three in a row, beside boardgame.io's server.

python -m benchmarks.saturation

It installs boardgame.io with npm into a temporary folder. Both servers get the same client and games.
"""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
import psutil

from benchmarks.crowd import Connected, lay, leave, run
from tests.server import Server, eventually
from tests.services import free_port, is_listening

PEER = "boardgame.io@0.50.2"
TARGET, ROUNDS, TABLES, AT_ONCE = 0.8, 5, 1000, 200
#: A drawn game, by Stolek's squares and the peer's cells.
GAME = list(
    zip(["b2", "a1", "a3", "c1", "b1", "b3", "a2", "c2", "c3"], (4, 0, 2, 6, 3, 5, 1, 7, 8), strict=True)
)


class Ours:
    def __init__(self, server):
        self.server, self.process = server, server.process

    async def lay(self):
        return await lay(self.server, ["three-in-a-row"] * TABLES)

    async def move(self, players, step):
        mover = players[step % 2]
        await mover.send(request := mover.request([GAME[step][0]]))
        await mover.until(lambda: mover.done == request["id"])
        await players[1 - step % 2].until(lambda: players[1 - step % 2].frame.step > step)


class PeersPlayer(Connected):
    """Speaks Socket.IO, as boardgame.io's own client does."""

    async def sit(self, url, match, seat, credentials):
        self.match, self.seat, self.credentials, self.step = match, str(seat), credentials, None
        await self.open(f"{url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket")
        await self.until(lambda: self.step == 0)
        return self

    async def take(self, text):
        if text.startswith(b"0"):
            await self.socket.send("40/three,")
        elif text == b"2":
            await self.socket.send("3")
        elif text.startswith(b"40"):
            await self.emit("sync", self.match, self.seat, self.credentials, 2)
        elif text.startswith(b'42/three,["sync"'):
            self.step = 0
        elif text.startswith(b'42/three,["update"'):
            self.step += 1

    async def emit(self, *event):
        await self.socket.send(f"42/three,{json.dumps(event)}")


class Theirs:
    def __init__(self, folder):
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, PEER], check=True)
        port, script = free_port(), Path(__file__).with_name("boardgame_io.cjs")
        settings = {"NODE_ENV": "production", "NODE_PATH": str(folder / "node_modules")}
        self.url = f"http://127.0.0.1:{port}"
        self.process = subprocess.Popen(["node", script, str(port)], env=os.environ | settings)
        eventually(lambda: is_listening(port))

    async def lay(self):
        async with httpx.AsyncClient(base_url=f"{self.url}/games/three", trust_env=False) as http:
            return [await self.pair(http) for _table in range(TABLES)]

    async def pair(self, http):
        match, players = (await http.post("/create", json={"numPlayers": 2})).json()["matchID"], []
        for seat in (0, 1):
            joined = await http.post(f"/{match}/join", json={"playerID": str(seat), "playerName": "Player"})
            players.append(await PeersPlayer().sit(self.url, match, seat, joined.json()["playerCredentials"]))
        return players

    async def move(self, players, step):
        mover = players[step % 2]
        move = {
            "type": "place",
            "args": [GAME[step][1]],
            "playerID": mover.seat,
            "credentials": mover.credentials,
        }
        await mover.emit("update", {"type": "MAKE_MOVE", "payload": move}, step, mover.match, mover.seat)
        for player in players:
            await player.until(lambda player=player: player.step > step)


async def measure(side):
    """Moves a second, and the cores that the server used. A move is over when both players have seen it."""
    tables, process = await side.lay(), psutil.Process(side.process.pid)
    waiting = iter(tables)

    async def play():
        for players in waiting:
            for step in range(len(GAME)):
                await side.move(players, step)

    used, began = sum(process.cpu_times()[:2]), perf_counter()
    await asyncio.gather(*(play() for _table in range(AT_ONCE)))
    seconds, used = perf_counter() - began, sum(process.cpu_times()[:2]) - used
    await leave(tables)
    return TABLES * len(GAME) / seconds, used / seconds


def main():
    ratios = []
    with TemporaryDirectory() as folder, Server(Path(folder), pace=1) as server:
        peer = Theirs(Path(folder))
        try:
            for _round in range(ROUNDS):
                (ours, our_cores), (theirs, their_cores) = (
                    run(measure(side)) for side in (Ours(server), peer)
                )
                ratios.append(ours / theirs)
                print(
                    f"Stolek {ours:,.0f}/s on {our_cores:.2f} cores, "
                    f"boardgame.io {theirs:,.0f}/s on {their_cores:.2f}: {ratios[-1]:.2f}",
                    flush=True,
                )
        finally:
            peer.process.kill()
            peer.process.wait()
    spread = f"{min(ratios):.2f}–{max(ratios):.2f}"
    print(f"Median ratio {median(ratios):.2f} ({spread}). The target is at least {TARGET}.")
    return median(ratios) < TARGET


if __name__ == "__main__":
    sys.exit(main())
