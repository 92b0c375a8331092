"""Asking for an undo or a last round, and the others' answers."""

from msgspec.structs import replace

from stolek.core.text import _
from stolek.table.model.proposal import Proposal, propose_last_round, propose_undo
from stolek.table.model.screen import Screen
from stolek.table.model.table import Table
from stolek.table.model.undo import possible_undo
from stolek.table.play.change import Change, News
from stolek.table.play.moves import check_phase, check_reached
from stolek.table.play.steps import rewind


def ask_for_undo(table: Table, screen: Screen, phase: str) -> Change:
    setup, now = table.setup, table.now
    seats = set(setup.held_by(screen.device)).intersection(setup.played_by_people(now))
    undo = possible_undo(table.company, now, seats)
    assert undo, "It was on offer."
    check_reached(table, phase, undo.to)
    return _put(table, propose_undo(setup, now, screen.device, undo))


def ask_for_last_round(table: Table, screen: Screen) -> Change:
    return _put(table, propose_last_round(table.setup, table.now, screen.device))


def answer(table: Table, screen: Screen, phase: str, agrees: bool) -> Change:
    proposal = table.proposal
    assert proposal, "An answer was on offer."
    if proposal.undo:
        check_phase(table, phase)
    if agrees:
        awaited = proposal.awaited.difference(table.setup.held_by(screen.device))
        return _put(table, proposal._replace(awaited=awaited))
    news = _("The move stands.") if proposal.undo else _("The game goes on to its end.")
    return Change(replace(table, proposal=None), news=[News(news)])


def _put(table: Table, proposal: Proposal) -> Change:
    """To those who have yet to agree, or else into effect."""
    if proposal.awaited:
        return Change(replace(table, proposal=proposal))
    if undo := proposal.undo:
        return rewind(table, undo.to, News(undo.news, undo.seat))
    setup = replace(table.setup, settings=replace(table.setup.settings, last_round=table.now.count))
    return Change(replace(table.with_setup(setup), proposal=None), news=[News(_("This is the last round!"))])
