"""What one screen is sent about a table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stolek.core.moment import Moment
from stolek.core.text import Text, _, ngettext, sentences
from stolek.language import Language
from stolek.people.results import tally_key, winners
from stolek.scene.model import Beat
from stolek.scene.painter import AnyPainter
from stolek.scene.pictures import with_definitions
from stolek.table import permissions
from stolek.table.frames.lists import Lists
from stolek.table.frames.narration import RULED, last_said, verdict, why_over
from stolek.table.frames.offers import next_opponent, offers, question, standing_in
from stolek.table.frames.picture import Picture
from stolek.table.model.real_dice import awaited_throw, before_last_throw
from stolek.table.model.seat import Seat
from stolek.table.model.table import Table
from stolek.table.protocol import Curtain, Dials, Frame, Keypad, Offer, SeatLine


class Sent(NamedTuple):
    """What a screen has from its earlier frames."""

    #: What its board was drawn for.
    board_for: object = None
    lists: Lists = Lists()
    #: With a new board, it drops its list of rounds.
    lists_for: object = None
    code: str | None = None
    #: The offers that seldom change, and what they were worked out from.
    menu_for: object = None
    menu: Sequence[Offer] = ()


def owed(sent: Sent, picture: Picture) -> Lists:
    return sent.lists if sent.lists_for == picture.board_for else sent.lists._replace(rounds_to=0, rounds=())


def build_frame(
    table: Table, picture: Picture, beats: Sequence[Beat] | None, sent: Sent, time: float
) -> tuple[Frame, Sent]:
    """The frame, and what the screen has after it. Without beats, it has not followed the last step."""
    setup, latest, screen, painter = table.setup, table.now, picture.screen, picture.painter
    now, say, acting, evening = picture.now, picture.say, picture.acting, setup.evening
    board_for, lists = picture.board_for, owed(sent, picture).up_to(latest, painter)
    menu_for = permissions.lasting_basis(table, screen)
    menu = (
        sent.menu
        if menu_for == sent.menu_for
        else offers(table, say, permissions.lasting_actions(table, screen))
    )
    waiting, over = setup.waiting_seats(latest), screen.review is None and bool(now.over or setup.ruling)
    shown_at = max(table.shown_at, time)
    frame = Frame(
        step=latest.count,
        phase=table.phase,
        seats=list(_seats(table, picture, waiting, over)),
        scene=picture.scene(),
        headline=say(_("Waiting for everyone to join") if waiting else _headline(table, picture)),
        prompt=say(painter.prompt(picture.view, acting[0])) if acting else "",
        lesson=say(painter.lesson(picture.view, acting[0]) or "") if acting else "",
        board=None if board_for == sent.board_for else with_definitions(painter.board(), painter.players),
        beats=beats or (),
        said=(why_over if now.over else last_said)(painter, now) if beats is None else None,
        offers=[*offers(table, say, permissions.passing_actions(table, screen, acting)), *menu],
        question=question(table, picture),
        curtain=_curtain(picture),
        keypad=None if waiting or screen.review is not None else _keypad(table, picture),
        can_take_back=before_last_throw(table.company, now, screen.device) is not None
        and screen.review is None,
        race=now.is_race,
        history=lists.moves if permissions.can_review(setup, latest) else None,
        rounds=lists.rounds,
        review=screen.review,
        can_play_on=screen.review is not None and not now.over and (latest.over or not setup.tournament),
        waiting=bool(waiting),
        can_sit=not picture.held and any(permissions.can_sit(setup, screen.device, seat) for seat in waiting),
        code=None if evening.code == sent.code else evening.code,
        sitting_out=_wins_of_others(table, say) if over else _sitting_out(table, picture),
        can_go_on=over and permissions.can_go_on(table, screen.device),
        now_playing=None if table.company.is_later_table_over else table.company.later_table,
        paused=setup.is_paused and not (now.over or waiting or setup.ruling),
        halted=table.is_halted,
        outage=say(_outage(table)),
        locked=evening.locked,
        last_round=setup.settings.last_round is not None and not latest.over,
        over=over,
        cut_short=over and not now.over,
        reason=(say(RULED) if setup.ruling else why_over(painter, now)) if over else "",
    )
    if frame.can_go_on:
        frame.next_opponent = next_opponent(table, say)
    if deadline := table.running_deadline:
        frame.timer = (round(max(0, deadline.at - shown_at) * 1000), round(deadline.seconds * 1000))
    if clock := table.clock:
        frame.clock = Dials([round(seconds * 1000) for seconds in clock.read(shown_at)], clock.running)
    if table.race and beats is None and frame.board and table.race.cued_at > time:
        # Reloading during a countdown must not show the cue early.
        frame.beats = [Beat(round((table.race.cued_at - time) * 1000))]
    return frame, Sent(board_for, Lists(latest.count, latest.count), board_for, evening.code, menu_for, menu)


def _headline(table: Table, picture: Picture) -> Text | str:
    now, names = picture.now, picture.names
    if (ruling := table.setup.ruling) and picture.screen.review is None:
        return verdict(names, ruling.ranks)
    if now.ranks:
        return verdict(names, now.ranks)
    settings = table.setup.settings
    written = settings.source.tags.get("Result") if settings.imported and settings.source else None
    if written and now.count == table.now.count:
        return _("The file gives the result {result}", result=written)
    if picture.screen.review is not None:
        return _("Step {n} of {steps}", n=now.count, steps=table.now.count)
    has_lifted = len(picture.held) > 1 and picture.viewer is not None
    active = list(picture.acting if has_lifted else picture.seats_in_turn())
    if len(active) == 1:
        seat = table.setup.seats[active[0]]
        if active[0] in now.courtesies.resigned or (seat.bot and seat.person):
            return standing_in([names[active[0]]])
        if active == picture.held:
            return _("Your turn!")
    if len(active) == len(names) > 1:
        return _("Everyone plays!")
    if len(active) > 1:
        return _("Playing: {names}", names=[names[seat] for seat in active])
    return _("It is {name}’s turn", name=names[active[0]]) if active else ""


def _outage(table: Table) -> Text | str:
    if table.outage and (table.clock or table.deadline):
        return sentences(table.outage, _("Meanwhile the time is stopped."))
    return table.outage or ""


def seat_line(seat: Seat, number: int, painter: AnyPainter, view: object, now: Moment) -> SeatLine:
    """What a plate shows wherever the game is looked at."""
    (name, _face, colour), ranks = painter.players[number], now.ranks
    caption = painter.say(painter.caption(view, number, now.scores[number]))
    figure = f"{seat.face}-{seat.colour}-{painter.pose(number)}"
    line = SeatLine(name, seat.face, figure, colour.main, colour.lettering, caption)
    line.bot = seat.bot is not None or (number in now.courtesies.resigned and not ranks)
    line.rank = ranks[number] if ranks else None
    return line


def _seats(table: Table, picture: Picture, waiting: Sequence[int], over: bool) -> Iterator[SeatLine]:
    setup, now, present = table.setup, picture.now, table.present
    active = () if waiting or setup.ruling else picture.seats_in_turn()
    for number, seat in enumerate(setup.seats):
        line = seat_line(seat, number, picture.painter, picture.view, now)
        line.active, line.mine, line.free = number in active, number in picture.held, number in waiting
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


def _curtain(picture: Picture) -> Curtain | None:
    if picture.curtain is None:
        return None
    title = _("Only {name} may look now.", name=picture.names[picture.curtain])
    return Curtain(picture.curtain, picture.say(title), picture.say(_("That’s me")))


def _keypad(table: Table, picture: Picture) -> Keypad | None:
    throw = awaited_throw(table.setup, picture.now)
    if throw is None or throw.seat not in picture.held:
        return None
    title = ngettext(
        "{name}: throw a die and tap what it shows.",
        "{name}: throw {n} dice and tap what they show.",
        throw.dice,
        name=picture.names[throw.seat],
    )
    return Keypad(throw.dice, picture.say(title), [picture.painter.die_face(face) for face in range(1, 7)])
