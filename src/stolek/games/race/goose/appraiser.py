"""Chances in the Game of the Goose: exact for two, and from many quick games for more."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul
from random import Random

from stolek.bots.appraisal import Appraiser
from stolek.core.moment import Moment
from stolek.games.race.goose.playouts import DICE, winner
from stolek.games.race.goose.rules import FLYING_STARTS, Goose, State

PLAYOUTS = 4000
PRECISION = 1e-9
#: One throw for each sum, and the flying starts, with the ways in which each can fall.
THROWS = Counter(
    f"{low} {high}" if (low, high) in FLYING_STARTS else f"{(low + high) // 2} {(low + high + 1) // 2}"
    for low, high in map(sorted, DICE)
)


class Odds(Appraiser[Goose, State]):
    def chances(self, now: Moment) -> Sequence[float]:
        game, state = self.game, essence(self.game, now.state)
        if state.finished:
            return [float(seat == state.finished[0]) for seat in range(game.players)]
        if game.players > 2:
            return played_out(game.flying_start, game.trap, state)
        first = duels(game.flying_start, game.trap).chance(state)
        return first, 1 - first


def essence(game: Goose, state: State) -> State:
    """Without what has no bearing on the rest of the game."""
    is_late = game.flying_start == "first-throw" and state.finished_rounds > 0
    return State(*state[:5], finished_rounds=int(is_late))


class Duels:
    """The first seat's chance in a game of two, worked out as positions are asked about."""

    def __init__(self, game: Goose) -> None:
        self._game = game
        self._known: dict[State, float] = {}

    def chance(self, state: State) -> float:
        if state not in self._known:
            self._solve(state)
        return self._known[state]

    def _solve(self, start: State) -> None:
        game, states, numbers = self._game, [start], {start: 0}
        chances, onward = [], {}
        for number, state in enumerate(states):
            chances.append(float(state.finished == (0,)) if state.finished else self._known.get(state, 0.5))
            if not (state.finished or state in self._known):
                afters = [essence(game, game.happen(state, throw)[0]) for throw in THROWS]
                for after in afters:
                    if numbers.setdefault(after, len(states)) == len(states):
                        states.append(after)
                onward[number] = [numbers[after] for after in afters]
        # From the finish backward, each sweep builds on itself.
        order = sorted(onward, key=lambda number: -sum(states[number].squares))
        odds, change = [ways / THROWS.total() for ways in THROWS.values()], 1.0
        while change > PRECISION:
            change = 0.0
            for number in order:
                chance = sum(map(mul, odds, map(chances.__getitem__, onward[number])))
                change, chances[number] = max(change, abs(chance - chances[number])), chance
        self._known.update(zip(states, chances, strict=True))


@cache
def duels(flying_start: str, trap: str) -> Duels:
    return Duels(Goose(2, {"flying_start": flying_start, "trap": trap}))


@lru_cache(maxsize=256)
def played_out(flying_start: str, trap: str, state: State) -> tuple[float, ...]:
    game, rng = Goose(len(state.squares), {"flying_start": flying_start, "trap": trap}), Random(0)
    wins = Counter(winner(game, state, rng) for _playout in range(PLAYOUTS))
    return tuple(wins[seat] / PLAYOUTS for seat in range(game.players))
