"""The players are told when a move is not that of the bot that they have chosen."""

import sys

from tests.hosts.simulated import SimulatedHost, WorkersOnTheSpot


class Failing(WorkersOnTheSpot):
    async def think(self, work, brain, seen, is_urgent=False):
        return None


def said_with_the_reply(player):
    player.move(0, "e2e4")
    said = player.until("reacted")["said"]
    assert player.frame["step"] == 2
    return said


def test_when_the_workers_fail():
    with SimulatedHost(workers=Failing()) as world:
        said = said_with_the_reply(world.client().lay("chess", "here", "strong"))
    assert said.endswith("I cannot think just now, so I move at random.")


def test_when_the_engine_is_gone(world, monkeypatch):
    monkeypatch.setenv("STOLEK_ENGINE", sys.executable)
    player = world.client().lay("chess", "here", "engine")
    monkeypatch.setenv("STOLEK_ENGINE", "no-such-program")
    assert said_with_the_reply(player).endswith("I am no longer installed, so this move is Stolek’s own.")
    assert "'engine' is no longer installed" in world.log.buffer.pop().getMessage()
