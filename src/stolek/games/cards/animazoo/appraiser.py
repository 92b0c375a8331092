"""The coach's numbers for Animazoo, as they look to the player whose turn it is, or has just been."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from stolek.bots.appraisal import Appraiser
from stolek.bots.brain import Seen
from stolek.bots.sampling import Lead
from stolek.core.moment import Moment
from stolek.core.text import Text
from stolek.games.cards.animazoo.faults import fault_of
from stolek.games.cards.animazoo.foresight import choice_of, share_after, some_world
from stolek.games.cards.animazoo.outlook import Outlook
from stolek.games.cards.animazoo.reasons import purpose_of
from stolek.games.cards.animazoo.rules import Animazoo, View, watched_food
from stolek.games.cards.animazoo.thrift import thrifty_move

WORLDS = 54
#: So many standard errors are taken off a loss, so that the worlds' luck makes no mistakes.
CAUTION = 1.5


class Inspector(Appraiser[Animazoo, View]):
    def chances(self, now: Moment) -> Sequence[float]:
        table = now.state.table
        seat = (table.turn - (table.stage in ("dealing", "refilling"))) % self.game.players
        outlook = Outlook(self.game, self.seen(now, seat))
        return outlook.shares(outlook.state)

    def values(self, seen: Seen[View], asked: Collection[str] = ()) -> Mapping[str, float]:
        """The best move keeps the chance as it is. The others lose what they surely lose when played out."""
        view, outlook, rng = seen.view, Outlook(self.game, seen), Random(0)
        moves, watched = [thrifty_move(view), *seen.moves], watched_food(seen.events, self.game.players)
        worlds = [some_world(view, watched, rng) for _world in range(WORLDS)]
        choices = {choice_of(view, move): move for move in moves}
        ends = {
            choice: [share_after(self.game, world, move) for world in worlds]
            for choice, move in choices.items()
        }
        best, chance = max(ends.values(), key=sum), outlook.shares(outlook.state)[seen.seat]
        moves.sort(key=lambda move: -sum(ends[choice_of(view, move)]))
        return {move: max(0.0, chance - sure_lead(best, ends[choice_of(view, move)])) for move in moves}

    def fault(self, seen: Seen[View], move: str, values: Mapping[str, float]) -> Text:
        return fault_of(seen, move, max(values, key=values.__getitem__)) or super().fault(seen, move, values)

    def merit(self, seen: Seen[View], move: str) -> Text:
        """Several moves may be as good, so it is not compared with any."""
        return purpose_of(seen.view, move)


def sure_lead(these: Sequence[float], those: Sequence[float]) -> float:
    lead = Lead()
    for this, that in zip(these, those, strict=True):
        lead.add(this - that)
    return max(0.0, lead.bound(-CAUTION))
