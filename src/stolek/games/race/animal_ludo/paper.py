"""On paper, every rung carries the number that it needs."""

from stolek.games.race._shared.horses.paper import HorsesOutfit
from stolek.games.race.animal_ludo.farm import FEET
from stolek.scene.palette import INK, PAPER
from stolek.scene.svg import Svg, circle, group, join, text


class AnimalLudoOutfit(HorsesOutfit):
    def numbers(self) -> Svg:
        painter, course = self.painter, self.painter.game.course
        disc = circle(13, PAPER, (0, FEET - 2), stroke=INK, stroke_width=1.5)
        return join(
            group(disc, text(place - course.horseshoe, 20, (0, FEET - 2)), at=painter.place(seat, place))
            for seat in range(painter.game.players)
            for place in range(course.track, course.last)
            if course.numbered
        )
