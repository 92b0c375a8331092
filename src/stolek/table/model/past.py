"""A table keeps every moment of its game, but of the older ones only enough to work them out again."""

from stolek.core.moment import Moment

#: In steps. The offer of an undo seldom looks further back.
MOVES_KEPT, STATES_KEPT = 4, 24
#: One state in so many stays, for the others to be worked out from.
STRETCH = 16


def thin_out(now: Moment) -> None:
    """After each step."""
    now.at(now.count - MOVES_KEPT).forget_moves()
    if now.count > STATES_KEPT and not (now.count - STATES_KEPT) % STRETCH:
        past = now.at(now.count - STATES_KEPT - 1)
        while past.previous and past.count % STRETCH:
            past.forget_moves()
            past.forget_state()
            past = past.previous
