"""Ice floes between a wreck and a barbecue. Nothing here needs reading."""

from collections.abc import Iterable

from stolek.core.text import Text, _
from stolek.games.race._shared.ladders.art import Grid, ladder
from stolek.games.race._shared.ladders.painter import LadderPainter, spoken
from stolek.games.race._shared.ladders.rules import Led, State
from stolek.games.race.penguins.rules import Penguins
from stolek.scene.cast import Pose
from stolek.scene.model import Beat, Board, Burst, Shake, Walk
from stolek.scene.painter import COVER
from stolek.scene.palette import BAD, GOLD, INK, PAPER
from stolek.scene.players import Player
from stolek.scene.svg import (
    Point,
    Svg,
    circle,
    ellipse,
    emoji,
    group,
    join,
    path,
    rect,
    stroke,
    symbol,
    text,
    through,
    use,
)
from stolek.scene.things import square_board
from stolek.scene.world import water

SEA, ICE, ICE_EDGE = "#2b83b8", "#f6fcff", "#a9d8ee"
#: Each about 84 wide and 64 high.
FLOES = (
    "M-40-10-26-30 10-32 38-20 42 10 22 28-18 30-38 16z",
    "M-42 2-32-26-2-32 30-28 42-2 34 24 0 30-30 24z",
    "M-38-20-8-32 26-30 40-12 38 20 8 30-26 28-42 8z",
)
NET = group(
    path("M-34-22Q0-34 34-22 30 30 0 30-30 30-34-22z", "#ffd9a0cc", stroke="#a3522a", stroke_width=3),
    stroke("M-31 0-8-27M-22 19 14-27M-4 30 32-16M31 0 8-27M22 19-14-27M4 30-32-16", "#a3522a", 2.5),
    join(circle(6, BAD, (x, y)) for x, y in ((-34, -22), (0, -28), (34, -22))),
)
WRECK = group(
    group(
        rect(14, -78, 26, 46, GOLD, 4, stroke=INK, stroke_width=3),
        rect(-46, -46, 100, 46, PAPER, 8, stroke=INK, stroke_width=3),
        join(circle(8, ICE_EDGE, (x, -26), stroke=INK, stroke_width=2) for x in (-24, 4, 32)),
        path("M-88-8H90L62 48H-68z", BAD, stroke=INK, stroke_width=3, stroke_linejoin="round"),
        turn=-9,
    ),
    path("M-92 58-80 30-46 40-20 28 30 42 66 24 92 58z", ICE, stroke=ICE_EDGE, stroke_width=4),
)
BARBECUE = group(
    stroke("M-14-48q-9-9 0-18t0-14M14-48q-9-9 0-18t0-14", "#fffa", 5),
    stroke("M-18 16-30 44M18 16 30 44", INK, 6),
    emoji("🔥", 46, (0, -24)),
    path("M-46-12a46 36 0 0 0 92 0z", BAD, stroke=INK, stroke_width=3),
    stroke("M-50-13H50", INK, 6),
    emoji("🐟", 44, (-22, -30)),
    emoji("🐟", 44, (22, -30)),
)


def floe(number: int) -> Svg:
    return group(group(path(FLOES[number], ICE_EDGE), at=(0, 8)), path(FLOES[number], ICE))


def penguin(player: Player) -> Svg:
    """In the player's colour, with their face on its belly."""
    coat = player.colour.main
    return group(
        join(ellipse(12, 6, "#ff9d00", (x, 33)) for x in (-12, 12)),
        stroke("M-22-8-35 14M22-8 35 14", player.colour.dark, 10),
        path("M-27 10Q-28-50 0-50T27 10Q27 33 0 33T-27 10z", coat, stroke=player.colour.dark, stroke_width=3),
        ellipse(20, 21, PAPER, (0, 9)),
        emoji(player.face, 31, (0, 9)),
        join(group(circle(6.5, PAPER), circle(3, INK), at=(x, -31)) for x in (-8, 8)),
        path("M-7-24H7L0-14z", GOLD),
        at=(0, -10),
    )


class PenguinsPainter(LadderPainter[Penguins]):
    example = ("0 roll", "* 6", "1 roll", "* 4", "0 roll", "* 5")
    goal = _("Tap the die, and your penguin hops that many floes. The first one at the barbecue wins.")
    warning = _("Mind the net! A penguin who lands in it goes one floe back.")

    @property
    def grid(self) -> Grid:
        return Grid(self.game.length - 1, *self.layout((-1, 118, 722, 608), (140, 138, 944, 800)))

    @property
    def zoom(self) -> float:
        return min(1.5, self.grid.cell[0] / 96, self.grid.cell[1] / 86)

    def place(self, square: int) -> Point:
        if square == 0:
            return self.start_at
        if square == self.game.length:
            x, margin = self.grid.centre(square - 1)[0], 90
            return min(max(x, self.grid.left + margin), self.width - margin), self.layout(72, 80)
        return self.grid.centre(square)

    def figure(self, view: State, seat: int, pose: Pose = "stand") -> Svg:
        return penguin(self.players[seat])

    def cover(self) -> Svg:
        floes = [(0, (60, 178), 1.3), (1, (160, 138), 1.2), (2, (262, 96), 1.6)]
        return group(
            rect(0, 0, *COVER, SEA),
            join(group(floe(shape), at=at, scale=size) for shape, at, size in floes),
            group(BARBECUE, at=(262, 72), scale=0.8),
            emoji("🐧", 92, (62, 136)),
            emoji("🐧", 80, (160, 98)),
        )

    def board(self) -> Board:
        game, zoom = self.game, self.zoom
        x, y = self.place(game.length)
        inward = -1 if x > self.grid.left + self.grid.width / 2 else 1
        ship_x, ship_y = self.start_at
        finish = group(
            use("floe-1", (inward * 116, -16), 2.1),
            use("floe-0", (0, -10), 1.9),
            group(BARBECUE, at=(inward * 128, -2)),
            emoji("🏁", 70, (0, -14)),
            at=(x, y),
            scale=self.layout(0.82, 0.92),
        )
        art = group(
            self.surroundings(SEA, water(), "🐳", "🦭"),
            join(symbol(f"floe-{number}", floe(number)) for number in range(len(FLOES))),
            symbol("net", NET),
            emoji("🐳", 96, (x + inward * 450, y - 10)),
            self.mascot("🦭"),
            stroke(through(map(self.place, range(game.length + 1))), "#8fd0f0", 22 * zoom),
            group(WRECK, at=(ship_x, ship_y + 10), scale=0.76),
            square_board(finish, *map(self.floe, range(1, game.length))),
            join(self.ladder(foot, top) for foot, top in game.ladders),
            self.tray("#1d5f8a"),
        )
        return Board(self.width, self.height, art, SEA)

    def floe(self, square: int) -> Svg:
        on_it = use("net") if square in self.game.nets else text(square, 27, fill="#4a87a8")
        return group(use(f"floe-{square * 5 % 3}"), on_it, at=self.place(square), scale=self.zoom * 1.1)

    def ladder(self, foot: int, top: int) -> Svg:
        x, y = self.place(foot)
        holder = emoji("🐧", 46 * self.zoom, (x + 28 * self.zoom, y - 4))
        return group(ladder((x, y), self.place(top), self.zoom), holder)

    def legend(self) -> Text:
        game = self.game
        return _(
            "Finish: {goal}. Ladders: {ladders}. Nets: {nets}.",
            goal=game.length,
            ladders=spoken(game.ladders),
            nets=list(game.nets) or spoken(()),
        )

    def setback(self, led: Led) -> Iterable[Beat]:
        caught = _("A net! {name} goes one floe back.", name=self.name(led.seat))
        net = Burst(self.place(led.origin), use("net", scale=2.2 * self.zoom))
        yield self.beat(800, caught, Shake(f"pawn-{led.seat}"), net)
        yield self.beat(500, None, Walk(f"pawn-{led.seat}", [self.place(led.square)]))
