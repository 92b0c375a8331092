"""Each seat's chance in ludo, from a fitted network."""

from functools import lru_cache
from math import log, sqrt

from stolek.bots.network import Features, Network, leads
from stolek.bots.solved import Array
from stolek.games.race._shared.horses.paths import SIX, STABLE
from stolek.games.race._shared.horses.prospects import PAIRS, Prospects, Ring
from stolek.games.race._shared.horses.rules import Horses, State

#: How many throws the strong player and the coach look ahead.
THROWS = 1
#: A piece that is one square farther behind is this much of a threat.
FADING = 0.92
NETWORK = Network(__file__)


class Outlook(Prospects):
    """Of the race for the next place, when so many seats have finished."""

    def __init__(self, game: Horses, pairs: Array, finished: int) -> None:
        super().__init__(game, pairs)
        self._finished = finished
        self._census = lru_cache(maxsize=4096)(self._census_of)
        self._shares = lru_cache(maxsize=4096)(self._shares_in)
        course = game.course
        flags = (course.numbered, course.open_rungs, course.overtaking, course.any_enters)
        self._rules = [*map(float, flags), game.pieces / 4, course.track / 56, 2 / (game.players - finished)]

    def chances(self, state: State) -> list[float]:
        """Before a throw."""
        if len(state.finished) > self._finished:
            return [float(seat == state.finished[self._finished]) for seat in range(self._game.players)]
        return self._shares(State(state.pieces, state.finished, state.turn))

    def _shares_in(self, state: State) -> list[float]:
        shares = iter(NETWORK.shares(self.features(state)))
        return [0.0 if seat in state.finished else next(shares) for seat in range(self._game.players)]

    def features(self, state: State) -> Features:
        """Of the seats that are still running. A lead counts for more, the less is left to chance."""
        players, ring = self._game.players, self.ring(state)
        setbacks, meetings = self.setbacks(state, ring), self._meetings(state, ring)
        needs, amounts, sizes = [], [], []
        for seat, places in enumerate(state.pieces):
            if seat not in state.finished:
                order, census = (seat - state.turn) % players / players, self._census(places)
                need, danger = self.turns(places) + order, setbacks[seat]
                needs.append(need + danger + 1)
                amounts.append([need, danger, danger * (not order), 4 * order, *meetings[seat], *census])
                sizes.append([need / 50, *(count / 8 for count in census[:4])])
        means = [sum(column) / len(sizes) for column in zip(*sizes, strict=True)]
        spread = sqrt(1 + 2 * min(needs) + 100 * means[1])
        rows = leads(amounts, 2 / spread)
        for number, row in enumerate(rows):
            need, rival = needs[number], min(needs[:number] + needs[number + 1 :])
            row += [
                log(need / rival),
                (need - rival) / spread,
                4 / spread,
                *sizes[number],
                *means,
                *self._rules,
            ]
        return rows

    def _census_of(self, places: tuple[int, ...]) -> list[float]:
        """The waits for one number that lie ahead, and where the pieces are."""
        game, course = self._game, self._game.course
        stabled, running = places.count(STABLE), sum(map(course.is_on_track, places))
        if course.numbered:
            climbs = sum(course.last - max(place, course.horseshoe - 1) for place in places)
        else:
            climbs = (not course.open_rungs) * (stabled + running)
        laps = sum(1 - place / course.track for place in places if place < course.track)
        tries = game.three_tries and stabled and not running
        return [climbs + stabled * (not course.any_enters), 2 * stabled, 2 * running, 2 * laps, 4 * tries]

    def _meetings(self, state: State, ring: Ring) -> list[list[float]]:
        """By seat, what is at stake in chases, in passing others and their stars, and in being held up."""
        game, track, stakes = self._game, self._game.track, self.stakes
        meetings = [[0.0] * 6 for _seat in range(game.players)]
        gates = [(self.stars[seat], seat) for seat, places in enumerate(state.pieces) if STABLE in places]
        for at, (square, seat, place) in enumerate(ring):
            own = meetings[seat]
            for there, other, walked in ring:
                if other != seat and place + (gap := (there - square) % track) < track:
                    threat = FADING**gap * stakes[walked] / 4
                    meetings[other][0] += threat
                    own[1] += threat
                    own[2] += stakes[place + gap] / 16
            for star, other in gates:
                if other != seat:
                    gap = (star - square) % track
                    own[3] += stakes[place + gap] / 16 if place + gap < track else 0
                    own[4] += FADING ** (-gap % track) * stakes[place] / 4
            gap = (ring[(at + 1) % len(ring)][0] - square) % track
            if not game.overtaking and 0 < gap < SIX and place + gap < track:
                own[5] += (SIX - gap) / 2
        return meetings


def outlook_of(game: Horses, finished: int = 0, waits: bool = True) -> Outlook | None:
    """None, for one who does not wait, while the table is not ready."""
    pairs = PAIRS.table(*map(int, game.course), waits=waits)
    return None if pairs is None else Outlook(game, pairs, finished)
