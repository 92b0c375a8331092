"""Players as a scene knows them: a face, a colour and a name."""

from functools import lru_cache
from typing import NamedTuple

from stolek.core.text import _
from stolek.language import Language
from stolek.scene.palette import PLAYER_COLOURS, Colour
from stolek.scene.svg import REMEMBERED

#: Each face's emoji, and the name of a player who gives none.
FACES = {
    "fox": ("🦊", _("Fox")),
    "bear": ("🐻", _("Bear")),
    "frog": ("🐸", _("Frog")),
    "cat": ("🐱", _("Cat")),
    "rabbit": ("🐰", _("Bunny")),
    "panda": ("🐼", _("Panda")),
    "lion": ("🦁", _("Lion")),
    "mouse": ("🐭", _("Mouse")),
    "dog": ("🐶", _("Puppy")),
    "unicorn": ("🦄", _("Unicorn")),
    "grandma": ("👵", _("Grandma")),
    "grandpa": ("👴", _("Grandpa")),
}
#: The same for the computer's eight opponents, the weakest first. No person can choose one.
OPPONENT_FACES = {
    "ladybird": ("🐞", _("Dot")),
    "duckling": ("🦆", _("Puddle")),
    "hedgehog": ("🦔", _("Prickle")),
    "squirrel": ("🐿️", _("Acorn")),
    "badger": ("🦡", _("Grumble")),
    "owl": ("🦉", _("Professor")),
    "tiger": ("🐯", _("Rajah")),
    "dragon": ("🐲", _("Blaze")),
}
CAST = FACES | OPPONENT_FACES
_ANIMALS = {picture: animal for animal, (picture, _name) in CAST.items()}


class Player(NamedTuple):
    name: str
    face: str
    colour: Colour

    @property
    def animal(self) -> str:
        """Who of the cast this is: a key of `CAST`, or nothing if a game has put on an emoji of its own."""
        return _ANIMALS.get(self.face, "")


@lru_cache(REMEMBERED)
def player(say: Language, name: str, face: str, colour: int) -> Player:
    picture, default_name = CAST[face]
    return Player(name or say(default_name), picture, PLAYER_COLOURS[colour])


def stand_ins(say: Language, count: int) -> list[Player]:
    """Players for a picture or a terminal, where nobody has chosen a name."""
    return [player(say, "", face, seat) for seat, face in zip(range(count), FACES, strict=False)]
