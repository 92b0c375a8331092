"""Whom to play next, after a game between a person and one of the eight opponents."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from stolek.bots.opponents import OPPONENTS, beside
from stolek.table.model.setup import Setup


class Suggestion(NamedTuple):
    step: Literal["up", "down", "even", "same"]
    level: str
    #: The table as it would have been with that opponent and those odds. It is to be played again.
    setup: Setup


def suggestion(setup: Setup, ranks: Sequence[int] | None) -> Suggestion | None:
    theirs = next((number for number, seat in enumerate(setup.seats) if seat.opponent), None)
    if theirs is None or ranks is None or not setup.seats[1 - theirs].person:
        return None
    mine, seat = 1 - theirs, setup.seats[theirs]
    level, has_won, has_lost = seat.bot or "", ranks[mine] < ranks[theirs], ranks[mine] > ranks[theirs]
    if has_won and setup.turned_odds:
        return Suggestion("even", level, replace(setup, position=None))
    after = beside(level, (has_won and setup.is_unaided(mine)) - has_lost)
    if after == level:
        return Suggestion("same", level, setup)
    other = replace(seat, bot=after, face=OPPONENTS[after].face)
    return Suggestion("up" if has_won else "down", after, setup.with_seat(theirs, other))
