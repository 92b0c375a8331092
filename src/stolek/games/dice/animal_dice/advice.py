"""The way to stars in one turn: what the bot does, and where the scene's hand points."""

from functools import lru_cache

from stolek.games.dice.animal_dice.rules import Card, claimable
from stolek.games.dice.notation import Faces
from stolek.games.dice.odds import Plan

#: Any box is worth this much more than none, so that a sure one is not risked for a slim gain.
JOY = 1


@lru_cache(maxsize=64)
def plan(card: Card) -> Plan:
    def stars(faces: Faces, _left: int) -> int:
        return max((box.stars + JOY for box in claimable(card, faces)), default=0)

    return Plan(5, stars)
