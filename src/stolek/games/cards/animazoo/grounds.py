"""The zoo's grounds: lawns and paths, a row of enclosures for each keeper, and the food stall."""

from collections.abc import Sequence
from functools import lru_cache

from stolek.games.cards._shared.layout import in_row
from stolek.games.cards.animazoo import art
from stolek.games.cards.animazoo.animals import animal
from stolek.games.cards.animazoo.deck import ANIMALS, CONTINENTS
from stolek.scene.materials import SHADE, WOOD_GRAIN, mixed, rounded, slab
from stolek.scene.palette import DARK_WOOD, PAPER, WOOD, Colour
from stolek.scene.svg import (
    NOTHING,
    REMEMBERED,
    Svg,
    box,
    circle,
    group,
    join,
    path,
    rect,
    stroke,
    symbol,
    tag,
    use,
)
from stolek.scene.world import band, countryside, row, world

LAWN, GRAVEL, BARK = "#8fc468", "#ecd9a8", "#8a5a36"

#: What grows or stands in each continent's enclosure. Each is about 100 high.
_LANDMARKS = {
    "africa": group(
        stroke("M0 0V-44L-20-72M0-44 18-74", BARK, 7),
        path("M-48-68Q-44-90-18-88Q0-104 22-90Q48-90 50-70Q0-60-48-68z", "#7a9c3e"),
    ),
    "america": group(
        stroke("M0-6V-84", "#4c9a62", 20),
        stroke("M-26-66v16q0 12 22 12M26-76v16q0 12-22 12", "#4c9a62", 13),
        stroke("M-2-12V-82", "#7fc088", 3),
    ),
    "asia": group(
        stroke("M-16 0V-82M4 0V-100M22 0V-70", "#6aa84a", 8, stroke_dasharray="22 3", stroke_linecap="butt"),
        path(
            "M4-74q12-22 34-16-14 18-34 16zM-16-56q-8-22-30-18 10 20 30 18zM22-44q10-16 26-12-10 14-26 12z",
            "#3d8a4c",
        ),
    ),
    "europe": use("fir", scale=0.64),
    "oceania": group(
        stroke("M-6 0Q-8-40 4-72", "#b98a52", 8),
        path(
            "M4-74Q-22-92-42-58Q-18-72 4-72"
            "Q30-72 46-52Q38-90 4-76Q14-100 32-98Q8-110 2-78Q-8-104-28-96Q-6-92 4-74z",
            "#2f9468",
        ),
    ),
}


def landscape(horizon: float, lane: float) -> Svg:
    """The wild lies behind a fence, and the main path runs across from y = `lane`."""
    verge = (
        use("bush", (60, 0), 0.8),
        use("daisy", (150, 0)),
        use("poppy", (176, 4)),
        use("bush", (330, 2), 0.6),
    )
    return world(
        LAWN,
        countryside(horizon, LAWN),
        row("boundary", horizon + 40, (100, 60), use("fence", (50, 0))),
        main_path(lane),
        row("verge", lane + 180, (420, 60), *verge),
    )


def park(width: float) -> Svg:
    """Trees on both sides of a board of this width."""
    trees = (
        ("tree", 90, 430),
        ("fir", 300, 410),
        ("apple-tree", 200, 590),
        ("tree", 420, 620),
        ("bush", 80, 720),
    )
    return join(use(name, (x, y)) for name, far, y in trees for x in (-far, width + far))


def main_path(lane: float) -> Svg:
    return group(band("#d3b97f", lane - 5, lane + 139), band(GRAVEL, lane, lane + 134))


def stall(width: float, height: float) -> Svg:
    """An awning over a counter, around the middle of the cards that stand on it."""
    left, top, stripe = -width / 2, -height / 2, width / 10
    awning = (
        path(
            f"M{left + number * stripe:g} {top - 30:g}h{stripe:g}v18q-{stripe / 2:g} 22-{stripe:g} 0z",
            PAPER if number % 2 else "#dd4b39",
        )
        for number in range(10)
    )
    return group(
        rect(left + 6, top - 16, width - 12, height + 20, "#c08c52"),
        rect(left + 6, top - 16, width - 12, height + 20, WOOD_GRAIN),
        rect(left + 6, top - 16, width - 12, 30, SHADE),
        slab(rounded(left, -top, width, 10, 4), "#d9a562", 6),
        *awning,
    )


@lru_cache(REMEMBERED)
def barrow(width: float) -> Svg:
    """It carries a hand of food, whose middle is the origin."""
    half = width / 2
    return group(
        stroke(f"M{half:g} 10l30-22", DARK_WOOD, 9),
        slab(f"M{-half:g}-14H{half:g}l-16 72H{16 - half:g}z", WOOD, 5),
        stroke(f"M{8 - half:g} 10H{half - 8:g}M{13 - half:g} 34H{half - 13:g}", SHADE, 3),
        *(circle(15, "#d9a562", (x, 58), stroke=DARK_WOOD, stroke_width=8) for x in (28 - half, half - 28)),
    )


class Enclosures:
    """A keeper's hut and five enclosures in a row, drawn around their middle."""

    def __init__(self, width: float, height: float, hut: float) -> None:
        self.width, self.height, self.hut = width, height, hut
        self.pen = (width - hut) / len(CONTINENTS)
        self.left, self.foot = -width / 2, height / 2
        #: There is room for a second row of animals.
        self.deep = height > self.pen * 0.9
        #: The height of the fence.
        self.rail = min(26, height * 0.17)

    def middle(self, continent: str) -> float:
        return self.left + self.hut + self.pen * (CONTINENTS.index(continent) + 0.5)

    def definitions(self) -> Svg:
        start, top = self.left + self.hut, self.foot - self.rail
        posts = "".join(f"M{start + self.pen * step / 4:.0f} {top:.0f}v{self.rail:.0f}" for step in range(21))
        rails = "".join(f"M{start:g} {top + self.rail * share:.0f}H{-self.left:g}" for share in (0.25, 0.75))
        fence = (stroke(rails, "currentColor", self.rail / 3.4), stroke(posts, "#fbf1d9", self.rail / 3.4))
        return group(symbol("habitats", *map(self.habitat, CONTINENTS)), symbol("railing", *fence))

    def habitat(self, continent: str) -> Svg:
        light, dark, _outline = art.LANDS[continent]
        half, top, floor = self.pen / 2 - 2, -self.foot, self.height * (-0.16 if self.deep else 0.04)
        roof = f"V{top + 24:g}Q{-half:g} {top:g} 0 {top:g}T{half:g} {top + 24:g}"
        arch = f"M{-half:g} {self.foot:g}{roof}V{self.foot:g}z"
        ground = f"M{-half:g} {floor:g}q{half / 2:g}-12 {half:g} 0t{half:g} 0V{self.foot:g}H{-half:g}z"
        size = min(self.height / (240 if self.deep else 170), self.pen / 190)
        return group(
            path(arch, light, stroke="#4c8a4c", stroke_width=4),
            path(ground, mixed(light, dark, 0.35)),
            group(_LANDMARKS[continent], at=(half - 48 * size, floor + 10), scale=size),
            at=(self.middle(continent), 0),
        )

    def scenery(self, colour: Colour) -> Svg:
        half, eaves = self.hut / 2 - 8, self.foot - min(self.height * 0.66, 120)
        ridge = max(-self.foot, eaves - 56)
        hut = group(
            rect(-half, eaves, 2 * half, self.foot - eaves, colour.light, 4),
            rect(-half, eaves, 2 * half, 9, SHADE),
            path(
                f"M{-half - 4:g} {eaves:g}L{16 - half:g} {ridge + 4:g}H{half - 16:g}L{half + 4:g} {eaves:g}z",
                colour.main,
                stroke=colour.main,
                stroke_width=5,
                stroke_linejoin="round",
            ),
            at=(self.left + self.hut / 2, 0),
        )
        return group(box(self.width, 10, SHADE, 5, (3, self.foot + 2)), hut, use("habitats"))

    def stocked(self, zoo: Sequence[str], colour: Colour) -> Svg:
        pens = [
            self.dwellers(land, [name for name in zoo if ANIMALS[name].continent == land])
            for land in CONTINENTS
        ]
        return group(
            *(each for each, _dishes in pens),
            tag("use", href="#railing", color=colour.main),
            *(dishes for _each, dishes in pens),
        )

    def dwellers(self, continent: str, names: Sequence[str]) -> tuple[Svg, Svg]:
        """The animals, and the dishes that show their diets. An empty enclosure has a sign with its land."""
        x, ground = self.middle(continent), self.foot - self.rail * 0.6
        if not names:
            size = min(self.pen / 125, self.height / 115, 1.3)
            board = group(
                stroke("M0 0v-30", BARK, 7), circle(29, PAPER, (0, -44)), art.land(continent, (0, -44), 0.7)
            )
            return group(board, at=(x - self.pen * 0.14, ground), scale=size), NOTHING
        rows = 2 if len(names) > 1 and self.deep else 1
        columns = -(-len(names) // rows)
        size = min(
            self.height * (0.9, 0.62)[rows - 1],
            self.pen * 0.98 / (0.3 + 0.7 * max(columns, 1.4 if rows > 1 else 1)),
        )
        rise = min(size * 0.8, self.height - size - self.rail * 0.6) * (rows - 1)
        places = [
            in_row(number, len(names), (x, ground), size * 0.9, self.pen - size - 2)
            for number in range(len(names))
        ]
        standing = [
            (name, (across, down - rise * (number % 2)))
            for number, (name, (across, down)) in enumerate(zip(names, places, strict=True))
        ]
        dish = self.rail / 100 + 0.1
        return (
            join(animal(name, size, at) for name, at in sorted(standing, key=lambda each: each[1][1])),
            join(
                use(
                    f"dish-{ANIMALS[name].diet}",
                    in_row(
                        number, len(names), (x, self.foot - self.rail / 2), dish * 104, self.pen - dish * 100
                    ),
                    dish,
                )
                for number, name in enumerate(names)
            ),
        )
