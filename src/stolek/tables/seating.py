"""People taking seats, changing devices, being turned out, and going on together to another table."""

from collections.abc import Sequence

from msgspec.structs import replace

from stolek.core.errors import IllegalMove, InvalidSetup
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.games import rules_of
from stolek.tables import wire
from stolek.tables.duties import STAND_IN
from stolek.tables.screen import Screen, is_watcher
from stolek.tables.setup import OWN_SCREENS, Device, Seat, Settings, Setup, with_head_starts
from stolek.tables.table import Table


async def take_seat(table: Table, device: Device, name: str, face: str | None) -> None:
    setup = table.setup
    if setup.is_full:
        raise InvalidSetup(_("All the seats are taken, but you can watch."))
    free = [(number, seat) for number, seat in enumerate(setup.seats) if seat.is_free]
    number, seat = next((place for place in free if place[1].face == face), free[0])
    if any(other.face == face and not other.is_free for other in setup.seats):
        raise InvalidSetup(_("Someone has just taken that face. Choose another."))
    # A name that the lobby gave the seat goes with its face.
    name = name or (seat.name if face in (None, seat.face) else "")
    seat = replace(seat, holder=device, name=name, face=face or seat.face)
    await table.store.admit(setup.id, device)
    await table.change(setup.with_seat(number, seat))


async def fill(table: Table, screen: Screen, request: wire.Fill) -> None:
    seats = table.setup.seats
    if not screen.hosts(table.setup):
        raise InvalidSetup(_("Only the screen that set up the table can do that."))
    if request.seat not in range(len(seats)) or not seats[request.seat].is_free:
        raise InvalidSetup(_("That seat is taken."))
    seat = seats[request.seat]
    if request.by == "here":
        _check_own_screen(table, screen.device, request.seat)
    seat = replace(seat, bot=STAND_IN) if request.by == "bot" else replace(seat, holder=screen.device)
    await table.change(table.setup.with_seat(request.seat, seat))


async def hand_over(table: Table, number: int, device: Device, share: bool) -> None:
    """Everyone is told, so that nobody can look at another's hand unnoticed."""
    _check_own_screen(table, device, number)
    seat = table.setup.seats[number]
    seat = replace(seat, partner=device) if share else replace(seat, holder=device, partner=None, bot=None)
    told = _("{name} now plays on two devices.") if share else _("{name} moves to another device.")
    await table.store.admit(table.setup.id, device)
    await table.change(
        table.setup.with_seat(number, seat), lambda names: told._replace(values={"name": names[number]})
    )


async def turn_out(table: Table, host: Screen, number: int | None) -> None:
    """Remove whoever plays a seat from outside the host's family; without a seat, all who only watch."""
    setup = table.setup
    leaving = None if number is None else setup.seats[number].devices - host.kin
    seats = tuple(_without(seat, leaving or frozenset()) for seat in setup.seats)
    table.setup = await table.store.turn_out(replace(setup, seats=seats), leaving)
    table.has_turned_out, table.undo = True, None
    for screen in table.screens:
        # Those who stay load the page again, for its new code. The door stops the others.
        screen.send(wire.Go(setup.id))
        screen.drop()


async def rematch(table: Table, screen: Screen) -> None:
    """The same people and rules, and the next player starts."""
    old = table.setup
    if is_watcher(old, screen):
        raise IllegalMove(_("Only a player can start a rematch."))
    seats = [replace(seat, bot=None) if seat.holder else seat for seat in (*old.seats[1:], old.seats[0])]
    rules = rules_of(old.game)
    first = Moment.first(rules(len(seats), with_head_starts(rules, old.options, seats)), old.position)
    await go_on(table, first, seats, replace(old.settings, paused=False, last_round=None))


async def go_on(table: Table, first: Moment, seats: Sequence[Seat], settings: Settings) -> str:
    """Lay the evening's next table, unless someone already has, and take every screen there."""
    old = table.setup
    if not table.now.over or old.settings.imported:
        raise IllegalMove(_("The game is not over yet."))
    # Asked of the store, for that table may have been deleted since.
    next_id = await table.store.table_after(old.id)
    if next_id is None:
        settings = replace(settings, locked=old.settings.locked and not any(seat.is_free for seat in seats))
        new = replace(Setup.new(first, old.host, seats, settings), code=old.code, evening=old.evening)
        next_id = (await table.store.create(new, first, after=old.id)).id
        table.setup = replace(old, code=None, rematch=next_id)
    for screen in table.screens:
        screen.send(wire.Go(next_id))
    return next_id


def _without(seat: Seat, leaving: frozenset[Device]) -> Seat:
    if seat.devices.isdisjoint(leaving):
        return seat
    if staying := seat.devices - leaving:
        return replace(seat, holder=min(staying), partner=None)
    return replace(seat, holder=None, partner=None, bot=None, name="")


def _check_own_screen(table: Table, device: Device, number: int) -> None:
    if table.now.game.about.own_screens and set(table.setup.held_by(device)) - {number}:
        raise InvalidSetup(OWN_SCREENS)
