"""A farmyard for those who cannot read: the dice fill the card's circles, and a hand points the way."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared.holding import NOTHING_HELD, HoldingPainter
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.painter import Tray
from stolek.games.dice._shared.patterns import most_alike
from stolek.games.dice._shared.props import spread, strewn
from stolek.games.dice._shared.words import after_rounds
from stolek.games.dice.animal_dice import art, card
from stolek.games.dice.animal_dice.advice import next_die, to_hold
from stolek.games.dice.animal_dice.rules import (
    BOXES,
    CLAIMS,
    PASS,
    AnimalDice,
    Claimed,
    Passed,
    State,
    claimable,
)
from stolek.scene.dice import die
from stolek.scene.model import Beat, Board, Burst, Node, Put, Scene, Shake, Take
from stolek.scene.painter import UPRIGHT
from stolek.scene.palette import PAPER, SHADOW
from stolek.scene.svg import NOTHING, Point, Svg, box, emoji, group, join, rect, text, use
from stolek.scene.things import badge, finger, star

BOX_NAMES = (_("Three alike"), _("Family"), _("Four alike"), _("Five alike"))


def in_stars(stars: int) -> Text:
    return ngettext("{n} star", "{n} stars", stars)


class FarmPainter(HoldingPainter[AnimalDice, State]):
    example = (
        "0 roll",
        "* 1 1 1 4 6",
        "0 claim three-alike",
        "1 roll",
        "* 1 2 3 4 4",
        "1 pass",
        "0 roll",
        "* 2 5 2 2 5",
    )
    extents = (UPRIGHT, (1144, 920))
    measure = _("Most stars")

    @property
    def tray(self) -> Tray:
        places = spread(self.layout((360, 650), (470, 800)), 5, self.layout(138, 172))
        return Tray(places, self.layout(1.06, 1.3), self.layout((250, 846), (1040, 560)), 190)

    @property
    def card_at(self) -> Point:
        return self.layout((360, 362), (470, 420))

    @property
    def gate(self) -> Point:
        return self.layout((590, 846), (1040, 810))

    @property
    def card_size(self) -> float:
        return self.layout(1, 1.28)

    def box_at(self, number: int) -> Point:
        (x, y), size = self.card_at, self.card_size
        return x + (number % 2 - 0.5) * (card.WIDTH + 12) * size, y + (number // 2 - 0.5) * (
            card.HEIGHT + 12
        ) * size

    def cover(self) -> Svg:
        return group(
            art.farmyard(112),
            art.barn((244, 66), 0.95),
            *(star(22, at) for at in ((44, 50), (96, 34), (148, 50))),
            strewn([(2, 64, 156, -10), (2, 160, 164, 4), (2, 256, 160, 11)], 0.8, art.animal_die),
        )

    def board(self) -> Board:
        yard = self.layout((4, 572, 712, 160), (24, 704, 892, 196))
        farm = (art.barn((1040, 262), 1.6), emoji("🌻", 90, (1230, 350)), emoji("🌻", 80, (-110, 360)))
        return self.table(
            art.GRASS,
            group(art.farmyard(self.layout(190, 340)), *self.layout((art.barn((66, 860), 0.95),), farm)),
            art.FENCE,
            rect(*yard, art.STRAW, 50, stroke="#c9a55c", stroke_width=5),
        )

    def face(self, face: int) -> Svg:
        return art.animal_die(face)

    def face_name(self, face: int) -> Text:
        return art.ANIMALS[face][1]

    def die_face(self, face: int) -> tuple[Svg, str]:
        # The pips are for families whose own dice have no animals.
        return group(self.face(face), group(die(face), at=(31, 30), scale=0.38)), self.say(
            self.face_name(face)
        )

    def scene(self, view: State) -> Scene:
        nodes = [self.days(view), *(self.farmer(view, seat) for seat in range(len(self.players)))]
        nodes += self.picture_card(view, view.turn)
        if PASS in self.open_moves(view):
            nodes.append(self.onward(view))
        return self.with_dice(view, nodes)

    def onward(self, view: State) -> Node:
        """An arrow to the next player's face. It keeps in the background while there is more to do."""
        following = self.players[self.game.next_seat(view.turn)]
        look = group(group(art.arrow(), at=(-42, 22), scale=0.9), group(badge(following, 36), at=(46, 22)))
        due = self.game.is_forced(self.open_moves(view))
        node = self.prop(PASS, self.gate, look, NOTHING, _("Pass the dice on"), ready=due)
        return replace(node, mark="halo" if due else "quiet")

    def days(self, view: State) -> Node:
        """A sun for each round that is still to be played."""
        rounds = self.game.rounds
        places = spread((0, 0), rounds, min(48, 690 / rounds))
        look = join(group(art.sun(day >= view.finished_rounds), at=at) for day, at in enumerate(places))
        label = self.round_of(view.finished_rounds, rounds)
        return Node("days", self.layout((360, 26), (self.card_at[0], 26)), look, label)

    def farmer(self, view: State, seat: int) -> Node:
        player, stars = self.players[seat], self.game.scores(view)[seat]
        on_turn = seat == view.turn and not self.is_over(view)
        look = group(
            box(
                170,
                96,
                player.colour.light if on_turn else "#fffb",
                22,
                stroke=player.colour.main,
                stroke_width=7 if on_turn else 0,
            ),
            group(badge(player, 30), at=(-42, 0)),
            star(17, (18, -23)),
            text(stars, 30, (56, -22)),
            group(card.thumbnail(view.cards[seat]), at=(38, 20), scale=0.9),
        )
        at = spread((self.card_at[0], 102), len(self.players), self.layout(178, 210))[seat]
        filled = [name for name, dice in zip(BOX_NAMES, view.cards[seat], strict=True) if dice]
        label = f"{player.name}: {self.say(in_stars(stars))}" + (f" ({self.say(filled)})" if filled else "")
        return Node(f"farmer-{seat}", at, look, label)

    def picture_card(self, view: State, seat: int) -> list[Node]:
        width, height = 2 * card.WIDTH + 44, 2 * card.HEIGHT + 44
        backing = group(
            box(width, height, SHADOW, 32, (2, 7)),
            box(width, height, self.players[seat].colour.main, 32, stroke=PAPER, stroke_width=4),
        )
        nodes = [Node("card", self.card_at, backing, scale=self.card_size)]
        thrown = view.hand.faces if view.hand.throws else ()
        if view.hand.flying:
            thrown = view.hand.faces_of(view.hand.held)
        for number, (wanted, dice) in enumerate(zip(BOXES, view.cards[seat], strict=True)):
            worth = _("filled") if dice else in_stars(wanted.stars)
            label = f"{self.say(BOX_NAMES[number])}: {self.say(worth)}"
            look, area = card.picture(wanted, dice or thrown, bool(dice)), (card.WIDTH, card.HEIGHT, 22)
            nodes.append(Node(wanted.claim, self.box_at(number), look, label, area, scale=self.card_size))
        return nodes

    def holding(self, view: State, held: Sequence[int]) -> Svg:
        """Held animals stand behind a fence."""
        size = self.tray.scale
        fences = (
            use("fence", (x, y + 46 * size), size) for x, y in (self.tray.places[number] for number in held)
        )
        if not self.stage.moves:
            return join(fences)
        x, y = self.next_tap(view, held)
        return group(*fences, group(finger((0, 0)).look, at=(x + 14, y + 10), scale=1.2))

    def next_tap(self, view: State, held: Sequence[int]) -> Point:
        """Where the hand points: at each die to hold or let go, then at the cup; or at a box; or onward."""
        hand, own = view.hand, view.cards[view.turn]
        if not hand.throws:
            return self.tray.cup
        wanted = self.wanted(view)
        if wanted is None:
            boxes = claimable(own, hand.faces)
            return self.box_at(CLAIMS[boxes[-1].claim]) if boxes else self.gate
        number = next_die(hand, held, wanted)
        return self.tray.cup if number is None else self.tray.places[number]

    def wanted(self, view: State) -> Faces | None:
        return to_hold(view.cards[view.turn], view.hand.faces, self.game.throws_left(view))

    def throws(self, seat: int, faces: Faces) -> Text:
        return _("{name} throws: {animals}.", name=self.name(seat), animals=[*map(self.face_name, faces)])

    def tell(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        # The turn is over, so the hand must not go on pointing.
        yield self.beat(0, None, Take(NOTHING_HELD))
        match event:
            case Claimed(seat, number):
                stars, at = BOXES[number].stars, self.box_at(number)
                said = ngettext(
                    "{name} wins {n} star!", "{name} wins {n} stars!", stars, name=self.name(seat)
                )
                filled = self.picture_card(before._replace(cards=after.cards), seat)[1 + number]
                rising = Burst(at, join(star(44, place) for place in spread((0, 0), stars, 62, 10)))
                yield self.beat(
                    1500,
                    said,
                    Put(filled, "pop"),
                    rising,
                    Put(self.farmer(after._replace(turn=seat), seat), "pop"),
                )
            case Passed(seat):
                name = self.name(seat)
                unlucky = not claimable(before.cards[seat], before.hand.faces)
                said = (
                    _("No box fits. {name} passes the dice on.", name=name)
                    if unlucky
                    else _("{name} passes the dice on.", name=name)
                )
                yield self.beat(900, said, Shake("card"), Shake(f"farmer-{after.turn}"))

    def ending(self, view: State) -> Text:
        if full := [self.name(seat) for seat, own in enumerate(view.cards) if all(own)]:
            return ngettext("{names} has a full card.", "{names} have full cards.", len(full), names=full)
        return after_rounds(view.finished_rounds)

    def asking(self, view: State, held: Sequence[int]) -> Text:
        wanted, shines = self.wanted(view), claimable(view.cards[view.turn], view.hand.faces)
        if wanted is None:
            return _("Tap a shining box.") if shines else _("No box fits this time.")
        number = next_die(view.hand, held, wanted)
        if number is None:
            return _("Now tap the cup.")
        if number in held:
            return _("Tap an animal to let it go: {animal}.", animal=self.face_name(view.hand.dice[number]))
        if shines:
            return _("Hold the same animals, and throw for more stars.")
        if most_alike(wanted) == 1:
            return _("Hold one animal, then throw.")
        return _("Hold the same animals, then throw.")

    def lesson(self, view: State, seat: int) -> Text:
        own = view.cards[seat]
        if not view.hand.throws and any(own):
            return _("Each box can be filled only once. The suns show how many rounds are left.")
        if not view.hand.throws:
            return _("Gather the same animals, and win the most stars. Tap the cup to throw.")
        wanted, shines = self.wanted(view), claimable(own, view.hand.faces)
        if wanted is None and shines:
            return _("A box is full of animals! Tap it, and its stars are yours.")
        if wanted is None:
            return _("That was the last throw, and no box is full. The dice go on.")
        if shines:
            return _(
                "A box is full, but it can wait. Hold the same animals "
                "and throw the others: you may win more stars."
            )
        if most_alike(wanted) < 2:
            return _(
                "No two animals are the same yet. Keep one, and "
                "throw the others again. A turn has three throws."
            )
        return _("Tap the same animals to keep them, and throw the others again. A turn has three throws.")

    def caption(self, view: State, seat: int, score: float) -> Text:
        return in_stars(int(score))

    def describe(self, view: State) -> list[str]:
        boxes = [node.label for node in self.picture_card(view, view.turn)[1:]]
        return [self.days(view).label, "; ".join(boxes), *super().describe(view)]

    def typed_face(self, face: int) -> str:
        return f"{face} ({self.say(self.face_name(face))})"
