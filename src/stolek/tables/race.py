"""Fair races: taps count in the order of reaction, not of arrival.

A screen reports the time from showing the cue to the tap. The table knows when it sent the cue and when the
tap came, so it believes a report only as far as that screen's measured round trip explains the difference.
"""

from bisect import insort
from collections.abc import Collection, Mapping
from typing import Generic, NamedTuple, TypeVar

#: All in seconds. Nobody reacts faster than this.
QUICKEST = 0.1
#: Added to a round trip, for drawing the cue and for jitter.
SLACK = 0.15
#: The most that a slow link, or a false report, can ever take off the time that the table measured.
MOST_ALLOWED = 1.0

Entry = TypeVar("Entry")


def allowance(round_trip: float | None) -> float:
    return MOST_ALLOWED if round_trip is None else min(round_trip + SLACK, MOST_ALLOWED)


class Tap(NamedTuple, Generic[Entry]):
    reaction: float
    seat: int
    entry: Entry


class Race(Generic[Entry]):
    def __init__(self, phase: str, cued_at: float) -> None:
        self.phase = phase
        self.cued_at = cued_at
        #: The fastest first.
        self.taps: list[Tap[Entry]] = []

    @property
    def tapped(self) -> Collection[int]:
        return [tap.seat for tap in self.taps]

    def enter(
        self,
        seat: int,
        entry: Entry,
        reported: float | None,
        arrived_at: float,
        allowed: float,
        head_start: float = 0,
    ) -> None:
        measured = arrived_at - self.cued_at
        believed = measured if reported is None else min(max(reported, measured - allowed), measured)
        insort(
            self.taps, Tap(max(believed, QUICKEST) - head_start, seat, entry), key=lambda tap: tap.reaction
        )

    def decided_at(self, allowances: Mapping[int, float]) -> float | None:
        """When no faster tap than the first can be on its way, given each racing seat's allowance."""
        if not self.taps:
            return None
        awaited = [allowed for seat, allowed in allowances.items() if seat not in self.tapped]
        return self.cued_at + self.taps[0].reaction + max(awaited) if awaited else 0.0
