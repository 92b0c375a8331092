"""What the network is told of each zoo, when a turn has been played and the rows are yet to be filled."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, sqrt, tanh
from typing import NamedTuple

from stolek.bots.network import Features, leads
from stolek.games.cards._shared.decks import Cards, clockwise
from stolek.games.cards.animazoo.bonuses import BONUS, COLLECTIONS, MAJORITIES, PENALTY, most_alike, tally
from stolek.games.cards.animazoo.deck import ANIMALS, DIETS
from stolek.games.cards.animazoo.rules import FOOD_A_TURN, Open, unclaimed
from stolek.games.cards.animazoo.thrift import HOPE

#: The stars that a food card in hand is good for.
FOOD_STARS = 0.8


class Larder(NamedTuple):
    """A hand, as far as it is known."""

    known: Cards
    unknown: int


class Gain(NamedTuple):
    """What an animal adds to a zoo, in stars. The parts are sure, from collections, and from majorities."""

    total: float
    parts: tuple[float, float, float]
    name: str


class Zoo(NamedTuple):
    amounts: list[float]
    worth: float
    #: The animals that wait, the best first, and those still to come, summed by diet and cost.
    waiting: list[Gain]
    coming: dict[tuple[str, int], float]


def features(table: Open, larders: Sequence[Larder], odds: dict[str, float]) -> Features:
    """`odds` are those of an unseen card being each food. A lead counts for more near the end."""
    players, zone = len(larders), tuple(filter(None, table.zone))
    zoos = zoos_of(table.zoos, table.bonuses, tuple(unclaimed(table)), zone, table.wild)
    seats = clockwise(table.turn - 1, players)
    means = [means_of(table, larder, odds, seat == table.turn) for seat, larder in enumerate(larders)]
    claims = claims_of(zoos, means, seats)
    amounts, worths, is_due = [], [], None in table.zone
    for seat, (zoo, larder) in enumerate(zip(zoos, larders, strict=True)):
        now, soon = (
            sum(gain * means[seat][need][turn] for need, gain in zoo.coming.items()) for turn in (0, 1)
        )
        counts = [larder.known.count(diet) + larder.unknown * odds[diet] for diet in DIETS]
        order, is_next = seats.index(seat) / players, seat == table.turn
        food = [
            sum(counts),
            max(counts),
            min(counts),
            now,
            soon,
            now * is_due * (1 - order),
            2 * is_next,
            3 * order,
        ]
        amounts.append([*zoo.amounts, *claims[seat], *food])
        worths.append(zoo.worth + FOOD_STARS * sum(counts) + sum(claims[seat][:3]) / 2)
    left = len(zone) + len(table.wild)
    spread = sqrt(12 * left / players)
    rows = leads(amounts, 3 / spread)
    for seat, row in enumerate(rows):
        margin = worths[seat] - max(worths[:seat] + worths[seat + 1 :])
        row += [
            margin / spread,
            seat == table.turn,
            left / 10 - 1,
            2 / (1 + len(table.wild)),
            is_due,
            2 / players,
        ]
    return rows


def means_of(
    table: Open, larder: Larder, odds: dict[str, float], is_next: bool
) -> dict[tuple[str, int], Sequence[float]]:
    """By diet and cost: the chances of being able to pay now, and after taking food once."""
    means: dict[tuple[str, int], Sequence[float]] = {}
    for diet in DIETS:
        offered, gaps, held = table.market.count(diet), table.market.count(None), larder.known.count(diet)
        market = (offered, gaps) if is_next else (offered // 2, 2)
        for cost in (2, 3, 4):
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


def claims_of(
    zoos: Sequence[Zoo], means: Sequence[dict[tuple[str, int], Sequence[float]]], seats: Sequence[int]
) -> list[list[float]]:
    """What each seat may catch in this round and the next, if all take the best animal first."""
    claims: list[list[float]] = [[] for _seat in seats]
    left, free = {gain.name: 1.0 for gain in zoos[0].waiting}, [1.0] * len(seats)
    for turn in (0, 1):
        for seat in seats:
            stars = collections = majorities = 0.0
            for _total, (sure, collected, alike), name in zoos[seat].waiting:
                animal = ANIMALS[name]
                chance = free[seat] * left[name] * means[seat][animal.diet, animal.cost][turn]
                free[seat] -= chance
                left[name] -= chance
                stars, collections, majorities = (
                    stars + chance * sure,
                    collections + chance * collected,
                    majorities + chance * alike,
                )
            claims[seat] += [stars, collections, majorities]
    return claims


@lru_cache(maxsize=64)
def zoos_of(
    zoos: Sequence[Cards], bonuses: Sequence[Cards], open_bonuses: Cards, zone: Cards, wild: Cards
) -> list[Zoo]:
    left = {bonus: frozenset(tally(zone + wild, bonus)) for bonus in COLLECTIONS}
    catches = (len(zone) + len(wild)) / len(zoos)

    def collections(zoo: Cards) -> list[float]:
        hopes = [
            HOPE ** len(missing) if len(missing) <= catches + 1 and missing <= left[bonus] else 0
            for bonus, missing in zip(COLLECTIONS, census(zoo).missing, strict=True)
        ]
        return [
            *(BONUS * (bonus in open_bonuses) * hope for bonus, hope in zip(COLLECTIONS, hopes, strict=True)),
            PENALTY * hopes[-1],
        ]

    def majorities(zoo: Cards, rivals: Sequence[int]) -> list[float]:
        return [
            BONUS / 2 * tanh((own - rival) / sqrt(catches / 2))
            for own, rival in zip(census(zoo).alike, rivals, strict=True)
        ]

    found = []
    for seat, zoo in enumerate(zoos):
        rivals = [
            max(each)
            for each in zip(
                *(census(other).alike for at, other in enumerate(zoos) if at != seat), strict=True
            )
        ]
        stars = sum(ANIMALS[name].cost for name in zoo) + BONUS * len(bonuses[seat])
        hopes, alike = collections(zoo), majorities(zoo, rivals)
        waiting, coming = [], dict.fromkeys(((ANIMALS[name].diet, ANIMALS[name].cost) for name in wild), 0.0)
        for name in zone + wild:
            animal, more = ANIMALS[name], (*zoo, name)
            parts = (
                animal.cost,
                sum(collections(more)) - sum(hopes),
                sum(majorities(more, rivals)) - sum(alike),
            )
            if name in zone:
                waiting.append(Gain(sum(parts), parts, name))
            else:
                coming[animal.diet, animal.cost] += sum(parts) / len(wild)
        is_whole = not census(zoo).missing[-1]
        amounts = [
            stars / 2,
            *hopes,
            PENALTY * is_whole,
            *alike,
            sum(census(zoo).alike),
            sum(coming.values()),
        ]
        found.append(Zoo(amounts, stars + sum(hopes) + sum(alike), sorted(waiting, reverse=True), coming))
    return found


class Census(NamedTuple):
    #: By collection, and by majority.
    missing: list[set[str]]
    alike: list[int]


@lru_cache(maxsize=1024)
def census(zoo: Cards) -> Census:
    missing = [set(traits) - set(tally(zoo, bonus)) for bonus, (_trait, traits) in COLLECTIONS.items()]
    return Census(missing, [most_alike(zoo, bonus) for bonus in MAJORITIES])
