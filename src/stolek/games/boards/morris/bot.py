"""A morris player."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from stolek.bots.alphabeta import DEEPEST, Effort
from stolek.bots.overlooking import Eye
from stolek.core.text import Text, _
from stolek.games.boards._shared.graded import Grade, GradedBrain
from stolek.games.boards.morris.board import NAMES
from stolek.games.boards.morris.hints import reasons
from stolek.games.boards.morris.rules import LAST_MEN, Morris, State, parsed
from stolek.games.boards.morris.tree import MorrisTree, Node, node_of, tree_for


class MorrisEye(Eye[Node]):
    def mover(self, node: Node) -> int:
        return node[4]

    def gist(self, node: Node, move: int) -> int:
        """Who sees a mill sees every man that it could take."""
        return move & ~node[1]

    def obscurity(self, node: Node, move: int) -> float:
        """A slide is harder to see coming than a man from the hand, and a jump harder still."""
        own, _, hand = node[:3]
        return 1 if hand else 2 if own.bit_count() == LAST_MEN else 1.5


class MorrisBrain(GradedBrain[Morris, State]):
    efforts: ClassVar[Mapping[str, Effort]] = {
        "easy": Effort(depth=1, nodes=1000, sight=1),
        "medium": Effort(depth=2, nodes=4000, sight=0),
        "strong": Effort(sight=4, selective=True),
    }
    grades = (
        Grade(depth=1, nodes=500, misses=0.79, whim=30),
        Grade(depth=2, nodes=600, misses=0.54, whim=25),
        Grade(depth=3, nodes=1200, misses=0.35, whim=17),
        Grade(depth=DEEPEST, nodes=3000, misses=0.215, whim=12),
        Grade(depth=DEEPEST, nodes=9500, misses=0.12, whim=8),
        Grade(depth=DEEPEST, nodes=29_000, misses=0.058, whim=6),
        Grade(depth=DEEPEST, nodes=72_000, misses=0.025, whim=4),
        Grade(depth=DEEPEST, nodes=170_000, misses=0, whim=2),
    )
    eye = MorrisEye()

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
