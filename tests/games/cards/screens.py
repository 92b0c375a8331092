"""What a screen says about a card game."""

from stolek.games import language_of, painter_of
from stolek.scene.painter import with_stand_ins


def painter(now, viewer=None, code="en"):
    """That of a seat's own screen, or of one that all share. The players are Fox, Bear, Frog and Cat."""
    game, say = now.game.about.id, language_of(now.game.about.id, code)
    moves = {seat: now.moves(seat) for seat in now.to_move if viewer in (seat, None)}
    return with_stand_ins(painter_of(game), now.game, say, viewer=viewer, moves=moves)


def reports(now, code="en"):
    """Of the step that led here."""
    made, views = painter(now, code=code), (now.previous.view(None), now.view(None))
    told = [made.round_report(event, *views) for event in now.events_seen_by(None)]
    return [made.say(text) for text in told if text]


def narration(now, viewer=None, code="en"):
    made, views = painter(now, viewer, code), (now.previous.view(viewer), now.view(viewer))
    return [
        beat.say for event in now.events_seen_by(viewer) for beat in made.beats(event, *views) if beat.say
    ]
