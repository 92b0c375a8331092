"""Series of games between bots, and how sure their results are."""

import os
import signal
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from stolek.arena.bot_processes import BotProcesses
from stolek.bots.outsider import Fault, Outsider
from stolek.bots.plans import Bench
from stolek.core.courtesies import STOP_GAME
from stolek.core.errors import InvalidSetup, Refusal
from stolek.core.moment import Moment
from stolek.core.text import sentences
from stolek.games import rules_of

#: The normal quantile of a two-sided 95% interval.
QUANTILE = 1.959964
#: Games go to a process in about this many parcels, so that progress shows and all end together.
PARCELS = 50
#: Outside bots that never finish a game are ranked as they stand after so many steps.
MOST_STEPS = 20_000

#: Those of this process. When it ends, they find their pipes closed, and end too.
_PROCESSES = BotProcesses()


class Outcome(NamedTuple):
    """Scores and ranks are in the order of the bots, wherever they sat."""

    steps: int
    scores: list[float]
    ranks: list[int]
    #: What ended it early, and lost it for that bot.
    fault: Fault | None = None

    @property
    def is_draw(self) -> bool:
        return len(self.ranks) > 1 and max(self.ranks) == 1


class Series(NamedTuple):
    game: str
    options: Mapping[str, str]
    position: str | None
    bots: Sequence[str]
    seed: int | str
    think: float

    def first(self, players: int) -> Moment:
        return Moment.first(rules_of(self.game)(players, self.options), self.position)

    def check(self, players: int) -> None:
        """Raises a refusal that says why the game, or which of the bots, cannot be set up."""
        game = self.first(players).game
        reasons = []
        with closing(BotProcesses()) as processes:
            for name in dict.fromkeys(self.bots):
                try:
                    processes.brain(0, name, game, Random(0), self.think)
                except Refusal as refusal:
                    reasons.append(refusal.reason)
        if reasons:
            raise InvalidSetup(sentences(*reasons))

    def outcomes(self, games: int, jobs: int = 1) -> Iterator[Outcome]:
        return played([Fixture(self, number) for number in range(games)], jobs)


class Fixture(NamedTuple):
    """One game of a series. Its number turns the seats."""

    series: Series
    number: int

    def play(self) -> Outcome:
        """Each game has its own generator, so the number of jobs does not change the result."""
        bots, rng = self.series.bots, Random(f"{self.series.seed} {self.number}")
        now = self.series.first(len(bots)).advanced(rng)
        seats = [(bot + self.number) % len(bots) for bot in range(len(bots))]
        try:
            brains = {
                seat: _PROCESSES.brain(seat, name, now.game, rng, self.series.think)
                for seat, name in zip(seats, bots, strict=True)
            }
            bench = Bench(brains, rng)
            most = MOST_STEPS if any(isinstance(each, Outsider) for each in brains.values()) else inf
            while not now.ranks:
                now = bench.step(now) if now.count < most else now.after_move(0, STOP_GAME)
        except Fault as fault:
            ranks = [1 + (seat == fault.seat) for seat in seats]
            return Outcome(now.count, [now.scores[seat] for seat in seats], ranks, fault)
        return Outcome(now.count, [now.scores[seat] for seat in seats], [now.ranks[seat] for seat in seats])


def played(fixtures: Sequence[Fixture], jobs: int) -> Iterator[Outcome]:
    if min(len(fixtures), jobs) == 1:
        with closing(_PROCESSES):
            yield from map(Fixture.play, fixtures)
        return
    pool = ProcessPoolExecutor(min(len(fixtures), jobs), initializer=_heed_signals)
    try:
        yield from pool.map(Fixture.play, fixtures, chunksize=max(1, len(fixtures) // (PARCELS * jobs)))
    finally:
        pool.shutdown(cancel_futures=True)


def _heed_signals() -> None:
    # At Ctrl+C, a pool's process would otherwise go on to the games that are queued for it.
    signal.signal(signal.SIGINT, _quit)
    # Once one has ended, the pool terminates the others, and their bots must not outlive them.
    signal.signal(signal.SIGTERM, _quit)


def _quit(*_signal: object) -> None:
    _PROCESSES.kill()
    os._exit(1)


def points(outcomes: Sequence[Outcome], bot: int) -> float:
    """One for a win, and a half for a draw."""
    return sum(0.5 if outcome.is_draw else outcome.ranks[bot] == 1 for outcome in outcomes)


def interval(points: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of the points."""
    share, spread = points / games, QUANTILE**2 / games
    middle = (share + spread / 2) / (1 + spread)
    margin = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return max(0.0, middle - margin), min(1.0, middle + margin)
