"""A game in progress, as programs use it."""

from random import Random
from typing import Any

from stolek.core.errors import InvalidSetup
from stolek.core.moment import Moment
from stolek.core.record import IMAGINED, Record
from stolek.core.text import _, quoted


class Match:
    """Made by `stolek.start` and `stolek.replay`. `copy.deepcopy` gives an independent one, cheaply."""

    __slots__ = ("_now", "_rng")

    def __init__(self, now: Moment, rng: Random) -> None:
        self._now = now
        self._rng = rng

    def __repr__(self) -> str:
        return f"<Match of {self._now.game.about.id} after {self._now.count} steps>"

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that may move."""
        return self._now.to_move

    @property
    def over(self) -> bool:
        return self._now.ranks is not None

    @property
    def scores(self) -> tuple[float, ...]:
        return self._now.scores

    @property
    def ranks(self) -> tuple[int, ...] | None:
        """Each seat's place, from 1; None until the end."""
        return self._now.ranks

    @property
    def position(self) -> str | None:
        """The FEN, in a game that has one."""
        return self._now.position

    def moves(self, seat: int) -> list[str]:
        """The seat's legal moves; none if it may not move."""
        return list(self._now.moves(seat))

    def view(self, seat: int | None) -> Any:
        """What the seat sees, as an immutable value. None is a spectator."""
        if seat is not None and seat not in range(self._now.game.players):
            raise InvalidSetup(_("There is no seat {seat} at this table.", seat=quoted(seat)))
        return self._now.view(seat)

    def play(self, seat: int, move: str) -> None:
        """Make a move and draw the chance that follows it, or raise IllegalMove and change nothing."""
        self._now = self._now.after_move(seat, move).advanced(self._rng)

    def advance(self) -> None:
        """Draw what is due when a replayed record stops just before a throw, a deal or a timeout."""
        self._now = self._now.advanced(self._rng)

    def record(self) -> dict[str, Any]:
        """The game so far, ready for JSON. It holds every secret."""
        return Record.of(self._now).to_json()


class ImaginedMatch(Match):
    """It begins in the middle of a game, so its record has only the steps since, and cannot be replayed."""

    __slots__ = ()

    def record(self) -> dict[str, Any]:
        return {**super().record(), IMAGINED: True}
