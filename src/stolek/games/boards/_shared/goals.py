"""What the schools of both board games ask alike."""

from stolek.core.course import Goal
from stolek.core.text import _
from stolek.scene.svg import Svg, group

STARS = Goal("alone", lambda _state, _seat: 1)
COLLECT = _("Collect all the stars.")
CAPTURE_ALL = _("Capture all the black pieces.")


def meeting(one: Svg, other: Svg) -> Svg:
    return group(group(other, at=(24, -8), scale=0.74, turn=14), group(one, at=(-22, 10), scale=0.84))
