"""Iterative expectimax, for dice games in which any number of players see everything."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Generic

from stolek.bots.brain import UNLIMITED, Budget
from stolek.core.game import OpenGame, State
from stolek.core.outside import FACES, Throw


class _OutOfTime(Exception):
    pass


class Expectimax(Generic[State]):
    """`evaluate` guesses each seat's chance of winning, and each seat is taken to play for its own."""

    def __init__(self, game: OpenGame[State], evaluate: Callable[[State], Sequence[float]]) -> None:
        self._game = game
        self._evaluate = evaluate
        self._budget = UNLIMITED

    def best(self, state: State, throws: int, budget: Budget) -> str:
        """By the deepest look, of at most so many throws, that is finished in time."""
        game = self._game
        self._budget = budget
        (seat,) = game.to_move(state)
        after = {move: game.play(state, seat, move)[0] for move in game.moves(state, seat)}
        best = max(after, key=lambda move: self._evaluate(after[move])[seat])
        try:
            for reach in range(1, throws + 1):
                best = max(after, key=lambda move: self.values(after[move], reach)[seat])
        except _OutOfTime:
            pass
        return best

    def values(self, state: State, throws: int) -> Sequence[float]:
        """The move that answers the last throw is still made."""
        game = self._game
        if game.ranks(state):
            return self._evaluate(state)
        if self._budget.is_spent():
            raise _OutOfTime
        if seats := game.to_move(state):
            (seat,) = seats
            after = (game.play(state, seat, move)[0] for move in game.moves(state, seat))
            return max((self.values(each, throws) for each in after), key=lambda values: values[seat])
        if not throws:
            return self._evaluate(state)
        throw = game.chance(state)
        assert isinstance(throw, Throw)
        ends = [
            self.values(game.happen(state, " ".join(faces))[0], throws - 1)
            for faces in product(FACES, repeat=throw.dice)
        ]
        return [sum(values) / len(ends) for values in zip(*ends, strict=True)]
