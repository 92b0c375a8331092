from collections.abc import Iterator

from stolek.games.boards._shared.checkers.painter import CheckersPainter
from stolek.games.boards._shared.checkers.rules import State
from stolek.games.boards._shared.duel import BLACK, WHITE
from stolek.games.boards._shared.endings import CROWN, SPARK, vignette
from stolek.games.boards._shared.places import lid_board, onlookers
from stolek.games.boards._shared.stones import THICKNESS, lying
from stolek.games.boards._shared.wood import Woods
from stolek.games.boards.draughts.harbour import BOAT, DECK, HARBOUR, SEA, SKY
from stolek.scene import cast
from stolek.scene.finale import firework
from stolek.scene.model import Beat, Emote, Node, Put, Walk
from stolek.scene.painter import COVER
from stolek.scene.svg import Svg, circle, group, path, rect, stroke

OFFING = group(
    circle(13, "#ffdd6b", (-14, -62)),
    path("M-100-6H100L96 28 0 40-96 28z", SEA),
    group(BOAT, at=(-66, 4), scale=0.42),
)


class DraughtsPainter(CheckersPainter):
    example = ("0 32-28", "1 18-23", "0 33-29", "1 23x32")
    where = HARBOUR
    woods = Woods("#f4e6c6", "#6b9bab", "#2f5470")

    def cover(self) -> Svg:
        men = [(BLACK, 214, 160, 0.42), (WHITE, 48, 206, 0.6), (BLACK, 160, 192, 0.6), (BLACK, 276, 208, 0.6)]
        return group(
            rect(0, 0, *COVER, SKY),
            circle(24, "#ffdd6b", (176, 30)),
            rect(0, 78, 320, 60, SEA),
            group(BOAT, at=(140, 84), scale=0.7),
            onlookers(self.players, ("cheer", "stand")),
            rect(0, 136, 320, 84, DECK),
            lid_board(*self.woods, 144),
            *(lying(side, (x, y), size) for side, x, y, size in men),
            stroke("M92 176q10-34 36-46", "#fff", 5, stroke_dasharray="1 10"),
            group(lying(WHITE), at=(168, 134), turn=14, scale=0.66),
        )

    def triumph(self, view: State, winner: int) -> Iterator[Beat]:
        """The winner hops up stairs of their own men, to a crown."""
        (x, y), player = self.middle, self.players[winner]
        steps = [(x - 165 + 110 * step, y + 150 - THICKNESS * 1.1 * (step + 1)) for step in range(4)]
        piles = [
            Node(
                f"pile-{n}",
                (at[0], y + 150),
                group(*(lying(winner, (0, -THICKNESS * up)) for up in range(n + 1))),
                scale=1.1,
            )
            for n, at in enumerate(steps)
        ]
        climber = Node("climber", steps[0], cast.figure(player, "cheer", 170))
        things = [Node("vignette", (x, y), vignette(290, DECK, OFFING)), *piles, climber]
        yield self.beat(400, None, *(Put(thing, "pop") for thing in things))
        yield self.beat(1000, None, Walk("climber", steps[1:], look=cast.figure(player, "step", 170)))
        head = (steps[-1][0], steps[-1][1] - 142)
        yield self.beat(350, None, Put(Node("crown", head, CROWN, scale=0.66), origin=(head[0], y - 330)))
        hops = [Emote("climber"), Emote("crown"), self.glad(winner)]
        yield self.beat(1000, None, *hops, *firework(SPARK, head, 150))
