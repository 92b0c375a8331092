"""What happens in the farmyard, in motions and in words."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.holding import NOTHING_HELD
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.painter import CUP, Held, die_key
from stolek.games.dice._shared.patterns import most_alike
from stolek.games.dice._shared.props import spread
from stolek.games.dice._shared.words import after_rounds
from stolek.games.dice.animal_dice import card, dance
from stolek.games.dice.animal_dice.advice import next_die
from stolek.games.dice.animal_dice.layout import FarmLayout, in_stars
from stolek.games.dice.animal_dice.rules import (
    BOXES,
    CLAIMS,
    PASS,
    Claimed,
    Passed,
    State,
    claimable,
)
from stolek.scene.model import Beat, Burst, Emote, Fly, Node, Put, Take
from stolek.scene.svg import join, use


class FarmPainter(FarmLayout):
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
    measure = _("Most stars")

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
                filled = self.pen(seat, number, before.hand.faces, claimed=True)
                rising = Burst(at, join(use("star-won", place, 2) for place in spread((0, 0), stars, 62, 10)))
                glad = Emote(f"farmer-{seat}", self.figure(seat, "cheer"))
                yield self.beat(750, said, Put(self.pen(seat, number, ())), *self.walking_in(before, number))
                sign = self.sign(seat, after.cards[seat], self.game.scores(after)[seat])
                yield self.beat(750, None, Put(filled), rising, glad, Put(sign, "pop"))
            case Passed(seat):
                name = self.name(seat)
                unlucky = not claimable(before.cards[seat], before.hand.faces)
                said = (
                    _("No pen fits. {name} passes the dice on.", name=name)
                    if unlucky
                    else _("{name} passes the dice on.", name=name)
                )
                yield self.beat(900, said, Emote(f"farmer-{seat}", self.figure(seat, "droop"), "sink"))

    def walking_in(self, view: State, number: int) -> Iterable[Fly]:
        """Each animal goes from its own die to its circle."""
        (x, y), size = self.box_at(number), self.card_size
        dice: list[int | None] = [*view.hand.dice]
        for _herd, face, (across, down) in card.gathered(BOXES[number], view.hand.faces):
            if face:
                own = dice.index(face)
                dice[own] = None
                yield dance.trot(
                    face, self.tray.places[own], (x + across * size, y + (down + 8) * size), size
                )

    def finale(self, view: State) -> Iterable[Beat]:
        winners = [self.players[seat] for seat in self.winners]
        dice = map(die_key, range(len(view.hand.dice)))
        cleared = [Take(key) for key in (*CLAIMS, CUP, *dice)]
        farmers = [Put(self.farmer(seat, on_turn=False)) for seat in range(len(self.players))]
        yield self.beat(
            0, None, *cleared, *farmers, Put(Node(PASS, self.gate)), Put(Node(NOTHING_HELD, (0, 0)))
        )
        yield from dance.barn_dance(winners, *self.layout(((360, 750), 1.0), ((470, 750), 1.0)))

    def ending(self, view: State) -> Text:
        if full := [self.name(seat) for seat, own in enumerate(view.cards) if all(own)]:
            return ngettext("{names} has a full card.", "{names} have full cards.", len(full), names=full)
        return after_rounds(view.finished_rounds)

    def askings(self, view: State, choices: Iterable[Held]) -> Iterable[tuple[Held, Text]]:
        wanted, shines = self.wanted(view), bool(self.shining(view))
        return ((held, self.advice(view.hand, held, wanted, shines)) for held in choices)

    def asking(self, view: State, held: Sequence[int]) -> Text:
        return self.advice(view.hand, held, self.wanted(view), bool(self.shining(view)))

    def advice(self, hand: Hand, held: Sequence[int], wanted: Faces | None, shines: bool) -> Text:
        if wanted is None:
            return _("Tap a shining pen.") if shines else _("No pen fits this time.")
        number = next_die(hand, held, wanted)
        if number is None:
            return _("Now tap the cup.")
        if number in held:
            return _("Tap an animal to let it go: {animal}.", animal=self.face_name(hand.dice[number]))
        if shines:
            return _("Hold the same animals, and throw for more stars.")
        if most_alike(wanted) == 1:
            return _("Hold one animal, then throw.")
        return _("Hold the same animals, then throw.")

    def lesson(self, view: State, seat: int) -> Text:
        own = view.cards[seat]
        if not view.hand.throws and any(own):
            return _("Each pen can be filled only once. The suns show how many rounds are left.")
        if not view.hand.throws:
            return _("Gather the same animals, and win the most stars. Tap the cup to throw.")
        wanted, shines = self.wanted(view), self.shining(view)
        if wanted is None and shines:
            return _("A pen is full of animals! Tap it, and its stars are yours.")
        if wanted is None:
            return _("That was the last throw, and no pen is full. The dice go on.")
        if shines:
            return _(
                "A pen is full, but it can wait. Hold the same animals "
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
        boxes = [node.label for node in self.pens(view, view.turn)]
        return [self.days(view.finished_rounds).label, "; ".join(boxes), *super().describe(view)]

    def typed_face(self, face: int) -> str:
        return f"{face} ({self.say(self.face_name(face))})"
