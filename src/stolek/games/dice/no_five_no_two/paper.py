from collections.abc import Iterable

from stolek.games.dice._shared.props import spread
from stolek.games.dice.no_five_no_two import art
from stolek.games.dice.no_five_no_two.rules import DICE, UNLUCKY
from stolek.games.dice.no_five_no_two.scene import BalloonPainter
from stolek.scene.paper import A_PENCIL, PAGE, Outfit, Part, score_sheet, some_dice
from stolek.scene.svg import group, rect


class BalloonOutfit(Outfit[BalloonPainter]):
    needs = (some_dice(DICE), A_PENCIL)

    def parts(self) -> Iterable[Part]:
        places = spread((PAGE[0] / 2, 112), len(UNLUCKY), 340)
        clouds = [group(art.storm(face), at=at, scale=1.15) for face, at in zip(UNLUCKY, places, strict=True)]
        sky = group(rect(0, 0, PAGE[0], 250, "#d9f1ff", 16), *clouds)
        yield score_sheet(self.painter.players, sky, 270, self.painter.game.rounds)
