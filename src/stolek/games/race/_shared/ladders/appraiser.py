"""Exact chances. Pieces never meet, so all follows from how many throws each of them will need."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple, TypeAlias

from stolek.bots.appraisal import Appraiser
from stolek.core.moment import Moment
from stolek.games.race._shared.ladders.rules import LadderRace, State

#: A piece is followed until it is this unlikely to be still on its way, or for so many throws.
NEGLIGIBLE, MOST_THROWS = 1e-12, 3000

#: By square and face: where the throw ends.
Board: TypeAlias = tuple[tuple[int, ...], ...]


class Journey(NamedTuple):
    """From one square. Both are by the number of throws, from 0."""

    arrives: Sequence[float]
    is_on_the_way: Sequence[float]

    @property
    def late_pace(self) -> float:
        """The chance of arriving with one more throw, once it has taken very long."""
        half = len(self.arrives) // 2
        waiting = sum(self.is_on_the_way[half - 1 : -1])
        return sum(self.arrives[half:]) / waiting if waiting else 0


class Odds(Appraiser[LadderRace, State]):
    def chances(self, now: Moment) -> Sequence[float]:
        state, players = now.state, self.game.players
        if state.finished:
            return [float(seat == state.finished[0]) for seat in range(players)]
        journeys = journeys_on(board_of(self.game))
        shares = first_home([journeys[state.squares[(state.turn + n) % players]] for n in range(players)])
        return [shares[(seat - state.turn) % players] for seat in range(players)]


@lru_cache(maxsize=4)
def board_of(game: LadderRace) -> Board:
    squares = range(game.length)
    return tuple(tuple(game.travel(0, square, die, []) for die in range(1, 7)) for square in squares)


@lru_cache(maxsize=2)
def journeys_on(board: Board) -> list[Journey]:
    arrives, is_on_the_way = [[0.0] * len(board) + [1.0]], [[1.0] * len(board) + [0.0]]
    while max(is_on_the_way[-1]) > NEGLIGIBLE and len(arrives) <= MOST_THROWS:
        for table in (arrives, is_on_the_way):
            table.append([sum(map(table[-1].__getitem__, ends)) / len(ends) for ends in board] + [0.0])
    return list(map(Journey, zip(*arrives, strict=True), zip(*is_on_the_way, strict=True)))


def first_home(journeys: Sequence[Journey]) -> list[float]:
    """For pieces in the order of throwing. What is left open on an endless board goes by their late pace."""
    shares: list[float] = []
    for number, journey in enumerate(journeys):
        earlier = [other.is_on_the_way[1:] for other in journeys[:number]]
        later = [other.is_on_the_way for other in journeys[number + 1 :]]
        shares.append(sum(map(prod, zip(journey.arrives[1:], *earlier, *later, strict=False))))
    if (undecided := 1 - sum(shares)) > NEGLIGIBLE:
        paces = [journey.late_pace for journey in journeys]
        shares = [share + undecided * pace / sum(paces) for share, pace in zip(shares, paces, strict=True)]
    total = sum(shares)
    return [share / total for share in shares]
