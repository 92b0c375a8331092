"""What each zoo is worth with its hopes of bonuses, and what each animal would add to it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt, tanh
from typing import NamedTuple

from stolek.games.cards._shared.decks import Cards
from stolek.games.cards.animazoo.bonuses import BONUS, COLLECTIONS, MAJORITIES, PENALTY, most_alike, tally
from stolek.games.cards.animazoo.deck import ANIMALS
from stolek.games.cards.animazoo.thrift import HOPE


class Gain(NamedTuple):
    """In stars. The parts are the animal's own, and those hoped for from collections and from majorities."""

    total: float
    parts: tuple[float, float, float]
    name: str


class Zoo(NamedTuple):
    amounts: list[float]
    worth: float
    #: The best first.
    waiting: list[Gain]
    #: What the next animal from the pile adds on average, split by its diet and cost.
    coming: dict[tuple[str, int], float]


@lru_cache(maxsize=1024)
def missing(zoo: Cards) -> list[set[str]]:
    """By collection."""
    return [set(traits) - set(tally(zoo, bonus)) for bonus, (_trait, traits) in COLLECTIONS.items()]


@lru_cache(maxsize=1024)
def alike(zoo: Cards) -> list[int]:
    """By majority."""
    return [most_alike(zoo, bonus) for bonus in MAJORITIES]


@lru_cache(maxsize=64)
def zoos_of(zoos: Sequence[Cards], bonuses: Sequence[Cards], zone: Cards, wild: Cards) -> list[Zoo]:
    left = [set(tally(zone + wild, bonus)) for bonus in COLLECTIONS]
    stakes = [BONUS * all(bonus not in won for won in bonuses) for bonus in COLLECTIONS]
    catches = (len(zone) + len(wild)) / len(zoos)

    def collections(zoo: Cards) -> list[float]:
        """The last is for escaping the fine."""
        hopes = [
            HOPE ** len(lacks) if len(lacks) <= catches + 1 and lacks <= available else 0
            for lacks, available in zip(missing(zoo), left, strict=True)
        ]
        return [*(stake * hope for stake, hope in zip(stakes, hopes, strict=True)), PENALTY * hopes[-1]]

    def appraised(seat: int, zoo: Cards) -> Zoo:
        rivals = [alike(other) for at, other in enumerate(zoos) if at != seat]
        records = [max(counts) for counts in zip(*rivals, strict=True)]

        def majorities(zoo: Cards) -> list[float]:
            margins = (own - record for own, record in zip(alike(zoo), records, strict=True))
            return [BONUS / 2 * tanh(margin / sqrt(catches / 2)) for margin in margins]

        def gain(name: str) -> Gain:
            more = (*zoo, name)
            parts = ANIMALS[name].cost, sum(collections(more)) - sum(sets), sum(majorities(more)) - sum(most)
            return Gain(sum(parts), parts, name)

        stars = sum(ANIMALS[name].cost for name in zoo) + BONUS * len(bonuses[seat])
        sets, most, coming = collections(zoo), majorities(zoo), defaultdict[tuple[str, int], float](float)
        for name in wild:
            coming[ANIMALS[name].diet, ANIMALS[name].cost] += gain(name).total / len(wild)
        is_whole = not missing(zoo)[-1]
        amounts = [stars / 2, *sets, PENALTY * is_whole, *most, sum(alike(zoo)), sum(coming.values())]
        return Zoo(amounts, stars + sum(sets) + sum(most), sorted(map(gain, zone), reverse=True), coming)

    return [appraised(seat, zoo) for seat, zoo in enumerate(zoos)]
