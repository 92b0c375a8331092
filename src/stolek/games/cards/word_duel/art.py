"""Letter and theme cards, and a bell to ring."""

from stolek.core.text import _
from stolek.language import Language
from stolek.scene.cast.cutting import oval, ovals
from stolek.scene.materials import cut, rounded
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.svg import Svg, circle, ellipse, group, path, rect, stroke, symbol, text, use
from stolek.scene.things import card

RED, BLUE, GREEN, BROWN = "#dd5843", "#3f7fc4", "#4f9f5c", "#8a5527"
#: Each theme's picture, about 100 across, and its title.
THEME_LOOKS = {
    "animals": (
        group(
            cut("M-20-24Q50-40 48 14V42H28V24H4V42H-16z", "#8d9cba", 3),
            stroke("M-36-6Q-52 14-42 32", "#8d9cba", 14),
            circle(25, "#8d9cba", (-22, -14)),
            ellipse(15, 22, "#b7c3dc", (2, -12)),
            circle(3.4, INK, (-28, -18)),
            stroke("M-28 4q-2 10 6 12", PAPER, 5),
        ),
        _("Animals"),
    ),
    "food": (
        group(
            stroke("M0-20Q0-36-8-44", BROWN, 5),
            cut("M0-22C50-46 56 30 16 44Q0 38-16 44C-56 30-50-46 0-22z", RED, 3),
            path("M2-28Q8-50 32-44 26-24 2-28z", GREEN),
            stroke("M-28 0Q-28-12-18-14", "#fff8", 6),
        ),
        _("Food and drink"),
    ),
    "home": (
        group(
            rect(18, -42, 13, 28, BROWN),
            cut("M-36-8H36V44H-36z", PAPER, 3),
            cut("M-50-2 0-46 50-2z", RED, 3),
            path("M-26 44V20a10 10 0 0 1 20 0V44z", GREEN),
            rect(6, 10, 21, 20, BLUE, 3),
        ),
        _("At home"),
    ),
    "nature": (
        group(
            path("M-7 0H7L11 44H-11z", BROWN),
            path(ovals(22, -2, 23) + oval(0, -24, 26), GREEN),
            path(oval(-10, -28, 11) + oval(-28, -4, 8), "#86c673"),
            path("M-46 46Q0 28 46 46z", GREEN),
        ),
        _("Nature"),
    ),
    "body": (
        group(
            cut("M-14-40Q0-26 14-40L32-34 52-8 36 4 28-6V42H-28V-6L-36 4-52-8-32-34z", BLUE, 3),
            path("M-28-4H28v9H-28zM-28 16H28v9H-28z", PAPER),
        ),
        _("Body and clothes"),
    ),
    "school": (
        group(
            stroke("M-14-30Q0-58 14-30", BROWN, 6),
            cut(rounded(-42, -32, 84, 74, 14), RED, 3),
            path("M-42-16Q-42-32-28-32H28Q42-32 42-16V4Q0 20-42 4z", "#b23f30"),
            stroke("M-20 2v16M20 2v16", PAPER, 9),
        ),
        _("School"),
    ),
    "play": (
        group(
            circle(43, PAPER, stroke="#39406a", stroke_width=3),
            path(
                "M0-17 16-5 10 14H-10L-16-5zM-14-41H14L0-31zM35-25 43 1 30-10zM35 25 13 41 19 26z"
                "M-35 25-13 41-19 26zM-35-25-43 1-30-10z",
                "#39406a",
            ),
            stroke("M0-17V-31M16-5 30-10M10 14 19 26M-10 14-19 26M-16-5-30-10", "#39406a", 2.5),
        ),
        _("Sport and play"),
    ),
    "town": (
        group(
            cut(rounded(-52, -32, 104, 60, 13), RED, 3),
            path("M-44-22h24v22h-24zM-14-22h24v22h-24zM16-22h28v22H16z", "#d9f0fa"),
            rect(-52, 7, 104, 5, PAPER),
            *(circle(9, PAPER, (x, 29), stroke="#39406a", stroke_width=9) for x in (-28, 28)),
        ),
        _("Town and travel"),
    ),
}
#: Of a letter card, and of its letter.
TINTS = (("#ffe1d9", "#a82f1e"), ("#dcebff", "#1d4f94"), ("#e0f5d8", "#1f6434"), ("#f0e2ff", "#5f2f92"))

BELL = group(
    stroke("M0-26v-12m-9 0h18", "#b87a14", 7),
    cut("M-42 22C-42-44 42-44 42 22z", GOLD, 3),
    path("M14-25Q42-14 42 22H24Q28-8 14-25z", "#e8a317"),
    stroke("M-28 6Q-26-10-12-15", "#fffb", 6),
    rect(-52, 20, 104, 15, BROWN, 7),
)
DEFINITIONS = group(
    symbol(
        "back",
        card(
            circle(46, "#fff3"), text("A", 56, (-18, -10), PAPER), text("z", 56, (22, 12), PAPER), fill=BLUE
        ),
    ),
    symbol("bell", BELL),
    *(symbol(f"theme-{name}", picture) for name, (picture, _title) in THEME_LOOKS.items()),
)


def letter_card(letter: str) -> Svg:
    lines = stroke("M-60 43H60M-60-41H60M-60 1H60", "#3f7fc438", 2)
    tint, ink = TINTS[ord(letter) % len(TINTS)]
    return card(lines, text(letter.upper(), 116, (0, 2), ink), fill=tint)


def face(name: str, say: Language) -> Svg:
    if name not in THEME_LOOKS:
        return letter_card(name)
    first, _space, rest = say(THEME_LOOKS[name][1]).rpartition(" ")
    lines = [
        text(line, 23, (0, 44 + 25 * n), within=120) for n, line in enumerate(filter(None, (first, rest)))
    ]
    return card(use(f"theme-{name}", (0, -28), 1.04), *lines, fill="#ffd964")
