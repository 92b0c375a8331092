"""Names a puzzle's theme from its solution: the moments from its start to the solver's last move."""

from itertools import pairwise

import chess

from stolek.games.boards.chess.hints import PRICES, is_fork
from stolek.games.boards.chess.position import parsed
from stolek.games.boards.morris import rules as morris
from stolek.games.boards.morris.hints import closable


class Themes:
    #: The material that a solution must win, if it does not win the game.
    prize = 1
    #: Slips that the first capture punishes are so many that only this share is tried.
    plain_share = 0.3
    #: The themes that are clear from a threat, before it is carried out.
    threats = ()

    def is_obvious(self, now):
        """Whether anyone would find the move without a thought."""
        return False


class ChessThemes(Themes):
    prize = 2
    plain_share = 0.06
    threats = ("fork", "pin", "skewer", "discovery")

    def is_obvious(self, now):
        """The last move has captured something, and can be taken back."""
        before, move = now.previous.state.board(), parsed(now.action)
        prey, board = before.piece_type_at(move.to_square), now.state.board()
        return prey is not None and board.is_attacked_by(board.turn, move.to_square)

    def __call__(self, line):
        boards, moves = [now.state.board() for now in line], [parsed(now.action) for now in line[1:]]
        if line[-1].over:
            return f"mate-in-{len(line) // 2}" if len(line) <= 6 else None
        if any(move.promotion for move in moves[::2]):
            return "promotion"
        first, after = moves[0], boards[1]
        if len(moves) == 1:
            return "good-trade" if after.is_attacked_by(after.turn, first.to_square) else "free-piece"
        if len(moves) == 3:
            prey = moves[2].to_square
            if moves[2].from_square == first.to_square:
                if is_fork(after, first.to_square) and prey in after.attacks(first.to_square):
                    return "fork"
                if moves[1].from_square in chess.SquareSet.between(first.to_square, prey):
                    front, back = (after.piece_type_at(at) for at in (moves[1].from_square, prey))
                    if back:
                        return "skewer" if PRICES[front] >= PRICES[back] else "pin"
            if after.color_at(prey) == after.turn and after.is_pinned(after.turn, prey):
                return "pin"
            if first.from_square in chess.SquareSet.between(
                moves[2].from_square, prey
            ) or after.checkers() - {first.to_square}:
                return "discovery"
        return "combination"


class DraughtsThemes(Themes):
    def __call__(self, line):
        game, seat = line[0].game, line[0].to_move[0]
        taken = [len(game.choices(now.state).legal[then.action].taken) for now, then in pairwise(line)]
        given = sum(taken[1::2])
        if line[-1].over:
            return "last-blow"
        if taken[0]:
            return "right-capture"
        if not sum(taken):
            return "breakthrough"
        if len(taken) > 1 and taken[1]:
            kings = [(now.state.position.kings & now.state.position.pieces(seat)).bit_count() for now in line]
            return "breakthrough" if kings[-1] > kings[0] else "sacrifice" if given == 1 else "big-sacrifice"
        return "attack"


class MorrisThemes(Themes):
    threats = ("two-mills",)

    def __call__(self, line):
        game, seat = line[0].game, line[0].to_move[0]
        if line[-1].over:
            return "hemming" if line[-1].state.position.left(1 - seat) >= morris.LAST_MEN else "last-man"
        if morris.parsed(line[1].action).taken is not None:
            return "right-man"
        return "two-mills" if len(closable(game, line[-3].state.position, seat)) > 1 else "open-mill"


FINDERS = {
    "chess": ChessThemes(),
    "czech-draughts": DraughtsThemes(),
    "draughts": DraughtsThemes(),
    "morris": MorrisThemes(),
}
