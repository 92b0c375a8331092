"""What each of the twelve has below the neck. A figure is 100 high, with its feet at the origin."""

from typing import NamedTuple

from stolek.scene.cast import heads
from stolek.scene.cast.cutting import CREAM, PINK, cut_out, line, oval, ovals, pair, shade, whole
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.svg import NOTHING, Svg, join, path

RIM = 2.8

_COAT = whole("M0-42Q11-42 14-33Q17-24 18-15Q18-10 0-10")
COAT = join([path(_COAT, "currentColor"), shade(_COAT)])


class Body(NamedTuple):
    hands: str
    feet: str
    #: What is sewn on the coat.
    trim: Svg
    tail: Svg = NOTHING


def _thin_tail(outline: str, colour: str, width: float) -> Svg:
    return join([line(outline, PAPER, width + RIM), line(outline, colour, width)])


def _tipped(outline: str, colour: str, tip: str, tip_colour: str) -> Svg:
    return join([cut_out(outline, colour, RIM), path(tip, tip_colour)])


BUTTONS = path(oval(0, -26, 1.9) + oval(0, -19, 1.9), CREAM)
COLLAR = path(pair("M0-36L12-38C14-28 2-26 0-35Z"), CREAM)
BOW = path(whole("M0-32L7-35Q9-31 7-26L0-29"), CREAM)
KERCHIEF = path("M-12-38H12Q9-29 0-24Q-9-29-12-38", CREAM)
SCARF = line("M-10-36Q0-30 10-36M6-33 8-23", CREAM, 4.6)
STRIPES = line("M-13-28Q0-25 13-28M-15-20Q0-17 15-20", CREAM, 2.2)
POCKET = path("M-6-25H6C7-14-7-14-6-25", CREAM)
DOTS = path(ovals(6, -27, 1.7) + ovals(11, -18, 1.7) + oval(0, -19, 1.7), CREAM)
STAR = path("M0-31 2-26.5 7-26 3-22.5 4-18 0-20.5-4-18-3-22.5-7-26-2-26.5", CREAM)
APRON = path("M-6-24H6L9-14Q0-11-9-14Z", CREAM)
BRACES = line("M-7-36V-18M7-36V-18M-16-18Q0-15 16-18", CREAM, 2.2)

BODIES = {
    "fox": Body(
        "#5b3226",
        "#5b3226",
        KERCHIEF,
        _tipped(
            "M-10-9C-32-2-42-22-35-41C-24-37-20-26-10-22Z",
            heads.FOX,
            "M-37-25Q-37.5-34-35-41Q-28-39-23-32L-28-32-29-26-33-29",
            "#fbe0ba",
        ),
    ),
    "bear": Body(heads.BEAR, heads.BEAR, SCARF),
    "frog": Body(heads.FROG, heads.FROG, join([BOW, path(oval(0, -20, 1.9), CREAM)])),
    "cat": Body(CREAM, heads.CAT, STRIPES, _thin_tail("M-12-13C-38-5-27-26-33-33", heads.CAT, 5)),
    "rabbit": Body(
        heads.RABBIT,
        heads.RABBIT,
        join([COLLAR, BUTTONS]),
        cut_out(oval(-19, -10, 5), "#fff", RIM, pale=True),
    ),
    "panda": Body(heads.PANDA, heads.PANDA, POCKET),
    "lion": Body(
        heads.LION,
        heads.LION,
        BUTTONS,
        join(
            [
                _thin_tail("M-12-13Q-32-5-31-24", heads.LION, 3),
                cut_out("M-31-21C-38-23-35-30-31-34C-27-30-24-23-31-21", heads.MANE, RIM),
            ]
        ),
    ),
    "mouse": Body(PINK, PINK, DOTS, _thin_tail("M-12-13C-32-5-36-20-29-25S-28-36-32-35", PINK, 2.4)),
    "dog": Body(
        heads.DOG,
        heads.DOG,
        join([line("M-10-35Q0-29 10-35", CREAM, 3), path(oval(0, -27, 3.2), GOLD, stroke=CREAM)]),
        _tipped("M-12-10Q-35-7-34-29Q-27-17-12-19Z", heads.DOG_EARS, "M-33-19Q-34-23-34-29L-28-22", CREAM),
    ),
    "unicorn": Body(
        heads.LILAC,
        heads.LILAC,
        STAR,
        _tipped(
            "M-12-18C-22-18-18-3-35-7C-28-12-36-24-28-29Q-18-32-12-18",
            heads.ROSE,
            "M-16-19C-28-22-20-8-33-8C-25-13-32-29-16-19",
            heads.MINT,
        ),
    ),
    "grandma": Body(heads.SKIN, "#8a4a3a", join([COLLAR, APRON])),
    "grandpa": Body(heads.SKIN, "#64503b", BRACES),
}
