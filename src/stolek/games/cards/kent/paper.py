from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.cards.kent import art, faces
from stolek.games.cards.kent.rules import DECK
from stolek.games.cards.kent.scene import KentPainter
from stolek.scene.paper import Cutouts, Outfit, Part, deck
from stolek.scene.svg import group, text, use


class KentOutfit(Outfit[KentPainter]):
    def parts(self) -> Iterable[Part]:
        yield deck(_("Playing cards"), map(art.playing_card, DECK), use("back"))
        gestures = [
            group(
                group(faces.acting(self.painter.players[number % 4], gesture), at=(0, -16)),
                text(self.say(look.name), 20, (0, 58), within=160),
            )
            for number, (gesture, look) in enumerate(faces.LOOKS.items())
        ]
        yield Cutouts(_("The eight gestures"), gestures, (170, 150), 45)
