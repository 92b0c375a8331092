"""All that no person does: chance, timeouts, bots, forced moves, flags, hints and the end of a race."""

from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial
from math import inf
from typing import TypeAlias

from stolek.core.courtesies import ACCEPT_DRAW, DECLINE_DRAW, FLAG
from stolek.core.events import Wasted
from stolek.core.moment import Moment
from stolek.core.outside import TIMEOUT, Chance, Throw
from stolek.core.own_words import Lookup
from stolek.table.errors import StoreError
from stolek.table.model.real_dice import awaited_throw
from stolek.table.model.seat import STAND_IN
from stolek.table.model.table import Table
from stolek.table.model.undo import unasked_move
from stolek.table.play import bots
from stolek.table.play.change import Change, Context, Decision
from stolek.table.play.hints import think_of_hint
from stolek.table.play.steps import move_by_itself, release_tap, supply
from stolek.table.play.timing import allowances, end_outage, note_clock
from stolek.table.ports import Host

#: Waits, and perhaps thinks, while the table goes on with other things, and then says what to do.
Task: TypeAlias = Callable[[], Awaitable[Decision]]

FORCED_SECONDS = 0.6
#: The longest that a bot waits after a throw that moved nothing.
AFTER_WASTED_SECONDS = 0.15
#: How often a bot that hesitates looks at what the others have done meanwhile.
GLANCE_SECONDS = 0.1
#: With a clock, a bot spends at most this share of what it has left on a move.
CLOCK_SHARE = 1 / 30
#: A running clock is stored this often, which is the most that a killed server gives back.
CLOCK_STORED_SECONDS = 5
#: A store that has failed is tried again this often.
PROBE_SECONDS = 2


def due(host: Host, current: Callable[[], Table]) -> dict[Hashable, Task]:
    """By a key that stays the same for as long as the task does."""
    table = current()
    now, setup = table.now, table.company.setup
    tasks: dict[Hashable, Task] = {}
    if table.outage:
        return {"outage": partial(_await_store, host)}
    if table.is_halted:
        return tasks

    at = partial(_no_sooner, host, table.retry_at)
    if table.race and (time := table.race.decided_at(allowances(table))) is not None:
        tasks["race", time] = at(time, release_tap)
    # With nobody looking, the game waits.
    if now.over or table.is_waiting or not table.screens:
        return tasks
    phase, ready = table.phase, max(table.shown_at, table.retry_at, host.time.now())
    if (chance := now.chance) and not awaited_throw(setup, now):
        tasks["chance", phase, now.count] = partial(_draw, host, chance, setup.evening.family, ready)
    if deadline := table.running_deadline:
        grace = max(allowances(table).values(), default=0) if table.race else 0
        tasks["timeout", deadline] = at(deadline.at + grace, _time_out)
    if (clock := table.clock) and clock.running is not None:
        falls_at = clock.since + clock.left[clock.running]
        tasks[FLAG, falls_at] = at(falls_at, partial(move_by_itself, clock.running, FLAG))
        tasks["clock", clock.since] = at(clock.since + CLOCK_STORED_SECONDS, note_clock)
    for screen in table.screens.values():
        if screen.asks_hint and screen.asks_hint[1] == phase:
            thinking = partial(think_of_hint, host, table, screen, screen.asks_hint[0])
            tasks["hint", screen.id, screen.asks_hint] = thinking
    resigned = now.courtesies.resigned
    for seat, sitting in enumerate(setup.seats):
        level = STAND_IN if seat in resigned else sitting.bot
        if level and DECLINE_DRAW in now.courtesies.open_to(now.game, seat):
            tasks["answer", now.count, seat] = partial(
                _answer_offer, host, now, seat, level, ready + table.pace
            )
        elif seat not in now.to_move or (table.race and seat in table.race.tapped):
            continue
        elif level:
            tasks["bot", phase, seat] = partial(_think, host, current, seat, level, ready)
        elif move := unasked_move(setup, now, seat):
            pause = FORCED_SECONDS * table.pace if now.forced_move(seat) else 0
            tasks["forced", phase, seat] = at(ready + pause, partial(move_by_itself, seat, move))
    return tasks


def _no_sooner(host: Host, earliest: float, time: float, decision: Decision) -> Task:
    return partial(_at, host, max(time, earliest), decision)


async def _at(host: Host, time: float, decision: Decision) -> Decision:
    await host.time.sleep(time - host.time.now())
    return decision


async def _await_store(host: Host) -> Decision:
    while True:
        await host.time.sleep(PROBE_SECONDS)
        with suppress(StoreError):
            await host.store.probe()
            return end_outage


async def _draw(host: Host, chance: Chance, family: str, ready: float) -> Decision:
    if not isinstance(chance, Throw) and isinstance(chance, Lookup):
        # If the store has failed, so will the step, which is then drawn again.
        with suppress(StoreError):
            chance = chance.knowing((await host.store.memory(family)).words)
    # Other kinds of chance may have to load a dictionary.
    draw = partial(chance.draw, host.chance)
    outcome = draw() if isinstance(chance, Throw) else await host.workers.compute(draw)
    return await _at(host, ready, partial(supply, outcome))


def _time_out(table: Table, context: Context) -> Change:
    # Taps that came in time count first; the timeout is then due again, if it still applies.
    return release_tap(table, context) if table.race and table.race.taps else supply(TIMEOUT, table, context)


async def _answer_offer(host: Host, now: Moment, seat: int, level: str, time: float) -> Decision:
    answer = ACCEPT_DRAW if await bots.accepts_draw(host, now, seat, level) else DECLINE_DRAW
    return await _at(host, time, partial(move_by_itself, seat, answer))


async def _think(host: Host, current: Callable[[], Table], seat: int, level: str, ready: float) -> Decision:
    time, clock = host.time, current().clock
    most_seconds = clock.read(time.now())[seat] * CLOCK_SHARE if clock else inf
    while True:
        plan = await bots.plan(host, current().now, seat, level, most_seconds)
        is_wasted = any(isinstance(event, Wasted) for event in plan.made_at.events)
        pause = min(plan.pause, AFTER_WASTED_SECONDS) if is_wasted else plan.pause
        moves_at = ready + min(pause * (1 if plan.seen.racing else current().pace), most_seconds)
        while plan.stands(current().now):
            if time.now() >= moves_at:
                return partial(bots.carry_out, plan)
            await time.sleep(min(GLANCE_SECONDS, moves_at - time.now()))
        ready = max(current().shown_at, time.now())
