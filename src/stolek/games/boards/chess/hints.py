"""What a chess move achieves, the weightiest thing first. Each is a fact of the board, not an opinion."""

from collections.abc import Iterator

import chess

from stolek.core.text import Text, _, ngettext
from stolek.games.boards._shared.duel import BLACK, WHITE, bits_in
from stolek.games.boards.chess.evaluation import COLUMNS, is_passed
from stolek.games.boards.chess.places import centrality
from stolek.games.boards.chess.rules import WORTH, captured_on
from stolek.games.boards.chess.words import NAMED, YOURS

PRICES = {**WORTH, chess.KING: 100}


def reason(board: chess.Board, move: chess.Move, en_passant: bool) -> Text | None:
    after = board.copy()
    after.push(move)
    if not en_passant:
        after.ep_square = None
    for reasons in (_gains, _defences, _attacks, _improvements):
        for text in reasons(board, move, after):
            return text
    return None


def underpromotion(board: chess.Board, move: chess.Move) -> Text | None:
    if move.promotion is None or move.promotion == chess.QUEEN:
        return None
    queened = board.copy()
    queened.push(chess.Move(move.from_square, move.to_square, chess.QUEEN))
    piece = NAMED[move.promotion]
    if queened.is_stalemate():
        return _("Choose {piece}: with a queen it would be stalemate.", piece=piece)
    return _("Choose {piece} this time, not a queen.", piece=piece)


def targets_of(after: chess.Board, end: int) -> list[chess.PieceType]:
    """What the piece that has just moved attacks, if it is dearer or unguarded. The dearest is first."""
    targets = (
        _kind(after, square)
        for square in bits_in(after.attacks_mask(end) & after.occupied_co[after.turn])
        if PRICES[_kind(after, square)] > PRICES[_kind(after, end)]
        or not after.is_attacked_by(after.turn, square)
    )
    return sorted(targets, reverse=True)


def is_fork(after: chess.Board, end: int) -> bool:
    return len(targets_of(after, end)) > 1 and end not in _in_danger(after)


def _gains(board: chess.Board, move: chess.Move, after: chess.Board) -> Iterator[Text]:
    if move.promotion == chess.QUEEN:
        yield _("Your pawn becomes a queen.")
    if (square := captured_on(board, move)) is None:
        return
    prey, hunter = _kind(board, square), _kind(board, move.from_square)
    if not _can_be_taken(after, move.to_square):
        yield _("You capture {piece}, and nothing can capture back.", piece=NAMED[prey])
    elif PRICES[prey] > PRICES[hunter]:
        yield _("You capture {piece} with a piece that is worth less.", piece=NAMED[prey])
    elif PRICES[prey] == PRICES[hunter]:
        yield _("You capture {piece}. If they capture back, it is an even trade.", piece=NAMED[prey])
    else:
        yield _("You capture {piece}, but look out: they can capture back.", piece=NAMED[prey])


def _defences(board: chess.Board, move: chess.Move, after: chess.Board) -> Iterator[Text]:
    if board.is_check():
        moves_king = _kind(board, move.from_square) == chess.KING
        yield (
            _("Your king steps out of check.") if moves_king else _("This shields your king from the check.")
        )
        return
    waiting = _passed(board)
    if _can_mate(waiting) and not _can_mate(after):
        yield _("The other player threatens checkmate in one move. This stops it.")
    if after.is_check():
        return
    still = _in_danger(after)
    for square in _in_danger(waiting):
        piece = YOURS[_kind(board, square)]
        if square == move.from_square and move.to_square not in still:
            yield _("They are attacking {piece}. This takes it to a safer square.", piece=piece)
        elif square != move.from_square and square not in still:
            yield _("They are attacking {piece}. This protects it.", piece=piece)


def _attacks(board: chess.Board, move: chess.Move, after: chess.Board) -> Iterator[Text]:
    end = move.to_square
    targets = targets_of(after, end)
    if is_fork(after, end):
        yield _(
            "A fork: you attack {one} and {other} at once.", one=NAMED[targets[0]], other=NAMED[targets[1]]
        )
    if after.is_check():
        yield _("This gives check, so the other player must look after the king.")
    elif _can_mate(_passed(after)):
        yield _("This threatens checkmate with your next move.")
    if board.is_castling(move):
        yield _("Castling tucks your king away and brings your rook into play.")
    if targets:
        yield _("This attacks {piece}.", piece=NAMED[targets[0]])


def _improvements(board: chess.Board, move: chess.Move, after: chess.Board) -> Iterator[Text]:
    start, end, own = move.from_square, move.to_square, board.occupied_co[board.turn]
    kind, side = _kind(board, start), WHITE if board.turn else BLACK
    home = chess.BB_RANK_8 if side else chess.BB_RANK_1
    if kind in (chess.KNIGHT, chess.BISHOP) and home >> start & 1:
        yield _("This brings {piece} off the back row and into play.", piece=YOURS[kind])
    if kind == chess.PAWN:
        if is_passed(end, side, board.pawns & ~own) and not after.has_legal_en_passant():
            yield _("None of their pawns can stop this pawn on its way to the far row.")
        if chess.BB_CENTER >> end & 1:
            yield _("Your pawn takes a place in the centre.")
        for square in bits_in(own & (board.bishops | board.queens | board.rooks)):
            if _room(after, square) > _room(board, square) + 1:
                yield _("This opens a way for {piece}.", piece=YOURS[_kind(board, square)])
        if after.attacks_mask(end) & own & board.pawns:
            yield _("From here your pawn guards another of your pawns.")
    if kind == chess.ROOK and COLUMNS[start] & own & board.pawns and not COLUMNS[end] & own & board.pawns:
        yield _("In this column none of your pawns is in your rook’s way.")
    if kind == chess.KING and not board.queens & ~own and centrality(end) > centrality(start):
        yield _("The other player has no queen, so your king can come toward the centre and help.")
    if kind not in (chess.PAWN, chess.KING) and _room(after, end) > _room(board, start):
        yield ngettext(
            "This gives {piece} more room: it reaches {n} square, which is {more} more.",
            "This gives {piece} more room: it reaches {n} squares, which is {more} more.",
            _room(after, end),
            piece=YOURS[kind],
            more=_room(after, end) - _room(board, start),
        )
    if kind not in (chess.PAWN, chess.KING) and centrality(end) > centrality(start):
        yield _("This brings {piece} closer to the centre.", piece=YOURS[kind])


def _kind(board: chess.Board, square: int) -> chess.PieceType:
    kind = board.piece_type_at(square)
    assert kind
    return kind


def _room(board: chess.Board, square: int) -> int:
    return (board.attacks_mask(square) & ~board.occupied_co[bool(board.color_at(square))]).bit_count()


def _passed(board: chess.Board) -> chess.Board:
    waiting = board.copy()
    waiting.push(chess.Move.null())
    return waiting


def _can_be_taken(board: chess.Board, square: int) -> bool:
    return any(captured_on(board, move) == square for move in board.legal_moves)


def _in_danger(board: chess.Board) -> list[int]:
    """What the side to move can capture for nothing or with a cheaper piece, the dearest first."""
    squares = {
        square
        for move in board.legal_moves
        if (square := captured_on(board, move)) is not None
        and (
            PRICES[_kind(board, move.from_square)] < PRICES[_kind(board, square)]
            or not board.is_attacked_by(not board.turn, move.to_square)
        )
    }
    return sorted(squares, key=lambda square: -_kind(board, square))


def _can_mate(board: chess.Board) -> bool:
    for move in list(board.legal_moves):
        board.push(move)
        mate = board.is_checkmate()
        board.pop()
        if mate:
            return True
    return False
