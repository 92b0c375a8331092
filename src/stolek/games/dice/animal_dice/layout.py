"""A farmyard for those who cannot read: the dice fill the pens with animals, and a hand points the way."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.holding import HoldingPainter
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.painter import Held, Tray
from stolek.games.dice._shared.props import spread, strewn
from stolek.games.dice.animal_dice import animals, art, card
from stolek.games.dice.animal_dice.advice import next_die, to_hold
from stolek.games.dice.animal_dice.rules import (
    BOXES,
    CLAIMS,
    PASS,
    AnimalDice,
    Box,
    Card,
    State,
    claimable,
)
from stolek.scene import cast
from stolek.scene.cast import Pose
from stolek.scene.dice import die
from stolek.scene.model import Board, Node, Scene
from stolek.scene.painter import UPRIGHT
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import NOTHING, REMEMBERED, Point, Svg, ellipse, group, join, text, use
from stolek.scene.things import finger

BOX_NAMES = (_("Three alike"), _("Family"), _("Four alike"), _("Five alike"))


def in_stars(stars: int) -> Text:
    return ngettext("{n} star", "{n} stars", stars)


@lru_cache(REMEMBERED)
def fences(places: tuple[Point, ...], size: float, held: Held, tap: Point | None) -> Svg:
    """Held animals stand behind a fence, and the hand points at what to tap."""
    hand = group(finger((0, 0)).look, at=(tap[0] + 14, tap[1] + 10), scale=1.2) if tap else NOTHING
    return group(*(use("hurdle", (places[n][0], places[n][1] + 40 * size), size) for n in held), hand)


class FarmLayout(HoldingPainter[AnimalDice, State]):
    extents = (UPRIGHT, (1144, 920))

    @lasting
    def tray(self) -> Tray:
        places = spread(self.layout((360, 682), (470, 822)), 5, self.layout(138, 172))
        return Tray(places, self.layout(1.1, 1.3), self.layout((330, 852), (1040, 560)), 190)

    @property
    def card_at(self) -> Point:
        return self.layout((360, 400), (470, 470))

    @property
    def gate(self) -> Point:
        return self.layout((600, 850), (1040, 810))

    @property
    def card_size(self) -> float:
        return self.layout(1.02, 1.3)

    def box_at(self, number: int) -> Point:
        (x, y), across, down = self.card_at, self.layout(178, 232), self.layout(98, 124)
        return x + across * (1 if number % 2 else -1), y + down * (1 if number // 2 else -1)

    def farmer_at(self, seat: int) -> Point:
        return spread(self.layout((360, 198), (470, 214)), len(self.players), self.layout(178, 226))[seat]

    def cover(self) -> Svg:
        farm = art.lid((2, (152, 160), 1.05), (1, (62, 200), 1.55))
        return group(farm, strewn([(2, 190, 176, -10), (1, 270, 168, 12)], 0.68, animals.animal_die))

    def board(self) -> Board:
        things = self.layout(
            [("hay", (62, 890), 1.2), ("sunflower", (150, 915), 1.1), ("sunflower", (186, 930), 0.85)],
            [("barn", (1046, 310), 1.15), ("hay", (990, 380), 0.8), ("sunflower", (1096, 410), 0.9)],
        )
        if len(self.players) < 3 and not self.stage.wide:
            things += [("barn", (84, 178), 0.8), ("apple-tree", (650, 184), 0.85)]
        farmland = art.farmland(*self.layout((140, 602, 160), (150, 726, 190)))
        return self.table(
            art.GRASS,
            farmland,
            art.DEFINITIONS,
            card.DEFINITIONS,
            *(use(*thing) for thing in (*things, *art.orchard(self.width))),
        )

    def face(self, face: int) -> Svg:
        return animals.animal_die(face)

    def face_name(self, face: int) -> Text:
        return animals.ANIMALS[face].name

    def die_face(self, face: int) -> tuple[Svg, str]:
        # The pips are for families whose own dice have no animals.
        return group(self.face(face), group(die(face), at=(31, 30), scale=0.38)), self.say(
            self.face_name(face)
        )

    def scene(self, view: State) -> Scene:
        nodes, scores = [self.days(view.finished_rounds)], self.game.scores(view)
        for seat, own in enumerate(view.cards):
            nodes += [self.sign(seat, own, scores[seat]), self.farmer(seat, self.is_on_turn(view, seat))]
        nodes += self.pens(view, self.winners[0] if self.winners else view.turn)
        if self.is_over(view):
            lane = spread(self.layout((360, 745), (470, 890)), len(animals.ANIMALS), self.layout(116, 150))
            herd = join(
                animals.animal(face, at, self.layout(1.35, 1.6))
                for face, at in zip(animals.ANIMALS, lane, strict=True)
            )
            return Scene([*nodes, Node("herd", (0, 0), herd)])
        if PASS in self.open_moves(view):
            nodes.append(self.onward(view.turn, due=self.game.is_forced(self.open_moves(view))))
        return self.with_dice(view, nodes)

    @reused
    def onward(self, turn: int, due: bool) -> Node:
        """An arrow to the next farmer. It keeps in the background while there is more to do."""
        following = self.players[self.game.next_seat(turn)]
        look = group(group(art.signpost(), at=(-44, 22)), cast.figure(following, "stand", 134, (46, 90)))
        node = self.prop(PASS, self.gate, look, NOTHING, _("Pass the dice on"), ready=due)
        return replace(node, mark="halo" if due else "quiet")

    @reused
    def days(self, finished: int) -> Node:
        """A sun for each round that is still to be played."""
        rounds = self.game.rounds
        places = spread((0, 0), rounds, min(48, 690 / rounds))
        look = join(group(art.sun(day >= finished), at=at) for day, at in enumerate(places))
        label = self.round_of(finished, rounds)
        return Node("days", self.layout((360, 26), (self.card_at[0], 26)), look, label)

    def figure(self, seat: int, pose: Pose) -> Svg:
        return cast.figure(self.players[seat], pose, self.layout(138, 156))

    def is_on_turn(self, view: State, seat: int) -> bool:
        return seat == view.turn and not self.is_over(view)

    @reused
    def farmer(self, seat: int, on_turn: bool) -> Node:
        x, y = self.farmer_at(seat)
        look = self.figure(seat, self.pose(seat, "stand" if on_turn else "sit"))
        lit = ellipse(50, 14, "#fff07e", (0, -3)) if on_turn or seat in self.winners else NOTHING
        return Node(f"farmer-{seat}", (x - self.layout(42, 50), y), group(lit, look))

    @reused
    def sign(self, seat: int, own: Card, stars: int) -> Node:
        x, y = self.farmer_at(seat)
        look = group(
            use("farm-sign"),
            use("star-won", (-19, -81), 0.75),
            text(stars, 32, (17, -81), within=36),
            group(card.thumbnail(own), at=(0, -43)),
        )
        filled = [name for name, dice in zip(BOX_NAMES, own, strict=True) if dice]
        label = f"{self.name(seat)}: {self.say(in_stars(stars))}" + (
            f" ({self.say(filled)})" if filled else ""
        )
        return Node(f"sign-{seat}", (x + self.layout(44, 50), y), look, label, scale=self.layout(1, 1.15))

    def pens(self, view: State, seat: int) -> list[Node]:
        thrown = view.hand.faces if view.hand.throws and not self.is_over(view) else ()
        if view.hand.flying:
            thrown = view.hand.faces_of(view.hand.held)
        return [
            self.pen(seat, number, dice or thrown, bool(dice)) for number, dice in enumerate(view.cards[seat])
        ]

    @reused
    def pen(self, seat: int, number: int, faces: Faces, claimed: bool = False) -> Node:
        wanted, area = BOXES[number], (card.WIDTH, card.HEIGHT, 22)
        worth = _("filled") if claimed else in_stars(wanted.stars)
        label = f"{self.say(BOX_NAMES[number])}: {self.say(worth)}"
        look = card.picture(wanted, faces, self.players[seat].colour.main, claimed)
        return Node(wanted.claim, self.box_at(number), look, label, area, scale=self.card_size)

    def previews(self, view: State) -> list[Node]:
        if (wanted := self.wanted(view)) is None:
            tap = self.next_tap(view, ())
            return self.for_each_choice(lambda held: self.fenced(held, tap))
        return self.for_each_choice(lambda held: self.fenced(held, self.towards(view.hand, held, wanted)))

    def holding(self, view: State, held: Held) -> Svg:
        return self.fenced(held, self.next_tap(view, held) if self.stage.moves else None)

    def fenced(self, held: Held, tap: Point | None) -> Svg:
        return fences(self.stalls, self.tray.scale, held, tap)

    @lasting
    def stalls(self) -> tuple[Point, ...]:
        return tuple(self.tray.places)

    def next_tap(self, view: State, held: Sequence[int]) -> Point:
        """Where the hand points: at each die to hold or let go, then at the cup; or at a box; or onward."""
        hand = view.hand
        if not hand.throws:
            return self.tray.cup
        wanted = self.wanted(view)
        if wanted is None:
            boxes = self.shining(view)
            return self.box_at(CLAIMS[boxes[-1].claim]) if boxes else self.gate
        return self.towards(hand, held, wanted)

    def towards(self, hand: Hand, held: Sequence[int], wanted: Faces) -> Point:
        number = next_die(hand, held, wanted)
        return self.tray.cup if number is None else self.tray.places[number]

    @reused
    def shining(self, view: State) -> Sequence[Box]:
        return claimable(view.cards[view.turn], view.hand.faces)

    @reused
    def wanted(self, view: State) -> Faces | None:
        return to_hold(view.cards[view.turn], view.hand.faces, self.game.throws_left(view))
