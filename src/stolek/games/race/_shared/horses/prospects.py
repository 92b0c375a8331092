"""How a game of ludo stands: the turns that each seat still needs, and the captures that hang over it."""

from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

import numpy as np

from stolek.bots.solved import Array, Solved
from stolek.games.race._shared.horses.paths import SIX, STABLE, Course, Path
from stolek.games.race._shared.horses.rules import Horses, State

#: The pieces on the track, in its order: each one's square, seat and place.
Ring: TypeAlias = list[tuple[int, int, int]]

#: By how far behind it stands, from 1: the chance that a rival's piece will capture this one.
DANGER = (0.2,) * SIX + (0.08,) * SIX + (0.03,) * SIX
#: The same, on the star of a rival who has a piece in the stable.
ON_THE_STAR = 0.2
#: The same, where any throw brings that piece out.
ON_AN_OPEN_STAR = 0.9
#: In turns: what each free home square behind a piece costs the pieces that must still come in.
IN_THE_WAY = 1.0


def solve(track: int, rungs: int, *flags: int) -> Array:
    """The mean turns that two pieces need to get home with the track to themselves, by their places.

    The stable is the last place, so that it can be counted from the end.
    """
    course = Course(track, rungs, *map(bool, flags))
    places = [*range(course.last + 1), STABLE]
    pairs = list(product(places, repeat=2))

    def after(one: int, other: int, die: int) -> list[int]:
        ways = [
            (course.path(mover, die, {stays} - {mover}, ()), stays)
            for mover, stays in ((one, other), (other, one))
        ]
        ends = [(way.places[-1], stays) for way, stays in ways if isinstance(way, Path)] or [(one, other)]
        return [first % len(places) * len(places) + second % len(places) for first, second in (ends * 2)[:2]]

    reached = np.array([[after(a, b, die) for die in range(1, SIX + 1)] for a, b in pairs]).T
    running = np.array([not all(map(course.is_home, pair)) for pair in pairs])
    turns, before = np.zeros(len(pairs)), np.ones(len(pairs))
    while np.abs(turns - before).max() > 1e-4:
        # A six does not end the turn.
        turns, before = running * (5 / SIX + turns[reached].min(axis=0).mean(axis=0)), turns
    return turns.reshape(len(places), -1)


PAIRS = Solved("ludo", 1, solve)


class Merits(NamedTuple):
    """The parts of a seat's prospects, in turns. More of each is better."""

    speed: float
    safety: float
    threat: float


class Prospects:
    def __init__(self, game: Horses, pairs: Array) -> None:
        self._game = game
        self._pairs: list[list[float]] = pairs.tolist()
        self._alone: list[float] = self._pairs[game.course.last]
        self.stars = [game.as_seen_by(0, seat, 0) for seat in range(game.players)]
        #: By place: the turns that a piece loses if it is captured there.
        self.stakes = [self._alone[STABLE] - turns for turns in self._alone]
        self.turns = lru_cache(maxsize=4096)(self._turns_for)

    def merits(self, state: State, seat: int) -> Merits:
        setbacks = self.setbacks(state, self.ring(state))
        others = (sum(setbacks) - setbacks[seat]) / (len(setbacks) - 1)
        return Merits(-self.turns(state.pieces[seat]), -setbacks[seat], others)

    def _turns_for(self, places: tuple[int, ...]) -> float:
        """More than two pieces are judged pair by pair."""
        course = self._game.course
        if len(places) == 1:
            return self._alone[places[0]]
        turns = sum(self._pairs[one][other] for one, other in combinations(places, 2)) / (len(places) - 1)
        gaps = sum(course.last - place for place in places if course.is_home(place))
        return turns + IN_THE_WAY * gaps * (len(places) > 2)

    def ring(self, state: State) -> Ring:
        track = self._game.track
        return sorted(
            ((place + self.stars[seat]) % track, seat, place)
            for seat, places in enumerate(state.pieces)
            for place in places
            if STABLE < place < track
        )

    def setbacks(self, state: State, ring: Ring) -> list[float]:
        """The turns that each seat may expect to lose by captures."""
        game, track = self._game, self._game.track
        gates = {self.stars[seat]: seat for seat, places in enumerate(state.pieces) if STABLE in places}
        setbacks, at_gate = [0.0] * game.players, ON_AN_OPEN_STAR if game.any_enters else ON_THE_STAR
        for at, (square, seat, place) in enumerate(ring):
            safe = 1 - at_gate * (gates.get(square, seat) != seat)
            for back in range(1, len(ring)):
                behind, owner, walked = ring[at - back]
                gap = (square - behind) % track
                if gap > len(DANGER):
                    break
                if owner != seat and walked + gap < track:
                    safe *= 1 - DANGER[gap - 1]
                if not game.overtaking:
                    break
            setbacks[seat] += (1 - safe) * self.stakes[place]
        return setbacks
