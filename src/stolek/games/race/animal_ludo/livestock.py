"""Those who live on the farm. A head is drawn around its centre, and a whole animal stands on the origin."""

from stolek.scene.materials import shadow
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.svg import Svg, circle, ellipse, group, join, path, stroke, symbol, use

RED, PINK, ROSE, SOOT, WOOL = "#dd4b39", "#f7b3ae", "#e8878a", "#5a4f55", "#fffdf6"


def _eyes(apart: int, y: int) -> Svg:
    return group(
        stroke(f"M-{apart} {y}h0M{apart} {y}h0", INK, 5.5),
        stroke(f"M-{apart + 1} {y - 1}h0M{apart - 1} {y - 1}h0", PAPER, 1.8),
    )


def _fleece(outline: str, fill: str, curl: float) -> Svg:
    return path(
        outline,
        fill,
        stroke=fill,
        stroke_width=curl,
        stroke_dasharray=f"0 {curl * 0.7:g}",
        stroke_linecap="round",
    )


LIVESTOCK = join(
    [
        symbol(
            "hen-head",
            stroke("M-7-17-9-23M0-18v-9M7-17l2-6", RED, 8),
            path("M-20 22Q-22-19 0-19T20 22Q0 30-20 22z", WOOL),
            stroke("M-2 9v5M2 9v5", RED, 6),
            path("M-7 2 0-3 7 2 0 10z", "#f5a623"),
            _eyes(9, -4),
        ),
        symbol(
            "hound-head",
            ellipse(20, 20, WOOL),
            path("M3-20Q22-17 20 3 5 5 3-20z", "#c9b8a6"),
            stroke("M-16-15Q-25-8-24 6M16-15Q25-8 24 6", SOOT, 11),
            stroke("M0 14v5", ROSE, 7),
            stroke("M-7 11q4 4 7-2 3 6 7 2", INK, 2),
            ellipse(5, 3.6, INK, (0, 5)),
            _eyes(9, -4),
        ),
        symbol(
            "pig-head",
            path("M-22-6-25-25-6-18zM22-6 25-25 6-18z", ROSE),
            ellipse(23, 20, PINK),
            ellipse(11, 8, ROSE, (0, 6)),
            stroke("M-4 5v2M4 5v2", "#a04a52", 3.4),
            _eyes(11, -5),
        ),
        symbol(
            "sheep-head",
            stroke("M-14-5-26 1M14-5 26 1", "#b79c86", 9),
            ellipse(16, 20, "#e6cfb6", (0, 3)),
            _fleece("M-13-13Q0-27 13-13z", WOOL, 13),
            stroke("M-3 10 0 13 3 10M0 13q-2 5-6 3M0 13q2 5 6 3", INK, 1.8),
            _eyes(7, 2),
        ),
        symbol(
            "hen",
            shadow(22),
            stroke("M-5-10V0h5M6-10V0h5", "#f5a623", 3),
            path("M-28-44Q-18-42-12-33H22Q24-8 0-8T-28-44z", WOOL),
            path("M-14-27H6Q4-14-4-15T-14-27z", "#e9d9bb"),
            use("hen-head", (12, -40), 0.58),
        ),
        symbol(
            "pig",
            shadow(38),
            stroke("M-20-14V-3M-8-14V-2M8-14V-3M19-14V-2", ROSE, 9),
            stroke("M-31-36q-12 2-10-6 5-4 4 3-3 5-9 1", ROSE, 3),
            ellipse(33, 22, PINK, (0, -30)),
            ellipse(9, 6, "#d99a8a", (-14, -37)),
            use("pig-head", (24, -38), 0.9),
        ),
        symbol(
            "sheep",
            shadow(38),
            stroke("M-19-18V-2M-9-18V-1M9-18V-2M18-18V-1", SOOT, 6),
            _fleece("M-28-34a28 15 0 1 1 0 .1z", WOOL, 19),
            stroke("M-20-38q3 6 8 2M-6-28q3 6 8 2M-4-44q3 6 8 2", "#e0d5c0", 2.5),
            use("sheep-head", (29, -46), 0.85),
        ),
        symbol(
            "duck",
            ellipse(24, 5, "#fff6"),
            path("M-22-20Q-10-14 4-17L18-12Q20 2 0 2T-22-20z", GOLD),
            path("M18-29l12 3-12 5z", "#ef7f2a"),
            circle(10.5, GOLD, (11, -26)),
            stroke("M-9-9q7 7 14-1", "#e5a21c", 2.5),
            circle(2, INK, (14, -28)),
        ),
    ]
)
