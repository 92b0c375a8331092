"""What a draughts move achieves, the weightiest thing first. Each is a fact of the board, not an opinion."""

from collections.abc import Iterator

from stolek.core.text import Text, _, ngettext
from stolek.games.boards._shared.checkers.board import Position
from stolek.games.boards._shared.checkers.moves import Generator, Move, distinct
from stolek.games.boards._shared.checkers.rules import Checkers, State


def reason(game: Checkers, state: State, move: str) -> Text | None:
    if move in game.huffs(state):
        return _("That piece missed a capture. Huff it, and you still get your move.")
    made = game.choices(state).legal.get(move)
    return made and next(_reasons(game.generator, state.position, made), None)


def _reasons(generator: Generator, before: Position, move: Move) -> Iterator[Text]:
    after, start, end = generator.after(before, move), move.route[0], move.route[-1]
    exposed, is_man = bool(generator.captures(after)), not before.is_king(start)
    if move.taken and exposed:
        yield ngettext("This captures a piece.", "This captures {n} pieces.", len(move.taken))
    elif move.taken:
        yield ngettext(
            "You capture a piece, and nothing can capture back.",
            "You capture {n} pieces, and nothing can capture back.",
            len(move.taken),
        )
    gain = -_exchange(generator, after)
    if exposed:
        if gain > 0:
            yield ngettext(
                "A trap: they must capture, and when the jumping is over you have gained a piece.",
                "A trap: they must capture, and when the jumping is over you have gained {n} pieces.",
                gain,
            )
        elif gain == 0:
            yield _("They must capture, but you can win back as many pieces as you lose.")
    if is_man and after.is_king(end):
        yield _("Your man reaches the far row and becomes a king.")
    if exposed:
        others = (generator.after(before, other) for other in generator.legal(before))
        if all(_exchange(generator, other) >= -gain for other in others):
            yield _("Every move gives something away here, and none gives less than this one.")
        return
    if generator.captures(_passed(before)):
        yield _("They are threatening to capture. After this move they cannot.")
    if _exchange(generator, _passed(after)) > 0:
        yield _("This threatens to win a piece.")
    board = generator.board
    rows_left = board.size - 1 - board.cells[end][1] if before.turn else board.cells[end][1]
    if is_man and rows_left <= 2:
        yield ngettext(
            "Your man is then one step from becoming a king.",
            "Your man is then {n} steps from becoming a king.",
            rows_left,
        )
    losing = sum(
        _exchange(generator, generator.after(before, other)) > 0 for other in generator.slides(before)
    )
    if losing:
        yield ngettext(
            "This is safe. One of your other moves would give a piece away.",
            "This is safe. {n} of your other moves would give a piece away.",
            losing,
        )
    if _friends(generator, after, end, before.turn) > _friends(generator, before, start, before.turn):
        yield _("This piece joins its friends. Pieces that stand together are harder to jump.")
    middle = (board.size - 1) / 2
    if abs(board.cells[end][0] - middle) < abs(board.cells[start][0] - middle):
        yield _("This heads for the middle, and leaves them nothing to capture.")
    yield _("This leaves them nothing to capture.")


def _passed(position: Position) -> Position:
    return position._replace(turn=1 - position.turn)


def _exchange(generator: Generator, position: Position) -> int:
    """The pieces that the side to move gains by the captures that are due, if both choose well."""
    gains = (
        len(capture.taken) - _exchange(generator, generator.after(position, capture))
        for capture in distinct(generator.captures(position))
    )
    return max(gains, default=0)


def _friends(generator: Generator, position: Position, square: int, side: int) -> int:
    return sum(position.side_on(ray[0]) == side for ray in generator.board.rays[square] if ray)
