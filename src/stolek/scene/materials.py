"""What everything is made of: cut paper, painted wood, cloth and water, lit from the top left.

There are no filters, which a slow tablet could not animate. A shadow is a shape, and grain is a pattern.
"""

from functools import lru_cache
from random import Random

from stolek.scene.palette import DARK_WOOD, INK, PAPER, WOOD
from stolek.scene.svg import REMEMBERED, Point, Svg, ellipse, group, number, path, rect, stroke, tag

SHADE = "#2a14002e"
#: Fills to lay over any colour.
GRAIN, WOOD_GRAIN, WEAVE, RIPPLES = "url(#grain)", "url(#wood-grain)", "url(#weave)", "url(#ripples)"


def pattern(name: str, size: Point, *marks: Svg, top: float | None = None) -> Svg:
    """Marks to repeat. Paint with `url(#name)`."""
    tile = tag(
        "pattern", *marks, id=name, y=top, width=size[0], height=size[1], patternUnits="userSpaceOnUse"
    )
    return tag("defs", tile)


def _specks(seed: int) -> str:
    rng = Random(seed)
    return "".join(f"M{2 + int(rng.random() * 93)} {2 + int(rng.random() * 85)}h.8" for _ in range(26))


DEFINITIONS = [
    pattern("grain", (97, 89), stroke(_specks(1), "#3b2a1e17", 1.7), stroke(_specks(2), "#ffffff2b", 1.9)),
    pattern(
        "wood-grain",
        (420, 110),
        stroke(
            "M0 12q105-9 210 0t210 0M0 47q70 7 140 1t150-5 130 4M0 88q120 8 230-1t190 1"
            "M70 68q60-9 130-1-70 7-130 1M270 28q50-5 100 1",
            "#4a240019",
            2,
        ),
        stroke("M20 29q90-7 190 1M230 66q90 8 170-1M90 101q80 3 170-2", "#ffffff17", 3),
    ),
    pattern(
        "weave", (12, 12), stroke("M1 3h4M9 7v4", "#00000014", 2), stroke("M7 3h4M3 7v4", "#ffffff12", 2)
    ),
    pattern(
        "ripples",
        (230, 170),
        stroke(
            "M14 30q9 9 18 0 9 9 18 0M140 70q9 9 18 0 9 9 18 0 9 9 18 0M60 134q9 9 18 0 9 9 18 0", "#fff5", 3
        ),
    ),
]


@lru_cache(REMEMBERED)
def mixed(colour: str, other: str, share: float) -> str:
    """Of two colours written as #rrggbb."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def darker(colour: str, share: float = 0.25) -> str:
    return mixed(colour, INK, share)


def lighter(colour: str, share: float = 0.35) -> str:
    return mixed(colour, PAPER, share)


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    """The outline of a rectangle with round corners."""
    r, across, down = map(number, (radius, width - 2 * radius, height - 2 * radius))
    turn = f"a{r} {r} 0 0 1"
    return (
        f"M{number(x + radius)} {number(y)}h{across}{turn} {r} {r}v{down}{turn}-{r} {r}"
        f"h-{across}{turn}-{r}-{r}v-{down}{turn} {r}-{r}z"
    )


def blob(*corners: Point) -> str:
    """The outline of a soft shape that lies within these corners: a pond, a floe, a lawn."""
    middles = [
        f"{round((x + next_x) / 2)} {round((y + next_y) / 2)}"
        for (x, y), (next_x, next_y) in zip(corners, [*corners[1:], corners[0]], strict=True)
    ]
    curves = (f"Q{round(x)} {round(y)} {to}" for (x, y), to in zip(corners, middles, strict=True))
    return f"M{middles[-1]}{''.join(curves)}z"


def shadow(across: float, at: Point = (0, 0)) -> Svg:
    """On the ground, under something that stands at `at`."""
    return ellipse(across, across * 0.28, SHADE, (at[0] + across * 0.12, at[1]))


def cut(outline: str, fill: str, lift: float = 4, texture: str | None = None) -> Svg:
    """A shape cut from paper, which lies `lift` above what is under it."""
    under = group(path(outline, SHADE), at=(lift * 0.6, lift))
    return group(under, path(outline, fill), *([path(outline, texture)] if texture else []))


def slab(outline: str, fill: str = WOOD, thickness: float = 8, texture: str = WOOD_GRAIN) -> Svg:
    """A shape sawn from wood and painted. Its side shows below the outline."""
    return group(
        group(path(outline, SHADE), at=(thickness * 0.6, thickness * 1.7)),
        group(path(outline, darker(fill, 0.42)), at=(0, thickness)),
        path(outline, fill, stroke=lighter(fill, 0.3), stroke_width=2),
        path(outline, texture),
    )


def mat(x: float, y: float, width: float, height: float, fill: str, thread: str = "#fff8") -> Svg:
    """A piece of cloth or felt with a stitched hem."""
    hem = rect(x + 12, y + 12, width - 24, height - 24, "none", 14, stroke=thread, stroke_width=2.5)
    return group(cut(rounded(x, y, width, height, 24), fill, 4, WEAVE), group(hem, stroke_dasharray="11 8"))


def tray(
    x: float, y: float, width: float, height: float, felt: str, rim: float = 16, wood: str = WOOD
) -> Svg:
    """Felt, sunk into a wooden frame."""
    left, top, across, down = x + rim, y + rim, width - 2 * rim, height - 2 * rim
    return group(
        slab(rounded(x, y, width, height, 28), wood, 7),
        rect(left, top, across, down, darker(felt, 0.4), 16, stroke=DARK_WOOD, stroke_width=2),
        rect(left + 4, top + 7, across - 4, down - 7, felt, 14),
        rect(left, top, across, down, WEAVE, 16),
    )


def pool(outline: str, water: str = "#62b8dc", bank: str = "#ead9a2") -> Svg:
    """Water with a bank around it, and shallows inside that."""
    return group(
        stroke(outline, bank, 30),
        path(outline, water, stroke=lighter(water), stroke_width=12, stroke_linejoin="round"),
        path(outline, RIPPLES),
    )
