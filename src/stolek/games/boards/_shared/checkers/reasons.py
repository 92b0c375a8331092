"""Why a draughts move is refused."""

from stolek.core.text import Text, _
from stolek.games.boards._shared.checkers.board import Position
from stolek.games.boards._shared.checkers.moves import FORWARD, Generator, Move


def why_not_route(generator: Generator, position: Position, route: tuple[int, ...], may_dodge: bool) -> Text:
    """For a whole route, or for a piece's square alone."""
    start = route[0]
    if position.side_on(start) != position.turn:
        return _("Start with one of your own pieces.")
    captures = generator.captures(position)
    if captures and not (may_dodge and len(route) < 3 and not _begins(captures, route)):
        own = _begins(captures, route[:1])
        if _begins(captures, route):
            return _("The capture must go on while it can.")
        if len(route) == 2 and any(move.route[-1] == route[1] for move in captures if move.route[0] == start):
            return _("More than one way leads there. Tap each square where your piece lands.")
        shorter = [move.route for move in generator.jumps(position) if move not in captures]
        if any(whole[:2] == route[:2] or (whole[0] == start and not own) for whole in shorter):
            return _("You must capture as many pieces as you can: {n}.", n=len(captures[0].taken))
        if own and position.is_king(start) and not generator.kings_land_anywhere:
            return _("This king must capture, and land right behind each piece.")
        if own:
            return _("This piece must capture, and go on capturing while it can.")
        if generator.kings_capture_first and position.is_king(captures[0].route[0]):
            return _("You must capture with your king.")
        return _("You must capture when you can.")
    if len(route) == 1:
        return _("This piece has nowhere to go.")
    if len(route) > 2:
        return _("There is nothing to capture.")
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


def _begins(captures: list[Move], route: tuple[int, ...]) -> bool:
    return any(move.route[: len(route)] == route for move in captures)
