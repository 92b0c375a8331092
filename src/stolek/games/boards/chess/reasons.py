"""Why a chess move is refused."""

import chess

from stolek.core.text import Text, _

HOW_IT_MOVES = {
    chess.PAWN: _("A pawn goes one square forward, or two from its starting row."),
    chess.KNIGHT: _("A knight jumps two squares straight and one to the side."),
    chess.BISHOP: _("A bishop moves only along the diagonals."),
    chess.ROOK: _("A rook moves only along rows and columns."),
    chess.QUEEN: _("A queen moves only in straight lines and along the diagonals."),
    chess.KING: _("A king moves just one square."),
}
IN_CHECK = _("Your king is in check. You must save it first.")
PINNED = _("That piece is shielding your king.")


def why_not_move(board: chess.Board, move: chess.Move) -> Text:
    start, end = move.from_square, move.to_square
    piece = board.piece_at(start)
    if piece is None or piece.color != board.turn:
        return _("Start with one of your own pieces.")
    if start == end:
        return _why_stuck(board, start)
    if (
        piece.piece_type == chess.KING
        and start == (chess.E1 if board.turn else chess.E8)
        and abs(end - start) == 2
    ):
        return _why_not_castle(board, start, end)
    if board.color_at(end) == board.turn:
        return _("One of your own pieces stands there.")
    reaching = list(board.generate_pseudo_legal_moves(1 << start, 1 << end))
    if not reaching:
        return _why_out_of_reach(board, piece, start, end)
    if not board.is_legal(reaching[0]):
        if piece.piece_type == chess.KING:
            return _("Your king would be in check there.")
        return IN_CHECK if board.is_check() else PINNED
    if reaching[0].promotion:
        return _("Choose what the pawn becomes: a queen, a rook, a bishop or a knight.")
    return _("Only a pawn that reaches the far row becomes another piece.")


def _why_stuck(board: chess.Board, start: int) -> Text:
    is_king = start == board.king(board.turn)
    if board.is_check() and not is_king:
        return IN_CHECK
    if not any(board.generate_pseudo_legal_moves(1 << start)):
        return _("This piece is hemmed in.")
    return _("Your king has no safe square to go to.") if is_king else PINNED


def _why_not_castle(board: chess.Board, king: int, end: int) -> Text:
    rook = king + 3 if end > king else king - 4
    if not board.castling_rights >> rook & 1:
        return _("You cannot castle once the king or that rook has moved.")
    if chess.between(king, rook) & board.occupied:
        return _("To castle, the squares between the king and the rook must be empty.")
    if board.is_check():
        return _("You cannot castle out of check.")
    return _("The king cannot castle across or onto an attacked square.")


def _why_out_of_reach(board: chess.Board, piece: chess.Piece, start: int, end: int) -> Text:
    alone = chess.Board(None)
    alone.turn = piece.color
    alone.set_piece_at(start, piece)
    if any(alone.generate_pseudo_legal_moves(to_mask=1 << end)):
        if chess.between(start, end) & board.occupied:
            return _("Something is in the way.")
        return _("A pawn cannot capture straight ahead.")
    if piece.piece_type == chess.PAWN and end in alone.attacks(start):
        return _("A pawn goes diagonally only to capture.")
    return HOW_IT_MOVES[piece.piece_type]
