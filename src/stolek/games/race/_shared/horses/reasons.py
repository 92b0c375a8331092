"""Why to move this piece."""

from stolek.core.text import Text, _, ngettext
from stolek.games.race._shared.horses.paths import SIX, STABLE
from stolek.games.race._shared.horses.rules import Horses, State, move_of


def why_move(game: Horses, state: State, place: int) -> Text:
    course, seat, paths = game.course, state.turn, game.paths(state)
    end = paths[place].places[-1]
    if end in game.rivals(state, seat):
        return _("This captures a piece, and sends it back to its stable.")
    if course.is_home(end):
        if course.is_home(place):
            return _("This moves a piece deeper into your home.")
        return _("This brings a piece home, where nobody can capture it.")
    if end > course.horseshoe:
        return _("This climbs a rung, which only one number can do.")
    if len(paths) == 1:
        return _("This is the only move that you have.")
    if place == STABLE:
        return _("Only a six brings a piece out, and you still throw again.")
    if course.rungs and end == course.horseshoe:
        return _("This lands exactly on your horseshoe, where the rungs begin.")
    after = {start: game.play(state, seat, move_of(start))[0] for start in paths}
    exposed = {start: is_exposed(game, after[start], seat, path.places[-1]) for start, path in paths.items()}
    if not exposed[place] and is_exposed(game, state, seat, place):
        return _("Where this piece stands, one throw could capture it. Where it lands, none can.")
    if not exposed[place] and any(exposed.values()):
        return _("Another piece would land where one throw could capture it. This one does not.")
    if captures(game, after[place], seat, end):
        return _("From there, one lucky throw lets this piece capture.")
    if end <= place:
        return _("This leaves your other pieces where they stand.")
    if any(path.bounced or path.blocked for path in paths.values()) and end - place == state.dice[0]:
        return _("This piece uses the whole throw. Another would be stopped or turned back.")
    return ngettext(
        "This piece then has {n} square to go to the end of the track.",
        "This piece then has {n} squares to go to the end of the track.",
        course.horseshoe - end,
    )


def landings(game: Horses, state: State, seat: int) -> set[tuple[int, int]]:
    """From where to where on the track some throw would take this seat's pieces."""
    return {
        (start, path.places[-1])
        for die in range(1, SIX + 1)
        for start, path in game.paths(state._replace(turn=seat, dice=(die,))).items()
        if game.course.is_on_track(path.places[-1])
    }


def is_exposed(game: Horses, state: State, seat: int, place: int) -> bool:
    return any(
        game.as_seen_by(seat, other, end) == place
        for other in range(game.players)
        if other != seat
        for _start, end in landings(game, state, other)
    )


def captures(game: Horses, state: State, seat: int, place: int) -> bool:
    rivals = game.rivals(state, seat)
    return any(start == place and end in rivals for start, end in landings(game, state, seat))
