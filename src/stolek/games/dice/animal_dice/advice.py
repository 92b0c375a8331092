"""The way to stars in one turn: what the medium bot does, and where the scene's hand points."""

from functools import lru_cache
from typing import TYPE_CHECKING

from stolek.games.dice._shared.notation import Faces
from stolek.games.dice.animal_dice.rules import DICE, Card, claimable

if TYPE_CHECKING:
    from stolek.games.dice._shared.plan import Plan

#: Any box is worth this much more than none, so that a sure one is not risked for a slim gain.
JOY = 1


def plan(card: Card) -> "Plan":
    return _plan(tuple(dice and (1,) for dice in card))


@lru_cache(maxsize=16)
def _plan(card: Card) -> "Plan":
    # Painting the game's lid must not load NumPy.
    from stolek.games.dice._shared.plan import Plan, cup_of

    def stars(faces: Faces) -> int:
        return max((box.stars + JOY for box in claimable(card, faces)), default=0)

    return Plan.towards(DICE, cup_of(DICE).each(stars))
