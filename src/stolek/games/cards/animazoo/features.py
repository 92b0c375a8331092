"""What the network is told of each zoo, when a turn has been played and the rows are yet to be filled."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, sqrt
from typing import NamedTuple, TypeAlias

from stolek.bots.network import Features, leads
from stolek.games.cards._shared.decks import Cards, clockwise
from stolek.games.cards.animazoo.deck import ANIMALS, DIETS
from stolek.games.cards.animazoo.foresight import FOOD_STARS
from stolek.games.cards.animazoo.rules import FOOD_A_TURN, Open
from stolek.games.cards.animazoo.zoos import Zoo, zoos_of

COSTS = sorted({animal.cost for animal in ANIMALS.values()})

#: By an animal's diet and cost: a seat's chances of being able to pay now, and after taking food once.
Means: TypeAlias = dict[tuple[str, int], tuple[float, float]]


class Larder(NamedTuple):
    """A hand, as far as it is known."""

    known: Cards
    unknown: int


def features(table: Open, larders: Sequence[Larder], odds: dict[str, float]) -> Features:
    """`odds` are those of an unseen card being each food. A lead counts for more near the end."""
    players, zone = len(larders), tuple(filter(None, table.zone))
    zoos, seats = zoos_of(table.zoos, table.bonuses, zone, table.wild), clockwise(table.turn - 1, players)
    means = [means_of(table, larder, odds, seat == table.turn) for seat, larder in enumerate(larders)]
    claims = claims_of(zoos, means, seats)
    amounts, worths, is_due = [], [], None in table.zone
    for seat, (zoo, larder, can) in enumerate(zip(zoos, larders, means, strict=True)):
        now, soon = (sum(gain * can[need][turn] for need, gain in zoo.coming.items()) for turn in (0, 1))
        counts = [larder.known.count(diet) + larder.unknown * odds[diet] for diet in DIETS]
        order = seats.index(seat) / players
        food = [sum(counts), max(counts), min(counts), now, soon, now * is_due * (1 - order)]
        amounts.append([*zoo.amounts, *claims[seat], *food, 2 * (not order), 3 * order])
        worths.append(zoo.worth + FOOD_STARS * sum(counts) + sum(claims[seat][:3]) / 2)
    left = len(zone) + len(table.wild)
    spread, stage = sqrt(12 * left / players), [left / 10 - 1, 2 / (1 + len(table.wild)), is_due, 2 / players]
    rows = leads(amounts, 3 / spread)
    for seat, row in enumerate(rows):
        margin = worths[seat] - max(worths[:seat] + worths[seat + 1 :])
        row += [margin / spread, seat == table.turn, *stage]
    return rows


def means_of(table: Open, larder: Larder, odds: dict[str, float], is_next: bool) -> Means:
    """Only the next player finds the market as it is now."""
    means = {}
    for diet in DIETS:
        offered, gaps, held = table.market.count(diet), table.market.count(None), larder.known.count(diet)
        market = (offered, gaps) if is_next else (offered // 2, FOOD_A_TURN)
        for cost in COSTS:
            means[diet, cost] = chances_to_pay(cost - held, larder.unknown, *market, odds[diet])
    return means


@lru_cache(maxsize=16384)
def chances_to_pay(short: int, unknown: int, offered: int, gaps: int, odds: float) -> tuple[float, float]:
    def exactly(hits: int, cards: int) -> float:
        return comb(cards, hits) * odds**hits * (1 - odds) ** (cards - hits)

    def can_take(wanted: int) -> float:
        tries = gaps + max(0, FOOD_A_TURN - offered)
        enough = range(max(0, wanted - offered), tries + 1) if wanted <= FOOD_A_TURN else ()
        return sum(exactly(hits, tries) for hits in enough)

    held = [(hits, exactly(hits, unknown)) for hits in range(unknown + 1)]
    now = sum(chance for hits, chance in held if hits >= short)
    return now, sum(chance * can_take(short - hits) for hits, chance in held)


def claims_of(zoos: Sequence[Zoo], means: Sequence[Means], seats: Sequence[int]) -> list[list[float]]:
    """What each seat may catch in this round and the next, if all take the best animal first."""
    claims: list[list[float]] = [[] for _seat in seats]
    left, free = {gain.name: 1.0 for gain in zoos[0].waiting}, [1.0] * len(seats)
    for turn in (0, 1):
        for seat in seats:
            stars = sets = most = 0.0
            for _total, (own, collected, alike), name in zoos[seat].waiting:
                animal = ANIMALS[name]
                chance = free[seat] * left[name] * means[seat][animal.diet, animal.cost][turn]
                free[seat] -= chance
                left[name] -= chance
                stars, sets, most = stars + chance * own, sets + chance * collected, most + chance * alike
            claims[seat] += [stars, sets, most]
    return claims
