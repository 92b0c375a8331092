"""The wall of a temple in the jungle."""

from collections.abc import Iterable

from stolek.core.text import Text, _
from stolek.games.race._shared.ladders.art import ladder
from stolek.games.race._shared.ladders.painter import LadderPainter, in_turns, spoken
from stolek.games.race._shared.ladders.rules import Led, State
from stolek.games.race.snakes_and_ladders import art, snakes
from stolek.games.race.snakes_and_ladders.routes import Grid, Routes, routed
from stolek.games.race.snakes_and_ladders.rules import SnakesAndLadders
from stolek.games.race.snakes_and_ladders.wall import RIM, wall
from stolek.scene import cast
from stolek.scene.cast import Pose
from stolek.scene.finale import fountain
from stolek.scene.model import Beat, Board, Fly, Spot, Walk
from stolek.scene.painter import COVER
from stolek.scene.reuse import lasting
from stolek.scene.svg import NOTHING, Point, Svg, group, join, rect, use
from stolek.scene.things import square_board
from stolek.scene.trail import Trail


class SnakesPainter(LadderPainter[SnakesAndLadders]):
    example = in_turns((1, 6, 6, 1, 4, 6, 5), (4, 6, 1, 3, 5, 5))
    goal = _("Tap the die, and your piece walks that many squares. The first to reach the cup wins.")
    warning = _("A snake is near! Stop on its tail, and you slide down to its head.")

    @lasting
    def grid(self) -> Grid:
        left, top, width, height = self.frame
        return Grid(self.game.length, left + RIM, top + RIM, width - 2 * RIM, height - 2 * RIM)

    @lasting
    def routes(self) -> Routes:
        return routed(self.grid, self.game.ladders, self.game.snakes)

    @lasting
    def zoom(self) -> float:
        return min(1.3, self.grid.zoom * 0.95)

    def place(self, square: int) -> Point:
        return self.grid.within(square, 0.14, 0.04) if square else self.start_at

    def figure(self, view: State, seat: int, pose: Pose = "stand") -> Svg:
        prize = use("idol-cup", (31, -2), 0.62, 14) if seat in self.winners and pose == "cheer" else NOTHING
        return group(super().figure(view, seat, pose), prize)

    def cover(self) -> Svg:
        first, second = self.players[:2]
        stones = [(x * 70 + 35 * (y % 2), 22 + y * 60) for x in range(6) for y in range(4)]
        body = Trail([(300, 14), (236, 34), (276, 96), (286, 150), (226, 180), (176, 160)], 24)
        return group(
            art.DEFINITIONS,
            snakes.DEFINITIONS,
            rect(0, 0, *COVER, art.MORTAR),
            art.stones((70, 60), 1),
            join(group(use("stone", at), color=art.STONES[n % 3]) for n, at in enumerate(stones)),
            ladder((64, 226), (112, -6), 1.9),
            use("vine", (16, -10), 1.1),
            use("vine", (168, -110)),
            snakes.snake(body, 0, 1.9),
            cast.figure(second, "sit", 92, (276, 112)),
            cast.figure(first, "cheer", 112, (88, 150)),
            use("plant", (8, 232), 0.8),
            use("plant", (318, 240), 0.7),
        )

    def board(self) -> Board:
        left, top, width, height = self.frame
        whole = group(
            art.jungle(left, left + width, top + height),
            art.DEFINITIONS,
            snakes.DEFINITIONS,
            group(art.doorstep(), at=self.start_at),
            square_board(wall(self.grid, self.game.ladders, self.game.snakes)),
            self.layout(
                group(use("plant", (672, 872), 0.8), use("toucan", (640, 824), 0.8)),
                group(use("vine", (24, -20)), use("monkey", (78, 10), 1.15), use("plant", (60, 780), 0.7)),
            ),
            self.tray("#2f7d5b"),
        )
        return Board(self.width, self.height, whole, art.JUNGLE)

    def finale(self, view: State) -> Iterable[Beat]:
        """On top of the temple the sun comes out, the snakes dance, and butterflies fly up."""
        (x, y), size = self.middle, self.layout(2.7, 3.5)
        sun = [Spot((x, y - 20 * size), 5 * step, size * min(1, 0.3 + 0.7 * step)) for step in range(10)]
        stage = [Fly(art.sunburst(), sun), Fly(art.summit(), [Spot((x, y + 30 * size), scale=size)])]
        for number, side in enumerate((-1, 1)):
            at = (x + side * 92 * size, y + 44 * size)
            sway = [Spot(at, 9 * side * (-1) ** step, size * 0.8) for step in range(7)]
            stage.append(Fly(snakes.dancer(number, side), sway, (0.1, 1)))
        party = self.party(view, self.party_places((x, y + 2 * size), size))
        butterflies = [group(use("butterfly", scale=1.8), color=skin) for skin in snakes.SKINS[:5]]
        yield self.leaving()
        yield self.beat(
            2750, None, *stage, *fountain(butterflies, (x, y - 30 * size), 105 * size, 10), *party
        )

    def legend(self) -> Text:
        game = self.game
        return _(
            "Finish: {goal}. Ladders: {ladders}. Snakes: {snakes}.",
            goal=game.length,
            ladders=spoken(game.ladders),
            snakes=spoken(game.snakes),
        )

    def setback(self, view: State, led: Led) -> Iterable[Beat]:
        down = _("A snake! {name} slides down to {square}.", name=self.name(led.seat), square=led.square)
        yield self.beat(450, down, self.acting(view, led.seat, "droop"))
        back = [(x, round(y - 20 * self.zoom)) for x, y in self.routes.snakes[led.origin].places]
        sitting = cast.figure(self.players[led.seat], "sit", 78, (0, 22))
        way = [*back, self.place(led.square)]
        yield self.beat(1100, None, Walk(f"pawn-{led.seat}", way, hop=False, look=sitting))
