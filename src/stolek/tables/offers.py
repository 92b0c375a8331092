"""What a screen may do at its table besides moving. It may act only as it is offered here."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from stolek.bots.brain import Brain
from stolek.core.courtesies import ACCEPT_DRAW, DECLINE_DRAW, OFFER_DRAW, RESIGN
from stolek.core.game import BLANK, OpenGame
from stolek.core.moment import Moment
from stolek.core.text import Text, _
from stolek.games import brain_of
from stolek.language import Language
from stolek.tables.frames import Framer
from stolek.tables.screen import is_watcher
from stolek.tables.undo import possible_undo
from stolek.tables.wire import Offer, Place

if TYPE_CHECKING:
    from stolek.tables.table import Table


class Wording(NamedTuple):
    label: Text
    place: Place = "menu"
    #: Asked first, and answered by holding a button, which a toddler's tap cannot do.
    question: Text | str = ""


WORDINGS = {
    RESIGN: Wording(_("Resign"), "seat", _("Do you really want to give up this game?")),
    OFFER_DRAW: Wording(_("Offer a draw"), "seat"),
    ACCEPT_DRAW: Wording(_("Accept the draw"), "tray"),
    DECLINE_DRAW: Wording(_("Play on"), "tray"),
    "undo": Wording(_("Take back my move"), "header"),
    "agree": Wording(_("All right"), "tray"),
    "disagree": Wording(_("No"), "tray"),
    "withdraw": Wording(_("Never mind"), "tray"),
    "pause": Wording(_("Pause")),
    "resume": Wording(_("Play on"), "pause"),
    "last-round": Wording(
        _("Last round"), question=_("End the game after this round? Whoever leads then, wins.")
    ),
    "no-last-round": Wording(_("Play to the end after all")),
    "quick": Wording(_("Speed up")),
    "unhurried": Wording(_("Slow down")),
    "to-bot": Wording(_("Let the computer play"), "seat", _("Let the computer play this seat for now?")),
    "from-bot": Wording(_("Take the seat back"), "seat"),
    "here": Wording(_("Play at this screen"), "seat", _("Move this player to this screen?")),
    "move": Wording(_("Move to another device"), "seat"),
    "share": Wording(_("Share with another device"), "seat"),
    "hint": Wording(_("Give me a hint"), "prompt"),
    "hints-on": Wording(_("Allow hints"), "seat"),
    "hints-off": Wording(_("No more hints"), "seat"),
    "lock": Wording(_("Lock the table")),
    "unlock": Wording(_("Unlock the table")),
    "remove": Wording(
        _("Remove from the table"), "seat", _("Remove this player? The seat is freed, and the code changes.")
    ),
    "remove-watchers": Wording(
        _("Send the spectators away"), question=_("Remove everyone who only watches? The code changes.")
    ),
}


def has_hints(game_id: str) -> bool:
    return brain_of(game_id) is not Brain


def has_choice(now: Moment, seat: int) -> bool:
    """Also right after an only move, for one gesture may make both: keep this die, and throw or stop."""
    moves = now.moves(seat)
    if len(moves) == 1 and isinstance(now.game, OpenGame) and not moves[0].endswith(BLANK):
        moves = now.after_move(seat, moves[0]).moves(seat)
    return len(moves) > 1 or any(move.endswith(BLANK) for move in moves)


def offers(table: "Table", framer: Framer) -> list[Offer]:
    if framer.screen.review is not None:
        return []
    screen, now = framer.screen, table.now
    # All that the menu depends on.
    basis = (table.setup, now.over, now.courtesies, *(other.device for other in table.screens))
    if screen.menu is None or screen.menu[0] != basis:
        actions = chain(_menu_actions(table, framer), _hosts_actions(table, framer))
        screen.menu = (basis, [_offer(framer.say, action, seat) for action, seat in actions])
    return [*(_offer(framer.say, action, seat) for action, seat in _actions(table, framer)), *screen.menu[1]]


@cache
def _offer(say: Language, action: str, seat: int | None) -> Offer:
    label, place, asked = WORDINGS[action]
    return Offer(action, seat, say(label), place, say(asked))


def question(table: "Table", framer: Framer) -> str:
    """What the buttons in the tray answer."""
    if table.undo:
        return framer.say(table.undo.asked(framer.names[table.undo.seat]))
    offered_by = table.now.courtesies.offered_by
    return "" if offered_by is None else framer.say(_("{name} offers a draw.", name=framer.names[offered_by]))


def _actions(table: "Table", framer: Framer) -> Iterator[tuple[str, int | None]]:
    setup, now = table.setup, table.now
    if not setup.is_full:
        return
    playing = [seat for seat in setup.people(now) if seat in framer.held]
    if undo := table.undo:
        if undo.awaited.intersection(playing):
            yield from (("agree", None), ("disagree", None))
        elif undo.seat in playing:
            yield "withdraw", None
    elif possible_undo(setup, now, playing):
        yield "undo", None
    for number in () if table.is_halted else framer.acting:
        if setup.seats[number].hints and has_choice(now, number):
            yield "hint", number
            break


def _menu_actions(table: "Table", framer: Framer) -> Iterator[tuple[str, int | None]]:
    setup, now, settings = table.setup, table.now, table.setup.settings
    if now.over or not setup.is_full:
        return
    playing = [seat for seat in setup.people(now) if seat in framer.held]
    if framer.held or framer.hosting:
        yield "resume" if settings.paused else "pause", None
        yield "unhurried" if settings.quick else "quick", None
        yield "last-round" if settings.last_round is None else "no-last-round", None
    for number in range(len(setup.seats)):
        yield from ((action, number) for action in _seat_actions(table, framer, number))
    for number in playing:
        yield from ((move, number) for move in now.courtesies.open_to(now.game, number))


def _hosts_actions(table: "Table", framer: Framer) -> Iterator[tuple[str, int | None]]:
    setup = table.setup
    if not framer.hosting or setup.code is None:
        return
    yield "unlock" if setup.settings.locked else "lock", None
    if any(is_watcher(setup, screen) for screen in table.screens):
        yield "remove-watchers", None
    for number, seat in enumerate(setup.seats):
        if seat.devices and has_hints(setup.game) and not table.now.over:
            yield "hints-off" if seat.hints else "hints-on", number
        if seat.devices - framer.screen.kin:
            yield "remove", number


def _seat_actions(table: "Table", framer: Framer, number: int) -> Iterator[str]:
    seat, screen = table.setup.seats[number], framer.screen
    if not seat.devices or number in table.now.courtesies.resigned:
        return
    if number in framer.held:
        yield from ("from-bot" if seat.bot else "to-bot", "move", "share")
    elif table.present.isdisjoint(seat.devices) and (framer.hosting or screen.kin.intersection(seat.devices)):
        # Someone whose device is gone: a flat battery, or cleared cookies.
        yield from ([] if seat.bot else ["to-bot"])
        yield from ([] if framer.held and table.now.game.about.own_screens else ["here"])
        yield "move"
