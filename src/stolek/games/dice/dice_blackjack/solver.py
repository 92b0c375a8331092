"""Dice Blackjack solved exactly: a round for any number of players, and the whole game between two.

A place is a seat's turn in the round, from the leader's 0. Worths are arrays whose last axis is the place.
"""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

import numpy as np

from stolek.bots.solved import Array, Solved
from stolek.games.dice._shared.odds import NOTICEABLE, sums
from stolek.games.dice._shared.rounds import Round
from stolek.games.dice._shared.tokens import MIDDLE, Tokens
from stolek.games.dice.dice_blackjack.rules import DICE, GOAL, DiceBlackjack, State

#: Stands for every total above the goal.
OVER = GOAL + 1
#: The longest limit. A game without one is played as if it had so many rounds to go.
MOST_ROUNDS = 200

#: The place that leads the round, if any, and those that owe a fine for going over.
Standing: TypeAlias = tuple[int | None, frozenset[int]]
#: Its worth at the start; and by total, the dice to throw and the worth.
Turn: TypeAlias = tuple[Array, Array, Array]


@cache
def _totals() -> Array:
    return np.arange(OVER + 1)


@cache
def next_totals() -> Array:
    """By total, by the dice thrown (none for stopping) and by the next total: its chance."""
    chances = np.zeros((OVER + 1, DICE + 1, OVER + 1))
    for total in range(OVER + 1):
        for dice in range(DICE + 1):
            for more, chance in sums(dice).items():
                chances[total, dice, min(total + more, OVER)] += chance
    return chances


def beating(to_beat: int) -> float:
    """The chance that a player who cares for nothing else beats this total."""
    chances = ((to_beat < _totals()) & (_totals() <= GOAL)).astype(float)
    for total in range(to_beat, DICE - 1, -1):
        chances[total] = (next_totals()[total, 1:] @ chances).max()
    return float(next_totals()[0, DICE] @ chances)


class Showdown:
    """Best play for one round, in which each player wants most for themself. A worth may hold many games."""

    def __init__(self, players: int, worth: Callable[[Standing], Array]) -> None:
        self._players = players
        self._worth = worth
        self._turns: dict[tuple[int, Standing], Turn] = {}

    def start(self) -> Array:
        return np.asarray(self._before(0, (None, frozenset()))[0])

    def dice_to_throw(self, place: int, standing: Standing, to_beat: int, total: int) -> int:
        """None of them, to stop. Of equal ways it takes the fewest dice."""
        return int(self._turn(place, standing)[1][total, to_beat, 0])

    def throwing(self, place: int, standing: Standing, to_beat: int, total: int, dice: int) -> Array:
        """The worth of throwing so many dice."""
        return np.asarray(next_totals()[total, dice] @ self._turn(place, standing)[2][:, to_beat, 0])

    def _before(self, place: int, standing: Standing) -> Array:
        """By the total to beat, game and place."""
        if place == self._players:
            return self._worth(standing)[None]
        return self._turn(place, standing)[0]

    def _turn(self, place: int, standing: Standing) -> Turn:
        if (place, standing) not in self._turns:
            self._turns[place, standing] = self._solve(place, standing)
        return self._turns[place, standing]

    def _solve(self, place: int, standing: Standing) -> Turn:
        leader, over = standing
        to_beat = _totals()[: 1 if leader is None else OVER]
        # By total, total to beat, game and place.
        leading = self._before(place + 1, (place, over))
        values = np.empty((OVER + 1, len(to_beat), *leading.shape[1:]))
        values[:OVER] = leading[:, None]
        if leader is not None:
            beaten = np.less_equal.outer(_totals(), to_beat)[..., None, None]
            np.copyto(values, self._before(place + 1, standing), where=beaten)
        values[OVER] = self._before(place + 1, (leader, over | {place}))
        dice = np.zeros(values.shape[:-1], int)
        for total in range(GOAL - 1, DICE - 1, -1):
            ways = np.tensordot(next_totals()[total], values, 1)
            own = ways[..., place]
            dice[total] = (own >= own.max(axis=0) - NOTICEABLE).argmax(axis=0)
            values[total] = np.take_along_axis(ways, dice[total][None, ..., None], axis=0)[0]
        return np.tensordot(next_totals()[0, DICE], values, 1), dice, values


@cache
def _rules(players: int) -> DiceBlackjack:
    return DiceBlackjack(players)


def settled(tokens: Tokens, standing: Standing) -> State:
    """The game after a round that ends so. The tokens are by place."""
    leader, over = standing
    game, places = _rules(len(tokens.held)), tuple(range(len(tokens.held)))
    totals = tuple(GOAL if place == leader else OVER for place in places)
    fined = tokens.after(*(tokens.payment(place, MIDDLE, 1) for place in over))
    return game.end_round(game.start()._replace(tokens=fined, round=Round(places, totals)))[0]


def duel_worth(winning: Array, after: State) -> Array:
    """For both places, from the chances of the next round's leader by both players' tokens."""
    first, second = after.tokens.held
    chance = float(first > 0) if len(after.round.seats) == 1 else 1 - winning[second, first]
    return np.array([chance, 1 - chance])


def solve_duel(in_all: int) -> Array:
    """By the rounds left, and the leader's and the other's tokens: the leader's chance. A draw is a half."""
    counts = np.arange(in_all + 1)
    first, second = np.nonzero(np.add.outer(counts, counts) <= in_all)
    games = [
        Tokens((int(one), int(two)), int(in_all - one - two)) for one, two in zip(first, second, strict=True)
    ]
    winning = np.zeros((MOST_ROUNDS + 1, len(counts), len(counts)))
    winning[0] = (1 + np.sign(np.subtract.outer(counts, counts))) / 2

    @cache
    def outcomes(standing: Standing) -> list[State]:
        return [settled(tokens, standing) for tokens in games]

    def round_before(following: Array) -> Array:
        showdown = Showdown(
            2, lambda standing: np.array([duel_worth(following, end) for end in outcomes(standing)])
        )
        return showdown.start()[:, 0]

    for rounds in range(MOST_ROUNDS):
        winning[rounds + 1, first, second] = round_before(winning[rounds])
    return winning


DUEL = Solved("dice-blackjack", 1, solve_duel)
