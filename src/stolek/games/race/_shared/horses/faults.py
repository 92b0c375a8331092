"""What is wrong with moving this piece, when another is better."""

from collections.abc import Iterator
from typing import NamedTuple

from stolek.core.text import Text, _
from stolek.games.race._shared.horses.outlook import Outlook
from stolek.games.race._shared.horses.paths import SIX
from stolek.games.race._shared.horses.reasons import CAPTURE, SLIGHT, after, allure, feat_of
from stolek.games.race._shared.horses.rules import Horses, State


class Blow(NamedTuple):
    """A rival's throw, and the move with which it captures."""

    seat: int
    die: int
    start: int
    #: The place of the piece that is hit.
    place: int


def fault_of(game: Horses, state: State, place: int, best: int, outlook: Outlook) -> Text | None:
    if best == place:
        return None
    path = game.paths(state)[place]
    if blow := blow_after(game, state, place, best, outlook):
        if blow.place == path.places[-1]:
            return _("Here your piece can be captured with a {die}.", die=blow.die)
        return _("You leave another piece where it can be captured with a {die}.", die=blow.die)
    if allure(game, state, best) > allure(game, state, place):
        return _("You miss a chance to {feat}.", feat=feat_of(game, state, best))
    these, those = (outlook.merits(after(game, state, start), state.turn) for start in (place, best))
    if path.bounced:
        slower = _("This piece has to walk part of the throw backward.")
    elif path.blocked:
        slower = _("This piece is stopped, and the rest of the throw is lost.")
    else:
        slower = _("This way your pieces need more throws to get home, on average.")
    lacks = [
        (those.speed - these.speed, slower),
        (those.safety - these.safety, _("This way you have more to fear from being captured.")),
        (those.threat - these.threat, _("This way the others have less to fear from being captured.")),
    ]
    lack, text = max(lacks, key=lambda each: each[0])
    return text if lack > SLIGHT else None


def blow_after(game: Horses, state: State, place: int, best: int, outlook: Outlook) -> Blow | None:
    """The worst capture that the move allows and the best one does not, if danger is its main fault."""
    seat, here, there = state.turn, after(game, state, place), after(game, state, best)
    these, those = outlook.merits(here, seat), outlook.merits(there, seat)
    misses_capture = feat_of(game, state, best) == CAPTURE != feat_of(game, state, place)
    if misses_capture or those.safety - these.safety <= max(0, those.speed - these.speed):
        return None
    anyway = {blow.place for blow in blows(game, there, seat)}
    news = [blow for blow in blows(game, here, seat) if blow.place not in anyway]
    return max(news, key=lambda blow: (blow.place, blow.seat == here.turn), default=None)


def blows(game: Horses, state: State, seat: int) -> Iterator[Blow]:
    for other in range(game.players):
        for die in range(1, SIX + 1) if other != seat else ():
            for start, path in game.paths(state._replace(turn=other, dice=(die,))).items():
                hit = game.as_seen_by(seat, other, path.places[-1])
                if game.course.is_on_track(path.places[-1]) and hit in state.pieces[seat]:
                    yield Blow(other, die, start, hit)
