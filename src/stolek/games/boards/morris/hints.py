"""What a morris move achieves, the weightiest thing first. Each is a fact of the board, not an opinion."""

from collections.abc import Iterator

from stolek.core.text import Text, _, ngettext
from stolek.games.boards.morris.rules import Morris, Move, Position


def reasons(game: Morris, before: Position, move: Move, after: Position) -> Iterator[Text]:
    side, other = before.turn, after.turn
    feared, still_feared = closable(game, before, other), closable(game, after, other)
    if move.taken is not None and feared and not still_feared:
        yield _("You close a mill and take a man, and that stops their mill too.")
    if move.taken is not None:
        yield _("You close a mill and take a man.")
    if game.board.closed(after.men[side], move.end):
        yield _("You close a mill, though all their men are safe in mills.")
    if move.end in feared:
        yield _("They could close a mill on this point. Block it.")
    hoped = closable(game, after, side)
    if len(hoped) > 1 and hoped - closable(game, before, side):
        yield _("You then threaten to close a mill on {n} different points.", n=len(hoped))
    if move.start in hoped and game.board.closed(before.men[side], move.start):
        yield _("Open your mill, so that you can close it again.")
    if hoped - closable(game, before, side):
        yield _("This threatens to close a mill with your next move.")
    if move.start is None and (free := (game.board.neighbours[move.end] & after.free).bit_count()) > 1:
        yield _("This point has {n} free neighbours, so your man has room to move.", n=free)
    if not after.hands[other] and (left := _room(game, after, other)) < _room(game, before, other):
        yield ngettext(
            "This hems them in: they have only one move left.",
            "This leaves them fewer moves: only {n}.",
            left,
        )
    if move.start is not None and _room(game, after, side) > _room(game, before, side):
        yield _("This gives your men more room to move.")
    if not still_feared:
        yield _("After this they cannot close a mill with their next move.")


def closable(game: Morris, position: Position, side: int) -> set[int]:
    """The points on which a side could close a mill if it were its turn."""
    position = position._replace(turn=side)
    return {end for start, end in game.steps(position) if game.board.closed(position.moved(start, end), end)}


def _room(game: Morris, position: Position, side: int) -> int:
    return len(list(game.steps(position._replace(turn=side))))
