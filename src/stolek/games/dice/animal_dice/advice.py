"""The way to stars in one turn, tap by tap: the scene's hand points along it, and its prompts follow."""

from collections.abc import Sequence
from functools import cache, lru_cache

from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.odds import NOTICEABLE, holds
from stolek.games.dice.animal_dice.rules import DICE, Card, claimable

#: Any box is worth this much more than none, so that a sure one is not risked for a slim gain.
JOY = 1
FACE_NUMBERS = range(1, 7)


def to_hold(card: Card, faces: Faces, left: int) -> Faces | None:
    """None if it is best to finish the turn."""
    if not left:
        return None
    card = tuple(dice and (1,) for dice in card)
    prospects = {held: _prospect(card, held, left) for held in holds(faces)}
    enough = max(prospects.values()) - NOTICEABLE
    if _stars(card, faces) >= enough:
        return None
    return next(held for held, prospect in prospects.items() if prospect >= enough)


@lru_cache(64)
def next_die(hand: Hand, held: Sequence[int], wanted: Faces) -> int | None:
    """The die to hold or to let go next. None when just the wanted ones are held."""
    faces = [hand.dice[number] for number in held]
    for number, face in enumerate(hand.dice):
        lacking = wanted.count(face) - faces.count(face)
        if lacking < 0 if number in held else lacking > 0:
            return number
    return None


def _stars(card: Card, faces: Faces) -> float:
    return max((box.stars + JOY for box in claimable(card, faces)), default=0)


@cache
def _prospect(card: Card, held: Faces, left: int) -> float:
    """The mean stars from throwing the other dice. A scene has no NumPy, and so no bot's `Plan`."""
    if len(held) == DICE:
        return _worth(card, held, left - 1)
    return sum([_prospect(card, tuple(sorted((*held, face))), left) for face in FACE_NUMBERS]) / len(
        FACE_NUMBERS
    )


def _worth(card: Card, faces: Faces, left: int) -> float:
    """Of a throw, with best play from there."""
    kept = (_prospect(card, held, left) for held in holds(faces)) if left else ()
    return max([_stars(card, faces), *kept])
