"""Five dice on green felt, beside a pencilled sheet."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event, Rolled
from stolek.core.text import Text, _, ngettext
from stolek.games.dice.felt import FELT, FELT_DEFINITION, TABLE, cup
from stolek.games.dice.notation import ROLL, naming, selections
from stolek.games.dice.sheet import Sheet
from stolek.games.dice.ten_thousand.rules import BANK, DICE, KEEP, Banked, Kept, Lost, State, TenThousand
from stolek.scene.dice import DIE_AREA, THROW_MS, die, throws, tilt, tumbles
from stolek.scene.model import Beat, Board, Gesture, Node, Put, Scene, Shake
from stolek.scene.painter import COVER, Painter
from stolek.scene.palette import BAD, GOLD, PAPER, PENCIL
from stolek.scene.svg import Point, Svg, box, emoji, group, rect, text
from stolek.scene.things import cheer, framed, paper, plaque

CUP, PENCIL_KEY = "cup", "pencil"
BUTTON = (316, 124)
CRIB = (((1,), 100), ((5,), 50), ((4, 4, 4), 400), ((1, 1, 1), 1000), ((1, 2, 3, 4, 5), 1500))


class TenThousandPainter(Painter[TenThousand, State]):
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

    @property
    def sheet(self) -> Sheet:
        return Sheet(*self.layout((14, 8, 692, 3), (812, 16, 532, 13)), self.players)

    def on_felt(self, across: float, upright: float, wide: float) -> Point:
        """A point `across` from the middle of the felt, at a height for each layout."""
        return self.layout((360 + across, upright), (400 + across * 1.06, wide))

    def cover(self) -> Svg:
        dice = [(1, 52, 62, -12), (1, 122, 48, 9), (5, 60, 160, 14), (1, 112, 116, -20), (5, 158, 176, -6)]
        lines = [
            text(points, 25, (0, -54 + 34 * line), PENCIL) for line, points in enumerate((750, 1500, 350))
        ]
        return group(
            FELT_DEFINITION,
            rect(0, 0, *COVER, FELT),
            group(paper(-60, -84, 120, 170), *lines, text(10000, 30, (0, 56), BAD), at=(248, 108), turn=7),
            *(group(die(face), at=(x, y), turn=turn, scale=0.54) for face, x, y, turn in dice),
        )

    def board(self) -> Board:
        felt = framed(*self.layout((6, 302, 708, 478), (16, 16, 768, 740)), FELT)
        shelf = box(self.layout(640, 690), 108, "#0003", 22, self.on_felt(0, 386, 116))
        crib = group(*self.crib() if self.stage.wide else ())
        return Board(
            self.width, self.height, group(FELT_DEFINITION, felt, shelf, self.sheet.blank(), crib), TABLE
        )

    def crib(self) -> Iterable[Svg]:
        yield paper(812, 738, 532, 186)
        places = [(850, 772), (1090, 772), (850, 830), (1090, 830), (850, 888)]
        for (faces, points), (x, y) in zip(CRIB, places, strict=True):
            yield from (group(die(face), at=(x + 42 * n, y), scale=0.37) for n, face in enumerate(faces))
            yield text(points, 30, (x + 42 * len(faces) - 8, y), PENCIL, "start")

    def scene(self, view: State) -> Scene:
        over = self.game.ranks(view) is not None
        nodes = [*self.sheet.filled(self.say, view.sheet, None if over else view.turn), *self.dice(view)]
        gestures: list[Gesture] = []
        if view.stage == "keeping" and self.stage.moves:
            nodes += self.tally(view, view.points, len(view.loose), when=[], ready=False)
            for some in selections(view.loose):
                picks = [f"die-{number}" for number in some]
                faces = tuple(sorted(view.dice[number] for number in some))
                worth = view.keeps.get(faces)
                points = view.points + (worth.points if worth else 0)
                nodes += self.tally(view, points, len(view.loose) - len(some), picks, ready=worth is not None)
                if worth:
                    keep = naming(KEEP, faces)
                    gestures.append(Gesture(view.turn, [keep, ROLL], [CUP], picks))
                    if self.game.may_bank(view, points):
                        gestures.append(Gesture(view.turn, [keep, BANK], [PENCIL_KEY], picks))
        else:
            nodes += self.tally(view, view.points, len(view.loose), when=None, ready=bool(self.stage.moves))
            for seat, moves in self.stage.moves.items():
                gestures += [Gesture(seat, [move], [CUP if move == ROLL else PENCIL_KEY]) for move in moves]
        if self.stage.moves:
            area = (BUTTON[0] + 10, BUTTON[1] + 16, 30)
            nodes.append(Node(CUP, self.button(CUP), label=self.say(_("Throw the dice")), area=area))
            nodes.append(
                Node(PENCIL_KEY, self.button(PENCIL_KEY), label=self.say(_("Write it down")), area=area)
            )
        return Scene(nodes, gestures, page=str(self.sheet.last_page(view.sheet)))

    def button(self, key: str) -> Point:
        return self.on_felt(-178 if key == CUP else 178, 860, 850)

    def dice(self, view: State) -> list[Node]:
        return [self.die(view, number) for number in range(DICE)]

    def die(self, view: State, number: int) -> Node:
        key, face = f"die-{number}", view.dice[number]
        if number in view.aside:
            at = self.on_felt((view.aside.index(number) - 2) * 104, 384, 114)
            return Node(key, at, die(face), self.say(_("Kept: {face}", face=face)), scale=0.8)
        at = self.on_felt((number - 2) * 130, 528 + number % 2 * 74, 310 + number % 2 * 170)
        choosing = view.stage == "keeping"
        return Node(
            key,
            at,
            die(face),
            label=self.say(_("Die {number}: {face}", number=number + 1, face=face)) if choosing else "",
            area=DIE_AREA,
            stands_for=None if choosing else CUP,
            turn=tilt(number, view.dice),
            scale=self.layout(1.04, 1.25),
        )

    def tally(
        self, view: State, points: int, left: int, when: Sequence[str] | None, ready: bool
    ) -> list[Node]:
        """The turn's points, and what the cup and the pencil would do with them."""
        suffix = "" if when is None else "-" + "".join(key[-1] for key in when)
        said = self.say(_("This turn: {points}", points=points))
        line = text(said, 46, fill=GOLD if ready else PAPER, within=620)
        count = left or DICE
        throw = ngettext("{n} die", "{n} dice", count) if ready else ""
        opened = self.game.may_bank(view, points)
        write = points if opened else _("from {points}", points=self.game.opening)
        can_write = ready and opened and points > 0
        return [
            Node(f"tally{suffix}", self.on_felt(0, 718, 672), line, said, when=when),
            Node(
                f"cup-look{suffix}", self.button(CUP), self.tile(cup(), _("Throw"), throw, ready), when=when
            ),
            Node(
                f"pencil-look{suffix}",
                self.button(PENCIL_KEY),
                self.tile(emoji("✏️", 76), _("Write"), write if points or not opened else "", can_write),
                when=when,
            ),
        ]

    def tile(self, picture: Svg, verb: Text, detail: object, ready: bool) -> Svg:
        below = self.say(detail)
        words = (
            text(self.say(verb), 40, (48, -20 if below else 0), within=190),
            text(below, 30, (48, 28), within=190),
        )
        tile = plaque(*BUTTON, group(picture, at=(-100, 0)), *words)
        return tile if ready else group(tile, opacity=0.45)

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Rolled(seat, faces):
                landed = self.dice(before._replace(dice=after.dice))
                yield self.beat(
                    THROW_MS, throws(self.name(seat), faces), *tumbles(landed[n] for n in before.loose)
                )
            case Kept(seat, points, _total, all_five):
                name = self.name(seat)
                kept = _("{name} keeps {points} points.", name=name, points=points)
                again = _("All five score! {name} may throw them all again.", name=name)
                rising = cheer(f"+{points}", self.on_felt(0, 470, 230))
                yield self.beat(
                    900 if all_five else 550, again if all_five else kept, *map(Put, self.dice(after)), rising
                )
            case Banked(seat, points):
                written = _("{name} writes down {points} points.", name=self.name(seat), points=points)
                yield self.beat(700, written, cheer(f"+{points}", self.sheet.total_at(seat)))
            case Lost(seat, points):
                name = self.name(seat)
                lost = _("Nothing scores. {name} loses {points} points.", name=name, points=points)
                nothing = _("Nothing scores. {name} passes the dice on.", name=name)
                falling = [cheer(f"−{points}", self.on_felt(0, 690, 640), BAD)] if points else []
                shaking = [Shake(f"die-{number}") for number in before.loose]
                yield self.beat(1500, lost if points else nothing, *shaking, *falling)

    def prompt(self, view: State, seat: int) -> Text:
        if view.stage == "keeping":
            return _("Pick dice to keep, then throw or write.")
        return (
            _("Tap the dice.") if view.stage == "starting" else _("Throw again, or write your points down.")
        )

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        faces = [view.dice[number] for number in view.loose if f"die-{number}" in taps]
        if view.stage != "keeping":
            return self.refusal(view, seat, BANK)
        return self.refusal(view, seat, naming(KEEP, faces)) or self.game.too_few()

    def describe(self, view: State) -> list[str]:
        kept = (
            [self.say(_("Kept: {face}", face=[view.dice[number] for number in view.aside]))]
            if view.aside
            else []
        )
        return [*kept, self.say(_("This turn: {points}", points=view.points))]
