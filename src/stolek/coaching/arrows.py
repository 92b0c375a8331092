"""Drawing a move on the board without making it."""

from collections.abc import Sequence
from math import atan2, degrees, dist
from typing import NamedTuple

from stolek.core.moment import Moment
from stolek.scene.model import Gesture, Node, Walk
from stolek.scene.painter import AnyPainter
from stolek.scene.palette import PAPER
from stolek.scene.svg import Point, Svg, circle, group, join, path, stroke, through, towards
from stolek.table.frames.narration import beats_of

WIDTH, HEAD, RING = 13, 30, 38
#: An arrow begins this far from the middle of what moves, so as not to hide it.
CLEAR = 30


class Drawn(NamedTuple):
    nodes: list[Node]
    #: What the move picks, as dice that it keeps.
    picks: Sequence[str] | None = None


def gesture_for(gestures: Sequence[Gesture], moves: Sequence[str]) -> Gesture | None:
    """The one that makes most of these moves; or else one that begins with the first."""
    fitting = [each for each in gestures if list(each.moves) == list(moves[: len(each.moves)])]
    begun = (each for each in gestures if each.moves[0] == moves[0])
    return max(fitting, key=lambda each: len(each.moves), default=None) or next(begun, None)


def arrow_for(painter: AnyPainter, after: Moment, colour: str) -> Drawn:
    """Along the walk of the move that led here, or around its tap. The painter's stage lets its seat act."""
    assert after.previous
    scene = painter.scene(after.previous.view(painter.stage.viewer))
    places = {node.key: node.at for node in scene.nodes}
    for motion in (motion for beat in beats_of(painter, after) for motion in beat.motions):
        if isinstance(motion, Walk) and motion.key in places and motion.points:
            return Drawn([Node("arrow", (0, 0), _arrow([places[motion.key], *motion.points], colour))])
    gesture = gesture_for(scene.gestures, [after.action])
    if gesture is None or not gesture.path:
        return Drawn([])
    rings = [circle(RING, "none", stroke=pen, stroke_width=width) for pen, width in _pens(colour, 5)]
    picks = () if gesture.regardless else gesture.picks
    marks = (group(*rings, at=places[key], scale=1.5) for key in picks or gesture.path[:1])
    return Drawn([Node("arrow", (0, 0), join(marks))], picks)


def _pens(colour: str, width: float) -> tuple[tuple[str, float], ...]:
    return (PAPER, width + 6), (colour, width)


def _inset(end: Point, other: Point, far: float) -> Point:
    """The two ends of a short line do not pass each other."""
    return towards(end, other, min(far, 0.45 * dist(end, other)))


def _arrow(points: Sequence[Point], colour: str) -> Svg:
    (x, y), (from_x, from_y) = points[-1], points[-2]
    shaft = [_inset(points[0], points[1], CLEAR), *points[1:-1], _inset(points[-1], points[-2], HEAD)]
    turn = degrees(atan2(y - from_y, x - from_x))
    parts = []
    for pen, width in _pens(colour, WIDTH):
        head = path(f"M0 0-{HEAD}-17v34z", pen, stroke=pen, stroke_width=width - 9, stroke_linejoin="round")
        parts += [stroke(through(shaft), pen, width), group(head, at=(x, y), turn=turn)]
    return group(*parts, opacity=0.92)
