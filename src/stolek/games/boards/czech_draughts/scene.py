from collections.abc import Iterator

from stolek.games.boards._shared.checkers.painter import CheckersPainter
from stolek.games.boards._shared.checkers.rules import State
from stolek.games.boards._shared.duel import BLACK, WHITE
from stolek.games.boards._shared.endings import CROWN, HILLS, SPARK, vignette
from stolek.games.boards._shared.places import lid_board, onlookers
from stolek.games.boards._shared.stones import THICKNESS, lying
from stolek.games.boards._shared.wood import Woods
from stolek.games.boards.czech_draughts.garden import GARDEN, LINEN, cherries
from stolek.scene import cast
from stolek.scene.finale import firework
from stolek.scene.model import Beat, Emote, Node, Put
from stolek.scene.painter import COVER
from stolek.scene.palette import PAPER
from stolek.scene.svg import Svg, group, path, rect, stroke

ORCHARD = group(
    HILLS,
    stroke("M-94 6H94M-94 18H94", "#e9dfc6", 3),
    stroke("".join(f"M{x} -2v34" for x in range(-88, 89, 11)), PAPER, 6),
    path("M-87-50A100 100 0 0 1 20-98Q16-76-6-80-14-58-40-66-56-40-87-50z", "#57a057"),
    cherries((-44, -46), 0.22),
)


class CzechDraughtsPainter(CheckersPainter):
    example = ("0 e3-f4", "1 f6-e5", "0 a3-b4", "1 g7-f6", "0 b4-a5", "1 e5-d4")
    where = GARDEN
    woods = Woods("#f6e3bb", "#c07a4c", "#3f6b48")

    def cover(self) -> Svg:
        tower = [lying(level % 2, (160, 186 - 15 * level), 0.7) for level in range(5)]
        return group(
            rect(0, 0, *COVER, "#bfe4f0"),
            path("M0 84q80-30 170-6t150-8v80H0z", "#8fc487"),
            path(
                "M0 0h320v14q-24 22-50 4-30 20-56-2-34 16-60-2-30 18-58 0Q60 34 36 16 16 28 0 20z", "#57a057"
            ),
            cherries((140, 50), 0.5),
            onlookers(self.players, ("cheer", "clap")),
            rect(0, 136, 320, 84, LINEN),
            lid_board(*self.woods, 144),
            *tower,
            group(CROWN, at=(160, 110), scale=0.56),
            lying(WHITE, (66, 200), 0.62),
            lying(BLACK, (252, 192), 0.58),
        )

    def triumph(self, view: State, winner: int) -> Iterator[Beat]:
        """The winner's men pile up into a tower, which is crowned."""
        x, y = self.middle
        builder = Node("builder", (x - 92, y + 138), cast.figure(self.players[winner], "cheer", 210))
        yield self.beat(
            250, None, Put(Node("vignette", (x, y), vignette(240, far=ORCHARD)), "pop"), Put(builder, "pop")
        )
        for level in range(6):
            man = Node(
                f"tower-{level}", (x + 76, y + 124 - 1.4 * THICKNESS * level), lying(winner), scale=1.4
            )
            yield self.beat(180, None, Put(man, origin=(x + 76, y - 170)))
        top = (x + 76, y + 124 - 1.4 * THICKNESS * 6)
        yield self.beat(400, None, Put(Node("crown", top, CROWN, scale=1.2), origin=(top[0], y - 330)))
        sparks = firework(SPARK, (top[0], top[1] - 40), 150)
        yield self.beat(1000, None, Emote("builder"), self.glad(winner), *sparks)
