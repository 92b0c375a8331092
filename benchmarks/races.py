"""Races over real sockets, with one player's messages held back 300 ms each way.

python -m benchmarks.races [--races N]
"""

import argparse
import asyncio
import json
import tempfile
from pathlib import Path
from random import Random
from time import monotonic

from websockets.asyncio.client import connect

from tests.clients import Client
from tests.server import Server

AT_ONCE = 10
DELAY, LEAD = 0.3, 0.05


async def race(server, player, seat, delay, reaction):
    """Plays the first round of Trézors as the client would. Gives the seats in the order of their taps."""
    loop, inbox, order = asyncio.get_running_loop(), asyncio.Queue(), []
    address = f"{server.url.replace('http', 'ws')}{player.path}/socket"
    cookie = {"cookie": f"stolek={player.http.cookies['stolek']}"}
    async with connect(address, additional_headers=cookie, proxy=None) as socket, asyncio.TaskGroup() as link:

        async def carry(message):
            await asyncio.sleep(delay)
            await socket.send(json.dumps(message))

        def arrive(message):
            if message["type"] == "ping" and not listening.done():
                link.create_task(carry({"type": "pong", "number": message["number"]}))
            elif message["type"] in ("frame", "refused"):
                inbox.put_nowait(message)

        async def listen():
            async for text in socket:
                loop.call_later(delay, arrive, json.loads(text))

        listening, answered = link.create_task(listen()), set()
        while not order:
            message = await inbox.get()
            if message["type"] == "refused":
                raise RuntimeError(message["reason"])
            frame = message
            await asyncio.sleep(sum(beat["ms"] for beat in frame.get("beats", ())) / 1000)
            order = [
                int(node["key"][-1]) for node in frame["scene"]["nodes"] if node["key"].startswith("hand-")
            ]
            if frame["scene"].get("gestures") and frame["phase"] not in answered:
                answered.add(frame["phase"])
                move = {
                    "type": "move",
                    "id": f"{seat}-{frame['phase']}",
                    "phase": frame["phase"],
                    "seat": seat,
                }
                if frame.get("race"):
                    cue = monotonic()
                    await asyncio.sleep(reaction)
                    move |= {"moves": ["tap 0"], "reaction": 1000 * (monotonic() - cue)}
                link.create_task(carry({"moves": ["pick coin"], **move}))
        listening.cancel()
    return order[0]


async def quicker_wins(server, players, quicker, lagging, reaction):
    firsts = await asyncio.gather(
        *(
            race(server, player, seat, DELAY * (seat == lagging), reaction + LEAD * (seat != quicker))
            for seat, player in enumerate(players)
        )
    )
    return firsts == [quicker, quicker]


def seated(server):
    host = Client(server).lay("trezors", "here", "phone")
    players = [host, Client(server).join(host)]
    for player in players:
        player.socket.close()
    return players


async def together(races):
    return sum(await asyncio.gather(*races))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=100)
    count, rng = parser.parse_args().races, Random(1)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), pace=1) as server:
        for quicker_lags in (True, False):
            wins = 0
            for first in range(0, count, AT_ONCE):
                races = [
                    quicker_wins(
                        server, seated(server), n % 2, (n + (not quicker_lags)) % 2, rng.uniform(0.3, 1.5)
                    )
                    for n in range(first, min(first + AT_ONCE, count))
                ]
                wins += asyncio.run(together(races))
            print(
                f"Slow link on the {'quicker' if quicker_lags else 'slower'} player: {wins} of {count} fair"
            )


if __name__ == "__main__":
    main()
