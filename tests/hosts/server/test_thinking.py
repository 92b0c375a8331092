"""Bots in their worker processes."""

import signal
import sys
from contextlib import suppress

import psutil
import pytest

from stolek.hosts.server.workers import HUNG_SECONDS
from tests.server import Server, eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")


@pytest.fixture
def thoughtful(tmp_path):
    with Server(tmp_path, flags=["--think", "2"], logs=True) as server:
        yield server


def workers(server):
    return psutil.Process(server.process.pid).children()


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
        assert stuck.until("frame", lambda frame: frame["step"] == 2, 3 * HUNG_SECONDS)
        eventually(lambda: not worker.is_running())
    finally:
        with suppress(psutil.NoSuchProcess):
            worker.kill()


def test_workers_end_with_a_server_that_is_killed(client, thoughtful):
    against_the_computer(client, thoughtful).sees(lambda frame: frame["step"] == 2)
    left = workers(thoughtful)
    thoughtful.kill()
    assert left
    eventually(lambda: not any(map(is_alive, left)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
