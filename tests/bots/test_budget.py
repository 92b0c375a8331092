"""A bot's time is its thread's work, so a shared core makes it slower and no weaker."""

import subprocess
import sys
import time
from random import Random

import pytest

from stolek.bots.brain import Budget, observe
from stolek.core.moment import Moment
from stolek.games import brain_of, rules_of

#: A power of two, so that sums of it are exact.
TICK = 2**-10
#: One for each way to search by time.
SEARCHES = [("chess", 2), ("four-in-a-row-3d", 3), ("ludo", 2), ("animazoo", 2), ("trezors", 2)]


class Core:
    """Between two looks at the wall's clock a thread gets one tick, and so does each other that shares it."""

    def __init__(self, monkeypatch, threads):
        self.ticks, self.threads = 0, threads
        monkeypatch.setattr("stolek.bots.brain.monotonic", self.wall_time)
        monkeypatch.setattr("stolek.bots.brain.processor_time", lambda: self.ticks * TICK)

    def wall_time(self):
        self.ticks += 1
        return self.ticks * TICK * self.threads


def with_a_choice(game_id, players):
    now, rng = Moment.first(rules_of(game_id)(players)), Random(1)
    while True:
        now = now.advanced(rng)
        seat = now.to_move[0]
        if len(now.moves(seat)) > 1:
            return now, seat
        now = now.after_move(seat, rng.choice(now.moves(seat)))


@pytest.mark.parametrize(("game_id", "players"), SEARCHES)
def test_only_a_game_clock_shrinks_a_search_that_shares_its_core(game_id, players, monkeypatch):
    now, seat = with_a_choice(game_id, players)

    def work(threads, clock_ticks=10**6):
        core = Core(monkeypatch, threads)
        brain = brain_of(game_id)(now.game, "strong", Random(0), 24 * TICK)
        brain.clock_seconds = clock_ticks * TICK
        brain.choose(observe(now, seat, brain))
        return core.ticks

    assert 23 <= work(threads=1) == work(threads=8) < 36
    assert work(threads=8, clock_ticks=24) < 12


def test_waiting_spends_only_a_clocks_time():
    unhurried, hurried = Budget(0.1), Budget(0.1, clock_seconds=0.1)
    time.sleep(0.2)
    assert (unhurried.is_spent(), hurried.is_spent()) == (False, True)


def test_without_a_clock_for_threads_the_walls_is_used():
    """As in Pyodide."""
    script = """if True:
        import time
        del time.thread_time
        from stolek.bots.brain import Budget
        budget = Budget(0.01)
        time.sleep(0.05)
        assert budget.is_spent()"""
    subprocess.run([sys.executable, "-c", script], check=True)
