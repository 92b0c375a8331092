import asyncio
import pickle
import subprocess
import sys
from functools import partial
from importlib import import_module
from random import Random

import pytest

from stolek.bots.brain import observe
from stolek.bots.solved import Solved
from stolek.conformance.playouts import playout, sampled, variants
from stolek.games import brain_of, game_ids
from stolek.games.dice.ten_thousand.solver import solve_alone
from stolek.hosts.browser import thinking
from stolek.hosts.browser.layout import pack_of
from stolek.hosts.browser.waking_time import LONGEST_GAP, WakingTime
from stolek.hosts.browser.workers import BrowserWorkers
from stolek.table.play.bots import _hint, _move

#: What the worker with the tables does with every game, where NumPy is only a name.
WITHOUT_NUMPY = """
import sys, types
sys.modules["numpy"] = types.ModuleType("numpy")
from random import Random
from stolek.bots.plans import Plan
from stolek.conformance.playouts import frame, playout, sampled, variants
from stolek.games import brain_of, game_ids
from stolek.web.pages.rules_pages import rules_picture, Variant

for game in game_ids():
    for name in ("setup", "example"):
        rules_picture(name, Variant(game), "en")
    for now in sampled(playout(next(variants(game)))):
        frame(now, range(now.game.players))
        for seat in now.to_move:
            Plan.of(brain_of(game)(now.game, "random", Random(1)), now, seat).stands(now)
"""


@pytest.mark.slow
def test_tables_need_no_numpy():
    subprocess.run([sys.executable, "-c", WITHOUT_NUMPY], check=True)


@pytest.mark.slow
@pytest.mark.parametrize("game", game_ids())
def test_no_numpy_comes_back_in_a_move_or_a_hint(game):
    for now in sampled(playout(next(variants(game))), 30):
        for seat in now.to_move[:1]:
            brain = brain_of(game)(now.game, "strong", Random(1), 0.005)
            seen = observe(now, seat, brain)
            assert b"numpy" not in pickle.dumps([_move(brain, seen), _hint(brain, seen)])


SMALL = Solved("small", 1, solve_alone)


def size_of_a_table(_brain=None, _seen=None):
    table = SMALL.table(3, 0, waits=False)
    return table is not None and len(table)


async def think_twice(thinker):
    workers = BrowserWorkers(thinker)
    first = await workers.think(size_of_a_table, None, None)
    await asyncio.sleep(0)
    return first, await workers.think(size_of_a_table, None, None)


def test_a_job_names_the_pack_that_it_lacks():
    missing = pickle.dumps(partial(import_module, "not_here.at_all"))
    assert thinking.run(missing, [pack_of("not_here")]) == pack_of("not_here")
    assert thinking.run(pickle.dumps(size_of_a_table), [pack_of("small-v1-3-0")]) == pack_of("small-v1-3-0")
    with pytest.raises(ModuleNotFoundError):
        thinking.run(missing, [])


def test_a_table_that_is_not_prebuilt_is_solved_apart_and_nobody_waits(monkeypatch, tmp_path):
    jobs = []

    async def thinker(job, apart):
        jobs.append(apart)
        done = thinking.run(job, ())
        if apart:
            (tmp_path / "small-v1-3-0.npz").unlink()
        return done

    monkeypatch.setenv("STOLEK_CACHE", str(tmp_path))
    monkeypatch.setattr(SMALL, "_tables", {})
    assert (asyncio.run(think_twice(thinker)), jobs) == ((False, 4), [False, True, False, False])


def test_a_table_that_cannot_be_solved_is_logged_and_the_bot_plays_on(monkeypatch, tmp_path, caplog):
    async def thinker(job, apart):
        return thinking.run(job, ())

    monkeypatch.setenv("STOLEK_CACHE", str(tmp_path))
    monkeypatch.setattr(SMALL, "_tables", {})
    monkeypatch.setattr(SMALL, "_solve", divmod)
    assert asyncio.run(think_twice(thinker)) == (False, False)
    assert "small-v1-3-0.npz could not be solved" in caplog.text
    assert "ZeroDivisionError" in caplog.text


def awaited_size():
    return len(SMALL.table(3, 0, waits=True))


def test_the_coach_waits_for_a_table_that_is_solved_apart(monkeypatch, tmp_path):
    jobs = []

    async def thinker(job, apart):
        jobs.append(apart)
        return thinking.run(job, ())

    monkeypatch.setenv("STOLEK_CACHE", str(tmp_path))
    monkeypatch.setattr(SMALL, "_tables", {})
    assert thinking.run(pickle.dumps(awaited_size), [pack_of("small-v1-3-0")]) == pack_of("small-v1-3-0")
    assert (asyncio.run(BrowserWorkers(thinker).study(awaited_size)), jobs) == (
        4,
        [False, True, False, False],
    )


def test_time_stands_still_while_the_app_is_frozen(monkeypatch):
    clock, naps = [0.0], []

    async def sleep(seconds):
        naps.append(seconds)
        clock[0] += 3600 if len(naps) == 2 else seconds

    monkeypatch.setattr(asyncio, "sleep", sleep)
    time = WakingTime(lambda: clock[0])
    asyncio.run(time.sleep(10))
    assert (time.now(), clock[0]) == (10, 3600 + 10 - LONGEST_GAP)
