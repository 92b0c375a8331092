"""Taking back one's last move, and all that followed it."""

from collections.abc import Collection

from msgspec import Struct

from stolek.core.courtesies import COURTESIES
from stolek.core.game import AnyGame, Game, OpenGame, has_races
from stolek.core.moment import Moment
from stolek.core.outside import TIMEOUT
from stolek.core.text import Text, _
from stolek.table.model.setup import Setup
from stolek.table.model.stored import Company


class Undo(Struct, frozen=True):
    seat: int
    to: Moment
    #: Whether something would be thrown or drawn again.
    spoils: bool

    @property
    def news(self) -> Text:
        """About `{name}`."""
        if self.spoils:
            return _("{name} takes back a move, and what was thrown or drawn since.")
        return _("{name} takes back a move.")


def unasked_move(setup: Setup, now: Moment, seat: int) -> str | None:
    """The move that the table makes for a person: a forced one, or the one that asks for their real dice."""
    return now.forced_move(seat) or (now.throwing_move(seat) if setup.settings.real_dice else None)


def can_rewind(company: Company, now: Moment) -> bool:
    """An ending can be taken back until the evening or the tournament goes on, or a player leaves it."""
    if not now.over:
        return True
    has_gone_on = company.later_table or (company.setup.tournament and company.setup.tournament.is_past)
    return not (has_gone_on or _has_lost_a_player(company.setup))


def has_undo(game: AnyGame) -> bool:
    """A race cannot be run again by those who have seen its cue."""
    return not has_races(game)


def possible_undo(company: Company, now: Moment, seats: Collection[int]) -> Undo | None:
    """Back to just before the last move that one of these seats chose, unless that gives it a free look."""
    setup, game, resigned = company.setup, now.game, now.courtesies.resigned
    if not (seats and setup.settings.undo and has_undo(game)) or now.courtesies.result:
        return None
    if now.ranks and not (isinstance(game, OpenGame) and can_rewind(company, now)):
        return None
    past, spoils, unaware, may_uncover = now, False, seats, type(game).uncovers is not Game.uncovers
    while unaware and past.previous and past.previous.courtesies.resigned == resigned:
        step, past = past, past.previous
        actor, action = step.actor, step.action
        if may_uncover:
            unaware = [seat for seat in unaware if not game.uncovers(past.state, step.state, seat)]
        if actor is None:
            spoils = spoils or action != TIMEOUT
        elif actor in seats and action not in COURTESIES and not unasked_move(setup, past, actor):
            return Undo(actor, past, spoils) if actor in unaware else None
    return None


def _has_lost_a_player(setup: Setup) -> bool:
    return any(seat.person and not devices for seat, devices in zip(setup.seats, setup.devices, strict=True))
