"""Ice floes between a wreck and a barbecue. Nothing here needs reading."""

from collections.abc import Iterable

from stolek.core.text import Text, _
from stolek.games.race._shared.ladders.painter import LadderPainter, in_turns, spoken
from stolek.games.race._shared.ladders.rules import Led, State
from stolek.games.race.penguins import art, creatures
from stolek.games.race.penguins.floes import Floes, painted, surveyed
from stolek.games.race.penguins.rules import Penguins
from stolek.scene.cast import Pose
from stolek.scene.finale import arc
from stolek.scene.model import Beat, Board, Emote, Fly, Spot, Walk
from stolek.scene.painter import COVER
from stolek.scene.reuse import lasting
from stolek.scene.svg import NOTHING, Point, Svg, group, rect, use


class PenguinsPainter(LadderPainter[Penguins]):
    extents = ((720, 890), (1080, 940))
    example = in_turns((6, 6, 6, 6, 6, 5, 3, 5), (4, 4, 6, 5, 6, 3, 5))
    goal = _("Tap the die, and your penguin hops that many floes. The first one at the barbecue wins.")
    warning = _("Mind the net! A penguin who lands in it goes one floe back.")

    @lasting
    def floes(self) -> Floes:
        return surveyed(self.width, self.height, self.game.length - 1)

    @property
    def zoom(self) -> float:
        return max(0.7, min(1.3, self.floes.zoom * 0.98))

    @property
    def middle(self) -> Point:
        return self.width / 2, self.height / 2

    @lasting
    def tray_size(self) -> Point:
        return self.layout((118, 118), (132, 132))

    @lasting
    def tray_at(self) -> Point:
        return self.width / 2 - self.floes.side * (self.width / 2 - 76), 84

    @property
    def thrower_at(self) -> Point:
        return self.tray_at[0] + self.floes.side * self.layout(100, 114), 76

    @property
    def finger_at(self) -> Point:
        return self.tray_at[0] + 22, 116

    def place(self, square: int) -> Point:
        x, y = self.floes.places[square]
        return x, y - 10 * self.zoom

    def huddle(self, square: int, number: int, count: int) -> Point:
        """At the start they stand in a row, so that the wreck is seen."""
        if square:
            return super().huddle(square, number, count)
        return (number - (count - 1) / 2) * 50 / self.zoom, 0

    def figure(self, view: State, seat: int, pose: Pose = "stand") -> Svg:
        prize = use("sardine", (46, -48), 0.8, -80) if seat in self.winners and pose == "cheer" else NOTHING
        return group(creatures.costumed(self.players[seat], pose), prize)

    def cover(self) -> Svg:
        first, second = self.players[:2]
        return group(
            art.DEFINITIONS,
            creatures.DEFINITIONS,
            rect(0, 0, *COVER, art.SEA),
            rect(0, 0, COVER[0], 76, art.SKY),
            use("sun", (150, 50), 0.4),
            use("iceberg", (118, 78), 0.5),
            use("iceberg", (320, 78), 0.3),
            group(art.wreck(), at=(46, 92), scale=0.52),
            use("floe-1", (266, 128), 1.9),
            use("barbecue", (272, 130), 0.85),
            use("floe-2", (58, 192), 1.3),
            use("floe-0", (170, 190), 1.4),
            use("sardine", (274, 196), 0.9, -24),
            group(creatures.costumed(second, "step"), at=(58, 164), scale=1.1),
            group(creatures.costumed(first, "cheer"), at=(170, 132), turn=12, scale=1.4),
        )

    def board(self) -> Board:
        game = self.game
        sea = group(
            art.arctic(self.width),
            art.DEFINITIONS,
            creatures.DEFINITIONS,
            painted(self.floes, game.ladders, game.nets),
            self.tray("#1d5f8a"),
        )
        return Board(self.width, self.height, sea, art.SEA, material="ice")

    def finale(self, view: State) -> Iterable[Beat]:
        """The sardines leap from the grill: most to the winners, and one to each of the others."""
        (x, y), size = self.middle, self.layout(2.7, 3.4)
        places, grill = self.party_places((x, y + 52 * size), size), (x - 66 * size, y - 44 * size)
        feast = Fly(art.feast(), [Spot((x, y), scale=size * 0.4), *[Spot((x, y), scale=size)] * 11])
        eaters = [*places, *self.winners * 6][:9]
        sardines = []
        for number, seat in enumerate(eaters):
            spot, start = places[seat], round(0.14 + 0.065 * number, 2)
            mouth = spot.at[0], spot.at[1] - 20 * spot.scale
            way = arc(grill, mouth, (55 + 14 * (number % 3)) * size, 380, (size * 0.7, size))
            sardines.append(Fly(use("sardine"), way, (start, round(start + 0.33, 2))))
        yield self.leaving()
        yield self.beat(2750, None, feast, *self.party(view, places), *sardines)

    def legend(self) -> Text:
        game = self.game
        return _(
            "Finish: {goal}. Ladders: {ladders}. Nets: {nets}.",
            goal=game.length,
            ladders=spoken(game.ladders),
            nets=list(game.nets) or spoken(()),
        )

    def setback(self, view: State, led: Led) -> Iterable[Beat]:
        caught = _("A net! {name} goes one floe back.", name=self.name(led.seat))
        key, netted = f"pawn-{led.seat}", group(self.figure(view, led.seat, "droop"), use("thrown-net"))
        yield self.beat(700, caught, Emote(key, netted, "sway"))
        yield self.beat(500, None, Walk(key, [self.place(led.square)], look=netted))
