"""Throwing again, on screen: tap dice to hold them, and the cup to throw the rest."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, TypeVar

from stolek.core.text import Text, _, sentences
from stolek.games.dice._shared.notation import REROLL, naming
from stolek.games.dice._shared.painter import CUP, DicePainter, Held, die_key, picks_of
from stolek.games.dice._shared.turns import RerollGame, State
from stolek.games.dice._shared.words import throw_caption, throws_left
from stolek.scene.model import Gesture, Halfway, Node, Put, Scene
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import NOTHING, Svg, group, shared

Rules = TypeVar("Rules", bound=RerollGame[Any])

#: The key of what shows while no die is picked. Each selection adds its dice's numbers to it.
NOTHING_HELD = "holding-"


@cache
def holding_key(held: Held) -> str:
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
        choices = picks_of(tuple(range(len(hand.dice))))
        for held, picks in choices.items():
            if thrown := [face for number, face in enumerate(hand.dice) if number not in held]:
                gestures.append(Gesture(view.turn, [naming(REROLL, thrown)], [CUP], picks))
        usual, asked = self.asking(view, hand.held), self.askings(view, choices)
        halfway = [Halfway(choices[held], self.say(text)) for held, text in asked if text != usual]
        picked = [die_key(number) for number in hand.held]
        return Scene([*nodes, *self.previews(view)], gestures, page=page, picked=picked, halfway=halfway)

    def askings(self, view: State, choices: Iterable[Held]) -> Iterable[tuple[Held, Text]]:
        """In most games, only whether a die is left to throw makes a difference."""
        some, every = (self.asking(view, held) for held in ((), tuple(range(len(view.hand.dice)))))
        return ((held, every if len(held) == len(view.hand.dice) else some) for held in choices)

    def previews(self, view: State) -> list[Node]:
        """What shows while each choice of dice is held."""
        return self.locked_previews

    @lasting
    def locked_previews(self) -> list[Node]:
        return self.for_each_choice(lambda held: self.locked(held, can_throw=True))

    def for_each_choice(self, look: Callable[[Held], Svg]) -> list[Node]:
        choices = picks_of(tuple(range(len(self.tray.places))))
        return [Node(holding_key(held), (0, 0), look(held), when=picks) for held, picks in choices.items()]

    def holding(self, view: State, held: Held) -> Svg:
        return self.locked(held, self.can_throw(view))

    @reused
    def locked(self, held: Held, can_throw: bool) -> Svg:
        """A lock on each die that is held, and how many the cup would throw."""
        thrown = len(self.tray.places) - len(held)
        words = throw_caption(thrown) if held else _("Throw")
        under = group(self.words(words), at=self.tray.cup) if thrown and can_throw else NOTHING
        return shared(group(self.locks(held), under))

    def unlocking(self) -> list[Put]:
        """Blanks the locks and the cup's caption, whichever dice are held."""
        return [Put(Node(node.key, (0, 0))) for node in self.locked_previews]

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
