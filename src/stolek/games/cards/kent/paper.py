from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.cards.kent import art
from stolek.games.cards.kent.rules import DECK
from stolek.games.cards.kent.scene import KentPainter
from stolek.scene.paper import Cutouts, Outfit, Part, deck
from stolek.scene.svg import emoji, group, text, use


class KentOutfit(Outfit[KentPainter]):
    def parts(self) -> Iterable[Part]:
        yield deck(_("Playing cards"), map(art.playing_card, DECK), use("back"))
        gestures = [
            group(emoji(picture, 96, (0, -18)), text(self.say(name), 20, (0, 52), within=170))
            for picture, name in art.GESTURE_LOOKS.values()
        ]
        yield Cutouts(_("The eight gestures"), gestures, (170, 150), 45)
