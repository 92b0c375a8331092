"""What a step of each game costs a host, in CPU time and in bytes sent. Prints a Markdown table.

python -m benchmarks.steps [GAME...] [--before CHECKOUT] [--rounds N] [--profile]

Seeded games of random gestures are played on the simulated host, with each seat on a phone of its own, in
Czech, and with other names at each table. All that the host does between the first frames and the last is
counted: decoding, the rules, a transaction for each request, painting, encoding, pings and garbage.
"""

import argparse
import asyncio
import cProfile
import gc
import json
import os
import pstats
import subprocess
import sys
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from msgspec.structs import replace

from stolek.conformance.playouts import random_step
from stolek.core.moment import Moment
from stolek.games import game_ids, rules_of
from stolek.table.ports import Link
from tests.clients import restored
from tests.hosts.phones import laid
from tests.hosts.simulated import SimulatedHost

UNIT, MOST_TIMES = "three-in-a-row", 3
#: Whole games are played until there are so many steps, but none beyond the longest.
WARMING, STEPS, LONGEST = 200, 500, 300
SECONDS_A_MOVE = 2


class Screen(Link):
    def __init__(self, tables, arrival):
        self.requests, self.unread, self.frame, self.bytes = asyncio.Queue(), [], None, 0
        self.stay = asyncio.create_task(tables.attend(replace(arrival, language="cs"), self))

    async def receive(self):
        return await self.requests.get()

    async def send(self, message):
        self.send_at_once(message)

    def send_at_once(self, message):
        self.unread.append(message)
        return True

    def read(self):
        for text in self.unread:
            self.bytes += len(text)
            for message in map(json.loads, text.splitlines()):
                if message["type"] == "frame":
                    self.frame = restored(message, self.frame)
        self.unread.clear()


class Meter:
    """Runs only while the host does."""

    def __init__(self, profile=None):
        self.seconds, self.steps, self.bytes, self.profile = 0, 0, 0, profile

    async def wait(self):
        # A server collects young garbage five times a second. The players' own is not the host's.
        gc.collect(1)
        began = process_time()
        if self.profile:
            self.profile.enable()
        await asyncio.sleep(SECONDS_A_MOVE)
        gc.collect(1)
        if self.profile:
            self.profile.disable()
        self.seconds += process_time() - began


def make_a_move(screens, now, rng, request_id):
    able = [each for each in screens if any(map(each.frame["scene"].get, ("gestures", "ask")))]
    if not able or (now.timer and rng.random() < 0.1):
        return
    screen = rng.choice(able)
    if "ask" in screen.frame["scene"]:
        seat, _space, move = random_step(now, rng).partition(" ")
        if seat == "*":
            return
        screen, chosen = screens[int(seat)], {"seat": int(seat), "moves": [move]}
    else:
        gesture = rng.choice(screen.frame["scene"]["gestures"])
        chosen = {"seat": gesture["seat"], "moves": gesture["moves"]}
    request = {"type": "move", "id": request_id, "phase": screen.frame["phase"], **chosen}
    screen.requests.put_nowait(json.dumps(request).encode())


async def play(host, game, seed, meter):
    rules = rules_of(game)
    arrivals = await laid(host.tables, Moment.first(rules(max(2, rules.about.min_players))))
    host.rows(f"UPDATE people SET name = 'Hráč {seed}.' || rowid")
    host.database.db.connection.commit()
    host.chance.seed(seed)
    screens, rng = [Screen(host.tables, arrival) for arrival in arrivals], Random(seed)
    async with host.tables.visit(arrivals[0].table_id) as runner:
        await asyncio.sleep(SECONDS_A_MOVE)
        first = runner.table.now.count
        for screen in screens:
            screen.read()
            screen.bytes = 0
        for number in count():
            if (now := runner.table.now).over or now.count >= LONGEST:
                break
            make_a_move(screens, now, rng, f"{seed}-{number}")
            await meter.wait()
            for screen in screens:
                screen.read()
    meter.steps += now.count - first
    meter.bytes += sum(screen.bytes for screen in screens)
    host.tables.release(arrivals[0].table_id)
    await asyncio.gather(*(screen.stay for screen in screens))


def measure(game, first_seed, profile=None):
    """Microseconds and bytes a step."""
    seeds, warming, meter = count(first_seed), Meter(), Meter(profile)
    gc.disable()
    with SimulatedHost(pace=0.1) as host:
        for each, steps in ((warming, WARMING), (meter, STEPS)):
            while each.steps < steps:
                host.run(play(host, game, next(seeds), each))
    return 1e6 * meter.seconds / meter.steps, meter.bytes / meter.steps


class Checkout:
    """A process that measures with one version of Stolek."""

    def __init__(self, folder):
        self.process = subprocess.Popen(
            [sys.executable, __file__, "--serve"],
            env=os.environ | {"PYTHONPATH": os.pathsep.join([str(folder / "src"), str(folder)])},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def measure(self, game, seed):
        print(game, seed, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def compare(games, before, rounds):
    """Each ratio is taken within a round, for the machine's speed wavers."""
    folders = [Path(__file__).parent.parent, *([before] if before else [])]
    (ours, *earlier), missed = [Checkout(folder) for folder in folders], False
    print("| Game | µs | Times the unit | Bytes | Times the unit |", "Before: time | Bytes |" * len(earlier))
    for game in games:
        seeds = range(0, 1000 * rounds, 1000)
        rows = [
            [ours.measure(UNIT, seed), *(each.measure(game, seed) for each in (ours, *earlier))]
            for seed in seeds
        ]
        cells = []
        for part in (0, 1):
            times = [row[1][part] / row[0][part] for row in rows]
            cells += [f"{median(row[1][part] for row in rows):,.0f}", spread(times)]
            missed |= median(times) > MOST_TIMES
        for part in (0, 1) if earlier else ():
            cells.append(spread(times := [row[2][part] / row[1][part] for row in rows]))
            missed |= median(times) < 1
        print(f"| `{game}` |", " | ".join(cells), "|", flush=True)
    return missed


def spread(ratios):
    low, high = f"{min(ratios):.1f}", f"{max(ratios):.1f}"
    return f"{median(ratios):.1f}" + ("" if low == high else f" ({low}–{high})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=game_ids(with_guests=False))
    parser.add_argument("--before", type=Path, help="a checkout of an earlier version, to compare with")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--profile", action="store_true", help="list where the time goes instead")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.serve:
        for game, seed in map(str.split, sys.stdin):
            print(json.dumps(measure(game, int(seed))), flush=True)
    elif arguments.profile:
        profile = cProfile.Profile()
        for game in arguments.game:
            measure(game, 0, profile)
        pstats.Stats(profile).sort_stats("cumulative").print_stats(60)
    else:
        return compare(arguments.game, arguments.before, arguments.rounds)
    return False


if __name__ == "__main__":
    sys.exit(main())
