"""A chess player: our own search at three levels, and another program's if the machine has one."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from stolek.bots.alphabeta import Effort
from stolek.bots.brain import Seen
from stolek.core.text import Text, _, ngettext
from stolek.games.boards._shared.thinking import SearchingBrain
from stolek.games.boards.chess import engine
from stolek.games.boards.chess.hints import reason, underpromotion
from stolek.games.boards.chess.nodes import Node, node_of
from stolek.games.boards.chess.position import parsed
from stolek.games.boards.chess.rules import Chess, State
from stolek.games.boards.chess.tree import ChessTree

ENGINE = "engine"


class ChessBrain(SearchingBrain[Chess, State]):
    efforts: ClassVar[Mapping[str, Effort]] = {
        "easy": Effort(depth=1, nodes=1000, sight=2),
        "medium": Effort(depth=2, nodes=4000),
        "strong": Effort(selective=True),
    }

    @classmethod
    def engines(cls) -> Mapping[str, Text]:
        return {ENGINE: _("Chess engine")} if engine.installed() else {}

    def choose(self, seen: Seen[State]) -> str:
        # An engine cannot claim a draw, so our search decides while there is one to claim.
        program = self.level == ENGINE and not self.game.claims(seen.view) and engine.installed()
        return (program and engine.ask(program, seen.view, self.seconds)) or super().choose(seen)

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
