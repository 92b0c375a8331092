from collections.abc import Iterable

from stolek.games.dice.ship_captain_crew.rules import DICE
from stolek.games.dice.ship_captain_crew.scene import ShipPainter
from stolek.scene.paper import A_PENCIL, Outfit, Part, score_sheet, some_dice
from stolek.scene.svg import group


class ShipOutfit(Outfit[ShipPainter]):
    needs = (some_dice(DICE), A_PENCIL)

    def parts(self) -> Iterable[Part]:
        painter = self.painter
        berths = group(painter.berths(), at=(0, 70 - painter.berth(0)[1]))
        yield score_sheet(painter.players, berths, 170, painter.game.rounds)
