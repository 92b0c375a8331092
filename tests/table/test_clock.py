import asyncio

import pytest

from stolek.tables import wire
from stolek.tables.hall import Hall
from stolek.tables.store import Store
from tests.hosts.simulated import Phone, laid, simulate

OPENING = ("c3-d4", "h6-g5", "b2-c3")


async def played(table, *thinking):
    """Both sit down, and make the opening's moves after these many seconds each."""
    phones = [Phone(table, seat) for seat in (0, 1)]
    for step, (move, seconds) in enumerate(zip(OPENING, thinking, strict=False)):
        frames = await asyncio.gather(
            *(phone.shown(lambda frame, n=step: frame.step == n) for phone in phones)
        )
        await asyncio.sleep(seconds)
        phones[step % 2].move(frames[0], move)
    return phones


def test_it_starts_after_both_have_moved_and_adds_the_increment(monkeypatch):
    async def dials():
        async with laid("czech-draughts", clock=(60, 5)) as table:
            white, _ = await played(table, 100, 100, 20)
            return (await white.shown(lambda frame: frame.step == 3)).clock

    clock = simulate(monkeypatch, dials())
    assert (clock.left, clock.running) == ([pytest.approx(45_000, abs=5), 60_000], 1)


def test_a_fallen_flag_is_a_step_and_loses(monkeypatch):
    async def ending():
        async with laid("czech-draughts", clock=(60, 0)) as table:
            await played(table, 0, 0)
            await asyncio.sleep(59)
            assert not table.now.over
            await asyncio.sleep(3)
            return table.now.step, table.now.ranks

    assert simulate(monkeypatch, ending()) == ("0 flag", (2, 1))


def test_it_stands_still_with_nobody_there_and_is_stored(monkeypatch):
    async def after_a_night():
        store = Store("sqlite://")
        async with laid("czech-draughts", store, clock=(60, 0)) as table:
            phones = await played(table, 0, 0, 20)
            await phones[0].shown(lambda frame: frame.step == 3)
            for phone in phones:
                await table.ask(lambda phone=phone: table.disconnect(phone.screen))
            await asyncio.sleep(5000)
            assert not table.now.over
        async with Hall(store).visit(table.setup.id) as reopened:
            return (await Phone(reopened, 1).shown(bool)).clock.left

    assert simulate(monkeypatch, after_a_night()) == [pytest.approx(40_000, abs=5), 60_000]


def test_a_pause_stops_it_and_a_small_child_has_twice_the_time(monkeypatch):
    async def after_dinner():
        async with laid("czech-draughts", child=1, clock=(60, 0)) as table:
            white, _ = await played(table, 0, 0)
            frame = await white.shown(lambda frame: frame.step == 2)
            white.send(wire.Act("pause", None, frame.phase))
            await asyncio.sleep(1800)
            white.send(wire.Act("resume", None, frame.phase))
            return (await white.shown(lambda frame: not frame.paused)).clock.left

    assert simulate(monkeypatch, after_dinner()) == [pytest.approx(60_000, abs=5), 120_000]
