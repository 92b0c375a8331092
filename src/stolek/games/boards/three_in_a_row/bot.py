"""A search among the most urgent squares. On 3×3 those are all of them, and it sees to the end."""

from collections.abc import Mapping
from typing import ClassVar

from stolek.bots.alphabeta import Effort, Found, Option
from stolek.bots.brain import Seen
from stolek.core.text import Text
from stolek.games.boards._shared.rows.brain import RowsBrain
from stolek.games.boards._shared.rows.hints import reasons
from stolek.games.boards._shared.rows.tree import BREADTH, Node, RowsTree, tree_for
from stolek.games.boards.three_in_a_row.rules import State, ThreeInARow


class ThreeInARowBrain(RowsBrain[ThreeInARow, State]):
    efforts: ClassVar[Mapping[str, Effort]] = {
        "easy": Effort(depth=1, nodes=1000, sight=0),
        "medium": Effort(depth=2, nodes=2000, sight=0),
        "strong": Effort(sight=8, selective=True),
    }

    counsel_nodes = 8000

    @property
    def rows(self) -> RowsTree:
        return tree_for(self.game.lines)

    def node(self, state: State) -> Node:
        return self.rows.node(state.stones, state.turn)

    def counsel(self, state: State) -> Effort:
        return Effort(depth=BREADTH) if self.is_exact(state) else super().counsel(state)

    def think(self, seen: Seen[State]) -> Found:
        if self.level == "strong" and self.is_exact(seen.view):
            # A few hundredths of a second at most, so no clock may cut it short.
            return self.search(seen.view, self.counsel(seen.view)).best(self.options(seen))
        return super().think(seen)

    def is_exact(self, state: State) -> bool:
        return len(self.game.names) - sum(state.stones).bit_count() <= BREADTH

    def options(self, seen: Seen[State]) -> list[Option[Node]]:
        node = self.node(seen.view)
        return [self.placing(self.game.names[place], node, place) for place in self.likely(node)]

    def reason(self, state: State, move: str) -> Text | None:
        place = self.game.names.index(move)
        free = ~(sum(state.stones) | 1 << place)
        return next(reasons(self.game.lines, state.stones, state.turn, place, free), None)
