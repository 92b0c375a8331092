"""Doing what `permissions` allows."""

from msgspec.structs import replace

from stolek.core.courtesies import COURTESIES
from stolek.core.errors import IllegalMove
from stolek.table import protocol
from stolek.table.model.screen import Screen
from stolek.table.model.table import Table
from stolek.table.permissions import Action, allowed
from stolek.table.play import proposing, seating
from stolek.table.play.change import NOT_NOW, Change, Context, unseen
from stolek.table.play.steps import after_moves, take


def act(table: Table, context: Context, screen: Screen, request: protocol.Act) -> Change:
    name, seat, setup = request.action, request.seat, table.setup
    if Action(name, seat, request.person) not in allowed(table, screen):
        raise IllegalMove(NOT_NOW)
    if screen.lifted is not None and name != "hint":
        # Whatever else is asked for is another player's business too.
        screen = replace(screen, lifted=None)
        table = table.with_screen(screen)
    if seat is not None:
        return _act_on_seat(table, context, screen, name, seat)
    match name:
        case "cover":
            return Change(table, shown_to=[screen.id])
        case "undo":
            return proposing.ask_for_undo(table, screen, request.phase)
        case "last-round":
            return proposing.ask_for_last_round(table, screen)
        case "agree" | "disagree" | "withdraw":
            return proposing.answer(table, screen, request.phase, name == "agree")
        case "claim" | "decline":
            return seating.answer_claim(table, screen, name == "claim")
        case "remove":
            return seating.remove(table, request.person or "")
        case "remove-spectators":
            return Change(seating.with_evening(table, setup.evening.without_spectators()))
        case "lock" | "unlock":
            return Change(seating.with_evening(table, replace(setup.evening, locked=name == "lock")))
        case "pause" | "resume":
            settings = replace(setup.settings, paused=name == "pause")
        case "quick" | "unhurried":
            settings = replace(setup.settings, quick=name == "quick")
        case _:
            settings = replace(setup.settings, last_round=None)
    return Change(table.with_setup(replace(setup, settings=settings)))


def _act_on_seat(table: Table, context: Context, screen: Screen, name: str, number: int) -> Change:
    seat = table.setup.seats[number]
    person = seat.person.id if seat.person else ""
    if name in COURTESIES:
        return take(table, context, after_moves(table.now, number, [name]))
    match name:
        case "hint":
            return unseen(table.with_screen(replace(screen, asks_hint=(number, table.phase))))
        case "hints-on" | "hints-off":
            return Change(
                table.with_setup(table.setup.with_seat(number, replace(seat, hints=name == "hints-on")))
            )
        case "move" | "share":
            return seating.issue_pass(table, context, screen, person, name == "share")
        case "here":
            return seating.hand_over(table, [person], screen.device, screen.device.id)
        case "to-bot" | "from-bot":
            return seating.let_bot_play(table, screen, number, name == "to-bot")
        case "remove":
            return seating.remove(table, person)
        case "fill-here":
            return seating.fill_here(table, context, screen.device, number)
        case "fill-bot":
            return seating.fill_with_bot(table, number)
        case _:
            return Change(seating.freed(table, number))
