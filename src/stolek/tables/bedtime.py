"""When a table stops a game: after its last round, or when it has grown too long to keep."""

from stolek.core.last_round import has_ended
from stolek.core.moment import Moment
from stolek.tables.limits import MOST_STEPS
from stolek.tables.setup import Setup


def is_bedtime(setup: Setup, now: Moment) -> bool:
    if now.count >= MOST_STEPS:
        return not now.over
    called = setup.settings.last_round
    return called is not None and has_ended(now.at(called), now)
