"""What one screen is sent about a table."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from stolek.core.text import Text, _, ngettext, sentences
from stolek.scene.model import Beat
from stolek.table import permissions
from stolek.table.frames.boards import board_of
from stolek.table.frames.lists import Lists
from stolek.table.frames.narration import RULED, last_said, verdict, why_over
from stolek.table.frames.offers import offers, question, standing_in
from stolek.table.frames.picture import Picture
from stolek.table.frames.standing import Standing, standing
from stolek.table.model.real_dice import awaited_throw, before_last_throw
from stolek.table.model.table import Table
from stolek.table.protocol import Curtain, Dials, Frame, Keypad, SeatLine


class Sent(Struct):
    """What a screen has from its earlier frames. Building the next brings it up to date."""

    #: What its board was drawn for.
    board_for: object = None
    code: str | None = None
    standing: Standing | None = None
    lists: Lists = field(default_factory=Lists)


def build_frame(
    table: Table, picture: Picture, beats: Sequence[Beat] | None, sent: Sent, time: float
) -> Frame:
    """Without beats, the screen has not followed the last step."""
    setup, screen, painter, view = table.company.setup, picture.screen, picture.painter, picture.view
    now, say, acting = picture.now, picture.say, picture.acting
    sent.standing = stands = standing(table, picture, sent.standing)
    frame = replace(
        stands.frame, step=table.now.count, phase=table.phase, scene=picture.scene(), race=now.is_race
    )
    in_turn = permissions.active_seats(now)
    active = () if frame.waiting or setup.ruling else painter.seats_in_turn(view, in_turn)
    lines: list[SeatLine] = []
    for line, caption in zip(stands.frame.seats, picture.captions(), strict=True):
        lines.append(replace(line, caption=caption, active=len(lines) in active))
    frame.seats = lines
    turn = (picture.viewer, *in_turn, None, *active, None, *acting)
    if (words := stands.words.get(turn)) is None:
        headline = _("Waiting for everyone to join") if frame.waiting else _headline(table, picture, active)
        words = stands.words[turn] = say(headline), question(table, picture)
    frame.headline, frame.question = words
    if passing := permissions.passing_actions(table, screen, picture.held, acting):
        frame.offers = [*offers(table, say, passing), *frame.offers]
    if acting:
        frame.prompt = say(painter.prompt(view, acting[0]))
        frame.lesson = say(painter.lesson(view, acting[0]) or "")
    if beats is None:
        frame.said = (why_over if now.over else last_said)(painter, now)
    elif beats:
        frame.beats = beats
    if frame.over:
        frame.reason = say(RULED) if setup.ruling else why_over(painter, now)
    if picture.curtain is not None:
        frame.curtain = _curtain(picture, picture.curtain)
    if setup.settings.real_dice and screen.review is None:
        frame.keypad = None if frame.waiting else _keypad(table, picture)
        frame.can_take_back = before_last_throw(table.company, now, screen.device) is not None
    if table.outage:
        stopped = _("Meanwhile the time is stopped.") if table.clock or table.deadline else None
        frame.outage = say(sentences(table.outage, stopped))
    _add_news(frame, table, picture, sent)
    if table.deadline or table.clock or table.race:
        _add_times(frame, table, time, is_new=beats is None and frame.board is not None)
    return frame


def _add_news(frame: Frame, table: Table, picture: Picture, sent: Sent) -> None:
    """What is sent only once."""
    code = table.company.setup.evening.code
    if picture.board_for != sent.board_for:
        sent.board_for, frame.board = picture.board_for, board_of(picture.painter)
    if code != sent.code:
        sent.code = frame.code = code
    moves, frame.rounds = sent.lists.take(table.now, picture)
    if frame.history is not None:
        frame.history = moves


def _add_times(frame: Frame, table: Table, time: float, is_new: bool) -> None:
    shown_at = max(table.shown_at, time)
    if deadline := table.running_deadline:
        frame.timer = (round(max(0, deadline.at - shown_at) * 1000), round(deadline.seconds * 1000))
    if clock := table.clock:
        frame.clock = Dials([round(seconds * 1000) for seconds in clock.read(shown_at)], clock.running)
    if table.race and is_new and table.race.cued_at > time:
        # Reloading during a countdown must not show the cue early.
        frame.beats = [Beat(round((table.race.cued_at - time) * 1000))]


def _headline(table: Table, picture: Picture, active: Sequence[int]) -> Text | str:
    now, names, setup = picture.now, picture.names, table.company.setup
    if (ruling := setup.ruling) and picture.screen.review is None:
        return verdict(names, ruling.ranks)
    if now.ranks:
        return verdict(names, now.ranks)
    settings = setup.settings
    written = settings.source.tags.get("Result") if settings.imported and settings.source else None
    if written and now.count == table.now.count:
        return _("The file gives the result {result}", result=written)
    if picture.screen.review is not None:
        return _("Step {n} of {steps}", n=now.count, steps=table.now.count)
    if len(picture.held) > 1 and picture.viewer is not None:
        active = picture.acting
    if len(active) == 1:
        seat = setup.seats[active[0]]
        if active[0] in now.courtesies.resigned or (seat.bot and seat.person):
            return standing_in([names[active[0]]])
        if list(active) == picture.held:
            return _("Your turn!")
    if len(active) == len(names) > 1:
        return _("Everyone plays!")
    if len(active) > 1:
        return _("Playing: {names}", names=[names[seat] for seat in active])
    return _("It is {name}’s turn", name=names[active[0]]) if active else ""


def _curtain(picture: Picture, seat: int) -> Curtain:
    title = _("Only {name} may look now.", name=picture.names[seat])
    return Curtain(seat, picture.say(title), picture.say(_("That’s me")))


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
