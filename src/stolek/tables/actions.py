"""Doing what `offers.py` offers."""

from msgspec.structs import replace

from stolek.core.courtesies import COURTESIES
from stolek.core.errors import IllegalMove
from stolek.core.text import _
from stolek.tables import showing, wire
from stolek.tables.duties import STAND_IN
from stolek.tables.frames import Framer
from stolek.tables.offers import offers
from stolek.tables.screen import Screen
from stolek.tables.seating import hand_over, turn_out
from stolek.tables.store.passes import Pass
from stolek.tables.table import Play, Table
from stolek.tables.timing import TOO_LATE
from stolek.tables.undo import Undo, possible_undo


async def act(table: Table, screen: Screen, request: wire.Act) -> None:
    action, seat = request.action, request.seat
    framer = Framer(table.setup, table.now, screen)
    if (action, seat) not in ((offer.action, offer.seat) for offer in offers(table, framer)):
        raise IllegalMove(_("That cannot be done now."))
    if action in COURTESIES:
        await table.play(Play([f"{seat} {action}"]))
    elif action in ("remove", "remove-watchers"):
        await turn_out(table, screen, seat)
    elif seat is not None:
        await _change_seat(table, screen, action, seat)
    elif action in ("undo", "agree", "disagree", "withdraw"):
        if request.phase != table.phase:
            raise IllegalMove(TOO_LATE)
        await _undo(table, framer.held, action)
    else:
        await _change_settings(table, action)


async def _undo(table: Table, held: list[int], action: str) -> None:
    undo: Undo | None = None
    if action == "undo":
        undo = possible_undo(table.setup, table.now, set(held).intersection(table.setup.people(table.now)))
    elif action == "agree" and table.undo:
        undo = table.undo._replace(awaited=table.undo.awaited.difference(held))
    if undo and not undo.awaited:
        return await table.rewind(undo.to, lambda names: undo.told(names[undo.seat]))
    table.undo = undo
    return showing.refresh(table, news=None if undo else lambda _names: _("The move stands."))


async def _change_settings(table: Table, action: str) -> None:
    settings = table.setup.settings
    if action in ("pause", "resume"):
        settings = replace(settings, paused=action == "pause")
    elif action in ("lock", "unlock"):
        settings = replace(settings, locked=action == "lock")
    elif action in ("quick", "unhurried"):
        settings = replace(settings, quick=action == "quick")
    else:
        settings = replace(settings, last_round=table.now.count if action == "last-round" else None)
    news = (lambda _names: _("This is the last round!")) if action == "last-round" else None
    await table.change(replace(table.setup, settings=settings), news)


async def _change_seat(table: Table, screen: Screen, action: str, number: int) -> None:
    setup, seat = table.setup, table.setup.seats[number]
    if action in ("move", "share"):
        screen.send(wire.Invited(await table.store.issue_pass(Pass(setup.id, number, action == "share"))))
    elif action == "hint":
        screen.asks_hint = (number, table.phase)
    elif action in ("hints-on", "hints-off"):
        await table.change(setup.with_seat(number, replace(seat, hints=action == "hints-on")))
    elif action == "here":
        await hand_over(table, number, screen.device, share=False)
    elif action == "to-bot":
        changed = setup.with_seat(number, replace(seat, bot=STAND_IN))
        await table.change(changed, lambda names: _("{name} lets the computer play.", name=names[number]))
    else:
        changed = setup.with_seat(number, replace(seat, bot=None))
        await table.change(changed, lambda names: _("{name} is back.", name=names[number]))
