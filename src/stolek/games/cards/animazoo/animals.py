"""The twenty animals, cut from paper. Each fills a square from -50 to 50, and stands on its lower edge."""

from stolek.games.cards.animazoo.bodies import (
    AMBER,
    BLUE,
    BROWN,
    LEAF,
    LIME,
    MOSS,
    ORANGE,
    RED,
    SOOT,
    TAN,
    WHITE,
    eyes,
    lizard,
    perched,
    shaded,
    shelled,
    sitting,
)
from stolek.scene.cast.cutting import COCOA, CREAM, PINK, drawing, line, oval, ovals, pair, whole
from stolek.scene.palette import PAPER
from stolek.scene.svg import Point, Svg, group, join, path, symbol, tag, use


def _mammals() -> dict[str, Svg]:
    muzzle = path(oval(0, -3, 11, 9), CREAM)
    mane = line(oval(0, -14, 27, 25), "#c4622a", 22, stroke_dasharray="0 13.6")
    tail = "M20 40Q46 42 40 14"
    return {
        "lion": sitting(
            AMBER,
            "#eeb043",
            CREAM,
            group(
                line(tail, AMBER, 5),
                path(oval(40, 11, 6, 8), "#c4622a"),
                mane,
                path(ovals(21, -34, 7), AMBER),
            ),
            muzzle,
        ),
        "tiger": sitting(
            ORANGE,
            "#e0761f",
            CREAM,
            group(
                line(tail, ORANGE, 8),
                line(tail, SOOT, 8, stroke_dasharray="4 7", stroke_linecap="butt"),
                path(ovals(21, -35, 9), ORANGE),
                path(ovals(22, -36, 4.5), CREAM),
            ),
            path(ovals(9, -2, 13, 9), CREAM),
            line(
                "M0-37v10M-8-36l1 6M8-36l-1 6"
                + pair("M28-20L21-19", "M28-13L23-13", "M25 18L18 20", "M24 34L17 35"),
                SOOT,
                3,
            ),
        ),
        "panda": sitting(
            WHITE,
            SOOT,
            WHITE,
            group(
                path(ovals(22, -35, 10), SOOT),
                line("M35 47 38-4", LEAF, 5, stroke_dasharray="11 6"),
                path("M38-2q-2-14 10-18 1 12-10 18zM37 20q2-12 13-13-2 12-13 13z", MOSS),
            ),
            path(ovals(13, -16, 8, 9.5), "#756b85"),
        ),
        "koala": sitting(
            "#a3abb8",
            "#868fa0",
            WHITE,
            group(path(ovals(31, -29, 17), "#a3abb8"), path(ovals(32, -28, 10), "#fbe3e0")),
            path(oval(0, -13, 6.5, 9.5), SOOT),
        ),
        "raccoon": sitting(
            "#9b9088",
            SOOT,
            CREAM,
            group(
                line(tail, "#b9aea3", 15),
                line(tail, SOOT, 15, stroke_dasharray="6 7", stroke_linecap="butt"),
                path(pair("M9-36L27-48L28-24Z"), SOOT),
            ),
            path(pair("M0-20Q14-38 29-18L33-8L0 0Z"), WHITE),
            path(pair("M2-18Q14-30 26-16L31-8Q14-6 2-12Z"), "#6b6070"),
            muzzle,
        ),
        "boar": group(
            line("M-42 8q-9-2-6 10", BROWN, 3),
            path("M-34-6-30-20-22-15-16-27-8-20 0-31 6-22 14-29 18-14z", "#4d3226"),
            path("M-36 24h14l-2 23h-11zM4 24h14l-2 23H5z", "#4d3226"),
            shaded("M-44 12C-44-26 20-30 32-4L46 6V22Q10 40-24 35Q-44 32-44 12z", "#8d6045"),
            path("M10-10 9-30Q24-24 24-10z", "#6b4430"),
            path(oval(45, 13, 6, 10), PINK),
            path("M27 24Q39 26 38 5Q35 17 27 17z", WHITE),
            line("M-30 2l-3 8M-18-4l-3 8M-6-2l-3 8", TAN, 2.5),
            eyes(1, 24),
        ),
        "kangaroo": group(
            path("M-14 20Q-26 42-50 40Q-30 54-4 40z", TAN),
            path("M5-30Q-8-46-3-52Q10-48 12-32zM13-32Q12-50 19-52Q25-44 20-30z", "#b97a40"),
            shaded("M4-18Q-26 6-20 34Q-6 50 20 38Q34 18 20-16z", TAN),
            path("M2-24C2-42 24-40 38-22Q38-10 16-10Q2-12 2-24z", TAN),
            path(oval(21, 12, 7) + "M15 8 14-2 20 6zM22 6 27-2 27 8z", "#b97a40"),
            path("M8 16H29Q28 36 14 37z", CREAM),
            line("M-8 30-4 45H20M8-2l6 7", "#b97a40", 8),
            line("M37-22h.5", COCOA, 6),
            line("M20 11h0M25 11h0", COCOA, 2.4),
            eyes(-26, 19),
        ),
    }


def _birds() -> dict[str, Svg]:
    wing, fan = "M4-6Q14 18-26 30Q-26-4 4-6z", "M-37 12h0M-34-12h0M-20-31h0M0-37h0M20-31h0M34-12h0M37 12h0"
    feet = path(ovals(11, 46, 9, 4), ORANGE)
    return {
        "eagle": perched(
            BROWN,
            WHITE,
            path("M20-35Q44-36 39-14Q33-21 21-19z", "#f5b82e"),
            path("M-16 18-34 42-12 47-4 26z", WHITE),
            path("M0-4Q8 22-30 26L-24 18-42 12-32 6-50-6-38-8-48-28Q-20-22 0-4z", "#5b3826"),
            line("M6-21h.5", "#f9a094", 6),
            eyes(-29, 15),
        ),
        "macaw": perched(
            RED,
            RED,
            group(path("M22-22h12l-10 10z", SOOT), path("M21-37Q44-36 36-13Q32-23 21-22z", "#f3d9a6")),
            group(path("M-18 16Q-28 38-44 48Q-16 48-4 26z", BLUE), path("M-12 20-24 50-2 28z", RED)),
            path(wing, BLUE),
            path("M4-6Q9 6 0 15L-22 12Q-14-5 4-6z", "#ffd23f"),
            path("M4-6 4 4-16 2Q-8-6 4-6z", "#b93528"),
            path(oval(14, -29, 8), WHITE),
            eyes(-29, 15),
        ),
        "owl": group(
            path(pair("M24-10Q46 10 30 36L20 20Z"), BROWN),
            shaded(whole("M0-36Q14-36 30-46Q30-34 32-24C38 20 30 46 0 46"), "#a8703f"),
            path(oval(0, 22, 19, 21), "#f3d9a6"),
            path(ovals(13, -16, 15), CREAM),
            path(ovals(13, -16, 8), AMBER),
            path("M-5-7H5L0 4z", ORANGE),
            line("M-11 14l4 4 4-4M3 14l4 4 4-4M-4 26l4 4 4-4", BROWN, 2),
            feet,
            eyes(-16, -13, 13),
        ),
        "penguin": group(
            path(pair("M20-10Q42 4 42 24Q28 20 22 8Z"), "#36405c"),
            path(whole("M0-46C32-46 24-14 30 14Q34 46 0 46"), "#36405c"),
            shaded(whole("M0-24C8-42 26-30 18-8Q32 42 0 42"), WHITE),
            path("M-7-16 0-20 7-16 0-8z", ORANGE),
            line("M-15-13h0M15-13h0", "#f9a094", 7),
            feet,
            eyes(-23, -10, 10),
        ),
        "flamingo": group(
            line("M-6 16V48h8M-6 18-20 32H2", "#d9557a", 3.5),
            line("M12 4C36-6 2-22 12-38", "#f78fae", 10),
            shaded("M-42-2Q-30 0-20-10C10-22 34 18-2 21Q-30 22-42-2z", "#f78fae"),
            path("M6 0Q0 18-28 4Q-10-10 6 0z", "#e8648c"),
            path("M24-45Q42-42 37-24L25-33z", "#ffd9b0"),
            path("M32-31 39-34 36-21z", SOOT),
            path(oval(18, -39, 11, 10), "#f78fae"),
            eyes(-40, 19),
        ),
        "swan": group(
            path(oval(0, 42, 49, 8), "#62b8dc"),
            line("M26 26C44 8 8-8 19-28", "#d9d3cc", 15),
            shaded("M-48 4Q-30 16-10 12H24C46 30 30 44 0 44Q-42 44-48 4z", WHITE),
            line("M26 26C44 8 8-8 19-28", WHITE, 12),
            path("M14 24Q-2 44-26 26L-22 22-36 8-26 8-34-8Q0-4 14 24z", "#e3e4ee"),
            path("M32-37 49-25 30-24z", ORANGE),
            path(oval(24, -32, 11, 10), WHITE),
            line("M33-35v9", SOOT, 3),
            eyes(-33, 25),
        ),
        "peacock": group(
            path("M0 38-44 26C-68-66 68-66 44 26z", "#2f9a78"),
            line(fan, "#2f9a78", 26),
            line(fan, AMBER, 15),
            line(fan, "#24549e", 8),
            line("M-5 36v12M5 36v12", ORANGE, 3),
            shaded(whole("M0-20C16-20 12-2 8 4C24 22 16 40 0 40"), "#3f8fe8"),
            line("M0-20v-5M-4-20l-3-4M4-20l3-4", LIME, 2.5),
            path("M-4-4H4L0 4z", AMBER),
            eyes(-9, -5.5, 5.5),
        ),
    }


def _reptiles() -> dict[str, Svg]:
    return {
        "crocodile": group(
            path("M-42 6-36-6-30 8-22-4-16 6-8-7-2 4z", MOSS),
            shaded(
                "M-4 0C-6-24 16-26 18-12L44-18Q54-12 48-3L18 10 48 14"
                "Q52 26 22 30Q10 40-16 39C-50 38-54 10-47-12Q-42 10-4 0z",
                "#4c9a55",
            ),
            path("M18 10 46-2 45 14z", "#e8737a"),
            path("M25 7l4 5 2-8 5 5 2-8 5 5 2-8zM30 12l4-4 2 5 4-4 3 5z", WHITE),
            path("M46 22Q20 22 8 28T-26 37Q8 42 22 30z", LIME),
            line("M6 30l2 14h8M-24 30l-2 14h8", MOSS, 9),
            path(oval(7, -11, 6), WHITE),
            eyes(-11, 8),
        ),
        "iguana": lizard(
            "#6dbb4a",
            LIME,
            path("M-26 16-24 2-16 8-12-6-5 2 0-12 6-6 7-22 14-16 19-28 24-18 30-24 32-10z", ORANGE),
            path("M24 12Q36 32 39 9z", AMBER),
            line("M-6 14l2 12M4 11l2 12M-38 20l-5 5M-42 6h-5", MOSS, 3),
        ),
        "skink": lizard(
            "#c08a52",
            CREAM,
            line("M46 1q6 4 2 14", "#2f6fe0", 6),
            line("M-14 14l2 14M-3 9l3 17M8 6l4 14M-28 17l-3 14M-39 14l-7 6M-42 2h-5", "#5b3826", 4.5),
        ),
        "cobra": group(
            path(oval(0, 39, 36, 10), "#b98a2e"),
            line("M30 38q16-2 14-18", "#b98a2e", 6),
            shaded(oval(0, 27, 27, 9), "#d9a93c"),
            shaded(whole("M0-44C40-44 34-8 12 8L9 28L0 30"), "#b98a2e"),
            path(whole("M0-20L11-20L6 27L0 29"), "#fbe7a8"),
            line("M-8-2H8M-7 7H7M-6 16H6", "#d9a93c", 2),
            path(oval(0, -28, 19, 16), "#e8bd4c"),
            line("M0-18v9l-3 4m3-4 3 4", RED, 2),
            line("M-6-21q6 5 12 0", COCOA, 2),
            eyes(-30, -9, 9),
        ),
        "tortoise": shelled(
            "#c9b06a",
            "#a8703f",
            "M-42 32C-48-34 30-34 26 32z",
            path("M-18-8H2L7 6-8 15-23 6zM-38 12l9-1 14 9-2 7h-22zM22 12l-9-1-14 9 2 7h22z", "#eec679"),
            line("M-42 33H26", BROWN, 6),
        ),
        "turtle": group(
            path(oval(0, 43, 49, 7), "#62b8dc"),
            shelled(
                "#7fb56a",
                "#2f5d48",
                "M-44 32C-36-10 22-10 28 32z",
                line("M-26 20h0M-16 10h0M-10 22h0M-2 9h0M4 20h0M15 22h0", "#ffd95e", 4.5),
                line("M-44 33H28", LIME, 5),
            ),
        ),
    }


DRAWINGS = _mammals() | _birds() | _reptiles()


def definitions(*names: str) -> Svg:
    """Each is laid on a wider copy of itself, which makes its rim of paper."""
    return join(
        group(
            symbol(f"cut-{name}", DRAWINGS[name]),
            symbol(
                f"zoo-{name}",
                drawing(tag("use", href=f"#cut-{name}", stroke=PAPER, stroke_width=4), use(f"cut-{name}")),
            ),
        )
        for name in names
    )


def animal(name: str, size: float, foot: Point) -> Svg:
    return use(f"zoo-{name}", (foot[0], foot[1] - size * 0.48), size / 100)
