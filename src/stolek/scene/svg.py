"""Building SVG. Only what is built here counts as markup: any other text is escaped."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from math import dist
from sys import intern
from typing import NewType, TypeAlias

from stolek.scene.palette import INK

Svg = NewType("Svg", str)
Point: TypeAlias = tuple[float, float]
Attribute: TypeAlias = str | float | None

NOTHING = Svg("")
#: In ems, in Nunito Bold: a figure, and no small letter is wider but those below.
LETTER_WIDTH = 0.6
_WIDTHS = {
    letter: width
    for width, letters in {
        0.32: " \N{NO-BREAK SPACE}!',./:;·’iíIÍjl",
        0.4: "()frřtJ",
        0.55: "aácčeéěksšvxyýzž",
        0.7: "BCČEÉĚFKLPRŘSŠTŤXYÝZŽď",
        0.95: "%@mwM…",
        1.12: "W—",
    }.items()
    for letter in letters
}
#: Of each small part that scenes are made of, this many are kept for all tables.
REMEMBERED = 8192


def number(value: float) -> str:
    # Adding zero turns -0.0 into 0.0, which a cache takes for the same.
    return f"{round(value, 2 if abs(value) < 10 else 1) + 0:g}"


def tag(name: str, *children: Svg, **attributes: Attribute) -> Svg:
    """An element. `stroke_width=2` becomes `stroke-width="2"`, and None leaves an attribute out."""
    written = _written(**attributes)
    return Svg(f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>")


@lru_cache(REMEMBERED)
def _written(**attributes: Attribute) -> str:
    return "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )


@lru_cache(REMEMBERED)
def _transform(at: Point, turn: float, scale: float) -> str:
    return (
        (f"translate({number(at[0])} {number(at[1])})" if at != (0, 0) else "")
        + (f"rotate({number(turn)})" if turn else "")
        + (f"scale({number(scale)})" if scale != 1 else "")
    )


def join(parts: Iterable[Svg]) -> Svg:
    return Svg("".join(parts))


def shared(look: Svg) -> Svg:
    """One copy for all tables, of a large look that many have alike."""
    return Svg(intern(look))


def group(*parts: Svg, at: Point = (0, 0), turn: float = 0, scale: float = 1, **attributes: Attribute) -> Svg:
    transform = _transform(at, turn, scale)
    return (
        tag("g", *parts, transform=transform or None, **attributes)
        if transform or attributes
        else join(parts)
    )


def symmetric(*parts: Svg) -> Svg:
    """These, and their mirror image across x = 0."""
    return group(*parts, tag("g", *parts, transform="scale(-1 1)"))


def rect(
    x: float, y: float, width: float, height: float, fill: str, radius: float = 0, **more: Attribute
) -> Svg:
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius or None, fill=fill, **more)


@lru_cache(REMEMBERED)
def box(
    width: float, height: float, fill: str, radius: float = 0, at: Point = (0, 0), **more: Attribute
) -> Svg:
    """A rectangle placed by its centre."""
    return rect(at[0] - width / 2, at[1] - height / 2, width, height, fill, radius, **more)


def circle(radius: float, fill: str, at: Point = (0, 0), **more: Attribute) -> Svg:
    return tag("circle", cx=at[0] or None, cy=at[1] or None, r=radius, fill=fill, **more)


def ellipse(across: float, down: float, fill: str, at: Point = (0, 0), **more: Attribute) -> Svg:
    return tag("ellipse", cx=at[0] or None, cy=at[1] or None, rx=across, ry=down, fill=fill, **more)


def path(outline: str, fill: str, **more: Attribute) -> Svg:
    return tag("path", d=outline, fill=fill, **more)


def stroke(outline: str, colour: str, width: float, **more: Attribute) -> Svg:
    rounded: dict[str, Attribute] = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(outline, "none", stroke=colour, stroke_width=width, **(rounded | more))


def towards(start: Point, end: Point, far: float) -> Point:
    share = far / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def through(points: Iterable[Point]) -> str:
    """The outline of straight lines through these points."""
    return "M" + " ".join(f"{round(x)} {round(y)}" for x, y in points)


@lru_cache(REMEMBERED)
def text(
    words: str | int,
    size: float,
    at: Point = (0, 0),
    fill: str = INK,
    anchor: str = "middle",
    within: float | None = None,
    **more: Attribute,
) -> Svg:
    """One line, centred on `at` in height, and made smaller if it might be wider than `within`."""
    line = str(words)
    if within and line:
        size = min(size, within / sum(map(letter_width, line)))
    place = {"x": at[0] or None, "y": at[1] + size * 0.35}
    return tag("text", Svg(escape(line)), font_size=size, fill=fill, text_anchor=anchor, **place, **more)


def letter_width(letter: str) -> float:
    """In ems, and rather too much than too little."""
    if unicodedata.east_asian_width(letter) == "W":
        return 1.25
    return _WIDTHS.get(letter, 0.79 if letter.isupper() else LETTER_WIDTH)


@lru_cache(REMEMBERED)
def emoji_file(symbol: str) -> str:
    """The name of an emoji's Twemoji file."""
    kept = symbol if "\N{ZERO WIDTH JOINER}" in symbol else symbol.replace("\N{VARIATION SELECTOR-16}", "")
    return "-".join(f"{ord(letter):x}" for letter in kept) + ".svg"


def emoji(symbol: str, size: float, at: Point = (0, 0), **more: Attribute) -> Svg:
    corner = {"x": at[0] - size / 2, "y": at[1] - size / 2}
    return tag("image", href=f"/emoji/{emoji_file(symbol)}", width=size, height=size, **corner, **more)


def symbol(name: str, *parts: Svg) -> Svg:
    """Art to define once, in a board, and to `use` many times."""
    return tag("defs", tag("g", *parts, id=name))


@lru_cache(REMEMBERED)
def use(name: str, at: Point = (0, 0), scale: float = 1, turn: float = 0) -> Svg:
    return group(tag("use", href=f"#{name}"), at=at, scale=scale, turn=turn)


def gradient(name: str, *colours: str, radial: bool = False, across: bool = False) -> Svg:
    """Even steps of colour, from the top unless `radial` or `across`. Paint with `url(#name)`."""
    stops = [tag("stop", offset=at / (len(colours) - 1), stop_color=tone) for at, tone in enumerate(colours)]
    if radial:
        return tag("defs", tag("radialGradient", *stops, id=name, cx=0.45, cy=0.4, r=0.75))
    return tag("defs", tag("linearGradient", *stops, id=name, x2=int(across), y2=int(not across)))
