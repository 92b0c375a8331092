import asyncio

import pytest

from stolek.core.moment import Moment
from stolek.games import rules_of
from tests.hosts.phones import Phone, laid

pytestmark = pytest.mark.game("czech-draughts")

OPENING = ("c3-d4", "h6-g5", "b2-c3")


def timed(world, clock, child=None):
    return world.run(laid(world.tables, Moment.first(rules_of("czech-draughts")()), child, clock=clock))


def played(world, arrivals, *thinking):
    """Both sit down, and make the opening's moves after these many seconds each."""

    async def play():
        phones = [Phone(world.tables, arrivals, seat) for seat in (0, 1)]
        for step, (move, seconds) in enumerate(zip(OPENING, thinking, strict=False)):
            await asyncio.gather(*(phone.shown(lambda frame, n=step: frame["step"] == n) for phone in phones))
            await asyncio.sleep(seconds)
            phones[step % 2].move(move)
        await phones[0].shown(lambda frame: frame["step"] == len(thinking))
        return phones

    return world.run(play())


def standing(world, arrivals):
    return world.run(world.tables.look(arrivals[0].table_id)).now


def test_it_starts_after_both_have_moved_and_adds_the_increment(world):
    white, _ = played(world, timed(world, (60, 5)), 100, 100, 20)
    assert white.frame["clock"] == {"left": [pytest.approx(45_000, abs=5), 60_000], "running": 1}


def test_a_fallen_flag_is_a_step_and_loses(world):
    arrivals = timed(world, (60, 0))
    played(world, arrivals, 0, 0)
    world.wait(59.9)
    assert not standing(world, arrivals).over
    world.wait(0.2)
    now = standing(world, arrivals)
    assert (now.step, now.ranks) == ("0 flag", (2, 1))


def test_it_stands_still_with_nobody_there_and_is_stored(world):
    async def dials():
        return (await Phone(world.tables, arrivals, 1).shown())["clock"]["left"]

    arrivals = timed(world, (60, 0))
    for phone in played(world, arrivals, 0, 0, 20):
        world.run(phone.leave())
    # Someone who only has the table's page keeps it in memory.
    for _visit in range(10):
        world.wait(20)
        assert not standing(world, arrivals).over
    world.restart()
    assert world.run(dials()) == [pytest.approx(40_000, abs=5), 60_000]


def test_a_pause_stops_it_and_a_small_child_has_twice_the_time(world):
    async def after_dinner():
        white.act("pause")
        await white.shown(lambda frame: frame.get("paused"))
        await asyncio.sleep(1800)
        white.act("resume")
        return (await white.shown(lambda frame: not frame.get("paused")))["clock"]["left"]

    white, _ = played(world, timed(world, (60, 0), child=1), 0, 0)
    assert world.run(after_dinner()) == [pytest.approx(60_000, abs=5), 120_000]
