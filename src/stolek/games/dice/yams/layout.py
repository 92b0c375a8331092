"""A score pad on the kitchen's chequered cloth, with a tab for each player's sheet."""

from collections.abc import Iterable

from msgspec.structs import replace

from stolek.core.text import _
from stolek.games.dice._shared import samples
from stolek.games.dice._shared.company import CompanyPainter
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.holding import HoldingPainter
from stolek.games.dice._shared.painter import Tray
from stolek.games.dice._shared.props import spread, strewn
from stolek.games.dice.yams import art
from stolek.games.dice.yams.pad import HEAD, NAMES, RULING, Pad, pencilled
from stolek.games.dice.yams.rules import COLUMNS, Box, Sheet, State, Yams
from stolek.games.dice.yams.scoring import ROWS, points
from stolek.scene import cast
from stolek.scene.materials import cut, rounded
from stolek.scene.model import Board, Node, Scene
from stolek.scene.palette import PAPER
from stolek.scene.players import stand_ins
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import Point, Svg, group, path, rect, stroke, text
from stolek.scene.world import band

PANCAKES = 6
#: A second name for the page of the player on turn, so that their screen turns back to it at each throw.
PLAYING = "playing"
NO_HAND = Hand(())


class KitchenLayout(HoldingPainter[Yams, State], CompanyPainter[Yams, State]):
    @lasting
    def tray(self) -> Tray:
        wide: list[Point] = [(1090, 320), (1254, 340), (1168, 470), (1086, 612), (1252, 622)]
        places = self.layout(spread((290, 862), 5, 108, 7), wide)
        return Tray(
            places, self.layout(0.92, 1.16), self.layout((648, 860), (1170, 826)), self.layout(140, 220)
        )

    @lasting
    def pad(self) -> Pad:
        return Pad(*self.layout((8, 118, 704, 88), (16, 206, 952, 96)), self.game.columns)

    @property
    def slot(self) -> float:
        """The width of a player's place behind the pad."""
        return min(self.pad.width / len(self.players), 320)

    @property
    def stature(self) -> float:
        return self.layout(148, min(230, self.slot * 0.9))

    @lasting
    def feet(self) -> list[Point]:
        pad = self.pad
        left = pad.left + pad.width / 2 - self.stature * 0.3
        return spread((left, pad.top + HEAD - 12), len(self.players), self.slot)

    def cover(self) -> Svg:
        entries = [(3, -40, -22), (25, 40, -22), (40, -40, 18), (50, -40, 58)]
        sheet = group(
            cut(rounded(-80, -70, 160, 170, 8), PAPER),
            stroke("M-80-2h160M-80 38h160M0-50v150", RULING, 2),
            rect(-82, -72, 164, 26, art.JAM, 6),
            *(pencilled(entry, (x, y)) for entry, x, y in entries),
        )
        guests = zip(stand_ins(self.say, 2), (84, 240), strict=True)
        return group(
            band(art.WALL),
            group(art.kitchen(210), scale=0.52),
            *(cast.figure(guest, "cheer" if x < 160 else "clap", 118, (x, 132)) for guest, x in guests),
            art.bread_board(-20, 120, 204, 120),
            group(sheet, at=(248, 166), turn=5, scale=0.68),
            group(art.pencil(), at=(262, 206), turn=-36, scale=0.34),
            strewn(
                [(5, 34, 148, -12), (5, 88, 146, 9), (5, 142, 150, -5), (5, 60, 195, 14), (5, 116, 196, -10)],
                0.43,
            ),
        )

    def board(self) -> Board:
        return self.table(
            art.WALL,
            art.kitchen(self.pad.top + 16),
            samples.DEFINITIONS,
            art.PANCAKE,
            art.cocoa((-74, 420)),
            art.biscuits(self.layout((806, 600), (-76, 700))),
            art.bread_board(*self.layout((4, 794, 572, 136), (990, 236, 360, 474))),
            self.pad.blank(self.say),
            *self.layout((), [group(art.pencil(), at=(1000, 916), turn=-80, scale=0.8)]),
        )

    def scene(self, view: State) -> Scene:
        nodes = [*self.company(), *self.sheets(view._replace(hand=NO_HAND))]
        if self.is_over(view):
            return Scene([*nodes, *self.supper()], page=str(min(self.winners, default=view.turn)))
        page = PLAYING if self.stage.moves else str(view.turn)
        return self.with_dice(view, [*nodes, *self.boxes(view)], page=page)

    @reused
    def sheets(self, view: State) -> Iterable[Node]:
        for seat, total in enumerate(self.game.scores(view)):
            yield from self.tab(view.turn, seat, total)
            yield replace(self.sheet(seat, view.sheets[seat]), pages=self.pages(view.turn, seat))

    @reused
    def sheet(self, seat: int, sheet: Sheet) -> Node:
        lines = "; ".join([self.name(seat), *self.sheet_lines(sheet)])
        return Node(f"sheet-{seat}", (0, 0), self.pad.filled(sheet), lines)

    def supper(self) -> list[Node]:
        """On the bread board, in place of the dice: pancakes for everybody, and the most for a winner."""
        count = len(self.players)
        pairs = count > 3
        wide: list[Point] = [
            (1084 + 172 * (seat % 2), 400 + 210 * (seat // 2)) if pairs else (1170, y)
            for seat, (y, _x) in enumerate(spread((510, 0), count, 440 / count))
        ]
        nodes = []
        for seat, at in enumerate(self.layout(spread((290, 884), count, 560 / count), wide)):
            stack = art.pancakes(PANCAKES if seat in self.winners else 1)
            look = group(stack, cast.face(self.players[seat], 76, (-72, 14), "glad"))
            nodes.append(
                Node(
                    f"supper-{seat}",
                    at,
                    look,
                    scale=self.layout(min(0.76, 2.5 / count), 0.76 if pairs else min(1.2, 3 / count)),
                )
            )
        return nodes

    def pages(self, turn: int, seat: int) -> list[str]:
        return [str(seat), PLAYING] if seat == turn else [str(seat)]

    @reused
    def tab(self, turn: int, seat: int, total: int) -> list[Node]:
        """It turns to a player's sheet, and binds the pad in their colour while that is open."""
        pad, player = self.pad, self.players[seat]
        size, (x, _y) = self.stature / 148, self.feet[seat]
        at = (x + self.stature * 0.3, pad.top - 56)

        def flag(fill: str, ink: str, high: int) -> Svg:
            flap = path(f"M0 0v{14 - high}q0-14 14-14h54q14 0 14 14V0z", fill, stroke=PAPER, stroke_width=3)
            return group(flap, text(total, 38, (41, 26 - high), ink, within=72), at=(2, 56), scale=size)

        label = self.say(_("Show the sheet: {name}", name=player.name))
        closed, opened = (
            flag(player.colour.light, player.colour.dark, 52),
            flag(player.colour.main, player.colour.lettering, 66),
        )
        return [
            Node(f"tab-{seat}", at, closed, label, (self.slot, 112, 18), "quiet", opens=str(seat)),
            Node(
                f"open-{seat}",
                (0, 0),
                group(group(opened, at=at), pad.binding(player.colour)),
                pages=self.pages(turn, seat),
            ),
        ]

    def boxes(self, view: State) -> list[Node]:
        """An open box shows what it would score. Any other can be tapped to hear why it is not open."""
        offers = self.offers(view)
        return [*((self.blank_boxes(view.turn) | offers) if self.stage.moves else offers).values()]

    @reused
    def blank_boxes(self, turn: int) -> dict[Box, Node]:
        pad, pages = self.pad, self.pages(turn, turn)
        area = (pad.cell, pad.line, 12)
        return {
            place: Node(self.game.writing(place), pad.box_at(place), area=area, mark="quiet", pages=pages)
            for place in self.box_names
        }

    @reused
    def offers(self, view: State) -> dict[Box, Node]:
        hand, blank, offers = view.hand, self.blank_boxes(view.turn), {}
        scores = points(hand.faces) if hand.throws and not hand.flying else [None] * len(ROWS)
        for place in self.game.open_boxes(view).values():
            label = "" if (scored := scores[place.row]) is None else f"{self.box_names[place]}: {scored}"
            offers[place] = replace(blank[place], look=self.pad.offer(scored), label=label)
        return offers

    @lasting
    def box_names(self) -> dict[Box, str]:
        columns = [f" ({self.say(COLUMNS[column]).lower()})" for column in self.game.columns]
        return {
            Box(column, row): self.say(NAMES[row]) + (title if len(columns) > 1 else "")
            for column, title in enumerate(columns)
            for row in range(len(ROWS))
        }

    def sheet_lines(self, sheet: Sheet) -> list[str]:
        return [
            f"{self.box_names[Box(number, row)]}: {scored}"
            for number, column in enumerate(sheet)
            for row, scored in enumerate(column)
            if scored is not None
        ]
