"""Asking the host's workers what a bot does."""

from math import inf
from random import Random
from typing import Any

from stolek.bots.brain import AnyBrain, Brain, Hint, Seen, observe
from stolek.bots.plans import Plan
from stolek.core.errors import Refusal
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.games import brain_of
from stolek.games.guest_bots import brain_named, installed_for
from stolek.table.ports import Host


async def plan(host: Host, now: Moment, seat: int, level: str, most_seconds: float) -> Plan:
    """If the workers fail, the move is a random one, so that a crash costs no game."""
    brain = _brain(host, now, level, most_seconds)
    if type(brain) is Brain or level == "random":
        return Plan.of(brain, now, seat)
    seen = observe(now, seat, brain)
    move, pause = await host.workers.think(_move, brain, seen) or _move(_brain(host, now, "random"), seen)
    return Plan(brain, now, seen, move, pause)


async def hint(host: Host, now: Moment, seat: int) -> Hint:
    brain = _brain(host, now, "strong")
    if found := await host.workers.think(_hint, brain, observe(now, seat, brain)):
        return found
    raise Refusal(_("The computer cannot think of a hint just now."))


async def accepts_draw(host: Host, now: Moment, seat: int, level: str) -> bool:
    brain = _brain(host, now, level)
    return bool(await host.workers.think(_accepts_draw, brain, observe(now, seat, brain)))


def _brain(host: Host, now: Moment, level: str, most_seconds: float = inf) -> AnyBrain:
    game_id = now.game.about.id
    # An engine or a bot may have been uninstalled since the table was laid. No stored name is ever imported.
    level = level if brain_of(game_id).has_level(level) or level in installed_for(game_id) else "strong"
    rng = Random(host.chance.getrandbits(128))
    brain = brain_named(level, now.game, rng, min(host.thinking_seconds, most_seconds), waits=False)
    brain.clock_seconds = most_seconds
    return brain


def _move(brain: AnyBrain, seen: Seen[Any]) -> tuple[str, float]:
    move = brain.choose(seen)
    return move, brain.hesitation(seen, move)


def _hint(brain: AnyBrain, seen: Seen[Any]) -> Hint:
    return brain.hint(seen)


def _accepts_draw(brain: AnyBrain, seen: Seen[Any]) -> bool:
    return brain.accepts_draw(seen)
