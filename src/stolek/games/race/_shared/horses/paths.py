"""Where a throw can take a piece. Places are counted from the piece's own star."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from stolek.core.text import Text, _
from stolek.games.race._shared.track.rules import walk

STABLE, STAR = -1, 0
SIX = 6
HOME_SQUARES = 4


class Path(NamedTuple):
    places: Sequence[int]
    #: Whether another piece made it stop short.
    blocked: bool = False
    bounced: bool = False


class Course(NamedTuple):
    track: int
    #: 0 where the track ends in home squares instead.
    rungs: int
    overtaking: bool
    #: Whether the rungs are walked like the track, and too high a throw still leads home.
    open_rungs: bool = False
    any_enters: bool = False

    @property
    def numbered(self) -> bool:
        """Whether each rung takes its own number."""
        return bool(self.rungs) and not self.open_rungs

    @property
    def horseshoe(self) -> int:
        return self.track - 1

    @property
    def last(self) -> int:
        return self.track + (self.rungs or HOME_SQUARES - 1)

    def is_home(self, place: int) -> bool:
        return place == self.last if self.rungs else place >= self.track

    def is_on_track(self, place: int) -> bool:
        return STAR <= place < self.track

    def path(self, place: int, die: int, own: Collection[int], others: Collection[int]) -> Path | Text:
        """The way that a piece goes, or why it cannot. `own` are the places of its fellows."""
        if place == STABLE:
            if die != SIX and not self.any_enters:
                return _("A piece needs a six to enter.")
            return _("Your own piece stands on the star.") if STAR in own else Path([STAR])
        if self.rungs and place == self.last:
            return _("This piece is already home.")
        if self.numbered and place >= self.horseshoe:
            return self.climb(place, die, own)
        if self.open_rungs:
            die, own = min(die, self.last - place), set(own) - {self.last}
        if not self.rungs and place + die > self.last:
            return _("Home must be reached by the exact count.")
        walked = walk(0, place, die, self.horseshoe if self.numbered else self.last)
        if self.overtaking:
            if walked.squares[-1] in own:
                return _("A piece cannot land on one of its own colour.")
            return Path(walked.squares, bounced=walked.bounced)
        for steps, square in enumerate(walked.squares):
            if square in own or (square in others and steps < die - 1):
                so_far = walked.squares[:steps]
                turned = walked.bounced and place + steps > self.horseshoe
                return (
                    Path(so_far, blocked=True, bounced=turned)
                    if so_far
                    else _("Another piece is in the way.")
                )
        return Path(walked.squares, bounced=walked.bounced)

    def climb(self, place: int, die: int, own: Collection[int]) -> Path | Text:
        """Each rung takes its own number, and then a six leads home."""
        needed = SIX if place + 1 == self.last else place + 1 - self.horseshoe
        if die != needed:
            return _("The next step up needs a {needed}.", needed=needed)
        if place + 1 in own and place + 1 != self.last:
            return _("The next rung is taken.")
        return Path([place + 1])
