"""Five dice on velvet, in a dragon's treasure cave."""

from collections.abc import Iterable, Sequence
from functools import cache

from stolek.core.events import Event
from stolek.core.text import Text, _
from stolek.games.dice._shared import props
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import ROLL, Faces, naming
from stolek.games.dice._shared.painter import CUP, DicePainter, Held, Tray, die_key, picks_of
from stolek.games.dice._shared.words import throw_caption
from stolek.games.dice.ten_thousand import art
from stolek.games.dice.ten_thousand.hoard import DRAGON, STAKE, Hoard
from stolek.games.dice.ten_thousand.rules import (
    BANK,
    DICE,
    KEEP,
    THROW_OR_WRITE,
    Banked,
    Kept,
    Lost,
    State,
    TenThousand,
)
from stolek.games.dice.ten_thousand.scoring import Worth
from stolek.games.dice.ten_thousand.sheet import Sheet
from stolek.scene import cast
from stolek.scene.dice import die
from stolek.scene.materials import tray
from stolek.scene.model import Beat, Board, Emote, Gesture, Halfway, Node, Put, Scene, Shake
from stolek.scene.painter import COVER
from stolek.scene.palette import BAD, PENCIL
from stolek.scene.players import stand_ins
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import NOTHING, Point, Svg, box, group, rect, shared, stroke, text, use
from stolek.scene.things import cheer, paper

#: The page on which the score sheet is shut.
CAVE = "cave"
CRIB = (((1,), 100), ((5,), 50), ((4, 4, 4), 400), ((1, 1, 1), 1000), ((1, 2, 3, 4, 5), 1500))
CRIB_SIZE = (532, 186)


@cache
def tally_key(picked: Held) -> str:
    return f"tally-{''.join(map(str, picked))}"


class TenThousandPainter(DicePainter[TenThousand, State]):
    example = (
        "0 roll",
        "* 4 4 4 4 2",
        "0 keep 4444",
        "0 bank",
        "1 roll",
        "* 6 6 6 4 3",
        "1 keep 666",
        "1 roll",
        "* 6 1",
    )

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

    def scene(self, view: State) -> Scene:
        hand, keeps, nodes = view.hand, view.keeps, self.dice(view)
        cave = self.cave(self.game.scores(view), view.turn)
        if self.is_over(view):
            return Scene([*cave, self.spoils(), *self.ledger(view.sheet)], page=CAVE)
        targets = [*self.targets, self.hoard.stake(view.points), *self.ledger(view.sheet)]
        if not (view.keeping and self.stage.moves):
            return Scene([*cave, *nodes, self.tally(view), *targets], self.gestures(view), page=CAVE)
        gestures, halfway, scoring = [], [], {face for faces in keeps for face in faces}
        for some, picks in picks_of(hand.loose).items():
            worth = keeps.get(faces := tuple(sorted(hand.faces_of(some))))
            nodes.append(self.tally(view, some, worth, picks))
            if worth:
                gestures.append(Gesture(view.turn, [naming(KEEP, faces), ROLL], [CUP], picks))
                if self.game.may_bank(view, view.points + worth.points):
                    gestures.append(Gesture(view.turn, [naming(KEEP, faces), BANK], [BANK], picks))
            if some and set(faces) <= scoring:
                halfway.append(Halfway(picks, self.say(self.asking(view, faces))))
        return Scene([*cave, *nodes, *targets], gestures, page=CAVE, halfway=halfway)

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

    def tell(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        hoard = self.hoard
        match event:
            case Kept(seat, points, total, all_five):
                name = self.name(seat)
                kept = _("{name} keeps {points} points.", name=name, points=points)
                again = _("All five score! {name} may throw them all again.", name=name)
                yield self.beat(
                    900 if all_five else 550,
                    again if all_five else kept,
                    *map(Put, [*self.dice(after), hoard.stake(total), self.tally(after)]),
                    Emote(STAKE, manner="sway"),
                    *([Emote(DRAGON, art.GLAD)] if all_five else []),
                    cheer(f"+{points}", hoard.at(482, 200)),
                )
            case Banked(seat, points):
                written = _("{name} writes down {points} points.", name=self.name(seat), points=points)
                banking = hoard.banking(seat, points, self.game.scores(after)[seat])
                yield self.beat(700, written, *banking, Put(self.tally(after)))
            case Lost(seat, points):
                name = self.name(seat)
                shaking = [Shake(die_key(number)) for number in before.hand.loose]
                drooping = Emote(f"climber-{seat}", hoard.figure(seat, "droop"), "sink")
                if not points:
                    nothing = _("Nothing scores. {name} passes the dice on.", name=name)
                    yield self.beat(700, nothing, *shaking, drooping)
                    return
                lost = _("Nothing scores. {name} loses {points} points.", name=name, points=points)
                yield self.beat(300, lost, *shaking, Shake(STAKE))
                falling = cheer(f"−{points}", hoard.at(482, 200), BAD)
                emptied = Put(self.tally(after))
                yield self.beat(900, None, *hoard.toppling(points), drooping, emptied, falling)

    def finale(self, view: State) -> Iterable[Beat]:
        hoard, totals = self.hoard, self.game.scores(view)
        tops = [hoard.top(seat, totals[seat]) for seat in self.winners]
        watching = (Put(hoard.climber(seat, total, self.pose(seat))) for seat, total in enumerate(totals))
        tallies = (Put(Node(tally_key(some), (0, 0))) for some in picks_of(tuple(range(DICE))))
        yield self.beat(150, None, *self.clearing([STAKE]), *tallies, *watching)
        yield self.beat(1950, None, *hoard.flight(tops))
        yield self.beat(
            700,
            None,
            Put(hoard.dragon(art.GLAD)),
            Put(self.spoils(), "pop"),
            *(Put(hoard.climber(seat, totals[seat], "cheer", crowned=True)) for seat in self.winners),
            *(Emote(f"climber-{seat}") for seat in self.winners),
            *(spark for top in tops for spark in hoard.sparkle(top)),
        )

    def ending(self, view: State) -> Text:
        scores = self.game.scores(view)
        name = self.name(scores.index(max(scores)))
        return _("{name} reaches the target of {target} points.", name=name, target=self.game.target)

    def prompt(self, view: State, seat: int) -> Text:
        if view.keeping:
            return _("Tap dice that score, to keep them.")
        return self.going_on(view, view.points) if view.points else super().prompt(view, seat)

    def asking(self, view: State, picked: Faces) -> Text:
        if worth := view.keeps.get(picked):
            return self.going_on(view, view.points + worth.points)
        return _("These do not all score yet. Pick the rest.")

    def going_on(self, view: State, points: int) -> Text:
        if self.game.may_bank(view, points):
            return THROW_OR_WRITE
        if view.keeping and self.game.may_bank(
            view, view.points + max(w.points for w in view.keeps.values())
        ):
            return _("Throw again, or pick more to reach {opening}.", opening=self.game.opening)
        return _("Throw again: the first entry needs {opening}.", opening=self.game.opening)

    def lesson(self, view: State, seat: int) -> Text:
        hand = view.hand
        if not hand.throws:
            return _(
                "Be the first to write down {target} points. Tap the cup to throw five dice.",
                target=self.game.target,
            )
        if not hand.loose or (view.keeping and tuple(sorted(hand.faces_of(hand.loose))) in view.keeps):
            return _("When all five dice score, you may throw all five again and add to your points.")
        if view.keeping and view.triple and view.triple.face in hand.faces_of(hand.loose):
            return _("Each further die of the same face doubles your three alike.")
        if view.keeping and not hand.held:
            return _(
                "Tap dice that score: a one is 100, a five is 50, and three alike or a straight are more."
            )
        if not self.game.may_bank(view, view.points):
            return _(
                "Your first entry needs {opening} points. If a throw scores "
                "nothing, the turn's points are lost.",
                opening=self.game.opening,
            )
        return _(
            "With scoring dice kept, the pencil makes your points safe. The cup "
            "may bring more, but if nothing scores, they are lost."
        )

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        if not view.keeping:
            return self.refusal(view, seat, BANK)
        faces = tuple(
            sorted(view.hand.faces_of(number for number in view.hand.loose if die_key(number) in taps))
        )
        return self.refusal(view, seat, naming(KEEP, faces)) or self.asking(view, faces)

    def describe(self, view: State) -> list[str]:
        hand, lines = view.hand, []
        if hand.held:
            lines.append(_("Kept: {face}", face=list(hand.faces_of(hand.held))))
        if view.keeping:
            lines.append(_("Thrown: {faces}", faces=sorted(hand.faces_of(hand.loose))))
            lines += [
                _("Keep {faces}: +{points}", faces=list(faces), points=worth.points)
                for faces, worth in view.keeps.items()
            ]
        lines.append(_("This turn: {points}", points=view.points))
        if not self.game.may_bank(view, view.points):
            lines.append(self.game.too_few())
        return [*map(self.say, lines)]
