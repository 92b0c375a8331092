"""What the bots of both row games share."""

from abc import abstractmethod
from typing import Generic

from stolek.bots.alphabeta import Option
from stolek.bots.brain import Seen
from stolek.core.game import State
from stolek.core.text import Text
from stolek.games.boards._shared.duel import bits_in
from stolek.games.boards._shared.rows.hints import VICTORY
from stolek.games.boards._shared.rows.tree import Node, RowsTree
from stolek.games.boards._shared.thinking import Rules, SearchingBrain

#: How many places a bot chooses among.
CHOICES = 14


class RowsBrain(SearchingBrain[Rules, State], Generic[Rules, State]):
    @property
    @abstractmethod
    def rows(self) -> RowsTree: ...

    def tree(self, state: State) -> RowsTree:
        return self.rows

    def likely(self, node: Node) -> list[int]:
        """The most urgent places, and any that completes a row."""
        shuffled = self.rng.sample(node.places, len(node.places))
        decisive = [place for wins in node.wins for place in bits_in(wins & node.free)]
        return list(dict.fromkeys(decisive + self.rows.most_urgent(node, shuffled, CHOICES)))

    def placing(self, move: str, node: Node, place: int) -> Option[Node]:
        after = self.rows.after(node, place)
        return Option(move, None, result=1) if after.won else Option(move, after, liking=self.whim())

    def careless(self, seen: Seen[State]) -> str:
        """Even an oversight lands near the other stones."""
        return self.rng.choice(self.options(seen)).move

    def victory(self) -> Text:
        return VICTORY
