"""Why a draughts move is refused."""

from stolek.core.text import Text, _
from stolek.games.boards.checkers.board import Position
from stolek.games.boards.checkers.moves import FORWARD, Generator


def why_not_route(generator: Generator, position: Position, route: tuple[int, ...]) -> Text:
    """For a whole route, or for a piece's square alone."""
    start = route[0]
    if position.side_on(start) != position.turn:
        return _("Start with one of your own pieces.")
    if captures := generator.captures(position):
        own = [move.route for move in captures if move.route[0] == start]
        if any(whole[: len(route)] == route for whole in own):
            return _("The capture must go on while it can.")
        if own:
            return _("This piece must capture, and go on capturing while it can.")
        if generator.kings_capture_first and position.is_king(captures[0].route[0]):
            return _("You must capture with your king.")
        return _("You must capture when you can.")
    if len(route) == 1:
        return _("This piece has nowhere to go.")
    rays = generator.board.rays[start]
    if not any(route[1] in ray for ray in rays):
        return _("Pieces move only along the diagonals.")
    if position.side_on(route[1]) is not None:
        return _("That square is taken.")
    if position.is_king(start):
        return _("Another piece is in the way.")
    if not any(route[1] in ray for ray in rays[FORWARD[position.turn]]):
        return _("Only a king may go backward.")
    return _("A man moves just one square.")
