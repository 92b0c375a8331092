"""Pairing the next round from those before it, whoever has come or gone meanwhile."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple, TypeAlias

from stolek.people.tournaments.matching import cheapest_matching
from stolek.people.tournaments.rounds import Pairing, Round, Score, Side, all_play_all
from stolek.people.tournaments.standings import cards, points

Pair: TypeAlias = tuple[str, str]

#: Of an odd number of players, the one who is paired with it has the bye.
NOBODY = ""
#: What a Swiss pair costs. Each outweighs all that the cheaper ones can come to in a round.
BAD_COLOUR, FOR_POINTS, UNWANTED_COLOUR = 10**18, 10**10, 10**7
#: How often a way through the remaining rounds is looked for.
ATTEMPTS = 200


class Past(NamedTuple):
    """What the earlier rounds mean for pairing a player."""

    half_points: int
    #: With NOBODY, after a bye.
    met: frozenset[str]
    #: Games in the first seat, less those in the second.
    balance: int
    #: The same for the last two games, and for the last.
    lately: int
    last: int
    #: Rounds without a game.
    idle: int

    @classmethod
    def of(cls, card: Sequence[Side | None]) -> "Past":
        seats = [1 if side.is_first else -1 for side in card if side and side.played]
        met = frozenset(side.rival or NOBODY for side in card if side)
        balances = sum(seats), sum(seats[-2:]), sum(seats[-1:])
        return cls(round(2 * points(card)), met, *balances, idle=len(card) - len(seats))

    def cost_of(self, seat: int) -> int:
        """`seat` is 1 for the first and -1 for the second."""
        is_wanted = seat * (self.balance or self.last) <= 0
        faults = 2 * (seat * self.balance >= 2) + (seat * self.lately == 2)
        return faults * BAD_COLOUR + (0 if is_wanted else (1 + abs(self.balance)) * UNWANTED_COLOUR)


def swiss_round(players: Sequence[str], rounds: Sequence[Round], later: int = 0) -> list[Pairing]:
    """Empty if they cannot all be paired anew. `players` are by seeding, and `later` rounds are to follow.

    Nobody meets a rival twice, or has a second bye. Then, if it can be helped, nobody has a colour three
    times running or three times more than the other. Then points are as near as can be, then colours
    alternate, and then the upper half of those with equal points meets the lower.
    """
    past = _pasts(players, rounds)
    ranked = sorted(players, key=lambda player: -past[player].half_points)
    costs = _swiss_costs(ranked, past)
    pairs, size = cheapest_matching(costs), (len(players) + 1) // 2
    if len(pairs) < size:
        return []
    # While everyone has yet to meet half of the others, there is always a next round.
    later = min(later, 2 * size - 2 - len(rounds))
    if len(rounds) + later >= size and len(_way_on(costs.keys() - pairs, size, later)) < later:
        ways = _way_on(costs.keys(), size, later + 1)
        pairs = min(ways, key=lambda way: sum(map(costs.__getitem__, way))) if len(ways) > later else pairs
    pairs.sort(key=lambda pair: (NOBODY in pair, ranked.index(pair[0])))
    return _seated(pairs, past, bye=1)


def all_play_all_round(players: Sequence[str], rounds: Sequence[Round]) -> list[Pairing]:
    """Empty once all have met. After a late entry, those with the most games to go are paired first."""
    past, planned = _pasts(players, rounds), all_play_all(players)
    if [_pairs_in(each) for each in rounds] == [_pairs_in(each) for each in planned[: len(rounds)]]:
        return planned[len(rounds)] if len(rounds) < len(planned) else []
    unmet = [(one, other) for one, other in combinations(players, 2) if other not in past[one].met]
    to_go = Counter(player for pair in unmet for player in pair)
    pairs = cheapest_matching({pair: -sum(to_go[player] ** 2 for player in pair) for pair in unmet})
    paired = {player for pair in pairs for player in pair}
    resting = [(player, NOBODY) for player in players if pairs and player not in paired]
    return _seated([*pairs, *resting], past, bye=0)


def _pasts(players: Sequence[str], rounds: Sequence[Round]) -> dict[str, Past]:
    return {player: Past.of(card) for player, card in cards(players, rounds).items()}


def _pairs_in(pairings: Round) -> list[tuple[str, str | None]]:
    return [(first, second) for first, second, _score in pairings]


def _swiss_costs(ranked: Sequence[str], past: Mapping[str, Past]) -> dict[Pair, int]:
    level_with = Counter(past[player].half_points for player in ranked)
    seats = {player: (past[player].cost_of(1), past[player].cost_of(-1)) for player in ranked}
    costs = {}
    for (high, one), (low, other) in combinations(enumerate(ranked), 2):
        if other not in past[one].met:
            gap = past[one].half_points - past[other].half_points
            colours = min(seats[one][0] + seats[other][1], seats[one][1] + seats[other][0])
            apart = low - high - (0 if gap else level_with[past[one].half_points] // 2)
            costs[one, other] = gap**2 * FOR_POINTS + colours + apart**2
    lowest = min(level_with, default=0)
    for from_last, player in enumerate(reversed(ranked) if len(ranked) % 2 else ()):
        if NOBODY not in past[player].met:
            # One who has come late, or has had a forfeit, would rather play.
            gap = past[player].half_points - lowest + 4 * past[player].idle
            costs[player, NOBODY] = 2 * (gap + 2) ** 2 * FOR_POINTS + from_last**2
    return costs


def _way_on(unmet: Collection[Pair], size: int, count: int) -> list[list[Pair]]:
    """So many rounds of `size` pairs each, or fewer if none are found."""
    chance, in_order = Random(0), sorted(unmet)
    rounds: list[list[Pair]] = []
    for _attempt in range(ATTEMPTS):
        left, rounds = in_order, []
        while len(rounds) < count:
            pairs = cheapest_matching({pair: chance.getrandbits(16) for pair in left})
            if len(pairs) < size:
                break
            left, rounds = [pair for pair in left if pair not in pairs], [*rounds, pairs]
        if len(rounds) == count:
            break
    return rounds


def _seated(pairs: Sequence[Pair], past: Mapping[str, Past], bye: float) -> list[Pairing]:
    """Where it is all one, the better player has the first seat at every other board."""
    pairings = []
    for board, (one, other) in enumerate(pairs):
        if other == NOBODY:
            pairings.append(Pairing(one, None, Score(bye, 0, played=False)))
        else:
            ways = [(one, other), (other, one)][:: -1 if board % 2 else 1]
            pairings.append(
                Pairing(*min(ways, key=lambda way: past[way[0]].cost_of(1) + past[way[1]].cost_of(-1)))
            )
    return pairings
