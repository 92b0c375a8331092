"""The chances are exact: each seat's points to come are independent of the others'."""

from collections import defaultdict
from functools import cache, lru_cache

import numpy as np

from stolek.bots.solved import Array
from stolek.games.dice._shared.appraising import DiceAppraiser
from stolek.games.dice._shared.odds import outcomes
from stolek.games.dice._shared.shares import sharing, spread_from
from stolek.games.dice._shared.tally import Tally
from stolek.games.dice.no_five_no_two.rules import DICE, UNLUCKY, NoFiveNoTwo, points_of

#: Fewer than one turn in a billion brings more.
MOST_POINTS = 300


class Forecaster(DiceAppraiser[NoFiveNoTwo, Tally]):
    def between_turns(self, state: Tally) -> Array:
        return self.throwing(state)

    def throwing(self, state: Tally) -> Array:
        game = self.game
        later, dice = game.rounds - state.finished_rounds - 1, len(state.hand.loose)
        ahead = [
            (
                total,
                _to_come(game.drop_dead, later + (seat >= state.turn), dice if seat == state.turn else DICE),
            )
            for seat, total in enumerate(state.totals)
        ]
        if game.players == 1:
            ahead.append((0, _to_come(game.drop_dead, game.rounds, DICE)))
        size = max(total + len(more) for total, more in ahead)
        return sharing([spread_from(total, more, size) for total, more in ahead])


@lru_cache(maxsize=256)
def _to_come(drop_dead: bool, turns: int, dice: int) -> Array:
    """The chance of each number of points, where the first of the turns has only so many dice left."""
    if not turns:
        return np.ones(1)
    chances = np.convolve(_turn(drop_dead)[dice], _to_come(drop_dead, turns - 1, DICE))
    chances = chances[: chances.cumsum().searchsorted(1 - 1e-8) + 1]
    return np.asarray(chances / chances.sum())


@cache
def _turn(drop_dead: bool) -> Array:
    """By the dice left: the chance of each number of points in the rest of a turn."""
    chances = np.zeros((DICE + 1, MOST_POINTS + 1))
    chances[0, 0] = 1
    for dice in range(1, DICE + 1):
        ways: dict[tuple[int, int], float] = defaultdict(float)
        for faces, chance in outcomes(dice).items():
            ways[sum(face not in UNLUCKY for face in faces), points_of(faces, drop_dead)] += chance
        for points in range(MOST_POINTS + 1):
            chances[dice, points] = sum(
                chance * chances[left, points - gain]
                for (left, gain), chance in ways.items()
                if gain <= points
            )
    return chances
