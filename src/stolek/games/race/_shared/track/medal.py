"""The medal of one who has finished."""

from stolek.scene.materials import SHADE, cut, darker, lighter
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.svg import Svg, circle, group, path, stroke, text

METALS = (GOLD, "#cfd6de", "#dc9459")


def medal(place: int) -> Svg:
    """About 220 high, on a striped ribbon."""
    metal = METALS[place - 1]
    return group(
        cut("M70-112H22L-26-14H22z", "#2f6fb8"),
        cut("M-70-112h48L26-14H-22z", "#dd4b39"),
        path("M-53-112h14L9-14H-5z", PAPER),
        circle(70, SHADE, (5, 46)),
        circle(70, darker(metal, 0.3), (0, 42)),
        circle(70, metal, (0, 36)),
        circle(53, lighter(metal), (0, 36), stroke=darker(metal, 0.2), stroke_width=4),
        stroke("M-58 18a61 61 0 0 1 38-40", "#fffc", 6),
        text(place, 84, (0, 36), darker(metal, 0.7)),
    )
