"""Costs that must not grow: of a move with the length of its game, and of a start with the stored games.

python -m benchmarks.growth
"""

import asyncio
import sys
from contextlib import closing
from functools import partial
from itertools import filterfalse
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from msgspec.structs import replace

from stolek.conformance.playouts import random_step
from stolek.core.moment import Moment
from stolek.core.outside import Throw
from stolek.games import rules_of
from stolek.hosts.server.database import ServerDatabase
from stolek.hosts.server.serving import new_cluster
from stolek.storage.schema import metadata
from stolek.table.play.steps import take
from stolek.table.ports import Link
from tests.clients import Client
from tests.hosts.phones import laid
from tests.server import Server
from tests.services import execute

EARLY, LATE, AROUND, ROUNDS, MOVE_TARGET = 20, 2000, 20, 7, 2
STORED, START_TARGET = 100_000, 1.2
KNIGHTS = ("0 g1f3", "1 g8f6", "0 f3g1", "1 f6g8")
#: With nothing but repetitions, chess has the most to remember.
LONG_GAMES = {"chess": {"draws": "always-claim"}, "ten-thousand": {"target": 100_000}, "kent": {"target": 20}}


def is_thrown(now):
    """A table takes a roll and its throw together."""
    return isinstance(now.chance, Throw)


def long_game(game):
    """Its moments, and the count of steps after each move, with its throw."""
    now, rng, counts = Moment.first(rules_of(game)(None, LONG_GAMES[game])), Random(1), []
    while len(counts) < LATE + AROUND:
        after = now.after(KNIGHTS[now.count % 4] if game == "chess" else random_step(now, rng))
        if not after.over and "kent" not in after.step:
            now = after
            is_moved = now.actor is not None or is_thrown(now.previous)
            counts += [now.count] if is_moved and not is_thrown(now) else []
    return now.history(), counts


class Sink(Link):
    """A link whose screen says nothing, and takes everything."""

    def __init__(self):
        self.has_frame = asyncio.Event()

    async def receive(self):
        await asyncio.Event().wait()

    async def send(self, message):
        if b'{"type":"frame"' in message:
            self.has_frame.set()


def take_steps(moments, table, context):
    now = table.now
    return take(table, context, [now := now.after(each.step) for each in moments])


async def cost(tables, moments, first, last):
    """CPU seconds to check and store these steps, and to paint and encode them for every seat."""
    # Nothing happens by itself at a paused table, so these are its only steps.
    arrivals, links, stays = await laid(tables, moments[first], paused=True), [], []
    for arrival in arrivals:
        links.append(Sink())
        stays.append(asyncio.create_task(tables.attend(replace(arrival, language="cs"), links[-1])))
        await links[-1].has_frame.wait()
    async with tables.visit(arrivals[0].table_id) as runner:
        began = process_time()
        for now in filterfalse(is_thrown, moments[first + 1 : last + 1]):
            for link in links:
                link.has_frame.clear()
            runner.submit(partial(take_steps, moments[runner.table.now.count + 1 : now.count + 1]))
            for link in links:
                await link.has_frame.wait()
        seconds = process_time() - began
        assert runner.table.now.count == last
    tables.release(arrivals[0].table_id)
    await asyncio.gather(*stays)
    return seconds


async def moves(folder):
    with closing(ServerDatabase(str(folder / "moves.sqlite"))) as database:
        tables, ratios = new_cluster(database, thinking_seconds=0), []
        for game in LONG_GAMES:
            moments, counts = long_game(game)
            spans = [(counts[move - AROUND // 2], counts[move + AROUND // 2]) for move in (EARLY, LATE)]
            rounds = [[await cost(tables, moments, *span) for span in spans] for _round in range(ROUNDS)]
            early, late = (1000 * median(costs) / AROUND for costs in zip(*rounds, strict=True))
            ratios.append(late / early)
            print(f"{game}: move {EARLY} {early:.2f} ms, move {LATE} {late:.2f} ms, ratio {ratios[-1]:.2f}")
        tables.close()
    return max(ratios) <= MOVE_TARGET


def copy_of(column):
    """The SQL for its value in the copy `n`."""
    is_own = column.name == "id" or column.unique or column.foreign_keys
    return f"n || '-' || \"{column.name}\"" if is_own else f'"{column.name}"'


def fill(db):
    """Copies the one stored table, with its evening, people and steps, for other families."""
    many = f"WITH RECURSIVE many(n) AS (SELECT 1 UNION SELECT n + 1 FROM many LIMIT {STORED})"
    for table in metadata.sorted_tables:
        if table.name != "generation":
            names = ", ".join(f'"{column.name}"' for column in table.columns)
            copied = ", ".join(map(copy_of, table.columns))
            execute(db, f"{many} INSERT INTO {table.name} ({names}) SELECT {copied} FROM many, {table.name}")


def starts(folder):
    """Until the server has answered a health check, and shown a family its home page and its game."""
    servers = [Server(folder, db=f"sqlite:///{folder / name}") for name in ("few", "many")]
    players, seconds = [], [[], []]
    for server in servers:
        with server:
            players.append(Client(server).lay("chess", "here", "here", option_draws="always-claim"))
            for step in KNIGHTS * 10:
                players[-1].move(int(step[0]), step[2:])
    fill(servers[1].db)
    for _round in range(ROUNDS):
        for server, player, times in zip(servers, players, seconds, strict=True):
            began = perf_counter()
            with server:
                assert player.path in player.http.get("/").text
                assert player.come_back().frame["step"] == 40
                times.append(perf_counter() - began)
    for player in players:
        player.close()
    few, many = map(median, seconds)
    ((games,),), size = (
        execute(servers[1].db, "SELECT count(*) FROM tables"),
        (folder / "many").stat().st_size,
    )
    print(
        f"Start: {few:.2f} s with 1 game, {many:.2f} s with {games:,} ({size / 1e6:.0f} MB): {many / few:.2f}"
    )
    return many / few <= START_TARGET


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        sys.exit(not all([asyncio.run(moves(Path(temporary))), starts(Path(temporary))]))
