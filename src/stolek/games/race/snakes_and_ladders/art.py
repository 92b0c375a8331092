"""The jungle, the temple's stones, and who lives among them."""

from functools import cache

from stolek.scene.materials import SHADE, cut, rounded, slab
from stolek.scene.palette import GOLD, INK, PAPER
from stolek.scene.svg import Point, Svg, circle, ellipse, group, join, path, rect, stroke, symbol, use
from stolek.scene.world import band, hills, leaves, row, tiled, world

JUNGLE, DEEP, LEAF, LIME = "#3f8f6b", "#1f5a48", "#3f9b55", "#86c45a"
MORTAR, RUIN, FUR, MUZZLE, CORAL = "#96a070", "#b5b98a", "#96603a", "#f6d7ab", "#f0603f"
STONES = ("#f7edcf", "#efe2bd", "#dfe6bd", "#d3ddae")


def stones(size: Point, zoom: float) -> Svg:
    """Defines one of this size, to use in any `color`."""
    across, down = size[0] - 3 * zoom, size[1] - 3 * zoom
    return symbol(
        "stone",
        rect(-across / 2, -down / 2, across, down, "currentColor", 8 * zoom),
        stroke(
            f"M{7 * zoom - across / 2:.0f} {down / 2 - 2 * zoom:.0f}H{across / 2 - 7 * zoom:.0f}",
            "#5a4a2026",
            4 * zoom,
        ),
    )


def doorstep() -> Svg:
    """Where the pieces wait."""
    return group(
        slab(rounded(-66, -44, 132, 100, 18), STONES[1], 8, "none"),
        use("carving", (0, 44), 2.2),
        use("moss", (-36, 56), 1.4),
    )


def sunburst() -> Svg:
    rays = circle(88, "none", stroke="#ffe27a", stroke_width=56, stroke_dasharray="23 23.08")
    return group(circle(118, "#ffc93c", stroke=PAPER, stroke_width=4), rays, circle(66, "#fff3bd"))


def summit() -> Svg:
    """The temple's top steps, about 250 wide, with the highest on the origin."""
    steps = [
        group(
            slab(
                rounded(-half, 22 * n - 4, 2 * half, 20, 4), ("#e0b877", "#c99f62", "#b08a55")[n], 5, "none"
            ),
            stroke("".join(f"M{x} {22 * n - 3}v18" for x in range(32 - half, half, 34)), FUR, 1.5),
        )
        for n, half in enumerate((50, 100, 122))
    ]
    return group(
        *reversed(steps), use("plant", (-104, 78), 0.42), use("plant", (104, 78), 0.42), use("moss", (20, 62))
    )


@cache
def jungle(left: float, right: float, ground: float) -> Svg:
    """Around a wall that stands between `left` and `right`."""
    trunks = path(
        "M60 0h44q-14 200 0 400H60q-14-200 0-400zM290 0h26q12 200 0 400h-26q12-200 0-400z", "#2f7a5c"
    )
    ruins = [
        group(
            rect(-half, 0, 2 * half, 150, RUIN, 6),
            rect(-half, 20, 2 * half, 9, SHADE),
            rect(-half - 10, -4, 2 * half + 20, 26, "#cdd0a0", 6),
            stroke(f"M{-half} 88H{half}", "#9aa274", 3),
            stroke(f"M{-half} 58H{half}", "#9aa274", 56, stroke_dasharray="3 83", stroke_linecap="butt"),
            stroke(f"M{40 - half} 118H{half}", "#9aa274", 58, stroke_dasharray="3 83", stroke_linecap="butt"),
            join(use("overgrowth", (side * (half - 30 - 50 * (step % 2)), -8), 1.1) for side in (-1, 1)),
            at=((left + right) / 2, ground - 146 * (step + 1)),
        )
        for step, half in enumerate(round((right - left) / 2) + more for more in (330, 240, 150, 60))
    ]
    canopy = [use("plant", (x, y), size) for x, y, size in ((100, -2, 0.9), (290, 0, 0.8))]
    return world(
        JUNGLE,
        tiled("trunks", (430, 400), trunks),
        leaves(),
        hills(DEEP, ground - 170, 150, 40),
        *ruins,
        hills("#5da552", ground - 8, 260, 6),
        band("#00000012", ground + 150),
        row("undergrowth", ground + 2, (390, 130), *canopy),
        join(
            use("vine", (x, -30), size)
            for x, size in (
                (left - 230, 1.5),
                (left - 480, 1.2),
                (right + 170, 1.3),
                (right + 330, 1.7),
                (right + 620, 1.3),
            )
        ),
        use("toucan", (right + 120, ground - 442), 1.2),
        use("toucan", (left - 290, ground - 150), 1.2),
        use("monkey", (right + 480, -10), 1.5),
    )


_LEAF = "M0 0Q-26-34 0-84 26-34 0 0z"

DEFINITIONS = group(
    symbol("blade", path(_LEAF, "currentColor"), path("M0 0V-84Q26-34 0 0z", "#0000001a")),
    symbol(
        "plant",
        join(
            group(use("blade", scale=size, turn=turn), color=colour)
            for turn, size, colour in (
                (-68, 1.05, DEEP),
                (66, 1.05, DEEP),
                (-22, 1.35, LEAF),
                (24, 1.3, LEAF),
                (-46, 1, LIME),
                (48, 0.95, LIME),
                (2, 0.95, LIME),
            )
        ),
        use("bloom", (14, -26)),
    ),
    symbol("bloom", stroke("M0-9h0M9-3h0M5 8h0M-5 8h0M-9-3h0", CORAL, 13), circle(4.5, GOLD)),
    symbol(
        "overgrowth",
        join(
            group(use("blade", scale=0.46, turn=turn), color=(LEAF, LIME, DEEP)[turn % 3])
            for turn in range(0, 360, 40)
        ),
        use("bloom", scale=0.7),
    ),
    symbol(
        "vine",
        stroke("M0-900V0q14 50 0 100t0 100", DEEP, 4),
        join(
            group(use("blade", (3, y), 0.36, 125 * (-1) ** n), color=(LIME, LEAF, LIME)[n % 3])
            for n, y in enumerate(range(14, 210, 23))
        ),
    ),
    symbol(
        "creeper",
        stroke("M0 0q8 25 0 50t0 50 0 50", DEEP, 2.5),
        join(
            group(use("blade", (0, y), 0.22, 150 * (-1) ** n), color=(LEAF, LIME, LEAF)[n % 3])
            for n, y in enumerate(range(0, 150, 14))
        ),
        use("bloom", (0, 64), 0.5),
    ),
    symbol("fern", group(join(use("blade", (6, 2), 0.24, turn) for turn in (-55, -10, 40)), color="#8dba68")),
    symbol("moss", path("M-20 2q0-9 8-8 3-8 11-4 8-3 10 5 9-1 9 7z", "#a3c474")),
    symbol("crack", stroke("M12 2 6-8l5-7-7-9M6-8l-9-3", "#5a4a2030", 1.8)),
    symbol("carving", stroke("M-12-6h22v-20h-17v13h10v-6", "#5a4a2024", 3)),
    symbol("way-up", stroke("M-7 4 0-4 7 4", "#7d8a5e", 3.5)),
    symbol(
        "idol-cup",
        stroke("M-15-42q-14-2-11 8t14 10M15-42q14-2 11 8t-14 10", "#e5a21a", 4.5),
        path(
            "M-18-48h36q0 26-14 30v9h8l3 9h-30l3-9h8v-9q-14-4-14-30z",
            GOLD,
            stroke="#b97a10",
            stroke_width=1.2,
        ),
        path("M9-48h9q0 26-14 30v9H0v-10q10-8 9-29z", "#e5a21a"),
        path("M-1-42l6 7-6 7-6-7z", CORAL),
    ),
    symbol(
        "butterfly",
        path(
            "M0 0Q-8-20-18-12T-6 1Q-18 8-10 13T0 2Q2 18 10 13T6 1Q28-4 18-12T0 0z",
            "currentColor",
            stroke=PAPER,
            stroke_width=1.5,
        ),
        stroke("M0-6V8", INK, 3),
    ),
    symbol(
        "toucan",
        stroke("M-2-8V0M8-8V0", "#f28a1e", 4),
        cut("M-30 4-20-30Q-22-74 4-74 24-74 22-46 24-10 0-8h-10L-18 6z", "#2b3346"),
        path("M2-68q18-4 19 14 2 18-6 22Q-4-40-2-56z", "#fff3bd"),
        path("M16-72q38-6 46 24-22-8-44-4z", "#f9a825"),
        path("M50-66q9 7 12 18l-13-4z", CORAL),
        circle(6, "#6cc5e6", (7, -60)),
        circle(3, INK, (7, -60)),
    ),
    # It hangs by one hand from a liana.
    symbol(
        "monkey",
        stroke("M20-900V60", DEEP, 5),
        stroke("M20 56q8 34-10 62M-12 122q-18 6-24-12M-8 152l-10 20M10 152l10 20", FUR, 10),
        stroke("M8 150q34 6 32-16-2-12-12-8", FUR, 5),
        ellipse(18, 24, FUR, (0, 134)),
        ellipse(10, 15, MUZZLE, (0, 138)),
        stroke("M-32 92h0M20 92h0", FUR, 20),
        stroke("M-32 92h0M20 92h0", MUZZLE, 11),
        ellipse(25, 23, FUR, (-6, 92)),
        path("M-6 84q-16-12-17 8-4 19 17 19t17-19q-1-20-17-8z", MUZZLE),
        stroke("M-14 91h0M2 91h0", INK, 5),
        stroke("M-13 101q7 7 14 0", INK, 2),
        stroke("M-44 96q-2 14 12 18", GOLD, 7),
    ),
)
