"""A table's time: the rules' timers, the race and the clock, and what a small child is allowed in each."""

from collections.abc import Hashable
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from stolek.core.courtesies import FLAG
from stolek.core.text import _
from stolek.games import language_of
from stolek.tables.agenda import Duty, at
from stolek.tables.clock import Clock
from stolek.tables.race import Race, allowance
from stolek.tables.setup import Seat
from stolek.tables.store.setups import Saved
from stolek.tables.wire import Refused

if TYPE_CHECKING:
    from stolek.tables.table import Table

#: A small child's tap counts as if it came this many seconds sooner.
HEAD_START = 1.0
#: With a small child at the table, the timers, and that child's clock, are this many times as long.
PATIENCE = 2

TOO_LATE = _("Too late: the game has moved on.")


class Deadline(NamedTuple):
    of: Hashable
    at: float
    seconds: float


def head_start(seat: Seat) -> float:
    return HEAD_START if seat.child and not seat.bot else 0


def new_clock(saved: Saved) -> Clock | None:
    if saved.setup.settings.clock is None:
        return None
    seconds, increment = saved.setup.settings.clock
    return Clock(
        saved.clock or [seconds * (PATIENCE if seat.child else 1) for seat in saved.setup.seats], increment
    )


def allowances(table: "Table") -> dict[int, float]:
    """For each seat that may move, how much later than another's its tap may arrive and still be first."""
    allowed = {}
    for number in table.now.to_move:
        seat = table.setup.seats[number]
        links = [allowance(screen.round_trip) for screen in table.screens if screen.device in seat.devices]
        allowed[number] = max(links) + head_start(seat) if links and not seat.bot else 0
    return allowed


def flag_duty(table: "Table") -> dict[Hashable, Duty]:
    clock = table.clock
    if clock is None or clock.running is None or (time := clock.falls_at) is None:
        return {}
    return {(FLAG, time): at(max(time, table.retry_at), partial(table.move_by_itself, clock.running, FLAG))}


def wind(table: "Table") -> None:
    """Start or stop the clock, the timer and the race, from when the screens show this moment."""
    now, shown_at = table.now, max(table.shown_at, monotonic())
    running = bool(table.screens) and table.setup.is_full and not table.is_halted
    if table.clock:
        table.clock.follow(now, running, shown_at)

    timer = now.timer if running else None
    if timer is None:
        table.deadline = None
    elif table.deadline is None or table.deadline.of != (table.phase, timer):
        seconds = timer.seconds * (PATIENCE if any(seat.child for seat in table.setup.seats) else 1)
        table.deadline = Deadline((table.phase, timer), shown_at + seconds, seconds)

    held = table.race.taps if table.race else []
    racing = (running or held) and now.to_move and now.game.is_race(now.state)
    if not (racing and table.race and table.race.phase == table.phase):
        for _steps, screen, request in (tap.entry for tap in held):
            if screen:
                screen.send(Refused(language_of(table.setup.game, screen.language)(TOO_LATE), request))
        table.race = Race(table.phase, shown_at) if racing else None
