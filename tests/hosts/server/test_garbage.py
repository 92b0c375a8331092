"""When a server looks for garbage."""

import gc
import weakref

import pytest

from stolek.hosts.server.garbage import FEW, FULL_AFTER, FULL_AT_LATEST, SKIPPED, Collector


class Cycle:
    def __init__(self):
        self.own = self


@pytest.fixture
def collector():
    gc.disable()
    gc.collect()
    yield Collector()
    gc.unfreeze()
    gc.enable()


def turns_until_gone(collector, garbage, share):
    for turn in range(1, 2 * FULL_AT_LATEST):
        collector.take_turn(share)
        if garbage() is None:
            return turn
    return None


def test_young_garbage_goes_at_once_unless_the_server_is_busy(collector):
    collector.take_turn(0.3)
    garbage = weakref.ref(Cycle())
    assert turns_until_gone(collector, garbage, 0.3) == 1


def test_a_busy_server_that_finds_garbage_keeps_looking(collector):
    for _turn in range(2 * SKIPPED):
        litter = [weakref.ref(Cycle()) for _ in range(FEW)]
        assert turns_until_gone(collector, litter[0], 0.9) == 1


@pytest.mark.parametrize(("share", "turns"), [(0.01, FULL_AFTER), (0.9, FULL_AT_LATEST)])
def test_what_a_busy_server_has_passed_over_goes_when_it_is_quiet_or_in_the_end(collector, share, turns):
    collector.take_turn(0.9)
    garbage = weakref.ref(Cycle())
    collector.take_turn(0.9)
    assert turns_until_gone(collector, garbage, share) == turns - 2
