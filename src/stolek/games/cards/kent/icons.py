"""The pictures on the buttons, each about 46 across."""

from stolek.scene.palette import BAD, DARK_WOOD, GOOD, PAPER
from stolek.scene.svg import ellipse, join, path, stroke, symbol, use

DEFINITIONS = join(
    [
        symbol(
            "icon-new",
            stroke("M-17-3A17 17 0 0 1 12-12M17 3A17 17 0 0 1-12 12", GOOD, 6),
            path("M21-21V-3H3zM-21 21V3H-3z", GOOD),
        ),
        symbol(
            "icon-horn",
            stroke("M-12 6l3 13", DARK_WOOD, 7),
            path("M-23-7 9-19V19L-23 7z", BAD),
            ellipse(6, 19, PAPER, (9, 0), stroke=BAD, stroke_width=3),
            stroke("M21-11l6-4M23 0h7M21 11l6 4", DARK_WOOD, 3),
        ),
        symbol("icon-horns", use("icon-horn", (-24, 0), 0.8), use("icon-horn", (22, 0), 0.8)),
        symbol(
            "icon-stop",
            path("M-9-22H9L22-9V9L9 22H-9L-22 9V-9z", BAD, stroke=PAPER, stroke_width=3),
            stroke("M-11 0H11", PAPER, 7),
        ),
    ]
)
