"""Starting and stopping a table's clock, timer and race."""

from msgspec.structs import replace

from stolek.table.model.race import Race, allowance, head_start
from stolek.table.model.table import Table
from stolek.table.model.timer import PATIENCE, Deadline
from stolek.table.play.change import TOO_LATE, Change, Context, refusal, unseen
from stolek.table.protocol import Reply


def settled(table: Table, time: float) -> tuple[Table, list[tuple[int, Reply]]]:
    """With all that follows from its moment and screens, and the answers to taps that are now too late."""
    now, shown_at, is_halted = table.now, max(table.shown_at, time), table.is_halted
    running = bool(table.screens) and not (table.is_waiting or is_halted or table.outage)
    clock = table.clock.following(now, running, shown_at) if table.clock else None

    timer, deadline = now.timer, table.deadline
    if timer is None:
        deadline = None
    elif deadline is None or deadline.of != (table.phase, timer):
        seconds = timer.seconds * (PATIENCE if any(seat.child for seat in table.setup.seats) else 1)
        deadline = Deadline((table.phase, timer), shown_at + seconds, seconds)
    deadline = deadline and deadline.following(running, shown_at)

    race, late = table.race, []
    held = race.taps if race else ()
    racing = (running or held) and now.is_race
    if not (racing and race and race.phase == table.phase):
        late = [reply for tap in held for reply in refusal(table, tap.screen, TOO_LATE, tap.request)]
        race = Race(table.phase, shown_at) if racing else None

    for screen in table.screens.values():
        if (followed := screen.following(table.company.setup, now, is_halted)) is not screen:
            table = table.with_screen(followed)
    if clock is not table.clock or deadline is not table.deadline or race is not table.race:
        table = replace(table, clock=clock, deadline=deadline, race=race)
    return table, late


def allowances(table: Table) -> dict[int, float]:
    """For each seat that may move, how much later than another's its tap may arrive and still be first."""
    allowed = {}
    for number in table.now.to_move:
        seat, devices = table.setup.seats[number], table.setup.devices[number]
        links = [allowance(each.round_trip) for each in table.screens.values() if each.device.id in devices]
        allowed[number] = max(links) + head_start(seat) if links and not seat.bot else 0
    return allowed


def note_clock(table: Table, context: Context) -> Change:
    """So that the runner stores what a running clock shows."""
    return unseen(replace(table, clock=table.clock and table.clock.as_of(context.time)))


def end_outage(table: Table, _context: Context) -> Change:
    return Change(replace(table, outage=None))
