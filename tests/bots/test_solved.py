import gc
import subprocess
import sys
from random import Random
from threading import Event

import numpy as np
import pytest

from stolek.bots.brain import observe
from stolek.bots.solved import Solved, cache_folder
from stolek.core.moment import Moment
from stolek.games import brain_of, rules_of
from stolek.games.cards.owls import reach
from stolek.games.dice.dice_blackjack import solver as dice_blackjack
from stolek.games.dice.ten_thousand import outlook
from stolek.games.dice.ten_thousand import solver as ten_thousand
from stolek.games.dice.yams import solver as yams
from stolek.games.race._shared.horses import prospects


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("STOLEK_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


class Squares:
    def __init__(self):
        self.calls = 0
        self.may_finish = Event()
        self.may_finish.set()

    def __call__(self, size):
        self.calls += 1
        self.may_finish.wait()
        return np.arange(size) ** 2

    def fresh(self, size=4, version=1):
        """As a new process gets it."""
        return Solved("squares", version, self).table(size, waits=True).tolist()


def test_tests_keep_out_of_the_users_cache(tmp_path_factory):
    assert cache_folder().is_relative_to(tmp_path_factory.getbasetemp())


def test_a_table_is_solved_once_for_each_version_and_set_of_options(folder):
    squares = Squares()
    assert squares.fresh() == squares.fresh() == [0, 1, 4, 9]
    assert squares.calls == 1
    assert squares.fresh(size=2) == squares.fresh(size=2, version=2) == [0, 1]
    assert squares.calls == 3
    assert not list(folder.glob("*.part"))


def test_no_damage_to_any_byte_gives_a_wrong_table(folder):
    squares = Squares()
    squares.fresh()
    (path,) = folder.glob("*.npz")
    whole = path.read_bytes()
    flipped = [whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :] for at in range(0, len(whole), 3)]
    for damaged in [*flipped, whole[:-30], b"", b"rubbish"]:
        path.write_bytes(damaged)
        assert squares.fresh() == [0, 1, 4, 9]
    calls = squares.calls
    squares.fresh()
    assert squares.calls == calls


def test_a_damaged_lock_is_harmless(folder):
    folder.mkdir()
    (folder / "squares-v1-4.lock").write_bytes(b"rubbish" * 99)
    assert Squares().fresh() == [0, 1, 4, 9]


@pytest.mark.parametrize("writable", [True, False])
def test_one_who_does_not_wait_gets_the_table_later(folder, writable):
    if not writable:
        folder.write_text("A file is in the folder's way.")
    squares = Squares()
    squares.may_finish.clear()
    solved = Solved("squares", 1, squares)
    assert [solved.table(3, waits=False) for _move in range(3)] == [None] * 3
    squares.may_finish.set()
    solved._solving[3,].join()
    assert solved.table(3, waits=False).tolist() == [0, 1, 4]
    assert squares.calls == 1


def test_a_solver_that_fails_is_logged_and_tried_again_while_strong_plays_on(folder, monkeypatch, caplog):
    def solve(*_options):
        raise MemoryError("No room")

    failing = Solved("failing", 1, solve)
    monkeypatch.setattr(outlook, "DUEL", failing)
    monkeypatch.setattr("stolek.bots.solved.RETRY_SECONDS", 0)
    now = Moment.first(rules_of("ten-thousand")(2)).after_move(0, "roll").after_outcome("1 1 5 2 3")
    brain = brain_of("ten-thousand")(now.game, "strong", Random(0), waits=False)
    for failures in (1, 2):
        assert brain.choose(observe(now, 0, brain)) in now.moves(0)
        for thread in failing._solving.values():
            thread.join()
        assert caplog.text.count("MemoryError: No room") >= failures
    assert "The table failing-v1-" in caplog.text


@pytest.mark.parametrize(
    ("solve", "options"),
    [
        (ten_thousand.solve_alone, (10, 2)),
        (ten_thousand.solve_duel, (10, 2)),
        (dice_blackjack.solve_duel, (2,)),
        (yams.solve, ("down",)),
        (reach.solve, ()),
        (prospects.solve, (12, 4, 1, 1)),
    ],
)
@pytest.mark.slow
def test_a_solver_leaves_nothing_in_a_reference_cycle(solve, options):
    """Arrays do not count toward a collection, so those in a cycle can pile up by the hundred megabytes."""
    gc.collect()
    gc.disable()
    try:
        solve(*options)
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_of_several_processes_only_one_solves(folder):
    """Whichever solves cannot finish before all have asked, because it reads its input to the end."""
    script = """if True:
        import os, sys, numpy
        from stolek.bots.solved import Solved
        def solve():
            os.write(2, b"solving ")
            sys.stdin.read()
            return numpy.ones(1)
        solved = Solved("slow", 1, solve)
        print(solved.table(waits=False), flush=True)
        print(solved.table(waits=True))"""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    workers = [subprocess.Popen([sys.executable, "-c", script], text=True, **pipes) for _ in range(3)]
    assert [worker.stdout.readline() for worker in workers] == ["None\n"] * 3
    for worker in workers:
        worker.stdin.close()
    assert [worker.stdout.read() for worker in workers] == ["[1.]\n"] * 3
    assert "".join(worker.stderr.read() for worker in workers).split() == ["solving"]
    assert [worker.wait() for worker in workers] == [0, 0, 0]
