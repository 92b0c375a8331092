"""A draughts player, for either board."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from stolek.bots.alphabeta import Effort
from stolek.bots.brain import Seen
from stolek.bots.overlooking import Eye
from stolek.core.text import Text
from stolek.games.boards._shared.checkers.board import Board
from stolek.games.boards._shared.checkers.evaluation import Evaluation, Node
from stolek.games.boards._shared.checkers.hints import reason
from stolek.games.boards._shared.checkers.rules import Checkers, State
from stolek.games.boards._shared.checkers.tree import CheckersTree, node_of
from stolek.games.boards._shared.graded import GradedBrain


class CheckersEye(Eye[Node]):
    misses_duty = True

    def __init__(self, board: Board) -> None:
        self._rows = {square: row for square, (_, row) in board.cells.items()}

    def mover(self, node: Node) -> int:
        return node[3]

    def obscurity(self, node: Node, move: int) -> float:
        """Each further jump is harder to see, and so are going backward and a king's long flight."""
        own, other, _, turn, _ = node
        start, end, jumps = move & own, move & ~(own | other), (move & other).bit_count()
        rows = self._rows[end.bit_length() - 1] - self._rows[start.bit_length() - 1] if start else 0
        backward = rows < 0 if turn else rows > 0
        return max(1, jumps) + backward + max(0, abs(rows) - max(1, 2 * jumps)) / 4


class CheckersBrain(GradedBrain[Checkers, State]):
    efforts: ClassVar[Mapping[str, Effort]] = {
        "easy": Effort(depth=1, nodes=1000, sight=0),
        "medium": Effort(depth=2, nodes=4000),
        "strong": Effort(selective=True),
    }
    evaluation: ClassVar[Evaluation]

    def tree(self, state: State) -> CheckersTree:
        idle_plies = 2 * self.game.idle_moves if state.countdown is None else None
        return CheckersTree(self.game.generator, self.evaluation, idle_plies)

    def node(self, state: State) -> Node:
        left = 2 * self.game.idle_moves - len(state.idle)
        return node_of(state.position, left if state.countdown is None else state.countdown)

    def earlier(self, state: State) -> Sequence[Node]:
        return [node_of(position, 0) for position in state.idle]

    def candidates(self, seen: Seen[State]) -> Sequence[str]:
        """It never misses a capture, even where the rules would let it."""
        lapses = self.game.dodges(seen.view) | self.game.halts(seen.view)
        return [move for move in seen.moves if move not in lapses]

    def is_exact(self, state: State) -> bool:
        """The tree knows no dodging, nor a lone king's count that has yet to begin."""
        return super().is_exact(state) and not self.game.allows_lapses() and state.countdown is None

    def reason(self, state: State, move: str) -> Text | None:
        return reason(self.game, state, move)
