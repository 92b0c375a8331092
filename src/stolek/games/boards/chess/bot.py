"""A chess player: our own search at every level, and another program's if the machine has one."""

import logging
from collections.abc import Mapping, Sequence
from typing import ClassVar

from stolek.bots.alphabeta import DEEPEST, Effort
from stolek.bots.brain import Seen
from stolek.bots.overlooking import Eye
from stolek.core.text import Text, _, ngettext
from stolek.games.boards._shared.duel import CLAIM
from stolek.games.boards._shared.graded import Grade, GradedBrain
from stolek.games.boards.chess import engine
from stolek.games.boards.chess.hints import reason, underpromotion
from stolek.games.boards.chess.nodes import KNIGHT, TURN, Node, node_of
from stolek.games.boards.chess.position import parsed
from stolek.games.boards.chess.rules import Chess, State
from stolek.games.boards.chess.tree import ChessTree

ENGINE = "engine"

log = logging.getLogger(__name__)


class ChessEye(Eye[Node]):
    def mover(self, node: Node) -> int:
        return node[0][TURN]

    def gist(self, node: Node, move: int) -> int:
        return move & 0xFFF

    def obscurity(self, node: Node, move: int) -> float:
        """Long moves, backward ones and a knight's are harder to see."""
        squares, start, end = node[0], move & 63, move >> 6 & 63
        rows, columns = (end >> 3) - (start >> 3), (end & 7) - (start & 7)
        backward = rows > 0 if squares[TURN] else rows < 0
        return 0.75 + max(abs(rows), abs(columns)) / 4 + backward + (squares[start] & 7 == KNIGHT) / 2


class ChessBrain(GradedBrain[Chess, State]):
    efforts: ClassVar[Mapping[str, Effort]] = {
        "easy": Effort(depth=1, nodes=1000, sight=2),
        "medium": Effort(depth=2, nodes=4000),
        "strong": Effort(selective=True),
    }
    grades = (
        Grade(depth=1, nodes=500, misses=0.83, whim=30),
        Grade(depth=DEEPEST, nodes=900, misses=0, whim=20, haste=0.81),
        Grade(depth=DEEPEST, nodes=2600, misses=0, whim=13, haste=0.5),
        Grade(depth=DEEPEST, nodes=7000, misses=0, whim=9, haste=0.25),
        Grade(depth=DEEPEST, nodes=15_000, misses=0, whim=6, haste=0.12),
        Grade(depth=DEEPEST, nodes=28_000, misses=0, whim=4, haste=0.053),
        Grade(depth=DEEPEST, nodes=46_000, misses=0, whim=3, haste=0.017),
        Grade(depth=DEEPEST, nodes=65_000, misses=0, whim=2),
    )
    eye = ChessEye()

    @classmethod
    def engines(cls) -> Mapping[str, Text]:
        return {ENGINE: _("Chess engine")} if engine.installed() else {}

    @property
    def longest_seconds(self) -> float:
        return super().longest_seconds + engine.GRACE_SECONDS * (self.level == ENGINE)

    def choose(self, seen: Seen[State]) -> str:
        if self.level != ENGINE:
            return super().choose(seen)
        # An engine cannot claim a draw, so our search decides whether to.
        if self.game.claims(seen.view) and super().choose(seen) == CLAIM:
            return CLAIM
        try:
            return engine.ask(seen.view, self.seconds, self.clock_seconds)
        except engine.FAILURES as error:
            log.warning("The chess engine failed, so `strong` makes this move for it: %r", error)
            self.excuse = _("The chess engine does not work, so this move is Stolek’s own.")
            return super().choose(seen)

    def tree(self, state: State) -> ChessTree:
        return ChessTree(self.game.en_passant)

    def node(self, state: State) -> Node:
        return node_of(state.position, state.clock)

    def earlier(self, state: State) -> Sequence[Node]:
        return [node_of(position) for position in state.idle]

    def is_exact(self, state: State) -> bool:
        return super().is_exact(state) and state.clock == len(state.idle)

    def victory(self) -> Text:
        return _("This is checkmate!")

    def promise(self, moves: int) -> Text:
        return ngettext(
            "Whatever the other player does, you can then checkmate with your next move.",
            "Whatever the other player does, you can then checkmate within {n} more moves.",
            moves,
        )

    def last_choice(self, state: State, move: str) -> Text | None:
        return underpromotion(state.board(), parsed(move))

    def reason(self, state: State, move: str) -> Text | None:
        return reason(state.board(), parsed(move), self.game.en_passant)
