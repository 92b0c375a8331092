"""When a game whose last round has been called can be stopped fairly."""

from stolek.core.courtesies import COURTESIES
from stolek.core.moment import Moment


def has_ended(called: Moment, now: Moment) -> bool:
    """Whether the last round, called at an earlier moment, is over. Never in a game that is over anyway."""
    if now.over:
        return False
    if (its_round := now.game.round(called.state)) is not None:
        return now.game.round(now.state) != its_round
    if not now.to_move or now.action in COURTESIES:
        return False
    earlier = now.previous
    while earlier and not earlier.to_move:
        earlier = earlier.previous
    return earlier is not None and now.to_move[0] < earlier.to_move[0]
