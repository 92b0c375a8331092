"""What a chess move gives away or misses, the weightiest thing first. Each is a fact of the board."""

from collections import Counter
from collections.abc import Iterator

import chess

from stolek.core.text import Text, _
from stolek.games.boards._shared.weighing import Line, Missed
from stolek.games.boards.chess.hints import is_fork, targets_of
from stolek.games.boards.chess.position import parsed
from stolek.games.boards.chess.rules import WORTH, Chess, State, captured_on
from stolek.games.boards.chess.words import NAMED, THEIRS, YOURS


def faults(game: Chess, played: Line[State], better: Line[State]) -> Iterator[Text | Missed]:
    gain, possible = played.gain(game.lead), better.gain(game.lead)
    if gain < min(0, possible):
        yield from _losses(played)
    if possible > max(0, gain):
        if (prey := taken(better, 0)) and WORTH[prey] >= possible and prey != taken(played, 0):
            yield Missed(_("You can capture {piece} here, and this move misses it.", piece=NAMED[prey]))
        if _is_move(better, 0) and parsed(better.moves[0]).promotion:
            yield Missed(_("One of your pawns can reach the far row here."))
        if _is_move(better, 0) and is_fork(better.states[1].board(), parsed(better.moves[0]).to_square):
            yield Missed(_("You can attack two pieces at once here, and this move misses it."))
        yield Missed(_("I see a way for you to win more here than this move does."))
    if gain < 0:
        yield from _losses(played)
    if _is_move(played, 1) and played.states[2].board().is_check():
        yield _("{hunter} can now give check.", hunter=mover(played, 1))


def mover(line: Line[State], ply: int) -> Text:
    kind = line.states[ply].board().piece_type_at(parsed(line.moves[ply]).from_square)
    assert kind
    return THEIRS[kind]


def taken(line: Line[State], ply: int) -> chess.PieceType | None:
    board = line.states[ply].board()
    square = captured_on(board, parsed(line.moves[ply])) if _is_move(line, ply) else None
    return None if square is None else board.piece_type_at(square)


def _losses(played: Line[State]) -> Iterator[Text]:
    if not _is_move(played, 1):
        return
    reply, after, hunter = parsed(played.moves[1]), played.states[2].board(), mover(played, 1)
    lost, won = (
        Counter(filter(None, (taken(played, ply) for ply in range(first, len(played.moves), 2))))
        for first in (1, 0)
    )
    if (prey := taken(played, 1)) and WORTH[prey] >= max((WORTH[kind] for kind in lost - won), default=0):
        yield _("{hunter} can now take {piece}.", hunter=hunter, piece=YOURS[prey])
    if reply.promotion:
        yield _("Their pawn can now reach the far row.")
    if is_fork(after, reply.to_square):
        one, other = (YOURS[kind] for kind in targets_of(after, reply.to_square)[:2])
        if one != other:
            yield _("{hunter} can now attack {one} and {other} at once.", hunter=hunter, one=one, other=other)
        yield _("{hunter} can now attack two of your pieces at once.", hunter=hunter)
    if lost - won:
        yield _("If you both go on as I would, this soon costs you {piece}.", piece=NAMED[max(lost - won)])


def _is_move(line: Line[State], ply: int) -> bool:
    """And not a claim of a draw."""
    return ply < len(line.moves) and line.moves[ply] in line.states[ply].legal
