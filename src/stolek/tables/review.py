"""Looking back through a game. Only where nothing is secret from the one who looks."""

from stolek.core.courtesies import COURTESIES
from stolek.core.moment import Moment
from stolek.scene.painter import AnyPainter
from stolek.tables.setup import Setup
from stolek.tables.wire import Entry


def can_review(setup: Setup, now: Moment) -> bool:
    return now.over or now.game.about.skill or setup.settings.imported


def entries(painter: AnyPainter, now: Moment, after: int) -> list[Entry]:
    """The move list from a count of steps on."""
    listed = []
    while now.previous and now.count > after and now.game.about.skill:
        seat, _space, move = now.step.partition(" ")
        if move not in COURTESIES:
            listed.append(Entry(now.count, int(seat), painter.notation(now.previous.view(None), move)))
        now = now.previous
    return listed[::-1]
