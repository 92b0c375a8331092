from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.dice.animal_dice import card
from stolek.games.dice.animal_dice.animals import ANIMALS, animal_die
from stolek.games.dice.animal_dice.rules import BOXES, DICE
from stolek.games.dice.animal_dice.scene import FarmPainter
from stolek.scene.paper import A_PENCIL, Cutouts, Outfit, Part, some_dice
from stolek.scene.players import Player
from stolek.scene.svg import Svg, box, group
from stolek.scene.things import badge

ACROSS, DOWN = card.WIDTH + 12, card.HEIGHT + 12


class FarmOutfit(Outfit[FarmPainter]):
    needs = (some_dice(DICE), A_PENCIL)

    def parts(self) -> Iterable[Part]:
        cards = [picture_card(player) for player in self.painter.players]
        yield Cutouts(_("Picture cards"), cards, (2 * ACROSS + 40, 2 * DOWN + 40), 140)
        faces = [animal_die(face) for _die in range(DICE) for face in ANIMALS]
        yield Cutouts(_("Animals: glue all six on each die"), faces, (92, 92), 14)


def picture_card(player: Player) -> Svg:
    boxes = [
        group(
            card.picture(wanted, (), player.colour.main), at=((n % 2 - 0.5) * ACROSS, (n // 2 - 0.5) * DOWN)
        )
        for n, wanted in enumerate(BOXES)
    ]
    return group(
        box(2 * ACROSS + 20, 2 * DOWN + 20, "#dcefc4", 32, stroke=player.colour.main, stroke_width=6),
        *boxes,
        badge(player, 26),
    )
