"""The words and the place of each thing that a screen may do."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from stolek.bots.opponents import OPPONENTS
from stolek.core.courtesies import ACCEPT_DRAW, DECLINE_DRAW, OFFER_DRAW, RESIGN
from stolek.core.text import Text, _, ngettext
from stolek.language import Language
from stolek.table.frames.picture import Picture
from stolek.table.model.proposal import Proposal
from stolek.table.model.suggestion import suggestion
from stolek.table.model.table import Table
from stolek.table.permissions import Action, Claim, claim
from stolek.table.protocol import NextOpponent, Offer, Place


class Wording(NamedTuple):
    label: Text
    place: Place = "menu"
    #: Asked first, and answered by holding a button, which a toddler's tap cannot do.
    question: Text | str = ""


WORDINGS = {
    RESIGN: Wording(_("Resign"), "player", _("Do you really want to give up this game?")),
    OFFER_DRAW: Wording(_("Offer a draw"), "player"),
    ACCEPT_DRAW: Wording(_("Accept the draw"), "question"),
    DECLINE_DRAW: Wording(_("Play on"), "question"),
    "undo": Wording(_("Take back my move"), "header"),
    "agree": Wording(_("All right"), "question"),
    "disagree": Wording(_("No"), "question"),
    "withdraw": Wording(_("Never mind"), "question"),
    "claim": Wording(_("Play at this screen"), "question"),
    "decline": Wording(_("Leave it as it is"), "question"),
    "pause": Wording(_("Pause")),
    "resume": Wording(_("Play on"), "pause"),
    "last-round": Wording(
        _("Last round"), question=_("End the game after this round? Whoever leads then, wins.")
    ),
    "no-last-round": Wording(_("Play to the end after all")),
    "quick": Wording(_("Speed up")),
    "unhurried": Wording(_("Slow down")),
    "fill-here": Wording(_("Play here"), "waiting"),
    "fill-bot": Wording(_("Computer"), "waiting"),
    "fill-anyone": Wording(_("For anyone"), "waiting"),
    "to-bot": Wording(_("Let the computer play"), "fold", _("Let the computer play this seat for now?")),
    "from-bot": Wording(_("Take the seat back"), "fold"),
    "here": Wording(_("Play at this screen"), "fold", _("Move this player to this screen?")),
    "move": Wording(_("Move to another device"), "fold"),
    "share": Wording(_("Share with another device"), "fold"),
    "hint": Wording(_("Give me a hint"), "prompt"),
    "cover": Wording(_("Hide my cards"), "curtain"),
    "hints-on": Wording(_("Allow hints"), "fold"),
    "hints-off": Wording(_("No more hints"), "fold"),
    "lock": Wording(_("Lock the table")),
    "unlock": Wording(_("Unlock the table")),
    "remove": Wording(
        _("Remove from the table"),
        "fold",
        _("Remove this player from the evening? The code for joining changes."),
    ),
    "remove-spectators": Wording(
        _("Send the spectators away"), question=_("Remove everyone who only watches? The code changes.")
    ),
}


def offers(table: Table, say: Language, actions: Iterable[Action]) -> list[Offer]:
    return [_for_person(table, say, each) if each.person else _offer(say, each) for each in actions]


def next_opponent(table: Table, say: Language) -> NextOpponent | None:
    if not (suggested := suggestion(table.setup, table.now.ranks)):
        return None
    step, (face, name, _about) = suggested.step, OPPONENTS[suggested.level]
    labels = {
        "up": _("Now {name}!", name=name),
        "even": _("Now with no odds!"),
        "down": _("Or {name}?", name=name),
    }
    return NextOpponent(face, say(labels.get(step, "")), leads=step in ("up", "even"))


def question(table: Table, picture: Picture) -> str:
    """What the buttons in the dock answer."""
    if table.company.setup.ruling:
        return ""
    if table.proposal:
        return picture.say(_proposal(table, table.proposal, picture))
    if asked := claim(table, picture.screen):
        return picture.say(_claim(asked, [picture.names[seat] for seat in asked.seats]))
    if (offered_by := table.now.courtesies.offered_by) is not None:
        return picture.say(_("{name} offers a draw.", name=picture.names[offered_by]))
    return ""


def _proposal(table: Table, proposal: Proposal, picture: Picture) -> Text:
    names, undo = picture.names, proposal.undo
    if picture.screen.device.id in proposal.askers(table.setup) and proposal.awaited.isdisjoint(picture.held):
        awaited = [names[seat] for seat in sorted(proposal.awaited)]
        if undo:
            return _("You want to take back a move. Still to agree: {names}.", names=awaited)
        return _("You want this round to be the last. Still to agree: {names}.", names=awaited)
    if proposal.seat is None:
        return _("Shall this round be the last? Whoever leads after it wins.")
    name = names[proposal.seat]
    if undo is None:
        return _("{name} wants this round to be the last. Whoever leads after it wins.", name=name)
    if undo.spoils:
        return _(
            "{name} wants to take back a move. What was thrown or drawn since would not count.", name=name
        )
    return _("{name} wants to take back a move.", name=name)


def standing_in(names: list[str]) -> Text:
    """English needs no plural here, but Czech makes the people its subject, so as not to decline them."""
    return ngettext(
        "The computer is playing for {names}.",
        "The computer is playing for {names}.",
        len(names),
        names=names,
    )


def _claim(asked: Claim, names: list[str]) -> Text:
    count = len(names)
    if asked.reason == "displaced":
        return ngettext(
            "{names} now plays on another device.", "{names} now play on another device.", count, names=names
        )
    if asked.reason == "bot":
        return standing_in(names)
    return ngettext("{names} is not connected.", "{names} are not connected.", count, names=names)


@cache
def _offer(say: Language, action: Action) -> Offer:
    label, place, asked = WORDINGS[action.name]
    return Offer(action.name, action.seat, say(label), place, say(asked))


def _for_person(table: Table, say: Language, action: Action) -> Offer:
    person, wording = table.setup.evening.members[action.person or ""].person, WORDINGS[action.name]
    label = f"{say(wording.label)} ({person.called(say)})"
    return Offer(action.name, None, label, "menu", say(wording.question), person.id)
