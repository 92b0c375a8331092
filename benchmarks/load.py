"""From a move to the opponent's screen, on one server whose tables each make a move every two seconds.

python -m benchmarks.load [--tables 100,1000] [--games a,b] [--seconds S]
"""

import argparse
import asyncio
import gc
import sys
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from benchmarks.crowd import lay, leave, run
from stolek.games import game_ids
from tests.server import Server

PERIOD, MOST_MS, MOST_MB = 2, 50, 400
#: Animations are this much shorter, so that what a table does after them is over before the next move.
PACE = 0.05
RACES = ("kent", "trezors", "word-duel")
GAMES = ",".join(game for game in game_ids(with_guests=False) if game not in RACES)


async def play(players, began, moves, rng):
    """A delay counts from when the move was due, so a server that falls behind cannot hide it."""
    delays = []
    for number in range(moves):
        due = began + number * PERIOD
        await asyncio.sleep(due - perf_counter())
        while not await move(players, rng):
            pass
        delays.append(1000 * (perf_counter() - due))
        await await_turn(players)
    return delays


async def move(players, rng):
    """False if the table has made it first, as it does a forced one."""
    await await_turn(players)
    mover, other = sorted(players, key=lambda player: not player.frame.scene.gestures)
    await mover.send(request := mover.request(rng.choice(mover.choices())))
    await mover.until(lambda: mover.done == request["id"])
    await other.until(lambda: other.frame.step >= (mover.done_at_step or 0))
    return mover.done_at_step is not None


async def await_turn(players):
    """The table may first deal, or make a forced move. A game that is over is played again."""
    first, second = players
    while True:
        if first.frame.step != second.frame.step:
            behind, ahead = sorted(players, key=lambda player: player.frame.step)
            await behind.until(lambda behind=behind, ahead=ahead: behind.frame.step >= ahead.frame.step)
        elif first.frame.over:
            await play_again(players)
        elif first.frame.scene.gestures or second.frame.scene.gestures:
            return
        else:
            await first.until(lambda step=first.frame.step: first.frame.step > step)


async def play_again(players):
    await players[0].send({"type": "rematch"})
    for player in players:
        await player.until(lambda player=player: player.next_table)
        await player.socket.close()
        player.path, player.seat = f"/t/{player.next_table}", 1 - player.seat
        await player.sit()


async def measure(server, games, seconds):
    tables, rng, process = await lay(server, games), Random(1), psutil.Process(server.process.pid)
    # The client's own pauses would count as the server's.
    gc.disable()
    used, began, most_memory = sum(process.cpu_times()[:2]), perf_counter(), 0
    playing = asyncio.gather(
        *(play(players, began + rng.uniform(0, PERIOD), int(seconds / PERIOD), rng) for players in tables)
    )
    while not playing.done():
        memory = sum(each.memory_info().rss for each in (process, *process.children()))
        most_memory = max(most_memory, memory)
        await asyncio.wait([playing], timeout=2)
    cores = (sum(process.cpu_times()[:2]) - used) / (perf_counter() - began)
    await leave(tables)
    return [delay for delays in playing.result() for delay in delays], most_memory / 1e6, cores


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", default="100,1000")
    parser.add_argument("--games", default=GAMES, help="in equal numbers; seats must take turns")
    parser.add_argument("--seconds", type=int, default=600)
    arguments, missed = parser.parse_args(), False
    print("| Tables | Moves | Median ms | 99th percentile | Longest | Peak MB | Cores |")
    for count in map(int, arguments.tables.split(",")):
        games = list(islice(cycle(arguments.games.split(",")), count))
        with TemporaryDirectory() as folder, Server(Path(folder), pace=PACE) as server:
            delays, memory, cores = run(measure(server, games, arguments.seconds))
        cuts = quantiles(delays, n=100)
        times = " | ".join(f"{ms:.1f}" for ms in (cuts[49], cuts[98], max(delays)))
        print(f"| {count:,} | {len(delays):,} | {times} | {memory:.0f} | {cores:.2f} |", flush=True)
        missed |= cuts[98] >= MOST_MS or memory >= MOST_MB
    return missed


if __name__ == "__main__":
    sys.exit(main())
