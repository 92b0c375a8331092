"""For how long each request holds up other tables, at ten times the usual size.

python -m benchmarks.stalls [--only WORDS,WORDS] [--afresh] [--db URL]

Some tables move all the time, and a figure is the longest that one of them waits from a move to `done`. That
takes in the event loop, the database's thread and the disk. A row is asked cold, which is for the first time
since the server started, and then warm. `benchmarks/large_family.py` has the sizes.
"""

import argparse
import gc
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter, sleep
from typing import get_args

import psutil

from benchmarks import large_family
from benchmarks.stall_rows import ROWS, Visitors
from stolek.table import protocol
from tests.clients import Client
from tests.hosts.simulated import SimulatedHost
from tests.server import Server

MOST_MS = 50
#: Tables take turns, for one may send only 50 messages a second. A stall is seen shorter by up to the pause.
PROBES, PAUSE_SECONDS = 4, 0.005
SCRIPT_STEPS = 4000
#: What a request has set off may go on after its answer.
AFTER_SECONDS = 0.1
IDLE = "No request, for three seconds"


class Probe:
    def __init__(self, server, script):
        self._screens, self._moves = [Client(server) for _table in range(PROBES)], script
        self.lay()

    def lay(self):
        for screen in self._screens:
            screen.lay("chess", "here", "here")

    def come_back(self):
        for screen in self._screens:
            self._move(screen.come_back())

    def longest_during(self, work):
        """In milliseconds."""
        if self._screens[0].frame["step"] > SCRIPT_STEPS // 2:
            self.lay()
        ended = Event()
        with ThreadPoolExecutor(1) as thread:
            delays = thread.submit(lambda: list(self._delays(ended)))
            try:
                work()
                sleep(AFTER_SECONDS)
            finally:
                ended.set()
        return 1000 * max(delays.result())

    def _delays(self, ended):
        for screen in cycle(self._screens):
            began = perf_counter()
            self._move(screen)
            yield perf_counter() - began
            if ended.wait(PAUSE_SECONDS):
                return

    def _move(self, screen):
        step = screen.frame["step"]
        answer = screen.move(step % 2, self._moves[step])
        assert answer["type"] == "done", answer


def not_asked(asked):
    """The routes and the messages that no row has tried."""
    with SimulatedHost() as host:
        routes = host.app.routes
    for route in routes:
        for method in sorted(getattr(route, "methods", {"SOCKET"}) - {"HEAD"}):
            if not any(how == method and route.path_regex.match(path) for how, path in asked):
                yield f"{method} {route.path}"
    kinds = (kind.__struct_config__.tag for kind in get_args(protocol.Request))
    yield from (kind for kind in kinds if ("MESSAGE", kind) not in asked)


def measure(server, probe, visitors, titles, afresh):
    """Prints the table, and gives its longest delay."""
    rows, longest = {IDLE: (lambda _visitors: sleep(3), True)} | {title: ROWS[title] for title in titles}, 0
    print("| Request | Cold, ms | Warm, ms | Its own time, cold, s | Server after it, MB |")
    print("|---|--:|--:|--:|--:|")
    for title, (ask, again) in rows.items():
        if afresh or title == IDLE:
            server.kill()
            server.start()
            probe.come_back()
        began = perf_counter()
        cold = probe.longest_during(lambda ask=ask: ask(visitors))
        seconds = perf_counter() - began - AFTER_SECONDS
        warm = probe.longest_during(lambda ask=ask: ask(visitors)) if again else 0
        memory = psutil.Process(server.process.pid).memory_info().rss / 1e6
        print(f"| {title} | {cold:.0f} | {f'{warm:.0f}' if again else '–'} | {seconds:.2f} | {memory:.0f} |")
        longest = max(longest, cold, warm)
        # The benchmark's own pauses would count as the server's.
        gc.collect()
    return longest


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", default="", help="the rows whose titles have any of these")
    parser.add_argument("--afresh", action="store_true", help="start the server again for every row")
    parser.add_argument("--db", help="an empty database, instead of a SQLite file")
    asked = parser.parse_args()
    titles = [
        title for title in ROWS if any(words in title.lower() for words in asked.only.lower().split(","))
    ]
    chess = large_family.long_chess(SCRIPT_STEPS)
    with TemporaryDirectory() as folder:
        server = Server(Path(folder), db=asked.db)
        stored = large_family.fill(server.db, chess)
        with server:
            probe = Probe(server, [now.action for now in chess.history()[1:]])
            visitors = Visitors(server, stored, chess)
            gc.freeze()
            gc.disable()
            sys.setswitchinterval(0.0002)
            longest = measure(server, probe, visitors, titles, asked.afresh)
    print(f"\nThe longest wait was {longest:.0f} ms. It must be at most {MOST_MS}.")
    if missed := [] if asked.only else list(not_asked(visitors.asked)):
        print(f"No row asks for: {', '.join(missed)}.")
    return longest > MOST_MS or bool(missed)


if __name__ == "__main__":
    sys.exit(main())
