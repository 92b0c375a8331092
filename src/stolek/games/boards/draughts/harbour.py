"""A jetty in a harbour."""

from stolek.games.boards._shared.places import Place
from stolek.scene.materials import SHADE, shadow
from stolek.scene.palette import PAPER
from stolek.scene.svg import circle, ellipse, group, path, stroke
from stolek.scene.world import band, planks, row, water

DECK, SEA, SKY, CORAL, ROPE = "#dcc7a0", "#4fa3c4", "#cdeaf2", "#e2674a", "#c59a55"

BOAT = group(
    path("M2-14v-62Q34-44 38-14zM-3-14v-48L-32-14z", PAPER),
    path("M-36-10h76L28 4h-52z", CORAL),
)
_SHELLS = group(
    shadow(78, (0, -10)),
    group(
        path("M-12 0-42-38a44 40 0 0 1 84 0L12 0l8 8h-40z", "#f7d3c0", stroke="#cf937c", stroke_width=3),
        stroke("M-6-4-26-52M0-4v-56M6-4 26-52", "#cf937c", 3),
        at=(-42, -16),
        turn=-14,
    ),
    group(
        path(
            "M0-36 9-11 35-11 14 5 22 30 0 15-22 30-14 5-35-11-9-11z",
            CORAL,
            stroke=CORAL,
            stroke_width=10,
            stroke_linejoin="round",
        ),
        *(circle(3, PAPER, at) for at in ((0, 0), (0, -20), (19, -6), (12, 17), (-12, 17), (-19, -6))),
        at=(46, -38),
        turn=14,
    ),
)
_LIFEBELT = group(
    ellipse(62, 32, "none", (5, -36), stroke=SHADE, stroke_width=30),
    ellipse(62, 32, "none", (0, -46), stroke=PAPER, stroke_width=28),
    ellipse(62, 32, "none", (0, -46), stroke=CORAL, stroke_width=28, stroke_dasharray="38"),
)
_GULL_ON_A_POST = group(
    shadow(54),
    path("M-38-130V-2q38 16 76 0v-128z", "#8a6240"),
    path("M16-130V4l22-6v-128z", SHADE),
    ellipse(38, 12, "#b98d5e", (0, -130)),
    stroke("M-39-84q39 16 78 0M-39-70q39 16 78 0M-39-56q39 16 78 0", ROPE, 11),
    stroke("M-6-132v-26M8-132v-26", "#f0a030", 4),
    path("M-42-222l-24 8 24 6z", "#f0a030"),
    path("M-44-216a20 20 0 0 1 40 0q4 20 66 16Q40-152-4-154t-40-62z", PAPER),
    path("M-14-194q36-10 70 2-30 34-58 20z", "#9fb0bd"),
    circle(3.5, "#3b2a1e", (-30, -220)),
)

HARBOUR = Place(
    DECK,
    planks(),
    group(
        band(SKY, bottom=0),
        band(SEA, -96, 0),
        water(-96, 0),
        row("boats", -30, (470, 80), group(BOAT, at=(290, 0), scale=0.8)),
        band("#8a6240", -10, 0),
    ),
    _GULL_ON_A_POST,
    (_LIFEBELT, _SHELLS),
)
