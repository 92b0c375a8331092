"""Telling a step to one seat, on a screen or in a terminal."""

from stolek.core.courtesies import ACCEPT_DRAW, DECLINE_DRAW, DRAW, FLAG, OFFER_DRAW, RESIGN, STOP_GAME
from stolek.core.events import Courtesy
from stolek.core.moment import Moment
from stolek.core.text import Text, _, sentences
from stolek.scene.model import Beat
from stolek.scene.painter import AnyPainter

#: How many steps back a screen that has just connected looks for something to tell.
RECALLED_STEPS = 4
_BY_SCORE = _("The score decides.")

RULED = _("The organiser has entered this result.")


def beats_of(painter: AnyPainter, now: Moment) -> list[Beat]:
    viewer = painter.stage.viewer
    events = now.events_seen_by(viewer)
    if not events or now.previous is None:
        return []
    before, after = now.previous.view(viewer), now.view(viewer)
    beats: list[Beat] = []
    for event in events:
        if isinstance(event, Courtesy):
            told = _courtesy(event.move, painter.name(event.seat))
            if event.move == RESIGN and not now.over:
                told = sentences(told, _("The seat plays on, but can no longer win."))
            beats.append(painter.beat(0, told))
        else:
            beats += painter.beats(event, before, after)
    return beats


def captions_of(painter: AnyPainter, view: object, now: Moment) -> list[str]:
    return [painter.say(painter.caption(view, seat, score)) for seat, score in enumerate(now.scores)]


def last_said(painter: AnyPainter, now: Moment) -> str:
    past: Moment | None = now
    while past and now.count - past.count < RECALLED_STEPS:
        if told := [beat.say for beat in beats_of(painter, past) if beat.say]:
            return told[-1]
        past = past.previous
    return ""


def verdict(names: list[str], ranks: tuple[int, ...]) -> Text:
    winners = [name for name, rank in zip(names, ranks, strict=True) if rank == 1]
    if len(names) == 1:
        return _("The game is over.")
    if not winners:
        return _("Nobody wins.")
    if len(winners) == 1:
        return _("{name} wins!", name=winners[0])
    return _("It is a draw!") if len(winners) == len(names) else _("{names} win!", names=winners)


def why_over(painter: AnyPainter, now: Moment) -> str:
    """Of a finished game. For a painter that does not say, it is the last thing told."""
    view, told = now.view(painter.stage.viewer), list[Text | str]()
    match now.events:
        case [Courtesy(seat, move)]:
            told.append(_courtesy(move, painter.name(seat)))
            if move == STOP_GAME:
                is_level = len(set(now.game.standing(now.state))) == 1 < now.game.players
                told.append(_("Nobody is ahead.") if is_level else painter.why_ahead(view) or _BY_SCORE)
            elif move in (FLAG, RESIGN) and now.ranks == DRAW:
                reprieve = now.game.reprieve(now.state, seat, move == RESIGN)
                told += [about(reprieve, painter.name(1 - seat))] if reprieve else []
        case _:
            told.append(painter.why_over(view) or last_said(painter, now))
    if gone := [painter.name(seat) for seat in now.courtesies.resigned if now.action not in (RESIGN, FLAG)]:
        told.append(_("Resigned, and so last: {names}.", names=gone))
    return " ".join(map(painter.say, told))


def about(text: Text, name: str) -> Text:
    """Fills in a `{name}`, which may depend on the reader's language."""
    return text._replace(values={"name": name})


def _courtesy(move: str, name: str) -> Text:
    return {
        RESIGN: _("{name} resigns.", name=name),
        OFFER_DRAW: _("{name} offers a draw.", name=name),
        ACCEPT_DRAW: _("{name} accepts the draw.", name=name),
        DECLINE_DRAW: _("{name} wants to play on.", name=name),
        FLAG: _("{name} has run out of time.", name=name),
        STOP_GAME: _("That was the last round."),
    }[move]
