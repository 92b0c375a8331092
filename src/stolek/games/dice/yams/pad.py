"""The score pad: the upper rows and the bonus on its left half, the lower rows on its right."""

from functools import lru_cache
from typing import NamedTuple

from stolek.core.text import _
from stolek.games.dice._shared.samples import sample
from stolek.games.dice.yams.rules import DOWN, FREE, UP, Box, Sheet
from stolek.games.dice.yams.scoring import BONUS, BONUS_FROM, FIXED, LOWER, ROWS, UPPER, bonus, upper_sum
from stolek.language import Language
from stolek.scene.dice import die
from stolek.scene.materials import cut, darker, rounded
from stolek.scene.palette import GOLD, GOOD, INK, PAPER, PENCIL, Colour
from stolek.scene.svg import REMEMBERED, Point, Svg, box, group, join, rect, stroke, text

NAMES = (
    *(_("Ones"), _("Twos"), _("Threes"), _("Fours"), _("Fives"), _("Sixes")),
    *(_("Three alike"), _("Four alike"), _("Full house"), _("Small straight"), _("Large straight")),
    *(_("Chance"), _("Five alike")),
)
#: For each lower row, dice that fit it.
SAMPLES = dict(
    zip(
        LOWER,
        ((4, 4, 4), (2, 2, 2, 2), (3, 3, 5, 5, 5), (1, 2, 3, 4), (2, 3, 4, 5, 6), (6, 1, 4, 2, 5), (6,) * 5),
        strict=True,
    )
)
ARROWS = {
    DOWN: "M0-13V13m-10-10 10 10 10-10",
    UP: "M0 13V-13m-10 10 10-10 10 10",
    FREE: "M0-14V14m-8-8 8 8 8-8M-8-6l8-8 8 8",
}
HEAD, LINES = 42, 7
RULING, FAINT = "#c3d8ea", "#6b7280"
#: A label this wide has room for the row's name.
ROOMY = 200


class Pad(NamedTuple):
    left: float
    top: float
    width: float
    line: float
    columns: tuple[str, ...]

    @property
    def cell(self) -> float:
        return max(88, self.width // (2 * len(self.columns) + 3.4))

    def label(self, half: int) -> float:
        """The lower rows' labels are wider, as they show several dice."""
        both = self.width - 2 * self.cell * len(self.columns)
        upper = max(62, round(both * 0.3))
        return both - upper if half else upper

    def half_at(self, half: int) -> float:
        return self.left + half * (self.label(0) + self.cell * len(self.columns))

    @property
    def height(self) -> float:
        return HEAD + LINES * self.line

    def line_at(self, half: int, line: int) -> Point:
        """The middle of a line's label."""
        return self.half_at(half) + self.label(half) / 2, self.top + HEAD + self.line * (line + 0.5)

    def cell_at(self, half: int, line: int, column: int) -> Point:
        x, y = self.line_at(half, line)
        return x + self.label(half) / 2 + self.cell * (column + 0.5), y

    def box_at(self, place: Box) -> Point:
        half = int(place.row >= len(UPPER))
        return self.cell_at(half, place.row - half * len(UPPER), place.column)

    def bonus_at(self, column: int) -> Point:
        return self.cell_at(0, len(UPPER), column)

    def blank(self, say: Language) -> Svg:
        """The top sheet of several, under its `binding`."""
        top, height = self.top + HEAD, self.height - HEAD
        edges = [
            self.cell_at(half, 0, n)[0] - self.cell / 2 for half in (0, 1) for n in range(len(self.columns))
        ]
        ruling = "".join(f"M{self.left} {top + self.line * n}h{self.width}" for n in range(1, LINES))
        ruling += "".join(f"M{x} {top}v{height}" for x in edges)
        labels = [self.line_at(0, n) for n in range(len(UPPER))] + [self.line_at(1, n) for n in range(LINES)]
        sheets = (
            cut(rounded(self.left, self.top + down, self.width, self.height, 12), tone, lift)
            for down, tone, lift in ((8, "#e6d9bd", 7), (4, "#f3ead5", 1), (0, PAPER, 1))
        )
        return group(
            *sheets,
            *(rect(self.half_at(half), top, self.label(half), height, "#fbf0d6", 10) for half in (0, 1)),
            rect(self.left, top + height - self.line, self.half_at(1) - self.left, self.line, "#e6f1d8", 10),
            stroke(ruling, RULING, 2),
            stroke(f"M{self.half_at(1)} {top}v{height}", "#eaa79c", 3),
            *(group(self.row_label(say, row), at=at) for row, at in enumerate(labels)),
            group(
                text(f"+{BONUS}", 32, (0, -14), GOOD, within=self.label(0) - 6),
                text(f"≥ {BONUS_FROM}", 24, (0, 19), FAINT, within=self.label(0) - 6),
                at=self.line_at(0, len(UPPER)),
            ),
        )

    def binding(self, colour: Colour) -> Svg:
        """With an arrow for the order in which each column is filled."""
        arrows = (
            group(
                stroke(ARROWS[order], colour.lettering, 5),
                at=(self.cell_at(half, 0, n)[0], self.top + HEAD / 2 - 2),
            )
            for half in (0, 1)
            for n, order in enumerate(self.columns)
        )
        return group(
            rect(self.left - 3, self.top, self.width + 6, HEAD, darker(colour.main), 10),
            rect(self.left - 3, self.top - 2, self.width + 6, HEAD - 3, colour.main, 10),
            *arrows,
        )

    def row_label(self, say: Language, row: int) -> Svg:
        if row < len(UPPER):
            return group(die(row + 1), scale=min(self.line - 22, self.label(0) - 10) / 100)
        faces, room = SAMPLES[ROWS[row]], self.label(1)
        if room < ROOMY:
            return sample(faces, min(0.36, (room - 8) / 330), stacked=True)
        name = " · ".join([say(NAMES[row]), *([str(FIXED[ROWS[row]])] if ROWS[row] in FIXED else [])])
        return group(
            text(name, 23, (0, -0.29 * self.line), PENCIL, within=room - 12),
            sample(faces, min(self.line / 205, (room - 14) / 550), (0, 0.16 * self.line)),
        )

    def filled(self, sheet: Sheet) -> Svg:
        parts = []
        for number, column in enumerate(sheet):
            parts += [
                pencilled(points, self.box_at(Box(number, row)))
                for row, points in enumerate(column)
                if points is not None
            ]
            upper, (x, y) = upper_sum(column), self.bonus_at(number)
            if bonus(upper):
                parts.append(text(f"+{BONUS}", 32, (x, y), GOOD))
            else:
                parts += [
                    text(upper, 28, (x, y - 15), PENCIL),
                    text(f"/{BONUS_FROM}", 24, (x, y + 19), FAINT),
                ]
        return join(parts)

    def offer(self, points: int | None) -> Svg:
        """An open box, with what the dice would score there once they are thrown."""
        tile = box(self.cell - 14, self.line - 14, GOLD if points else "#f3ead5", 18)
        return tile if points is None else group(tile, text(points, 42, fill=INK if points else FAINT))


@lru_cache(REMEMBERED)
def pencilled(points: int, at: Point = (0, 0)) -> Svg:
    return text(points or "–", 42, at, "#27408b", font_style="italic")
