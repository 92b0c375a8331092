"""Five dice on velvet, in a dragon's treasure cave."""

from collections.abc import Iterable, Sequence
from functools import cache

from stolek.core.text import _
from stolek.games.dice._shared import props
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.painter import CUP, DicePainter, Held, Tray
from stolek.games.dice._shared.words import throw_caption
from stolek.games.dice.ten_thousand import art
from stolek.games.dice.ten_thousand.hoard import Hoard
from stolek.games.dice.ten_thousand.rules import (
    BANK,
    DICE,
    State,
    TenThousand,
)
from stolek.games.dice.ten_thousand.scoring import Worth
from stolek.games.dice.ten_thousand.sheet import Sheet
from stolek.scene import cast
from stolek.scene.dice import die
from stolek.scene.materials import tray
from stolek.scene.model import Board, Node
from stolek.scene.painter import COVER
from stolek.scene.palette import BAD, PENCIL
from stolek.scene.players import stand_ins
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import NOTHING, Point, Svg, box, group, rect, shared, stroke, text, use
from stolek.scene.things import paper

#: The page on which the score sheet is shut.
CAVE = "cave"
CRIB = (((1,), 100), ((5,), 50), ((4, 4, 4), 400), ((1, 1, 1), 1000), ((1, 2, 3, 4, 5), 1500))
CRIB_SIZE = (532, 186)


@cache
def tally_key(picked: Held) -> str:
    return f"tally-{''.join(map(str, picked))}"


class CaveLayout(DicePainter[TenThousand, State]):
    @lasting
    def sheet(self) -> Sheet:
        return Sheet(*self.layout((8, 2, 704, 8), (16, 8, 860, 11)), self.players)

    @lasting
    def hoard(self) -> Hoard:
        return Hoard(self.players, self.game.target, self.width, self.layout(1, 1.34))

    @lasting
    def tray(self) -> Tray:
        places = props.spread(self.layout((360, 674), (410, 834)), DICE, self.layout(130, 144), 7)
        return Tray(places, self.layout(1.04, 1.14), self.layout((146, 852), (952, 852)), 260)

    @property
    def pencil(self) -> Point:
        return self.layout((426, 852), (1222, 852))

    def cover(self) -> Svg:
        fox = stand_ins(self.say, 1)[0]
        return group(
            art.COIN_ART,
            art.DRAGON_ART,
            art.HOARD_ART,
            rect(0, 0, *COVER, art.ROCK),
            art.outlook(140, 180, 236, 148),
            rect(0, 176, COVER[0], 44, art.FLOOR),
            use("hoard", (250, 204), 0.7),
            group(art.GLAD, at=(234, 186), scale=0.56),
            group(*(use("coin", art.lean(level)) for level in range(11)), at=(66, 196), scale=0.7),
            cast.figure(fox, "cheer", 88, (64, 106)),
            props.strewn([(1, 128, 186, -12), (5, 178, 194, 10)], 0.42),
        )

    def board(self) -> Board:
        velvet = tray(*self.layout((6, 492, 708, 266), (16, 642, 788, 282)), art.VELVET, wood=art.AMBER)
        places = (box(72, 72, "#0002", 16, self.kept_at(place)) for place in range(DICE))
        crib = group(*self.crib(), at=(836, 640), scale=0.64) if self.stage.wide else NOTHING
        hoard = self.hoard
        things = (art.DEFINITIONS, hoard.pedestals(), velvet, *places, crib, self.sheet.blank())
        return self.table(art.ROCK, hoard.scenery(), *things)

    def crib(self) -> Iterable[Svg]:
        yield paper(0, 0, *CRIB_SIZE)
        places = [(38, 34), (278, 34), (38, 92), (278, 92), (38, 150)]
        for (faces, points), (x, y) in zip(CRIB, places, strict=True):
            yield from (group(die(face), at=(x + 42 * n, y), scale=0.37) for n, face in enumerate(faces))
            yield text(points, 30, (x + 42 * len(faces) - 8, y), PENCIL, "start")

    @reused
    def cave(self, totals: tuple[int, ...], turn: int) -> list[Node]:
        hoard, stances = (
            self.hoard,
            [self.pose(seat, "stand" if seat == turn else "sit") for seat in range(len(totals))],
        )
        return [
            hoard.dragon(art.GLAD if self.winners else art.CALM),
            *(hoard.stack(seat, total) for seat, total in enumerate(totals)),
            *(
                hoard.climber(seat, total, stances[seat], seat in self.winners)
                for seat, total in enumerate(totals)
            ),
        ]

    @lasting
    def targets(self) -> list[Node]:
        """Their looks are the tally's."""
        return [
            self.prop(CUP, self.tray.cup, NOTHING, NOTHING, _("Throw the dice"), ready=True),
            self.prop(BANK, self.pencil, NOTHING, NOTHING, _("Write it down"), ready=True),
        ]

    def spoils(self) -> Node:
        """Gold on the velvet, in place of the dice."""
        heaps = (use("hoard", (x, y), size) for x, y, size in ((0, -20, 1.9), (-200, 6, 0.9), (200, 8, 0.8)))
        return Node("spoils", self.layout((360, 716), (410, 880)), group(*heaps))

    @reused
    def ledger(self, entries: tuple[tuple[int, ...], ...]) -> list[Node]:
        """A book that opens the sheet of all entries, and shuts it again."""
        at, area, pages = self.layout((644, 846), (1276, 694)), (104, 112, 20), self.sheet.pages(entries)
        cross = group(art.LEDGER, box(46, 46, art.CREAM, 5, (3, -8)), stroke("M-9-20 15 4M15-20-9 4", BAD, 7))
        show, hide = self.say(_("Show the score sheet")), self.say(_("Hide the score sheet"))
        return [
            Node("open-sheet", at, art.LEDGER, show, area, "quiet", pages=[CAVE], opens=pages[-1]),
            Node("shut-sheet", at, cross, hide, area, "quiet", pages=pages, opens=CAVE),
            *self.sheet.filled(self.say, entries),
        ]

    def kept_at(self, place: int) -> Point:
        return props.spread(self.layout((360, 554), (410, 706)), DICE, 88)[place]

    def die(self, hand: Hand, number: int, is_cup: bool = False) -> Node:
        if number not in hand.held:
            return super().die(hand, number, is_cup)
        return self.kept_die(hand, number, self.kept_at(hand.held.index(number)), 0.7)

    def tally(
        self, view: State, picked: Held = (), worth: Worth | None = None, when: Sequence[str] | None = None
    ) -> Node:
        """The turn's points with the picked dice, and what the cup and the pencil would then do."""
        points = view.points + (worth.points if worth else 0)
        thrown = (len(view.hand.loose) - len(picked) or DICE) if worth or not view.keeping else 0
        look, said = self.prospects(points, bool(worth), thrown, self.game.may_bank(view, points))
        return Node(tally_key(picked), (0, 0), shared(group(look, self.locks(picked))), said, when=when)

    @reused
    def prospects(self, points: int, rises: bool, thrown: int, opened: bool) -> tuple[Svg, str]:
        """While no dice can be `thrown`, the cup and the pencil rest."""
        throw, ready = throw_caption(thrown) if thrown else _("Throw"), bool(thrown)
        write = (
            _("Write {points}", points=points)
            if opened
            else _("Write from {points}", points=self.game.opening)
        )
        look = group(
            self.hoard.promise(points) if rises else NOTHING,
            text(points, self.layout(34, 46), self.hoard.at(482, -38), within=self.layout(86, 116)),
            group(self.captioned(props.cup(), throw, ready), at=self.tray.cup),
            group(self.captioned(art.PENCIL, write, ready and opened and points > 0), at=self.pencil),
        )
        return look, self.say(_("This turn: {points}", points=points))
