"""The nodes that `strong` and a hint search in chess, and the wait for them: alone, and among 30 tables."""

import asyncio
import sys
from collections import defaultdict
from functools import cache, partial
from random import Random
from statistics import median
from time import monotonic

from stolek.bots.brain import THINKING_SECONDS
from stolek.core.moment import Moment
from stolek.games import rules_of
from stolek.hosts.server.workers import ProcessWorkers
from stolek.table.play import bots
from stolek.table.ports import Host

TABLES, SECONDS, ALONE, LEAST_RATIO = 30, 35, 3, 0.8
#: Between one pupil's hints, and between the moves of an easy computer at one more table.
PAUSE_SECONDS = 2
OPENING = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6"


def counted(work, brain, seen):
    """In the worker."""
    searches, search = [], brain.search

    def noted(*arguments):
        searches.append(search(*arguments))
        return searches[-1]

    brain.search = noted
    return work(brain, seen), sum(each.nodes for each in searches)


@cache
def counting(work):
    return partial(counted, work)


class Measured:
    """The server's workers, as one kind of asker gets them."""

    def __init__(self, workers, notes):
        self.workers, self.notes = workers, notes

    async def think(self, work, brain, seen, **how):
        began = monotonic()
        answer, nodes = await self.workers.think(counting(work), brain, seen, **how)
        self.notes.append((nodes, monotonic() - began))
        return answer


async def measure():
    workers, now = ProcessWorkers(), Moment.first(rules_of("chess")(2))
    for move in OPENING.split():
        now = now.after_move(now.to_move[0], move)
    alone, together = defaultdict(list), defaultdict(list)

    def ask(name, notes):
        host = Host(None, Measured(workers, notes[name]), None, Random(1), THINKING_SECONDS)
        return bots.hint(host, now, 0) if name == "hint" else bots.plan(host, now, 0, name, float("inf"))

    async def keep_asking(name, pause):
        while True:
            await asyncio.sleep(pause)
            await ask(name, together)

    await ask("easy", defaultdict(list))
    for name in ("strong", "hint", "easy") * ALONE:
        await ask(name, alone)
    askers = [("strong", 0)] * TABLES + [("hint", PAUSE_SECONDS), ("easy", PAUSE_SECONDS)]
    tasks = [asyncio.create_task(keep_asking(*asker)) for asker in askers]
    await asyncio.wait(tasks, timeout=SECONDS, return_when=asyncio.FIRST_EXCEPTION)
    return alone, together


def main() -> int:
    (alone, together), ratios = asyncio.run(measure()), []
    print("Medians    Nodes alone  Among 30  Ratio  Seconds alone  Among 30  At most  Answers")
    for name in alone:
        (nodes, seconds), (shared, waits) = (zip(*notes[name], strict=True) for notes in (alone, together))
        ratios.append(median(shared) / median(nodes))
        print(
            f"{name:10} {median(nodes):11.0f} {median(shared):9.0f} {ratios[-1]:6.2f} "
            f"{median(seconds):14.2f} {median(waits):9.2f} {max(waits):8.2f} {len(waits):8}"
        )
    print(f"Each ratio must be at least {LEAST_RATIO}.")
    return min(ratios) < LEAST_RATIO


if __name__ == "__main__":
    sys.exit(main())
