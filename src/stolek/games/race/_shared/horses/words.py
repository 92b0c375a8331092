"""Ludo in words: where the pieces stand, where they can go, and what a beginner should know."""

from stolek.core.text import Text, _
from stolek.games.race._shared.horses.paths import SIX, STABLE, STAR, Course
from stolek.games.race._shared.horses.rules import Horses, State


def place_name(course: Course, place: int) -> Text:
    if place == STABLE:
        return _("in the stable")
    if not course.rungs and course.is_home(place):
        return _("home square {n}", n=place - course.horseshoe)
    if course.is_home(place):
        return _("home")
    if place > course.horseshoe:
        return _("on rung {n}", n=place - course.horseshoe)
    return _("square {square}", square=place)


def legend(course: Course) -> Text:
    return _(
        "Everyone counts from their own star, square {star}, to their horseshoe, square {horseshoe}.",
        star=STAR,
        horseshoe=course.horseshoe,
    )


def lesson(game: Horses, view: State, seat: int) -> Text:
    if view.stage == "moving":
        return _moving(game, view, seat)
    course, own = game.course, view.pieces[seat]
    if view.tries and STABLE in own:
        return _("With no piece on the track, you have three tries for a six.")
    if own == game.start().pieces[seat] and STABLE in own:
        return _("Be the first to bring all your pieces round the track and home. {how}", how=_way_out(game))
    if course.open_rungs and any(course.horseshoe - SIX < place < course.last for place in own):
        return _("Home is near. Walk on up the rungs: no throw is too high.")
    if course.numbered and course.last - 1 in own:
        return _("From the top rung, a six takes you home.")
    if course.numbered and any(course.horseshoe <= place < course.last for place in own):
        return _("Now climb the rungs. Each one needs the number that it shows.")
    if any(course.horseshoe - SIX < place <= course.horseshoe for place in own):
        if course.rungs:
            return _(
                "You must land on your horseshoe exactly. If you throw more, you walk the rest backward."
            )
        return _("Home is near. You need the exact count to a free home square.")
    if not any(map(course.is_on_track, own)):
        return _("You have no piece on the track. {how}", how=_way_out(game))
    return _("Throw, and move one piece that far. After a six you throw again.")


def _way_out(game: Horses) -> Text:
    if game.any_enters:
        return _("Any throw brings a piece out of the stable.")
    return _("A six brings a piece out of the stable.")


def _moving(game: Horses, view: State, seat: int) -> Text:
    paths, rivals = game.paths(view), game.rivals(view, seat)
    if any(path.places[-1] in rivals for path in paths.values()):
        return _("You can capture! Land exactly on another colour, and that piece goes back to its stable.")
    if any(path.blocked for path in paths.values()):
        return _("There is no overtaking. A piece stops just behind the one in its way.")
    if STABLE in paths and game.any_enters:
        return _("Any throw can bring a piece from the stable onto your star. Tap the piece that is to move.")
    if STABLE in paths:
        return _("A six! It brings a piece from the stable onto your star, and then you throw again.")
    return _("Tap the piece that is to move. The footprints show where it will land.")
