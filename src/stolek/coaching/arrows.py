"""Drawing a move on the board without making it."""

from collections.abc import Sequence
from math import atan2, degrees, dist

from stolek.core.moment import Moment
from stolek.scene.model import Gesture, Node, Walk
from stolek.scene.painter import AnyPainter
from stolek.scene.palette import PAPER
from stolek.scene.svg import Point, Svg, circle, group, join, path, stroke, through
from stolek.table.frames.narration import beats_of

WIDTH, HEAD, RING = 13, 30, 40


def gesture_for(gestures: Sequence[Gesture], moves: Sequence[str]) -> Gesture | None:
    """The one that makes most of these moves; or else one that begins with the first."""
    fitting = [each for each in gestures if list(each.moves) == list(moves[: len(each.moves)])]
    begun = (each for each in gestures if each.moves[0] == moves[0])
    return max(fitting, key=lambda each: len(each.moves), default=None) or next(begun, None)


def arrow_for(painter: AnyPainter, after: Moment, colour: str) -> list[Node]:
    """Along the walk of the move that led here, or around its tap. The painter's stage lets its seat act."""
    assert after.previous
    scene = painter.scene(after.previous.view(painter.stage.viewer))
    places = {node.key: node.at for node in scene.nodes}
    for motion in (motion for beat in beats_of(painter, after) for motion in beat.motions):
        if isinstance(motion, Walk) and motion.key in places and motion.points:
            return [Node("arrow", (0, 0), _arrow([places[motion.key], *motion.points], colour))]
    gesture = gesture_for(scene.gestures, [after.action])
    if gesture is None or not gesture.path:
        return []
    rings = [circle(RING, "none", stroke=pen, stroke_width=width) for pen, width in _pens(colour, 9)]
    keys = gesture.picks if gesture.picks and gesture.moves[1:] else gesture.path[:1]
    return [Node("arrow", (0, 0), join(group(*rings, at=places[key]) for key in keys))]


def _pens(colour: str, width: float) -> tuple[tuple[str, float], ...]:
    return (PAPER, width + 6), (colour, width)


def _arrow(points: Sequence[Point], colour: str) -> Svg:
    *shaft, (x, y) = points
    (from_x, from_y), length = shaft[-1], dist(shaft[-1], (x, y)) or 1
    neck = x - (x - from_x) * HEAD / length, y - (y - from_y) * HEAD / length
    turn = degrees(atan2(y - from_y, x - from_x))
    parts = []
    for pen, width in _pens(colour, WIDTH):
        head = path(f"M0 0-{HEAD}-17v34z", pen, stroke=pen, stroke_width=width - 9, stroke_linejoin="round")
        parts += [stroke(through([*shaft, neck]), pen, width), group(head, at=(x, y), turn=turn)]
    return group(*parts, opacity=0.92)
