"""The lobby's fields about the eight opponents, and about odds for a small child."""

from collections.abc import Mapping, Sequence

from stolek.bots.brain import GRADES
from stolek.core.game import About
from stolek.core.moment import Moment
from stolek.core.text import _
from stolek.table.play.laying import SeatWish
from stolek.web.pages.problems import Problem
from stolek.web.pages.seats_form import HERE, PHONE, child_rows, opponents_in, shown_faces, taken_rows

#: Whom somebody meets who has played none of the eight, by the bot that they had in another game.
FIRST_MET = {"easy": GRADES[1], "medium": GRADES[2], "strong": GRADES[6]}


def proposed(form: Mapping[str, str], about: About, last_met: Mapping[str, str]) -> dict[str, str]:
    """Whom the person met last in this game. A small child begins with the first."""
    rows = taken_rows(form, about) if opponents_in(about) else []
    people = [row for row in rows if form[f"sitter-{row}"] in (HERE, PHONE)]
    own = last_met.get(form.get(f"person-{people[0]}", "")) if people else None
    own = own or (GRADES[0] if child_rows(form, about) else None)
    bots = {f"sitter-{row}": FIRST_MET.get(form[f"sitter-{row}"], form[f"sitter-{row}"]) for row in rows}
    return {field: own or bot for field, bot in bots.items() if bot in GRADES}


def worn_faces(form: Mapping[str, str], about: About) -> list[str]:
    """By row. One of the eight wears its own, whatever the row's field says."""
    seated = (opponents_in(about).get(form.get(f"sitter-{row}", "")) for row in range(about.max_players))
    return [each.face if each else face for each, face in zip(seated, shown_faces(form, about), strict=True)]


def with_odds(first: Moment, form: Mapping[str, str], places: Sequence[SeatWish]) -> Moment:
    """They are given only where one player is a small child and the other is not."""
    offered, name = first.game.piece_odds, form.get("odds", "")
    givers = [seat for seat, place in enumerate(places) if place.bot or not place.who.child]
    if not (offered and name and len(givers) == 1):
        return first
    if name not in offered:
        raise Problem(_("Choose one of the odds on offer."), "odds")
    if first.origin:
        raise Problem(_("A game starts either with odds or from a position, not with both."), "odds")
    return Moment.first(first.game, offered[name].positions[givers[0]])
