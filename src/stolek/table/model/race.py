"""Fair races: taps count in the order of reaction, not of arrival.

A screen reports the time from showing the cue to the tap. The table knows when it sent the cue and when the
tap came, so it believes a report only as far as that screen's measured round trip explains the difference.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from stolek.table.model.seat import Seat

#: All in seconds. Nobody reacts faster than this.
QUICKEST = 0.1
#: Added to a round trip, for drawing the cue and for jitter.
SLACK = 0.15
#: The most that a slow link, or a false report, can ever take off the time that the table measured.
MOST_ALLOWED = 1.0
#: A small child's tap counts as if it came this much sooner.
HEAD_START = 1.0


def allowance(round_trip: float | None) -> float:
    return MOST_ALLOWED if round_trip is None else min(round_trip + SLACK, MOST_ALLOWED)


def head_start(seat: Seat) -> float:
    return HEAD_START if seat.child and not seat.bot else 0


class Tap(NamedTuple):
    reaction: float
    seat: int
    moves: Sequence[str]
    #: The ids of the screen and the request that await an answer. A bot has neither.
    screen: int | None = None
    request: str | None = None


class Race(NamedTuple):
    phase: str
    cued_at: float
    #: The fastest first.
    taps: tuple[Tap, ...] = ()

    @property
    def tapped(self) -> Collection[int]:
        return [tap.seat for tap in self.taps]

    def believed(self, arrived_at: float, reported: float | None = None, allowed: float = 0) -> float:
        """The reaction time of a tap."""
        measured = arrived_at - self.cued_at
        return max(
            QUICKEST, measured if reported is None else min(max(reported, measured - allowed), measured)
        )

    def with_tap(self, new: Tap) -> "Race":
        """In place of an earlier one of the same seat."""
        taps = [*(tap for tap in self.taps if tap.seat != new.seat), new]
        return self._replace(taps=tuple(sorted(taps, key=lambda tap: tap.reaction)))

    def decided_at(self, allowances: Mapping[int, float]) -> float | None:
        """When no faster tap than the first can be on its way, given each racing seat's allowance."""
        if not self.taps:
            return None
        awaited = [allowed for seat, allowed in allowances.items() if seat not in self.tapped]
        return self.cued_at + self.taps[0].reaction + max(awaited) if awaited else 0.0
