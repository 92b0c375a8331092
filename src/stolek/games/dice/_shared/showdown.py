"""A contest on screen: the hands that have been shown, the one to beat, and the tokens."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, TypeVar

from msgspec.structs import replace

from stolek.core.events import Event
from stolek.core.text import Text, _, sentences
from stolek.games.dice._shared import samples
from stolek.games.dice._shared.company import CompanyPainter
from stolek.games.dice._shared.contest.rules import Contest, ContestGame, Showed
from stolek.games.dice._shared.heaps import Heaps, counted
from stolek.games.dice._shared.holding import HoldingPainter
from stolek.games.dice._shared.notation import STOP, Faces
from stolek.games.dice._shared.paper import CRIB_SHEET
from stolek.games.dice._shared.props import PROP_HEIGHT, small_dice, spread
from stolek.games.dice._shared.rounds import Round
from stolek.games.dice._shared.tokens import MIDDLE, Paid, Tokens
from stolek.scene.dice import die
from stolek.scene.materials import cut, rounded
from stolek.scene.model import Beat, Emote, Node, Put, Scene
from stolek.scene.palette import DARK_WOOD, GOLD, PAPER
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import Point, Svg, box, circle, group, path, stroke, use

Rules = TypeVar("Rules", bound=ContestGame)

#: The pages: the table, and the crib sheet held up in front of it.
TABLE, CRIB = "table", "crib"
CRIB_FRAME = (-330, -440, 660, 880)
CROWN = path(
    "M-20 12-25-14-11-4 0-20 11-4 25-14 20 12z",
    GOLD,
    stroke="#a86b00",
    stroke_width=3,
    stroke_linejoin="round",
)
LENS = group(stroke("M12 12 26 26", DARK_WOOD, 10), circle(18, "#d7eef5", stroke=GOLD, stroke_width=6))
CROSS = group(
    circle(32, DARK_WOOD, stroke=PAPER, stroke_width=4), stroke("M-11-11 11 11M11-11-11 11", PAPER, 6)
)


class ShowdownPainter(HoldingPainter[Rules, Contest], CompanyPainter[Rules, Contest]):
    """The players sit behind the far edge of a table. Its board defines "rim", "mat" and "crib"."""

    middle_name: ClassVar[Text]

    @property
    def edge(self) -> int:
        return self.layout(250, 310)

    @property
    def slot(self) -> float:
        """The width of a player's place."""
        return self.layout(704, 1140) / max(len(self.players), 2.3)

    @lasting
    def feet(self) -> list[Point]:
        return spread((self.width / 2, self.edge + 8), len(self.players), self.slot)

    @property
    def stature(self) -> float:
        return self.layout(min(240, self.slot * 1.2), 290)

    @property
    def middle(self) -> Point:
        """Of where the dice fall."""
        return self.layout((360, 612), (680, 694))

    @property
    def corners(self) -> list[Point]:
        """Of the crib sheet, the middle heap, the cup, and what is tapped to stop."""
        upright: list[Point] = [(x, 848) for x in (88, 260, 448, 626)]
        return self.layout(upright, [(140, 830), (140, 650), (1220, 650), (1220, 836)])

    @property
    def verdict_at(self) -> Point:
        return self.layout((360, 728), (680, 874))

    @lasting
    def heaps(self) -> Heaps:
        places = {seat: (x, y + self.layout(60, 70)) for seat, (x, y) in enumerate(self.feet)}
        x, y = self.corners[1]
        return Heaps(
            self.say, self.names, {**places, MIDDLE: (x, y - 10)}, self.middle_name, min(1.4, self.slot / 185)
        )

    def hand_at(self, seat: int) -> Point:
        x, y = self.feet[seat]
        return x, y + self.layout(168, 178)

    @abstractmethod
    def remark(self, faces: Faces) -> Svg:
        """What ends a hand's line in the last round, up to x = 300."""

    @abstractmethod
    def prize(self, seat: int) -> Svg:
        """What lies in front of a player when the game is over."""

    @abstractmethod
    def hand_name(self, faces: Faces) -> Text | str: ...

    @abstractmethod
    def in_order(self, faces: Faces) -> Faces:
        """The dice of a hand as players would lay them out."""

    @abstractmethod
    def comparison(self, played: Round[Faces]) -> Text:
        """The hands that a round turned on, and what decided between them."""

    @abstractmethod
    def payment(self, paid: Paid, played: Round[Faces]) -> Text: ...

    def showing(self, name: str, faces: Faces) -> Text:
        return _("{name} has {hand}.", name=name, hand=self.hand_name(faces))

    def on_show(self, view: Contest) -> Round[Faces]:
        """The last round's hands stay until the next round's first dice are thrown."""
        begun = view.round.results or view.hand.throws or view.hand.flying
        return view.round if begun or view.last is None else view.last

    @reused
    def shown_hands(self, shown: Round[Faces]) -> list[Node]:
        """Each on a coaster in its player's colour, and the best with a crown."""
        nodes = []
        for place, (seat, faces) in enumerate(shown.standings(self.game.merit)):
            stacked = self.slot < 46 * len(faces)
            spots = samples.places(len(faces), stacked)
            across, down = 2 * spots[-1][0] + 110, 2 * spots[-1][1] + 110
            scale = min(0.44 if stacked else 0.6, (self.slot - 26) / across)
            width, height = across * scale + 14, down * scale + 16
            dice = (group(die(face), at=to) for face, to in zip(self.in_order(faces), spots, strict=True))
            look = group(
                box(width + 6, height + 6, PAPER, 19),
                cut(rounded(-width / 2, -height / 2, width, height, 16), self.players[seat].colour.main),
                group(*dice, at=(0, -2), scale=scale),
                *([] if place else [group(CROWN, at=(12 - width / 2, -height / 2 - 6), turn=-18)]),
            )
            label = f"{self.name(seat)}: {self.say(self.hand_name(faces))} ({' '.join(map(str, faces))})"
            nodes.append(Node(f"shown-{seat}", self.hand_at(seat), look, label))
        return nodes

    def seated(self, view: Contest) -> list[Node]:
        """The rim of the table hides the players' feet."""
        mat = [] if self.is_over(view) else [Node("mat", (0, 0), use("mat"))]
        return [*self.company(), Node("rim", (0, 0), use("rim")), *mat, *self.heaped(view.tokens)]

    @reused
    def heaped(self, tokens: Tokens) -> list[Node]:
        return self.heaps.nodes(tokens)

    def cleared(self, *keys: str) -> Beat:
        shown = (f"shown-{seat}" for seat in range(len(self.players)))
        gone = self.clearing([CRIB, STOP, "verdict", *shown, *keys])
        return self.beat(150, None, *gone, Put(Node("mat", (0, 0))), *self.unlocking())

    def prizes(self) -> list[Node]:
        return [
            Node(f"prize-{seat}", self.hand_at(seat), self.prize(seat)) for seat in range(len(self.players))
        ]

    def last_scene(self, view: Contest) -> Scene:
        rows = []
        for seat, faces in self.on_show(view).standings(self.game.merit):
            dice = small_dice(self.in_order(faces), 0.6, (33 * len(faces) - 222, -2))
            rows.append((seat, group(dice, self.remark(faces))))
        listing = self.last_round(rows, self.layout((360, 650), (680, 752)), self.layout(300, 330))
        return Scene([*self.seated(view), *self.prizes(), listing])

    def with_crib(self, scene: Scene, small: Svg, line: Point | None) -> Scene:
        """A small crib sheet opens the large one, on which the line of the dice as they lie is marked.

        `line` has its middle and its height. What the sheet covers can be neither tapped nor focused.
        """
        opener, sheet = self.crib(small, line)
        left, right = (sheet.at[0] + side * CRIB_FRAME[2] / 2 for side in (-1, 1))
        nodes = [
            replace(node, pages=[TABLE]) if node.area and left < node.at[0] < right else node
            for node in (opener, *scene.nodes)
        ]
        return replace(scene, nodes=[*nodes, sheet], page=TABLE)

    @reused
    def crib(self, small: Svg, line: Point | None) -> tuple[Node, Node]:
        label, middle = self.say(CRIB_SHEET), (self.width / 2, self.height / 2)
        marks = [box(620, line[1], "none", 18, (0, line[0]), stroke=GOLD, stroke_width=6)] if line else []
        large = group(use("crib"), *marks, group(CROSS, at=(318, -428)))
        small = group(small, group(LENS, at=(52, 50)))
        opener = Node(CRIB, self.corners[0], small, label, (164, PROP_HEIGHT, 20), "quiet", opens=CRIB)
        back, area = self.say(_("Back to the game")), (*CRIB_FRAME[2:], 20)
        return opener, Node(TABLE, middle, large, back, area, "quiet", pages=[CRIB], opens=TABLE)

    def leads(self, view: Contest) -> bool:
        """Whether the dice as they lie beat every hand shown in this round."""
        merit = self.game.merit
        return all(merit(view.hand.faces) > merit(shown) for shown in view.round.results)

    def stop(self, view: Contest, picture: Svg) -> Node:
        return self.stopper(picture, STOP in self.open_moves(view))

    @reused
    def stopper(self, picture: Svg, ready: bool) -> Node:
        return self.prop(STOP, self.corners[3], picture, _("Stop"), _("Stop with these dice"), ready)

    def tell(self, event: Event, before: Contest, after: Contest) -> Iterable[Beat]:
        match event:
            case Showed(seat, faces):
                said = self.showing(self.name(seat), faces)
                middle = self.tray.places[len(faces) // 2]
                hands = self.shown_hands(before.round.adding(faces))
                yield self.beat(600, said, *(Put(node, origin=middle) for node in hands))
            case Paid() if after.last:
                said, reactions = self.payment(event, after.last), self.reactions(event, after.last)
                yield from self.heaps.paying(said, [event], after.tokens, 1300, *reactions)

    def reactions(self, paid: Paid, played: Round[Faces]) -> list[Emote]:
        """The best hand cheers. Whoever else is given tokens did not want them."""
        best, _hand = played.standings(self.game.merit)[0]
        return [self.reaction(seat, seat == best) for seat in sorted({best, paid.taker})]

    def round_report(self, event: Event, before: Contest, after: Contest) -> Text | None:
        if not (isinstance(event, Paid) and after.last):
            return None
        return sentences(self.comparison(after.last), self.payment(event, after.last))

    def asking(self, view: Contest, held: Sequence[int]) -> Text:
        holds_all = len(held) == len(view.hand.dice)
        if STOP in self.open_moves(view):
            if holds_all:
                return _("Stop, or let go of a die to throw it.")
            return _("Tap dice to hold them and throw, or stop.")
        return _("You must throw. Let go of a die.") if holds_all else _("Tap dice to hold them, then throw.")

    def caption(self, view: Contest, seat: int, score: float) -> Text:
        return counted(int(score))

    def describe(self, view: Contest) -> list[str]:
        shown = [node.label for node in self.shown_hands(view.round)]
        return [self.heaps.label(MIDDLE, view.tokens), *shown, *super().describe(view)]
