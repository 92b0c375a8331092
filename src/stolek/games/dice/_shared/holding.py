"""Throwing again, on screen: tap dice to hold them, and the cup to throw the rest."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, TypeVar

from stolek.core.text import Text, _, sentences
from stolek.games.dice._shared.notation import REROLL, naming, selections
from stolek.games.dice._shared.painter import CUP, DicePainter, die_key
from stolek.games.dice._shared.turns import RerollGame, State
from stolek.games.dice._shared.words import throw_caption, throws_left
from stolek.scene.model import Gesture, Halfway, Node, Put, Scene
from stolek.scene.svg import NOTHING, Svg, group

Rules = TypeVar("Rules", bound=RerollGame[Any])

#: The key of what shows while no die is picked. Each selection adds its dice's numbers to it.
NOTHING_HELD = "holding-"


def holding_key(held: Sequence[int]) -> str:
    return NOTHING_HELD + "".join(map(str, held))


class HoldingPainter(DicePainter[Rules, State]):
    @abstractmethod
    def asking(self, view: State, held: Sequence[int]) -> Text:
        """The prompt after a throw, while these dice are held."""

    def prompt(self, view: State, seat: int) -> Text:
        return self.asking(view, view.hand.held) if view.hand.throws else super().prompt(view, seat)

    def may_hold(self, view: State) -> bool:
        return bool(view.hand.throws and self.game.throws_left(view) and not view.hand.flying)

    def with_dice(self, view: State, nodes: Sequence[Node], page: str | None = None) -> Scene:
        """A scene of these nodes, the cup and the dice, with all that can be tapped."""
        hand, moves = view.hand, self.stage.moves.get(view.turn, ())
        left = 0 if self.is_over(view) else self.game.throws_left(view) - hand.flying
        nodes = [*nodes, self.cup(view, left, under=NOTHING), *self.dice(view)]
        gestures = [
            Gesture(view.turn, [move], [self.key_of(move)], regardless=True)
            for move in moves
            if not move.startswith(REROLL)
        ]
        if not (moves and self.may_hold(view)):
            held = hand.held if hand.flying or self.may_hold(view) else ()
            return Scene([*nodes, Node(NOTHING_HELD, (0, 0), self.holding(view, held))], gestures, page=page)
        every, usual, halfway = range(len(hand.dice)), self.asking(view, hand.held), []
        for held in [(), *selections(every)]:
            picks = [die_key(number) for number in held]
            nodes.append(Node(holding_key(held), (0, 0), self.holding(view, held), when=picks))
            if thrown := [hand.dice[number] for number in every if number not in held]:
                gestures.append(Gesture(view.turn, [naming(REROLL, thrown)], [CUP], picks))
            if (asked := self.asking(view, held)) != usual:
                halfway.append(Halfway(picks, self.say(asked)))
        picked = [die_key(number) for number in hand.held]
        return Scene(nodes, gestures, page=page, picked=picked, halfway=halfway)

    def holding(self, view: State, held: Sequence[int]) -> Svg:
        """What shows while these dice are held: a lock on each, and how many the cup would throw."""
        thrown = len(view.hand.dice) - len(held)
        words = throw_caption(thrown) if held else _("Throw")
        under = group(self.words(words), at=self.tray.cup) if thrown and self.can_throw(view) else NOTHING
        return group(self.locks(held), under)

    def unlocking(self) -> list[Put]:
        """Blanks the locks and the cup's caption, whichever dice are held."""
        every = range(len(self.tray.places))
        return [Put(Node(holding_key(held), (0, 0))) for held in [(), *selections(every)]]

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        if taps and taps[-1].startswith("die-"):
            return self.refusal(view, seat, REROLL)
        return super().explain(view, seat, taps)

    def typed_face(self, face: int) -> str:
        """With the number that a move names it by."""
        return str(face)

    def describe(self, view: State) -> list[str]:
        hand = view.hand
        faces, left = [self.typed_face(face) for face in hand.faces], self.game.throws_left(view)
        return (
            [self.say(sentences(_("The dice show {faces}.", faces=faces), throws_left(left)))]
            if hand.throws
            else []
        )
