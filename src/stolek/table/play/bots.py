"""Asking the host's workers what a bot does."""

import logging
from math import inf
from random import Random
from typing import Any

from msgspec.structs import replace

from stolek.bots.brain import AnyBrain, Brain, Hint, Seen, observe
from stolek.bots.plans import Plan
from stolek.core.errors import Refusal
from stolek.core.moment import Moment
from stolek.core.text import Text, _
from stolek.games import brain_of
from stolek.games.guest_bots import brain_named, installed_for
from stolek.table.model.table import Table
from stolek.table.play.change import Change, Context
from stolek.table.play.reactions import bubbles
from stolek.table.play.steps import move_by_itself
from stolek.table.ports import Host

log = logging.getLogger(__name__)


async def plan(host: Host, now: Moment, seat: int, level: str, most_seconds: float) -> Plan:
    """If the workers fail, the move is a random one, so that a crash costs no game."""
    brain = _brain(host, now, level, most_seconds)
    if type(brain) is Brain or level == "random":
        return Plan.of(brain, now, seat)
    seen = observe(now, seat, brain)
    if thought := await host.workers.think(_move, brain, seen):
        return Plan(brain, now, seen, *thought)
    excuse = _("I cannot think just now, so I move at random.")
    return Plan.of(_brain(host, now, "random"), now, seat)._replace(brain=brain, seen=seen, excuse=excuse)


def carry_out(plan: Plan, table: Table, context: Context) -> Change:
    change = move_by_itself(plan.seen.seat, plan.move, table, context)
    if plan.excuse is None:
        return change
    return replace(change, replies=[*change.replies, *bubbles(table, plan.seen.seat, "😢", plan.excuse)])


async def hint(host: Host, now: Moment, seat: int) -> Hint:
    brain = _brain(host, now, "strong")
    if found := await host.workers.think(_hint, brain, observe(now, seat, brain), is_urgent=True):
        return found
    raise Refusal(_("The computer cannot think of a hint just now."))


async def accepts_draw(host: Host, now: Moment, seat: int, level: str) -> bool:
    brain = _brain(host, now, level)
    return bool(await host.workers.think(_accepts_draw, brain, observe(now, seat, brain)))


def _brain(host: Host, now: Moment, level: str, most_seconds: float = inf) -> AnyBrain:
    game_id = now.game.about.id
    # An engine or a bot may have been uninstalled since the table was laid. No stored name is ever imported.
    is_there = brain_of(game_id).has_level(level) or level in installed_for(game_id)
    rng, seconds = Random(host.chance.getrandbits(128)), min(host.thinking_seconds, most_seconds)
    brain = brain_named(level if is_there else "strong", now.game, rng, seconds, waits=False)
    brain.clock_seconds = seconds if now.is_race else most_seconds
    if not is_there:
        log.warning("The bot %r is no longer installed, so `strong` moves for it.", level)
        brain.excuse = _("I am no longer installed, so this move is Stolek’s own.")
    return brain


def _move(brain: AnyBrain, seen: Seen[Any]) -> tuple[str, float, Text | None]:
    move = brain.choose(seen)
    return move, brain.hesitation(seen, move), brain.excuse


def _hint(brain: AnyBrain, seen: Seen[Any]) -> Hint:
    return brain.hint(seen)


def _accepts_draw(brain: AnyBrain, seen: Seen[Any]) -> bool:
    return brain.accepts_draw(seen)
