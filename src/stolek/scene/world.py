"""What lies around and beneath a board, as far as any screen shows: grounds, skies and their textures.

A texture is translucent, and goes over a `band` of any colour.
"""

from math import ceil

from stolek.scene.materials import GRAIN, SHADE, pattern
from stolek.scene.painter import WIDE
from stolek.scene.svg import Point, Svg, circle, group, join, path, rect, stroke, symbol, use

#: How far a world runs past the largest board, on every side.
REACH = 4000
LEFT, TOP, RIGHT, BOTTOM = -REACH, -REACH, WIDE[0] + REACH, WIDE[1] + REACH

_SHOWN = use("world")


def world(colour: str, *layers: Svg) -> Svg:
    """The first thing in a board's art: a colour that reaches every edge, and its layers from far to near."""
    return group(symbol("world", band(colour), *layers, band(GRAIN)), _SHOWN)


def without_world(art: Svg) -> Svg:
    """What the world defines can still be used."""
    return Svg(art.replace(_SHOWN, ""))


def band(fill: str, top: float = TOP, bottom: float = BOTTOM) -> Svg:
    return rect(LEFT, top, RIGHT - LEFT, bottom - top, fill)


def tiled(name: str, size: Point, *marks: Svg, top: float = TOP, bottom: float = BOTTOM) -> Svg:
    """A band of repeated marks. Tiles start at x = 0 and at its top, and cut what sticks out."""
    return group(pattern(name, size, *marks, top=top), band(f"url(#{name})", top, bottom))


def wavy(y: float, span: int, rise: float) -> str:
    """The outline of a line right across, with a crest from x = 0 to `span`, then a trough, and so on."""
    before = 2 * ceil(REACH / span / 2)
    return f"M{-before * span} {y:g}q{span / 2:g} {-2 * rise:g} {span} 0" + f"t{span} 0" * (
        before + RIGHT // span
    )


def hills(fill: str, horizon: float, span: int, rise: float) -> Svg:
    """Ground from a rolling horizon down."""
    return path(f"{wavy(horizon, span, rise)}V{BOTTOM}H{LEFT}z", fill)


def row(name: str, foot: float, size: Point, *things: Svg) -> Svg:
    """Things that stand on y = `foot`, repeated right across: a wood, a fence, a crowd.

    They are drawn on y = 0, within the width and height of `size`.
    """
    below = 16
    shifted = group(*things, at=(0, size[1]))
    return tiled(name, (size[0], size[1] + below + 2), shifted, top=foot - size[1], bottom=foot + below)


def countryside(horizon: float, ground: str, sky: str = "#bfe4f0") -> Svg:
    """Layers for a world: a sky with clouds, far hills, a line of trees, and ground from `horizon` down."""
    trees = [
        use(name, (x, -lift), size)
        for name, x, lift, size in (
            ("fir", 60, 4, 0.55),
            ("tree", 130, 0, 0.6),
            ("bush", 330, 0, 0.6),
            ("apple-tree", 470, 2, 0.5),
            ("fir", 690, 6, 0.45),
            ("fir", 735, 0, 0.6),
        )
    ]
    return group(
        band(sky, bottom=horizon),
        clouds(horizon - 70),
        hills("#a5cfb4", horizon - 78, 430, 30),
        hills("#8fc487", horizon - 34, 310, -18),
        row("far-trees", horizon + 8, (860, 120), *trees),
        hills(SHADE, horizon - 3, 520, 8),
        hills(ground, horizon, 520, 8),
        grass(horizon + 10),
    )


def room(skirting: float, wall: str, floor: str) -> Svg:
    """Layers for a world: striped wallpaper down to `skirting`, and floorboards from there."""
    return group(
        band(wall, bottom=skirting),
        tiled("wallpaper", (96, 96), rect(0, 0, 48, 96, "#ffffff1c"), bottom=skirting),
        band(floor, skirting),
        planks(skirting),
        band(SHADE, skirting, skirting + 12),
        band("#f6ead0", skirting - 26, skirting),
        band(SHADE, skirting - 20, skirting - 17),
    )


def planks(top: float = TOP, bottom: float = BOTTOM, standing: bool = False) -> Svg:
    boards = group(
        path("M0 0h900v90H0zM610 180h290v90H610zM0 180h130v90H0z", "#0000000d"),
        path("M380 90h520v90H380z", "#ffffff08"),
        stroke("M0 2h900M0 91h900M0 181h900M760 2v89M380 91v90M130 181v89M610 181v89", "#00000026", 3),
        stroke("M60 34q130-14 260 0t250 4M470 146q90 12 190 0t180-6M190 232q110-12 210 0t150 2", "#0001", 2),
    )
    if standing:
        return tiled("wall", (270, 900), group(boards, at=(270, 0), turn=90), top=top, bottom=bottom)
    return tiled("planks", (900, 270), boards, top=top, bottom=bottom)


def cloth() -> Svg:
    """A fine twill, with a lattice woven into it."""
    twill = tiled("twill", (16, 16), stroke("M2 6l4-4M10 10l4 4", "#00000014", 2.5))
    lattice = stroke("M0 90 90 0l90 90-90 90z", "#ffffff0d", 4)
    return group(twill, tiled("lattice", (180, 180), lattice, path("M90 80l10 10-10 10-10-10z", "#fff1")))


def checks(side: float, tint: str) -> Svg:
    """Gingham, with stripes `side` wide."""
    return tiled(
        "checks", (2 * side, 2 * side), rect(0, 0, side, 2 * side, tint), rect(0, 0, 2 * side, side, tint)
    )


def grass(top: float = TOP) -> Svg:
    tufts = "".join(f"M{x} {y}l-8-13m8 13v-18m0 18 8-13" for x, y in _strewn(13, 620, 470))
    daisies = [
        group(circle(7, "#fff8"), circle(3, "#ffd95e"), at=at) for at in ((150, 250), (420, 110), (560, 380))
    ]
    return tiled("grass", (620, 470), stroke(tufts, "#1c4a0030", 3.5), *daisies, top=top)


def water(top: float = TOP, bottom: float = BOTTOM) -> Svg:
    ripples = "".join(f"M{x - 24} {y}q8-9 16 0t16 0t16 0" for x, y in _strewn(8, 560, 420))
    return tiled("water", (560, 420), stroke(ripples, "#fff3", 4), top=top, bottom=bottom)


def leaves() -> Svg:
    leaf = symbol(
        "leaf", path("M-62 0Q-10-46 62 0-10 46-62 0zM-62 0 40 2V-2z", "inherit", fill_rule="evenodd")
    )
    scattered = [
        group(use("leaf"), at=at, turn=number * 67 % 360, fill="#b6ff8a14" if number % 2 else "#0002")
        for number, at in enumerate(_strewn(13, 520, 520, margin=0))
    ]
    # Each is drawn again where it sticks out into the neighbouring tiles.
    around = [use("foliage", (x, y)) for x in (-520, 0, 520) for y in (-520, 0, 520)]
    return group(leaf, symbol("foliage", *scattered), tiled("leaves", (520, 520), *around))


def stars() -> Svg:
    places = _strewn(21, 730, 610)
    sizes = (
        stroke("".join(f"M{x} {y}h0" for x, y in places[n::3]), "#ffe9a880", 3 + 2 * n) for n in range(3)
    )
    return tiled("stars", (730, 610), *sizes)


def clouds(bottom: float) -> Svg:
    """They drift above `bottom`, which cuts none of them."""
    puff = "a24 24 0 0 1 6-47a34 34 0 0 1 62-14a28 28 0 0 1 44 18a22 22 0 0 1 0 43z"
    puffs = join(path(f"M{x} {y}{puff}", "#fff8") for x, y in ((90, 400), (520, 290), (800, 110)))
    return tiled("clouds", (1010, 420), puffs, top=bottom - 420 * ceil((bottom - TOP) / 420), bottom=bottom)


def _strewn(count: int, width: int, height: int, margin: int = 28) -> list[tuple[int, int]]:
    """Places in a tile that lie evenly, but in no rows."""
    return [
        (
            margin + round((width - 2 * margin) * ((number * 0.618 + number**2 * 0.013) % 1)),
            margin + round((height - 2 * margin) * (number + 0.5) / count),
        )
        for number in range(count)
    ]
