"""The coach's numbers for Animazoo, as they look to the player whose turn it is, or has just been."""

from collections.abc import Collection, Mapping, Sequence

from stolek.bots.appraisal import Appraiser
from stolek.bots.brain import Seen
from stolek.core.moment import Moment
from stolek.core.text import Text
from stolek.games.cards.animazoo.faults import fault_of
from stolek.games.cards.animazoo.outlook import Outlook
from stolek.games.cards.animazoo.reasons import purpose_of
from stolek.games.cards.animazoo.rules import Animazoo, View


class Inspector(Appraiser[Animazoo, View]):
    def chances(self, now: Moment) -> Sequence[float]:
        table = now.state.table
        seat = (table.turn - (table.stage in ("dealing", "refilling"))) % self.game.players
        outlook = Outlook(self.game, self.seen(now, seat))
        return outlook.shares(outlook.state)

    def values(self, seen: Seen[View], asked: Collection[str] = ()) -> Mapping[str, float]:
        return Outlook(self.game, seen).values()

    def fault(self, seen: Seen[View], move: str, values: Mapping[str, float]) -> Text:
        return fault_of(seen, move, max(values, key=values.__getitem__)) or super().fault(seen, move, values)

    def merit(self, seen: Seen[View], move: str) -> Text:
        """Only the very best move is said to promise more than a sure thing."""
        values = self.values(seen)
        return (
            super().merit(seen, move) if values[move] == max(values.values()) else purpose_of(seen.view, move)
        )
