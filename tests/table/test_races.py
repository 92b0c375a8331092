import asyncio
from random import Random

import pytest

from stolek.core.moment import Moment
from stolek.games import rules_of
from stolek.table.model.race import MOST_ALLOWED, SLACK
from tests.hosts.phones import Phone, laid

pytestmark = pytest.mark.game("trezors")


async def react(phone, seconds, reported=None):
    """Picks a card, waits for the chests to open, and taps."""
    await phone.shown(lambda frame: frame["scene"].get("gestures"))
    phone.move("pick coin")
    await phone.shown(lambda frame: frame.get("race"))
    await asyncio.sleep(seconds)
    phone.move("tap 0", 1000 * (seconds if reported is None else reported))


def first_to_tap(world, delays, reactions, reports=(None, None), child=None):
    async def race():
        arrivals = await laid(world.tables, Moment.first(rules_of("trezors")()), child)
        phones = [Phone(world.tables, arrivals, seat, delay) for seat, delay in enumerate(delays)]
        await asyncio.gather(*map(react, phones, reactions, reports))
        await asyncio.sleep(3)
        await asyncio.gather(*(phone.leave() for phone in phones))
        return await world.tables.look(arrivals[0].table_id)

    taps = [now.step for now in world.run(race()).now.history() if "tap" in now.step]
    assert len(taps) == 2
    return int(taps[0][0])


@pytest.mark.parametrize("races", [4, pytest.param(100, marks=pytest.mark.slow)])
@pytest.mark.parametrize("slow_link", ["the quicker player", "the slower player"])
def test_fifty_milliseconds_sooner_wins_over_a_link_300_ms_slower_each_way(world, slow_link, races):
    rng, wins = Random(1), 0
    for race in range(races):
        quicker, reaction = race % 2, rng.uniform(0.25, 2.5)
        lagging = quicker if slow_link == "the quicker player" else 1 - quicker
        delays = [lambda added=0.3 * (seat == lagging): added + rng.uniform(0.005, 0.06) for seat in (0, 1)]
        reactions = [reaction + 0.05 * (seat != quicker) for seat in (0, 1)]
        wins += first_to_tap(world, delays, reactions) == quicker
    assert wins == races


@pytest.mark.parametrize("claimed", [0, -5, 0.1])
@pytest.mark.parametrize(("delay", "bound"), [(0, SLACK), (0.3, SLACK), (0.48, MOST_ALLOWED - 0.96)])
def test_a_false_report_gains_no_more_than_the_bound(world, claimed, delay, bound):
    links = [lambda: 0, lambda: delay]
    winners = [first_to_tap(world, links, [1, 1 + bound + off], [None, claimed]) for off in (-0.01, 0.01)]
    assert winners == [1, 0]


def test_a_tap_made_in_time_counts_though_it_arrives_after_the_five_seconds(world):
    assert first_to_tap(world, [lambda: 0, lambda: 0.3], [4.95, 4.9]) == 1


@pytest.mark.parametrize(("reactions", "winner"), [([1, 1.9], 1), ([1, 2.1], 0), ([9.5, 9.9], 1)])
def test_a_small_child_has_a_seconds_head_start_and_the_table_twice_the_time(world, reactions, winner):
    assert first_to_tap(world, [lambda: 0] * 2, reactions, child=1) == winner
