"""The wood at night: a full moon, firs, old trees and their boughs."""

from stolek.scene.materials import cut
from stolek.scene.svg import Point, Svg, circle, ellipse, gradient, group, join, path, stroke, symbol, use
from stolek.scene.world import TOP, band, grass, hills, row, stars, tiled, world

NIGHT, BARK, DARK_BARK, MOSS, MOONLIGHT = "#232f63", "#80553a", "#573a30", "#2f6558", "#fff0b8"

FULL_MOON = symbol(
    "full-moon",
    circle(150, "#fff0b812"),
    circle(124, "#fff0b81f"),
    circle(100, MOONLIGHT),
    stroke("M-40-36h0M44 30h0", "#f3dd98", 36),
    stroke("M26-52h0M-30 48h0M-66 10h0M64-18h0", "#f3dd98", 18),
)
SPRIG = symbol(
    "sprig",
    stroke("M0 0Q30 10 70 6", DARK_BARK, 5),
    path("M16 4Q14 36 42 46 46 16 16 4zM66 6Q92 26 118 4 92-14 66 6z", "#3f8a66"),
    path("M28 6Q34-26 66-26 60 2 28 6zM48 8Q56 38 86 38 80 10 48 8z", "#5aa878"),
)
_FERN = symbol(
    "fern",
    path("M0 0Q-20-50-76-58-50-16 0 0zM0 0Q24-54 80-50 52-12 0 0z", "#3f8a66"),
    path("M0 0Q-40-50-30-98 4-60 0 0zM0 0Q4-60 40-90 40-40 0 0z", "#5aa878"),
)
_LEAFAGE = symbol(
    "leafage",
    stroke("M-130-30h0M-50 10h0M50 0h0M140-40h0M0-80h0M-90-110h0M90-120h0", "#27605a", 150),
    stroke("M-140-50h0M-56-14h0M40-40h0M-70-120h0", "#337560", 90),
    use("sprig", (-90, 40), 0.8, 120),
    use("sprig", (70, 30), 0.8, 50),
)
_FIREFLY = symbol("firefly", circle(15, "#ffe97a22"), circle(8, "#ffe97a44"), circle(3.5, "#fff6b8"))
NEST = group(
    ellipse(60, 14, DARK_BARK, (0, 66)),
    cut("M-64 64Q0 88 64 64 60 104 0 104T-64 64z", "#b98a4e"),
    stroke("M-66 68Q-10 92 56 74M-52 86Q10 100 68 66M-34 96l70-6M-70 60l24 18", "#e0b878", 3.5),
)


def _firs(name: str, foot: float, colour: str, size: float) -> Svg:
    fir = "l34-60h-20l30-54h-16l32-70 32 70h-16l30 54h-20l34 60z"
    firs = path(f"M0 16{fir}M110 60{fir}M214 30{fir}", colour)
    return row(name, foot, (round(340 * size), round(190 * size)), group(firs, scale=size))


def _trunk(x: float, foot: float) -> Svg:
    return group(
        path(
            f"M-50 {TOP}V-130Q-52-30-104 6Q-50 14-24-4 0 24 30-2 60 14 104 6 52-30 50-130V{TOP}z", DARK_BARK
        ),
        path(f"M-50 {TOP}V-130Q-52-30-104 6Q-50 4-20-90V{TOP}z", BARK),
        stroke("M8-60v-90M26-230v-120M-2-420v-110M22-600v-120M0-800v-90", "#452c28", 5),
        use("leafage", (0, -730)),
        ellipse(26, 36, BARK, (4, -330)),
        ellipse(19, 28, "#2a1c24", (5, -328)),
        stroke("M-3-332h0M13-332h0", "#ffe97a", 8),
        at=(x, foot),
    )


def bough(start: float, end: float, y: float, thick: float) -> Svg:
    """It grows from a trunk at x = `start`, is level at the height `y`, and ends in leaves."""
    length, top = end - start, y - thick / 2

    def at(share: float, down: float) -> str:
        return f"{start + length * share:.0f} {top + thick * down:.0f}"

    upper = f"M{at(0, 0.9)}Q{at(0.06, -0.1)} {at(0.3, 0)}T{at(0.7, 0.05)}T{at(1, -0.7)}"
    sprigs = ((0.1, 1.1, 60), (0.33, 0.9, 140), (0.62, 0.7, 30), (0.86, 0.5, 120), (0.9, 0.2, 50))
    tip = 0 if length > 0 else 180
    return group(
        *(
            use("sprig", (start + length * share, top + thick * down), 0.8, turn)
            for share, down, turn in sprigs
        ),
        *(use("sprig", (end - length * 0.02, top - thick * 0.4), 0.9, tip + turn) for turn in (-60, 0, 55)),
        path(
            f"{upper}Q{at(0.92, 0.8)} {at(0.66, 0.85)}T{at(0.25, 1.1)}Q{at(0.05, 1.2)} {at(0, 2.8)}z",
            DARK_BARK,
        ),
        path(f"{upper}Q{at(0.9, 0.5)} {at(0.66, 0.5)}T{at(0.25, 0.62)}Q{at(0.05, 0.6)} {at(0, 1.7)}z", BARK),
    )


def stump(at: Point, size: float) -> Svg:
    return group(
        path("M-92 0v20q0 20-22 32 40 10 60-2 50 22 100 2 30 10 66-2-20-12-20-30V0z", DARK_BARK),
        ellipse(92, 26, "#c79a62"),
        ellipse(62, 16, "none", stroke="#a8784e", stroke_width=3),
        ellipse(28, 7, "none", stroke="#a8784e", stroke_width=3),
        at=at,
        scale=size,
    )


def night(width: float, ground: float, inset: float) -> Svg:
    """The trunks stand `inset` within the edges of a board of this width."""
    trunks = (inset, width - inset, inset - 430, width - inset + 430)
    crown = path(
        "M0 0H300V40a44 40 0 0 1-80 14 46 44 0 0 1-84 4 40 36 0 0 1-68-6A40 36 0 0 1 0 40z", "#1f4a4c"
    )
    plants = (
        ("fern", 0, 60, 1),
        ("toadstool", 70, 96, 1.5),
        ("toadstool", 34, 110, 1),
        ("fern", -20, 330, 1.4),
        ("fern", -220, 190, 1.1),
        ("toadstool", -150, 250, 1.7),
    )
    return world(
        NIGHT,
        FULL_MOON,
        SPRIG,
        _FERN,
        _LEAFAGE,
        _FIREFLY,
        gradient("dusk", NIGHT, "#3c4590", "#7a6cb0"),
        band("url(#dusk)", 0, ground),
        stars(),
        _firs("far-firs", ground - 70, "#4b5596", 1.3),
        band("#4b5596", ground - 60, ground),
        _firs("near-firs", ground - 10, "#2f4675", 0.9),
        hills("#2a5560", ground - 14, 270, 12),
        hills(MOSS, ground + 20, 380, -10),
        grass(ground + 40),
        band("#1f4a4c", bottom=-69),
        tiled("canopy", (300, 110), crown, top=-70, bottom=36),
        join(_trunk(x, ground + 50) for x in trunks),
        join(
            use(name, (x + side * away, ground + down), size)
            for x, side in ((0, 1), (width, -1))
            for name, away, down, size in plants
        ),
        tiled(
            "fireflies",
            (470, 330),
            *(use("firefly", at) for at in ((60, 70), (250, 150), (390, 40), (170, 290))),
            top=ground - 130,
        ),
    )
