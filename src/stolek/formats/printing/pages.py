"""Lays a game's parts out on pages, with cut marks and mirrored backs. Lengths are millimetres."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from stolek.core.text import Text, _
from stolek.language import Language
from stolek.scene.palette import INK, PENCIL, SHADOW
from stolek.scene.paper import PAGE_MILLIMETRES, Cutouts, Frame, Part, Sheet
from stolek.scene.pictures import standalone
from stolek.scene.svg import NOTHING, Point, Svg, group, rect, stroke, tag, text

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
#: What is drawn on, the same on either paper. It is centred, so that a back lies behind its front.
WIDTH, HEIGHT = PAGE_MILLIMETRES, 256
TITLE, TICK, GAP = 7, 3, 1
#: The strip of one half of a board that is glued under the other.
FLAP = 8

_SHADOWS = re.compile(rf'<(?:rect|circle|ellipse) [^>]*fill="{SHADOW}"[^>]*/>')


class Leaf(NamedTuple):
    front: Svg
    back: Svg = NOTHING


class Block(NamedTuple):
    """The rows of some cutouts that fit on one page."""

    cutouts: Cutouts
    numbers: range
    top: float

    @property
    def cell(self) -> Point:
        width, height = self.cutouts.size
        return self.cutouts.millimetres, self.cutouts.millimetres * height / width

    @property
    def columns(self) -> int:
        """Rows are filled evenly, unless that costs another."""
        count, most = len(self.cutouts.faces), int((WIDTH - 2 * (TICK + GAP)) // self.cell[0])
        rows = -(-count // most)
        return -(-count // rows)

    @property
    def bottom(self) -> float:
        return self.top + TITLE + 2 * (TICK + GAP) + -(-len(self.numbers) // self.columns) * self.cell[1]

    def cells(self, mirrored: bool = False) -> list[Frame]:
        width, height = self.cell
        left, top = (WIDTH - self.columns * width) / 2, self.top + TITLE + TICK + GAP
        places = [divmod(number, self.columns) for number in range(len(self.numbers))]
        fronts = [(left + column * width, top + row * height) for row, column in places]
        return [(WIDTH - x - width if mirrored else x, y, width, height) for x, y in fronts]


def leaves(parts: Iterable[Part], say: Language) -> list[Leaf]:
    """The sheets first, and then all the cutouts, one kind under another."""
    listed = list(parts)
    sheets = [Leaf(page) for part in listed if isinstance(part, Sheet) for page in _sheet(part, say)]
    pages = paginated(part for part in listed if isinstance(part, Cutouts) and part.faces)
    return sheets + [_leaf(blocks, say) for blocks in pages]


def picture(side: Svg) -> Svg:
    """A shadow suits a thing that lies on a table, and not one that is cut out."""
    return Svg(_SHADOWS.sub("", standalone(WIDTH, HEIGHT, side)))


def paginated(kinds: Iterable[Cutouts]) -> list[list[Block]]:
    pages: list[list[Block]] = []
    for cutouts in kinds:
        left = range(len(cutouts.faces))
        while left:
            block = Block(cutouts, left, pages[-1][-1].bottom + GAP if pages else HEIGHT)
            if _rows_that_fit(block) < 1:
                pages.append([])
                block = block._replace(top=0)
            count = max(1, _rows_that_fit(block)) * block.columns
            pages[-1].append(block._replace(numbers=left[:count]))
            left = left[count:]
    return pages


def _rows_that_fit(block: Block) -> int:
    return int((HEIGHT - block.top - TITLE - 2 * (TICK + GAP)) // block.cell[1])


def _leaf(blocks: Sequence[Block], say: Language) -> Leaf:
    front: list[Svg] = []
    back: list[Svg] = []
    for block in blocks:
        title, faces, (width, height), _millimetres, backs = block.cutouts
        frame, shown = (-width / 2, -height / 2, width, height), slice(block.numbers[0], block.numbers.stop)
        for side, looks, mirrored in ((front, faces, False), (back, backs, True)):
            cells = block.cells(mirrored)
            side += [_window(look, frame, at) for look, at in zip(looks[shown], cells, strict=False)]
        front += [_title(title, say, block.top), _cut_marks(block.cells())]
    return Leaf(group(*front), group(*back))


def _sheet(sheet: Sheet, say: Language) -> Iterator[Svg]:
    left, top, width, height = sheet.frame
    if not sheet.halved:
        scale = min(WIDTH / width, (HEIGHT - TITLE - GAP) / height)
        place = ((WIDTH - width * scale) / 2, TITLE + GAP, width * scale, height * scale)
        yield group(_title(sheet.title, say), _window(sheet.art, sheet.frame, place))
        return
    margins = 2 * (TICK + GAP)
    scale = min((HEIGHT - TITLE - margins) / width, 2 * (WIDTH - margins - FLAP) / height)
    across, down = height * scale / 2, width * scale
    x, y = (WIDTH - across - FLAP) / 2, TITLE + TICK + GAP
    for half in (0, 1):
        # Turned a quarter, the board's top is the first page's left, and the halves lie side by side.
        art = _window(sheet.art, (left, top + half * height / 2, width, height / 2), (0, 0, down, across))
        page = [group(art, at=(x + half * FLAP, y + down), turn=-90)]
        title = _("{title}, first half: cut it out with its flap", title=sheet.title)
        if half:
            title = _("{title}, second half: cut it out, and glue it on the flap", title=sheet.title)
        else:
            glue = group(text(say(_("glue here")), 3.2, fill=PENCIL), at=(FLAP / 2, down / 2), turn=-90)
            page.append(group(rect(0, 0, FLAP, down, "#eee"), glue, at=(x + across, y)))
        marks = _cut_marks([(x + half * FLAP, y, across + (not half) * FLAP, down)])
        yield group(_title(title, say), *page, marks)


def _title(title: Text, say: Language, top: float = 0) -> Svg:
    return text(say(title), 4, (0, top + TITLE / 2), INK, "start")


def _window(art: Svg, frame: Frame, place: Frame) -> Svg:
    """A part of a picture, clipped and scaled to a place."""
    x, y, width, height = (f"{length:.3f}" for length in place)
    return tag("svg", art, x=x, y=y, width=width, height=height, viewBox="{} {} {} {}".format(*frame))


def _cut_marks(cells: Sequence[Frame]) -> Svg:
    """Ticks outside the grid to lay a ruler on, and a hairline round each cell for scissors."""
    across = sorted({round(edge, 3) for x, _y, width, _height in cells for edge in (x, x + width)})
    down = sorted({round(edge, 3) for _x, y, _width, height in cells for edge in (y, y + height)})
    ticks = [f"M{x} {down[0] - GAP}v{-TICK}M{x} {down[-1] + GAP}v{TICK}" for x in across]
    ticks += [f"M{across[0] - GAP} {y}h{-TICK}M{across[-1] + GAP} {y}h{TICK}" for y in down]
    outlines = [f"M{x:.3f} {y:.3f}h{width:.3f}v{height:.3f}h{-width:.3f}z" for x, y, width, height in cells]
    return group(stroke("".join(outlines), "#ccc", 0.08), stroke("".join(ticks), "#000", 0.15))
