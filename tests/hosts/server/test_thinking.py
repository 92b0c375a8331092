"""Bots in their worker processes."""

import asyncio
import signal
import sys
from contextlib import suppress
from functools import partial
from itertools import count
from math import inf
from random import Random

import psutil
import pytest

from stolek.bots.brain import observe
from stolek.core.moment import Moment
from stolek.games import brain_of, rules_of
from stolek.hosts.server.workers import HUNG_SECONDS, QUICKEST_SECONDS, SHARING, ProcessWorkers
from tests.server import Server, command_of, eventually, is_alive

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")


@pytest.fixture
def thoughtful(tmp_path):
    with Server(tmp_path, flags=["--think", "2"], logs=True) as server:
        yield server


def workers(server):
    """Starting the first of them also makes a child that ends at once."""
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "anyio.to_process" in command_of(child)]


def against_the_computer(client, server):
    host = client(server).lay("chess", "here", "strong")
    host.move(0, "e2e4")
    return host


def test_a_worker_that_is_killed_costs_no_game(client, thoughtful):
    host = against_the_computer(client, thoughtful)
    for worker in eventually(lambda: workers(thoughtful)):
        worker.kill()
    assert host.sees(lambda frame: frame["step"] == 2)
    assert "A worker failed at chess" in thoughtful.log.read_text()


def test_no_table_waits_for_a_worker_that_hangs_and_its_own_game_goes_on(client, thoughtful):
    stuck = against_the_computer(client, thoughtful)
    (worker,) = eventually(lambda: workers(thoughtful))
    worker.send_signal(signal.SIGSTOP)
    try:
        assert against_the_computer(client, thoughtful).sees(lambda frame: frame["step"] == 2)
        assert stuck.until("frame", lambda frame: frame["step"] == 2, 2 * (2 * SHARING + HUNG_SECONDS))
        eventually(lambda: not worker.is_running())
    finally:
        with suppress(psutil.NoSuchProcess):
            worker.kill()


def test_workers_end_with_a_server_that_is_killed(client, thoughtful):
    against_the_computer(client, thoughtful).sees(lambda frame: frame["step"] == 2)
    left = workers(thoughtful)
    thoughtful.kill()
    assert left
    eventually(lambda: not any(is_alive(worker.pid) for worker in left))


def think(clock_seconds):
    now = Moment.first(rules_of("chess")(2))
    brain = brain_of("chess")(now.game, "strong", Random(0), 2)
    brain.clock_seconds = clock_seconds
    return asyncio.run(ProcessWorkers().think(print, brain, observe(now, 0, brain)))


@pytest.mark.parametrize(
    ("clock_seconds", "given"),
    [
        (inf, (2, 2 * SHARING + HUNG_SECONDS / 2)),
        (110, (2, 10)),
        (101, (1, 1)),
        (30, (QUICKEST_SECONDS,) * 2),
    ],
)
def test_a_long_wait_for_a_worker_comes_only_off_a_clocks_time(monkeypatch, clock_seconds, given):
    async def on_the_spot(_politely, work, **_how):
        brain = work.args[0]
        return (brain.seconds, brain.clock_seconds), []

    monkeypatch.setattr("anyio.to_process.run_sync", on_the_spot)
    monkeypatch.setattr("stolek.hosts.server.workers.monotonic", count(0, 100).__next__)
    assert think(clock_seconds) == given


@pytest.mark.slow
def test_a_solver_that_fails_in_a_worker_is_in_the_servers_log(caplog):
    script = """if True:
        from stolek.bots import solved
        solved.RETRY_SECONDS = 0
        failing = solved.Solved("failing", 1, divmod)
        failing.table(1, 0, waits=False)
        failing._solving[1, 0].join()"""
    asyncio.run(ProcessWorkers().study(partial(exec, script, {})))
    assert "The table failing-v1-1-0.npz could not be solved" in caplog.text
    assert "ZeroDivisionError" in caplog.text
