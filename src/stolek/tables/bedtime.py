"""When a table stops a game: after its last round, or when it has grown too long to keep."""

from stolek.core.courtesies import COURTESIES
from stolek.core.moment import Moment
from stolek.tables.limits import MOST_STEPS
from stolek.tables.review import moment_at
from stolek.tables.setup import Setup


def is_bedtime(setup: Setup, now: Moment) -> bool:
    if now.count >= MOST_STEPS:
        return not now.over
    if setup.settings.last_round is None or now.over:
        return False
    called = moment_at(now, setup.settings.last_round)
    if (its_round := now.game.round(called.state)) is not None:
        return now.game.round(now.state) != its_round
    if not now.to_move or now.step.partition(" ")[2] in COURTESIES:
        return False
    earlier = now.previous
    while earlier and not earlier.to_move:
        earlier = earlier.previous
    return earlier is not None and now.to_move[0] < earlier.to_move[0]
