"""Any number of bots, each against each."""

from collections.abc import Sequence
from typing import NamedTuple

from stolek.arena.ratings import Rating, ratings
from stolek.arena.series import Fixture, Outcome, Series
from stolek.bots.outsider import Fault
from stolek.people.tournaments.rounds import Pairing, Score, all_play_all
from stolek.people.tournaments.standings import sonneborn_berger, standings


class Meeting(NamedTuple):
    """One game. Its bots are known by their places in the list, since one may be named twice."""

    #: Counts the pair's games from 0.
    leg: int
    round: int
    first: int
    second: int


class Forfeit(NamedTuple):
    bot: int
    rival: int
    leg: int
    fault: Fault


class Line(NamedTuple):
    place: int
    points: float
    #: Its points against each bot.
    against: list[float]
    rating: Rating


class League(NamedTuple):
    #: It lists all the bots.
    series: Series
    players: int
    #: Of each pair.
    games: int

    def meetings(self) -> list[Meeting]:
        """A pair's games follow each other, so that its bots' processes are seldom started anew."""
        return [
            Meeting(leg, number, *map(int, (second, first) if leg % 2 else (first, second)))
            for number, pairings in enumerate(all_play_all(self._entrants))
            for first, second, _undecided in pairings
            if second is not None
            for leg in range(self.games)
        ]

    def fixture(self, meeting: Meeting) -> Fixture:
        """Where more than two play, the two take every other seat."""
        pair = [self.series.bots[bot] for bot in (meeting.first, meeting.second)]
        seed = " ".join(map(str, (self.series.seed, *meeting)))
        return Fixture(self.series._replace(bots=(pair * self.players)[: self.players], seed=seed), 0)

    def lines(self, outcomes: Sequence[Outcome]) -> list[Line]:
        """In the order of the bots, from the outcomes of the meetings."""
        rounds: dict[tuple[int, int], list[Pairing]] = {}
        for (leg, number, first, second), outcome in zip(self.meetings(), outcomes, strict=True):
            rounds.setdefault((leg, number), []).append(Pairing(str(first), str(second), _score(outcome)))
        table = standings(self._entrants, list(rounds.values()), sonneborn_berger)
        table.sort(key=lambda standing: int(standing.player))
        against = [[sum(each.against(rival)) for rival in self._entrants] for each in table]
        return [
            Line(each.place, each.points, points, rating)
            for each, points, rating in zip(table, against, ratings(against), strict=True)
        ]

    def forfeits(self, outcomes: Sequence[Outcome]) -> list[Forfeit]:
        return [
            Forfeit(*((first, second) if _score(outcome).second else (second, first)), leg, outcome.fault)
            for (leg, _round, first, second), outcome in zip(self.meetings(), outcomes, strict=True)
            if outcome.fault
        ]

    @property
    def _entrants(self) -> list[str]:
        return [str(bot) for bot in range(len(self.series.bots))]


def _score(outcome: Outcome) -> Score:
    """A side's best seat counts, but a fault at any of its seats loses."""
    counted = max if outcome.fault else min
    return Score.of_ranks([counted(outcome.ranks[side::2]) for side in (0, 1)])
