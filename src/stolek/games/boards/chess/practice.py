"""Chess as the school plays it: no king is needed, and only the lesson says when it is over."""

import chess

from stolek.core.game import Result
from stolek.games.boards.chess.rules import Chess, Moved, State


class Practice(Chess):
    keeps_turn = False

    def start_from(self, position: str) -> State:
        return self.reached(chess.Board(position), [])._replace(ranks=None)

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        after = super().play(state, seat, move)[0]
        board = after.board()
        if self.keeps_turn:
            board.turn, board.ep_square = chess.WHITE, None
        return self.reached(board, [], (), after.taken, move)._replace(ranks=None), [Moved(seat, move)]
