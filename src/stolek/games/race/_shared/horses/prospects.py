"""How a game of ludo stands: the turns that each seat still needs, and the captures that hang over it."""

from functools import lru_cache
from itertools import combinations, product
from math import exp
from typing import NamedTuple

import numpy as np

from stolek.bots.solved import Array, Solved
from stolek.games.race._shared.horses.paths import SIX, STABLE, Course, Path
from stolek.games.race._shared.horses.rules import Horses, State

#: By how far behind it stands, from 1: the chance that a rival's piece will capture this one.
DANGER = (0.2,) * SIX + (0.08,) * SIX + (0.03,) * SIX
#: The same, on the star of a rival who has a piece in the stable.
ON_THE_STAR = 0.2
#: The same, where any throw brings that piece out.
ON_AN_OPEN_STAR = 0.9
#: A lead of so many turns makes a win e times as likely.
DECISIVE = 14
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
        self._alone = self._pairs[game.course.last]
        self._stars = [game.as_seen_by(0, seat, 0) for seat in range(game.players)]
        self._turns = lru_cache(maxsize=4096)(self._turns_for)

    def chances(self, state: State) -> list[float]:
        """Each seat's chance of being the next to finish. One who has finished has won that."""
        players = self._game.players
        needs = [
            self._turns(places) + setback + (seat - state.turn) % players / players
            for seat, (places, setback) in enumerate(zip(state.pieces, self._setbacks(state), strict=True))
        ]
        hopes = [0 if seat in state.finished else exp(-need / DECISIVE) for seat, need in enumerate(needs)]
        share = 0.5 ** len(state.finished) / sum(hopes)
        return [
            2 * 0.5 ** state.finished.index(seat) if seat in state.finished else hope * share
            for seat, hope in enumerate(hopes)
        ]

    def merits(self, state: State, seat: int) -> Merits:
        setbacks = self._setbacks(state)
        others = (sum(setbacks) - setbacks[seat]) / (len(setbacks) - 1)
        return Merits(-self._turns(state.pieces[seat]), -setbacks[seat], others)

    def _turns_for(self, places: tuple[int, ...]) -> float:
        """More than two pieces are judged pair by pair."""
        course = self._game.course
        turns = sum(self._pairs[one][other] for one, other in combinations(places, 2)) / (len(places) - 1)
        gaps = sum(course.last - place for place in places if course.is_home(place))
        return turns + IN_THE_WAY * gaps * (len(places) > 2)

    def _setbacks(self, state: State) -> list[float]:
        """The turns that each seat may expect to lose by captures."""
        game, track = self._game, self._game.track
        ring = sorted(
            ((place + self._stars[seat]) % track, seat, place)
            for seat, places in enumerate(state.pieces)
            for place in places
            if STABLE < place < track
        )
        gates = {self._stars[seat]: seat for seat, places in enumerate(state.pieces) if STABLE in places}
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
            setbacks[seat] += (1 - safe) * (self._alone[STABLE] - self._alone[place])
        return setbacks
