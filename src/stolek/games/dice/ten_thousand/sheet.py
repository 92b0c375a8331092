"""A pencilled score sheet with a column for each player. A long one has pages."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from stolek.core.text import _
from stolek.language import Language
from stolek.scene.model import Node
from stolek.scene.palette import PENCIL
from stolek.scene.players import Player
from stolek.scene.svg import Point, Svg, group, join, stroke, symbol, text, use
from stolek.scene.things import badge, page_turner, paper

HEAD, FOOT, LINE, MARGIN = 78, 76, 42, 62


class Sheet(NamedTuple):
    left: float
    top: float
    width: float
    lines: int
    players: Sequence[Player]

    @property
    def height(self) -> float:
        return HEAD + LINE * self.lines + FOOT

    @property
    def column_width(self) -> float:
        return (self.width - 2 * MARGIN) / len(self.players)

    def column(self, seat: int) -> float:
        return self.left + MARGIN + self.column_width * (seat + 0.5)

    def total_at(self, seat: int) -> Point:
        return self.column(seat), self.top + self.height - FOOT / 2

    def blank(self) -> Svg:
        rules = [self.top + HEAD + LINE * line for line in range(self.lines + 1)]
        edges = [self.left + MARGIN + self.column_width * seat for seat in range(len(self.players) + 1)]
        return symbol(
            "blank-sheet",
            paper(self.left, self.top, self.width, self.height),
            stroke("".join(f"M{self.left + 10} {y}h{self.width - 20}" for y in rules), "#b9d3ea", 2),
            stroke("".join(f"M{x:.0f} {self.top + 10}v{self.height - 20}" for x in edges), "#eab6ae", 2),
            stroke(f"M{edges[0]} {rules[-1]}H{edges[-1]}", PENCIL, 4),
            join(
                group(badge(player, 26), at=(self.column(seat), self.top + HEAD / 2))
                for seat, player in enumerate(self.players)
            ),
        )

    def last_page(self, entries: Sequence[Sequence[int]]) -> int:
        return max(0, max(map(len, entries)) - 1) // self.lines

    def filled(self, say: Language, entries: Sequence[Sequence[int]]) -> list[Node]:
        """Each player's entries, numbered page by page, with the totals on every page."""
        last, middle = self.last_page(entries), self.top + HEAD + LINE * self.lines / 2
        totals = (
            text(sum(column), 44, self.total_at(seat), within=self.column_width - 10)
            for seat, column in enumerate(entries)
        )
        nodes = [Node("sheet", (0, 0), group(use("blank-sheet"), *totals), pages=self.pages(entries))]
        for page in range(last + 1):
            nodes.append(Node(f"sheet-{page}", (0, 0), self._page(entries, page), pages=[str(page)]))
            if page > 0:
                at = (self.left + MARGIN / 2, middle)
                nodes.append(page_turner(f"earlier-{page}", at, say(_("Earlier page")), page, page - 1))
            if page < last:
                at = (self.left + self.width - MARGIN / 2, middle)
                nodes.append(page_turner(f"later-{page}", at, say(_("Later page")), page, page + 1))
        return nodes

    def pages(self, entries: Sequence[Sequence[int]]) -> list[str]:
        return [str(page) for page in range(self.last_page(entries) + 1)]

    def _page(self, entries: Sequence[Sequence[int]], page: int) -> Svg:
        lines = slice(page * self.lines, (page + 1) * self.lines)
        return join(
            _pencilled(tuple(column[lines]), self.column(seat), self.top + HEAD)
            for seat, column in enumerate(entries)
        )


@lru_cache(1024)
def _pencilled(entries: tuple[int, ...], x: float, top: float) -> Svg:
    return join(
        text(entry, 30, (x, top + LINE * (line + 0.5)), PENCIL, font_style="italic")
        for line, entry in enumerate(entries)
    )
