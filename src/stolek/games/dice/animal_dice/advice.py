"""The way to stars in one turn, tap by tap: the scene's hand points along it, and its prompts follow."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice.animal_dice.rules import DICE, Card, claimable

if TYPE_CHECKING:
    from stolek.games.dice._shared.plan import Plan

#: Any box is worth this much more than none, so that a sure one is not risked for a slim gain.
JOY = 1


def to_hold(card: Card, faces: Faces, left: int) -> Faces | None:
    """None if it is best to finish the turn."""
    return _plan(tuple(dice and (1,) for dice in card)).to_hold(faces, left)


def next_die(hand: Hand, held: Sequence[int], wanted: Faces) -> int | None:
    """The die to hold or to let go next. None when just the wanted ones are held."""
    lacking = Counter(wanted)
    lacking.subtract(hand.faces_of(held))
    for number, face in enumerate(hand.dice):
        if lacking[face] < 0 if number in held else lacking[face] > 0:
            return number
    return None


@lru_cache(maxsize=16)
def _plan(card: Card) -> "Plan":
    # Painting the game's lid must not load NumPy.
    from stolek.games.dice._shared.plan import Plan, cup_of

    def stars(faces: Faces) -> int:
        return max((box.stars + JOY for box in claimable(card, faces)), default=0)

    return Plan.towards(DICE, cup_of(DICE).each(stars))
