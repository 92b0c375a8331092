"""Everything that no person does at a table: chance, timeouts, bots, forced moves and the end of a race."""

import asyncio
from collections.abc import Hashable
from functools import partial
from math import inf
from random import SystemRandom
from time import monotonic
from typing import TYPE_CHECKING

from stolek.core.courtesies import ACCEPT_DRAW, DECLINE_DRAW
from stolek.core.outside import TIMEOUT, Chance, Throw
from stolek.tables.agenda import Duty, Job, at
from stolek.tables.real_dice import awaited_throw

if TYPE_CHECKING:
    from stolek.tables.table import Table

#: The bot that plays on for a person who has resigned.
STAND_IN = "medium"
FORCED_SECONDS = 0.6
#: How often a bot that hesitates looks at what the others have done meanwhile.
GLANCE_SECONDS = 0.1
#: With a clock, a bot spends at most this share of what it has left on a move.
CLOCK_SHARE = 1 / 30


def duties(table: "Table") -> dict[Hashable, Duty]:
    """By a key that stays the same for as long as the duty does."""
    now, setup, phase = table.now, table.setup, table.phase
    wanted: dict[Hashable, Duty] = {}
    if table.race and (time := table.race.decided_at(table.allowances())) is not None:
        wanted["race", time] = at(max(time, table.retry_at), table.release_tap)
    # With nobody looking, the game waits.
    if now.over or not setup.is_full or not table.screens:
        return wanted
    ready = max(table.shown_at, table.retry_at, monotonic())
    if (chance := now.chance) and not awaited_throw(setup, now):
        wanted["chance", phase, now.count] = partial(_draw, table, chance, ready)
    if table.deadline:
        grace = max(table.allowances().values(), default=0) if table.race else 0
        time = max(table.deadline.at + grace, table.retry_at)
        wanted["timeout", table.deadline] = at(time, partial(_time_out, table))
    for seat, sitting in enumerate(setup.seats):
        level = STAND_IN if seat in now.courtesies.resigned else sitting.bot
        if level and DECLINE_DRAW in now.courtesies.open_to(now.game, seat):
            wanted["answer", now.count, seat] = partial(_answer_offer, table, seat, level, ready)
        elif seat not in now.to_move or (table.race and seat in table.race.tapped):
            continue
        elif level:
            wanted["bot", phase, seat] = partial(_think, table, seat, level, ready)
        elif move := now.forced_move(seat):
            forced = partial(table.move_by_itself, seat, move)
            wanted["forced", phase, seat] = at(ready + FORCED_SECONDS * table.pace, forced)
        elif setup.settings.real_dice and (throw := now.throwing_move(seat)):
            # The person throws in the room, so there is nothing to tap but the faces.
            wanted["forced", phase, seat] = at(ready, partial(table.move_by_itself, seat, throw))
    return wanted


async def _draw(table: "Table", chance: Chance, ready: float) -> Job:
    # Other kinds of chance may have to load a dictionary.
    rng = SystemRandom()
    outcome = chance.draw(rng) if isinstance(chance, Throw) else await asyncio.to_thread(chance.draw, rng)
    return await at(ready, partial(table.supply, outcome))()


async def _time_out(table: "Table") -> None:
    # Taps that came in time count first; the timeout is then due again, if it still applies.
    await (table.release_tap() if table.race and table.race.taps else table.supply(TIMEOUT))


async def _answer_offer(table: "Table", seat: int, level: str, ready: float) -> Job:
    answer = ACCEPT_DRAW if await table.thinkers.accepts_draw(table.now, seat, level) else DECLINE_DRAW
    return await at(ready + table.pace, partial(table.move_by_itself, seat, answer))()


async def _think(table: "Table", seat: int, level: str, ready: float) -> Job:
    most_seconds = table.clock.read(monotonic())[seat] * CLOCK_SHARE if table.clock else inf
    while True:
        plan = await table.thinkers.plan(table.now, seat, level, most_seconds)
        due = ready + min(plan.pause * (1 if plan.seen.racing else table.pace), most_seconds)
        while plan.stands(table.now):
            if monotonic() >= due:
                return partial(table.move_by_itself, seat, plan.move)
            await asyncio.sleep(min(GLANCE_SECONDS, due - monotonic()))
        ready = max(table.shown_at, monotonic())
