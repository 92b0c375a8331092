"""The table of results. Ties are broken as in FIDE's regulations of 2023."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from stolek.core.ranking import ranks_by
from stolek.people.tournaments.rounds import Round, Side, sides

#: By player: their side in each round, or None where they were not paired.
Cards: TypeAlias = Mapping[str, Sequence[Side | None]]
TieBreak: TypeAlias = Callable[[Cards], Mapping[str, float]]


class Standing(NamedTuple):
    player: str
    #: Those who are level in points and tie-break share one.
    place: int
    points: float
    tie_break: float
    card: Sequence[Side | None]

    def games_with(self, points: float) -> int:
        """How many games, or forfeits, ended with these points. A bye is neither."""
        return sum(1 for side in self.card if side and side.rival and side.points == points)

    def against(self, rival: str) -> list[float]:
        """The points from each decided game with them: one cell of a cross table."""
        return [side.points for side in self.card if side and side.rival == rival and side.points is not None]


def cards(players: Sequence[str], rounds: Sequence[Round]) -> Cards:
    by_round = [{side.player: side for side in sides(pairings)} for pairings in rounds]
    return {player: [each.get(player) for each in by_round] for player in players}


def points(card: Sequence[Side | None]) -> float:
    return sum(side.points or 0.0 for side in card if side)


def standings(players: Sequence[str], rounds: Sequence[Round], tie_break: TieBreak) -> list[Standing]:
    """The best first. Those who are level stay in the order of `players`."""
    played = cards(players, rounds)
    broken = tie_break(played)
    merits = [(points(played[player]), broken[player]) for player in players]
    ranked = zip(players, ranks_by(merits), merits, strict=True)
    table = (Standing(player, place, *merit, played[player]) for player, place, merit in ranked)
    return sorted(table, key=lambda each: each.place)


def sonneborn_berger(played: Cards) -> dict[str, float]:
    """The points of each rival, times those scored against them. A forfeit counts as a game."""
    totals = {player: points(card) for player, card in played.items()}
    return {
        player: sum((side.points or 0.0) * totals[side.rival] for side in card if side and side.rival)
        for player, card in played.items()
    }


def buchholz(played: Cards) -> dict[str, float]:
    """The rivals' points. For a round without a game, the player's own stand in."""
    worth = {player: _worth_as_a_rival(card) for player, card in played.items()}
    return {
        player: sum(
            worth[side.rival] if side and side.rival and side.played else points(card) for side in card
        )
        for player, card in played.items()
    }


def _worth_as_a_rival(card: Sequence[Side | None]) -> float:
    """Each round since a player withdrew counts as a draw, so that those who met them lose nothing by it."""
    last = max((number for number, side in enumerate(card, 1) if side), default=0)
    return points(card) + (len(card) - last) / 2
