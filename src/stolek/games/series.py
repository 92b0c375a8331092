"""Series of games between bots, and how sure their results are."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from random import Random
from typing import NamedTuple

from stolek.bots.plans import Bench
from stolek.core.moment import Moment
from stolek.games import brain_of, rules_of

#: The normal quantile of a two-sided 95% interval.
QUANTILE = 1.959964
#: Games go to a process in about this many parcels, so that progress shows and all end together.
PARCELS = 50


class Outcome(NamedTuple):
    """Scores and ranks are in the order of the bots, wherever they sat."""

    steps: int
    scores: list[float]
    ranks: list[int]

    @property
    def is_draw(self) -> bool:
        return len(self.ranks) > 1 and max(self.ranks) == 1


class Series(NamedTuple):
    game: str
    options: Mapping[str, str]
    position: str | None
    bots: Sequence[str]
    seed: int
    think: float

    def first(self) -> Moment:
        return Moment.first(rules_of(self.game)(len(self.bots), self.options), self.position)

    def play(self, number: int) -> Outcome:
        """Each game has its own generator, so the number of jobs does not change the result."""
        rng, players = Random(f"{self.seed} {number}"), len(self.bots)
        now = self.first().advanced(rng)
        seats = [(bot + number) % players for bot in range(players)]
        brains = {
            seat: brain_of(self.game)(now.game, level, rng, self.think)
            for seat, level in zip(seats, self.bots, strict=True)
        }
        bench = Bench(brains, rng)
        while not now.ranks:
            now = bench.step(now)
        return Outcome(now.count, [now.scores[seat] for seat in seats], [now.ranks[seat] for seat in seats])

    def outcomes(self, games: int, jobs: int = 1) -> Iterator[Outcome]:
        if min(games, jobs) == 1:
            yield from map(self.play, range(games))
            return
        pool = ProcessPoolExecutor(min(games, jobs))
        try:
            yield from pool.map(self.play, range(games), chunksize=max(1, games // (PARCELS * jobs)))
        finally:
            pool.shutdown(cancel_futures=True)


def points(outcomes: Sequence[Outcome], bot: int) -> float:
    """One for a win, and a half for a draw."""
    return sum(0.5 if outcome.is_draw else outcome.ranks[bot] == 1 for outcome in outcomes)


def interval(points: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of the points."""
    share, spread = points / games, QUANTILE**2 / games
    middle = (share + spread / 2) / (1 + spread)
    margin = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return max(0.0, middle - margin), min(1.0, middle + margin)
