"""A chess player: a short search that counts material, develops, and drives a bare king to the edge."""

import chess

from stolek.bots.alphabeta import AlphaBeta
from stolek.bots.brain import Brain, Seen
from stolek.games.boards.chess.position import Position, parsed
from stolek.games.boards.chess.rules import Chess, State
from stolek.games.boards.duel import BLACK, WHITE, bits_in

DEPTHS = {"easy": 1, "medium": 2, "strong": 5}
PAWN, KNIGHT, BISHOP, ROOK, QUEEN = 100, 310, 325, 500, 900
#: With at most this much beside the pawns on the other side, a king comes out.
ENDING = ROOK + KNIGHT + BISHOP
MIDDLE = 0x00003C3C3C3C0000
SHELTERS = 0xC6000000000000C6
#: How many steps along rows and columns each square is from the centre.
REMOTENESS = [int(abs(square % 8 - 3.5) + abs(square // 8 - 3.5)) - 1 for square in chess.SQUARES]
#: What a pawn gains on each row, counted from its own side.
ADVANCE = (0, 0, 2, 6, 14, 35, 70)


class ChessBrain(Brain[Chess, State]):
    def sensible(self, seen: Seen[State]) -> str:
        search = AlphaBeta(self.game, evaluate, self.ordered, sharp=good_captures)
        return search.best(seen.view, DEPTHS[self.level], self.seconds, self.rng)

    def careless(self, seen: Seen[State]) -> str:
        return self.rng.choice(seen.view.legal)

    def ordered(self, state: State) -> list[str]:
        return list(dict.fromkeys([*good_captures(state), *state.legal, *self.game.claims(state)]))


def good_captures(state: State) -> list[str]:
    """Queenings, and captures that do not simply give away a bigger piece; the richest first."""
    position, gains = state.position, {}
    prey, board = position.white if position.turn else position.black, None
    for move in state.legal:
        made = parsed(move)
        if made.promotion:
            if made.promotion == chess.QUEEN:
                gains[move] = QUEEN * 10
        elif prey >> made.to_square & 1:
            won, risked = worth(position, 1 << made.to_square), worth(position, 1 << made.from_square)
            if risked > won + PAWN:
                board = board or position.board()
                if board.is_attacked_by(not board.turn, made.to_square):
                    continue
            gains[move] = won * 10 - risked
    return sorted(gains, key=gains.__getitem__, reverse=True)


def worth(position: Position, squares: int) -> int:
    return (
        PAWN * (squares & position.pawns).bit_count()
        + KNIGHT * (squares & position.knights).bit_count()
        + BISHOP * (squares & position.bishops).bit_count()
        + ROOK * (squares & position.rooks).bit_count()
        + QUEEN * (squares & position.queens).bit_count()
    )


def evaluate(state: State) -> float:
    return strength(state.position, WHITE) - strength(state.position, BLACK)


def strength(position: Position, side: int) -> int:
    own, other = (position.black, position.white) if side else (position.white, position.black)
    material = worth(position, own)
    pawns, minors = own & position.pawns, own & (position.knights | position.bishops)
    place = 20 * (pawns & chess.BB_CENTER).bit_count() + 15 * (minors & MIDDLE).bit_count()
    place -= 15 * (minors & chess.BB_BACKRANKS).bit_count()
    place += sum(ADVANCE[7 - square // 8 if side else square // 8] for square in bits_in(pawns))
    king, other_king = chess.msb(own & position.kings), chess.msb(other & position.kings)
    if worth(position, other & ~position.pawns) > ENDING:
        return (
            material + place + (35 if SHELTERS >> king & 1 else 0 if chess.BB_BACKRANKS >> king & 1 else -40)
        )
    if material > worth(position, other) + KNIGHT:
        place += 14 * REMOTENESS[other_king] - 8 * chess.square_manhattan_distance(king, other_king)
    return material + place - 4 * REMOTENESS[king]
