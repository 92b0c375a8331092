"""A morris player."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from stolek.bots.alphabeta import Effort
from stolek.core.text import Text, _
from stolek.games.boards._shared.thinking import SearchingBrain
from stolek.games.boards.morris.board import NAMES
from stolek.games.boards.morris.hints import reasons
from stolek.games.boards.morris.rules import Morris, State, parsed
from stolek.games.boards.morris.tree import MorrisTree, Node, node_of, tree_for


class MorrisBrain(SearchingBrain[Morris, State]):
    efforts: ClassVar[Mapping[str, Effort]] = {
        "easy": Effort(depth=1, nodes=1000, sight=1),
        "medium": Effort(depth=2, nodes=4000, sight=0),
        "strong": Effort(sight=4, selective=True),
    }

    def tree(self, state: State) -> MorrisTree:
        return tree_for(self.game.board, self.game.take_from_mill)

    def node(self, state: State) -> Node:
        return node_of(state.position, len(state.idle))

    def earlier(self, state: State) -> Sequence[Node]:
        return [node_of(position) for position in state.idle if not any(position.hands)]

    def last_choice(self, state: State, move: str) -> Text | None:
        taken = parsed(move).taken
        return None if taken is None else _("Take the man on {point}.", point=NAMES[taken])

    def reason(self, state: State, move: str) -> Text | None:
        after = self.game.play(state, state.position.turn, move)[0].position
        return next(reasons(self.game, state.position, parsed(move), after), None)
