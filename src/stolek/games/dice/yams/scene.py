"""A score pad on the kitchen's chequered cloth, with a tab for each player's sheet."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from stolek.core.events import Event
from stolek.core.text import Text, _
from stolek.games.dice._shared import samples
from stolek.games.dice._shared.company import CompanyPainter
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.holding import HoldingPainter
from stolek.games.dice._shared.painter import Tray
from stolek.games.dice._shared.props import spread, strewn
from stolek.games.dice._shared.words import in_points
from stolek.games.dice.yams import art
from stolek.games.dice.yams.pad import HEAD, NAMES, RULING, Pad, pencilled
from stolek.games.dice.yams.rules import COLUMNS, FREE, Box, EarnedBonus, Sheet, State, Written, Yams
from stolek.games.dice.yams.scoring import BONUS, ROWS, points
from stolek.scene import cast
from stolek.scene.finale import arc, fountain
from stolek.scene.materials import cut, rounded
from stolek.scene.model import Beat, Board, Fly, Node, Put, Scene, Spot
from stolek.scene.palette import PAPER
from stolek.scene.players import stand_ins
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import Point, Svg, box, group, path, rect, stroke, text, use
from stolek.scene.things import cheer
from stolek.scene.world import band

#: An entry of so many points is cheered.
FINE = 20
PANCAKES = 6
#: A second name for the page of the player on turn, so that their screen turns back to it at each throw.
PLAYING = "playing"
NO_HAND = Hand(())


class KitchenPainter(HoldingPainter[Yams, State], CompanyPainter[Yams, State]):
    example = (
        *(
            "0 roll",
            "* 1 1 1 2 3",
            "0 score down ones",
            "1 roll",
            "* 2 3 4 5 6",
            "1 score free large-straight",
        ),
        *("0 roll", "* 6 6 4 6 6", "0 score free sixes", "1 roll", "* 1 1 4 5 1", "1 score down ones"),
        *("0 roll", "* 2 3 3 2 3"),
    )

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

    def finale(self, view: State) -> Iterable[Beat]:
        """Pancakes somersault out of the pan, and pile up before the winner."""
        (x, y), pan = self.layout((360, 660), (492, 760)), self.layout((560, 850), (1080, 800))
        places = spread((0, 30), len(self.winners), 520 / max(len(self.winners), 1))
        champions = [
            cast.figure(self.players[seat], "cheer", min(470, 760 / len(places)), at)
            for seat, at in zip(self.winners, places, strict=True)
        ]
        feast = group(group(art.doily(), at=(0, -190)), *champions, group(art.plate(), at=(0, 24), scale=1.5))
        yield self.beat(
            200, None, *self.clearing(()), *self.unlocking(), Put(Node("feast", (x, y), feast), "pop")
        )
        flips = [Spot((pan[0], pan[1] - 30 * (n % 2)), 14 * (n % 2), 1.3) for n in range(2 * PANCAKES)]
        tossed = []
        for n in range(PANCAKES):
            top, start = (x, y + 24 - 20 * n), n / 10
            landed = round(start + 0.4, 1)
            tossed += [
                Fly(use("pancake"), arc(pan, top, 420, -360, (1.2, 1.5)), (start, landed)),
                Fly(use("pancake"), [Spot(top, scale=1.5)] * 2, (round(landed - 0.05, 2), 1)),
            ]
        yield self.beat(1600, None, Fly(art.frying_pan(), flips), *tossed)
        stack = Node("stack", (x, y + 24), art.pancakes(PANCAKES), scale=1.5)
        berry = group(art.BERRY, scale=1.6)
        berries = [fly for side in (-1, 1) for fly in fountain([berry], (x + 240 * side, y), 130, 6)]
        yield self.beat(1100, None, Put(stack, "pop"), *self.applause(), *berries)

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

    def writing(self, name: str, place: Box, scored: int) -> Text:
        box, columns = NAMES[place.row], self.game.columns
        if len(columns) == 1:
            return _("{name} writes {points} in “{box}”.", name=name, points=in_points(scored), box=box)
        return _(
            "{name} writes {points} in “{box}”, in the column “{column}”.",
            name=name,
            points=in_points(scored),
            box=box,
            column=COLUMNS[columns[place.column]],
        )

    def sheet_lines(self, sheet: Sheet) -> list[str]:
        return [
            f"{self.box_names[Box(number, row)]}: {scored}"
            for number, column in enumerate(sheet)
            for row, scored in enumerate(column)
            if scored is not None
        ]

    def tell(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Written(seat, place, scored):
                name, at = self.name(seat), self.pad.box_at(place)
                said = self.writing(name, place, scored)
                entry = group(box(self.pad.cell - 6, self.pad.line - 6, "#d9f0cf", 18), pencilled(scored))
                written = Put(Node("written", at, entry, pages=self.pages(before.turn, seat)), "pop")
                scribble = [Spot((at[0] + 9 * n - 18, at[1] + 12 * (-1) ** n), -50) for n in range(7)]
                reactions = [] if 0 < scored < FINE else [self.reaction(seat, bool(scored))]
                total = map(Put, self.tab(before.turn, seat, self.game.scores(after)[seat]))
                yield self.beat(1000, said, written, *total, Fly(art.pencil(), scribble), *reactions)
            case EarnedBonus(seat, column):
                said = _("{name} earns the bonus of {points} points!", name=self.name(seat), points=BONUS)
                yield self.beat(
                    1100, said, cheer(f"+{BONUS}", self.pad.bonus_at(column)), self.reaction(seat, glad=True)
                )

    def ending(self, view: State) -> Text:
        return _("Every box is filled.")

    def asking(self, view: State, held: Sequence[int]) -> Text:
        if not self.may_hold(view):
            return _("Tap the box to write in.")
        if len(held) == len(view.hand.dice):
            return _("Tap a box, or let go of a die to throw it.")
        return _("Hold dice and throw, or tap a box.")

    def lesson(self, view: State, seat: int) -> Text:
        hand, written = view.hand, len(self.sheet_lines(view.sheets[seat]))
        if not hand.throws and not written:
            return _("Fill your sheet, one box a turn. The highest total wins. Tap the cup to throw.")
        if not hand.throws and written == 1 and self.game.columns != (FREE,):
            return _("A column with an arrow up or down is filled in that order, one box after another.")
        if not hand.throws:
            return _(
                "If a column's ones to sixes add up to 63, it gets a bonus of 35. Three of each are enough."
            )
        if self.may_hold(view):
            return _(
                "Tap dice to hold them, and throw the rest; a turn has three "
                "throws. Each open box shows what it would score."
            )
        return _("That was your last throw. Now you must fill a box, even with nothing.")

    def describe(self, view: State) -> list[str]:
        offers = [node.label for node in self.boxes(view) if node.label]
        written = self.say(
            _("Written: {boxes}", boxes="; ".join(self.sheet_lines(view.sheets[view.turn])) or "–")
        )
        return [written, *super().describe(view), *offers]
