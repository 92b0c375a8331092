from collections.abc import Iterable

from stolek.games.dice.yams.pad import Pad
from stolek.games.dice.yams.rules import DICE
from stolek.games.dice.yams.scene import KitchenPainter
from stolek.scene.palette import PENCIL
from stolek.scene.paper import A_PENCIL, SCORE_SHEET, Cutouts, Outfit, Part, some_dice
from stolek.scene.svg import group, stroke, text
from stolek.scene.things import badge

SIZE = (1000, 660)


class YamsOutfit(Outfit[KitchenPainter]):
    needs = (some_dice(DICE), A_PENCIL)

    def parts(self) -> Iterable[Part]:
        pad = Pad(-480, -236, 960, 74, self.painter.game.columns)
        blanks = group(stroke("M-400-256h380M320-256h150", PENCIL, 2), text("=", 44, (290, -276), PENCIL))
        sheets = [
            group(
                pad.blank(self.say),
                pad.binding(who.colour),
                group(badge(who, 28), at=(-446, -282)),
                blanks,
            )
            for who in self.painter.players
        ]
        yield Cutouts(SCORE_SHEET, sheets, SIZE, 180)
