"""The coach's numbers for Owls. A position is seen as by the player in turn, who knows no other hand."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from random import Random

from stolek.bots.appraisal import Appraiser
from stolek.bots.brain import Seen
from stolek.core.moment import Moment
from stolek.core.text import Text
from stolek.games.cards.owls.bot import Birdwatcher, unseen_by, ways_of
from stolek.games.cards.owls.prospects import Prospect, Scales
from stolek.games.cards.owls.reach import REACH
from stolek.games.cards.owls.reasons import drawback
from stolek.games.cards.owls.rules import Owls, View
from stolek.games.cards.owls.turns import Turn

#: The chances before the deal are the mean of so many.
DEALS = 60


class Owlet(Appraiser[Owls, View]):
    def chances(self, now: Moment) -> Sequence[float]:
        if now.state.stage == "dealing":
            return before_the_deal(self.game.players)
        seen = self.seen(now, now.state.turn)
        ways = ways_of(seen.view) if seen.moves else [as_it_lies(seen.view)]
        return scales_for(seen).prospects(ways)[0].shares

    def values(self, seen: Seen[View], asked: Collection[str] = ()) -> Mapping[str, float]:
        ways = best_ways(seen)
        best = next(iter(ways.values())).share
        return {move: min(best, way.share) for move, way in ways.items()}

    def fault(self, seen: Seen[View], move: str, values: Mapping[str, float]) -> Text:
        ways = best_ways(seen)
        return drawback(ways[move], next(iter(ways.values()))) or super().fault(seen, move, values)


def scales_for(seen: Seen[View]) -> Scales:
    reach = REACH.table(waits=True)
    assert reach is not None
    return Scales(seen.view, unseen_by(seen), reach)


def as_it_lies(view: View) -> Turn:
    return Turn(view.hand, view.tops, view.heights, view.laid)


def best_ways(seen: Seen[View]) -> dict[str, Prospect]:
    """By their first move, the best first."""
    ways: dict[str, Prospect] = {}
    for prospect in scales_for(seen).prospects(ways_of(seen.view)):
        ways.setdefault(prospect.way.first, prospect)
    return ways


@cache
def before_the_deal(players: int) -> tuple[float, ...]:
    appraiser = Owlet(Owls(players), Birdwatcher)
    deals = [appraiser.chances(Moment.first(appraiser.game).advanced(Random(seed))) for seed in range(DEALS)]
    return tuple(sum(shares) / DEALS for shares in zip(*deals, strict=True))
