"""Taking back one's last move, and all that followed it."""

from collections.abc import Collection
from typing import NamedTuple

from stolek.core.courtesies import COURTESIES
from stolek.core.game import OpenGame
from stolek.core.moment import Moment
from stolek.core.outside import TIMEOUT
from stolek.core.text import Text, _
from stolek.tables.setup import Setup


class Undo(NamedTuple):
    seat: int
    to: Moment
    #: Whether something would be thrown again, or may have been seen.
    spoils: bool
    #: The people who have yet to agree.
    awaited: frozenset[int]

    def asked(self, name: str) -> Text:
        if self.spoils:
            return _(
                "{name} wants to take back a move. What was thrown or shown since would not count.", name=name
            )
        return _("{name} wants to take back a move.", name=name)

    def told(self, name: str) -> Text:
        if self.spoils:
            return _("{name} takes back a move, and what was thrown or shown since.", name=name)
        return _("{name} takes back a move.", name=name)


def possible_undo(setup: Setup, now: Moment, seats: Collection[int]) -> Undo | None:
    """Back to just before the last move that one of these seats chose."""
    game = now.game
    has_secrets = not isinstance(game, OpenGame)
    if (
        not (seats and setup.settings.undo)
        or setup.rematch
        or now.courtesies.result
        or (now.over and has_secrets)
    ):
        return None
    past, spoils = now, has_secrets
    while past.previous and past.previous.courtesies.resigned == now.courtesies.resigned:
        actor, _space, move = past.step.partition(" ")
        past = past.previous
        if actor == "*":
            spoils = spoils or move != TIMEOUT
        elif int(actor) in seats and move not in COURTESIES and not game.is_forced(past.moves(int(actor))):
            return Undo(int(actor), past, spoils, frozenset(setup.people(now)) - {int(actor)})
    return None
