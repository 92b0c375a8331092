"""All of a frame that most steps leave as it is: who sits where, the menu, and the evening."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec import Struct

from stolek.core.moment import Moment
from stolek.core.text import _, ngettext
from stolek.language import Language
from stolek.people.results import tally_key, winners
from stolek.scene.model import Scene
from stolek.scene.painter import AnyPainter
from stolek.table import permissions
from stolek.table.frames.offers import next_opponent, offers
from stolek.table.frames.picture import Picture
from stolek.table.model.seat import Seat
from stolek.table.model.table import Table
from stolek.table.protocol import Frame, SeatLine


class Standing(Struct, frozen=True):
    #: What it was worked out from.
    basis: object
    #: With the offers that seldom change, and plates without captions.
    frame: Frame
    #: The headline and the question, by who is in turn.
    words: dict[Hashable, tuple[str, str]] = {}


def standing(table: Table, picture: Picture, last: Standing | None) -> Standing:
    screen, now = picture.screen, picture.now
    basis = (
        permissions.lasting_basis(table, screen),
        now.ranks,
        now.courtesies,
        screen.review,
        screen.declined,
    )
    return last if last and last.basis == basis else Standing(basis, _frame(table, picture))


def seat_line(seat: Seat, number: int, painter: AnyPainter, now: Moment, caption: str = "") -> SeatLine:
    """What a plate shows wherever the game is looked at."""
    name, _face, colour = painter.players[number]
    return SeatLine(
        name=name,
        face=seat.face,
        figure=f"{seat.face}-{seat.colour}-{painter.pose(number)}",
        colour=colour.main,
        lettering=colour.lettering,
        caption=caption,
        bot=seat.bot is not None or (number in now.courtesies.resigned and not now.over),
        rank=now.ranks[number] if now.ranks else None,
    )


def _frame(table: Table, picture: Picture) -> Frame:
    setup, latest, screen, now, say = table.setup, table.now, picture.screen, picture.now, picture.say
    waiting, over = setup.waiting_seats(latest), screen.review is None and bool(now.over or setup.ruling)
    can_go_on = over and permissions.can_go_on(table, screen.device)
    return Frame(
        step=0,
        phase="",
        seats=list(_seats(table, picture, waiting, over)),
        scene=Scene(()),
        headline="",
        offers=offers(table, say, permissions.lasting_actions(table, screen)),
        history=() if permissions.can_review(setup, latest) else None,
        review=screen.review,
        can_play_on=screen.review is not None and not now.over and (latest.over or not setup.tournament),
        waiting=bool(waiting),
        can_sit=not picture.held and any(permissions.can_sit(setup, screen.device, seat) for seat in waiting),
        sitting_out=_wins_of_others(table, say) if over else _sitting_out(table, picture),
        can_go_on=can_go_on,
        next_opponent=next_opponent(table, say) if can_go_on else None,
        now_playing=None if table.company.is_later_table_over else table.company.later_table,
        paused=setup.is_paused and not (now.over or waiting or setup.ruling),
        halted=table.is_halted,
        locked=setup.evening.locked,
        last_round=setup.settings.last_round is not None and not latest.over,
        over=over,
        cut_short=over and not now.over,
    )


def _seats(table: Table, picture: Picture, waiting: Sequence[int], over: bool) -> Iterator[SeatLine]:
    setup, now, present = table.setup, picture.now, table.present
    for number, seat in enumerate(setup.seats):
        line = seat_line(seat, number, picture.painter, now)
        line.mine, line.free = number in picture.held, number in waiting
        line.away = bool(setup.devices[number]) and present.isdisjoint(setup.devices[number])
        if over and setup.ruling:
            line.rank = setup.ruling.ranks[number]
        if over and (tally := table.company.tally) is not None:
            earlier = tally.get(tally_key(seat.person.id if seat.person else None, seat.face), 0)
            line.wins = earlier + (number in winners(now.ranks or ()))
        yield line


def _sitting_out(table: Table, picture: Picture) -> str:
    if picture.held or table.now.over:
        return ""
    say, people = picture.say, table.setup.evening.people_of(picture.screen.device)
    names = [person.called(say) for person in people]
    told = ngettext("{names} sits this game out.", "{names} sit this game out.", len(names), names=names)
    return say(told) if names else ""


def _wins_of_others(table: Table, say: Language) -> str:
    tally = table.company.tally or {}
    people = [member.person for member in table.setup.sitting_out if tally.get(member.person.id)]
    wins = [f"{each.called(say)} {tally[each.id]}×" for each in people]
    return say(_("Not in this game: {wins}", wins=wins)) if wins else ""
