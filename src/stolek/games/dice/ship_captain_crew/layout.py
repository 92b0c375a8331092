"""Dice on a jetty, by a sea on which everyone's ship sails its miles towards the port."""

from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.notation import STOP
from stolek.games.dice._shared.odds import sums
from stolek.games.dice._shared.painter import DicePainter, Tray
from stolek.games.dice._shared.props import spread, strewn
from stolek.games.dice._shared.tally import Tally
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice.ship_captain_crew import art, harbour
from stolek.games.dice.ship_captain_crew.rules import (
    CAPTAIN,
    CREW,
    NEEDED,
    SHIP,
    ShipCaptainCrew,
    miles,
    missing,
)
from stolek.scene.dice import die
from stolek.scene.model import Board, Node, Scene
from stolek.scene.painter import COVER
from stolek.scene.palette import PAPER
from stolek.scene.players import stand_ins
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import Point, Svg, box, group, join, path, rect, stroke, text, use
from stolek.scene.things import star

BERTHS = {
    SHIP: (art.A_SHIP, _("Ship")),
    CAPTAIN: (art.A_CAPTAIN, _("Captain")),
    CREW: (art.A_CREW, _("Crew")),
}
WANTED = {
    SHIP: _("First you need a six: the ship."),
    CAPTAIN: _("Now a five: the captain."),
    CREW: _("Now a four: the crew."),
}
LONGEST_VOYAGE = 12
#: The sea has room for this many miles a round, and is redrawn smaller for a ship that needs more.
USUAL_MILES = 5
TICKS = 5
WHEEL = art.wheel()


def in_miles(distance: int) -> Text:
    return ngettext("{n} mile", "{n} miles", distance)


class ShipLayout(DicePainter[ShipCaptainCrew, Tally]):
    @lasting
    def tray(self) -> Tray:
        places = spread(self.layout((360, 700), (384, 856)), 5, self.layout(134, 142), 5)
        return Tray(places, self.layout(0.9, 1.1), self.layout((200, 850), (930, 832)), 230)

    @property
    def horizon(self) -> float:
        return self.layout(112, 160)

    @property
    def quay(self) -> float:
        """Where the sea ends and the jetty begins."""
        return self.layout(462, 648)

    def berth(self, place: int) -> Point:
        return spread(self.layout((360, 534), (384, 724)), len(NEEDED), 232)[place]

    def cover(self) -> Svg:
        return group(
            art.SHIP_ART,
            harbour.LIGHTHOUSE,
            rect(0, 0, *COVER, harbour.SKY),
            use("cloud", (60, 36), 0.5),
            rect(0, 104, COVER[0], 116, "#6cc1d9"),
            path("M0 144q20-12 40 0t40 0 40 0 40 0 40 0 40 0 40 0 40 0V220H0z", harbour.SEA),
            use("lighthouse", (274, 122), 0.7),
            group(art.ship(stand_ins(self.say, 1)[0], "cheer"), at=(122, 162), scale=1.16, turn=-3),
            strewn([(SHIP, 172, 192, -9), (CAPTAIN, 226, 188, 4), (CREW, 282, 184, 11)], 0.46),
        )

    def board(self) -> Board:
        port = harbour.port(self.width - 34, self.horizon, self.layout(0.8, 1.15))
        return self.table(
            harbour.SEA,
            group(harbour.sea(self.horizon), port, use("whale", (-190, 420), 1.3)),
            art.SHIP_ART,
            harbour.DEFINITIONS,
            use("whale", (self.width * 0.6, self.horizon + 18), self.layout(0.5, 0.7)),
            *(harbour.landing((self.width - 46, y), self.layout(0.9, 1.1)) for y in self.waterlines),
            harbour.jetty(2, self.quay, self.width - 4, self.height - self.quay - 2),
            harbour.lifebuoy(self.layout((42, 880), (766, 800))),
            harbour.rope(self.layout((674, 866), (766, 880))),
            self.berths(),
        )

    def berths(self) -> Svg:
        return join(
            group(
                art.berth(picture),
                text(self.say(name), 24, (-46, 45), within=116),
                group(die(face), at=(62, -2), scale=0.8, opacity=0.4),
                at=self.berth(place),
            )
            for place, (face, (picture, name)) in enumerate(BERTHS.items())
        )

    def scene(self, view: Tally) -> Scene:
        if self.stage.is_over:
            return Scene([*self.sea(view), self.cargo()])
        return Scene(self.voyage(view), self.gestures(view))

    @reused
    def voyage(self, view: Tally) -> list[Node]:
        hand, can_sail = view.hand, STOP in self.open_moves(view)
        sail = _("Sail {distance}", distance=in_miles(miles(hand))) if can_sail else _("Set sail")
        return [
            *self.sea(view),
            *self.advice(view),
            self.cup(view, MOST_THROWS - hand.throws - hand.flying),
            self.prop(STOP, self.layout((520, 850), (1200, 832)), WHEEL, sail, sail, can_sail),
            *self.dice(view),
        ]

    def cargo(self) -> Node:
        return Node("cargo", self.layout((360, 860), (1070, 900)), harbour.CARGO, scale=self.layout(1.1, 1))

    def die(self, hand: Hand, number: int, is_cup: bool = False) -> Node:
        if number not in hand.held:
            return super().die(hand, number, is_cup)
        x, y = self.berth(hand.held.index(number))
        return self.kept_die(hand, number, (x + 62, y - 2), 0.84)

    def advice(self, view: Tally) -> list[Node]:
        if self.is_over(view) or (view.hand.flying and not missing(view.hand)):
            return []
        if lacking := missing(view.hand):
            said = self.say(WANTED[lacking[0]])
        else:
            better = sum(chance for total, chance in sums(2).items() if total > miles(view.hand))
            worse = sum(chance for total, chance in sums(2).items() if total < miles(view.hand))
            odds = _(
                "New throw: {better}% more, {worse}% less",
                better=round(100 * better),
                worse=round(100 * worse),
            )
            said = self.say(odds)
        width = self.layout(686, 580)
        look = group(box(width, 42, art.NAVY, 12), text(said, 28, fill=PAPER, within=width - 24))
        return [Node("advice", self.layout((360, 622), (1054, 694)), look, said)]

    def span(self, view: Tally) -> int:
        needed = max(self.game.rounds * USUAL_MILES, max(view.totals) + LONGEST_VOYAGE)
        step = TICKS * 5
        return -(-needed // step) * step

    @lasting
    def waterlines(self) -> list[float]:
        first, last, ships = self.horizon + self.layout(76, 104), self.quay - 44, len(self.players)
        step = min(self.layout(160, 230), (last - first) / max(1, ships - 1))
        return [y for y, _across in spread(((first + last) / 2 + (ships < 3) * 20, 0), ships, step)]

    @property
    def ship_size(self) -> float:
        return self.layout((1.4, 1.2, 0.9, 0.72), (2, 1.7, 1.28, 1))[len(self.players) - 1]

    def afloat(self, seat: int, share: float) -> Point:
        """At this share of the way to the port."""
        start, end = 82 * self.ship_size, self.width - 100 - 78 * self.ship_size
        return round(start + (end - start) * share), round(self.waterlines[seat])

    @reused
    def voyager(self, seat: int, total: int, share: float, at_end: bool = False) -> list[Node]:
        """A ship, and its miles, which no other ship may hide."""
        player, size, (x, y) = self.players[seat], self.ship_size, self.afloat(seat, share)
        look = art.ship(player, self.pose(seat) if at_end else "stand")
        if at_end and seat in self.winners:
            look = group(look, star(20, (24, -78)), scale=1.2)
        tag = group(
            box(62, 38, player.colour.main, 19, stroke=PAPER, stroke_width=3),
            text(total, 30, fill=player.colour.lettering, within=52),
        )
        return [
            Node(f"ship-{seat}", (x, y), look, f"{player.name}: {self.say(in_miles(total))}", scale=size),
            Node(f"miles-{seat}", (x + 62 * size + 26, y - 14 * size), tag, scale=self.layout(1, 1.25)),
        ]

    def moored(self, view: Tally) -> list[list[Node]]:
        """At the end the winners are in port, and the others as far behind as they have sailed."""
        farthest = max(1, *view.totals)
        return [
            self.voyager(seat, total, 1 if seat in self.winners else 0.75 * total / farthest, at_end=True)
            for seat, total in enumerate(view.totals)
        ]

    def sea(self, view: Tally) -> list[Node]:
        span = self.span(view)
        nodes = [self.round_ribbon(view.finished_rounds, self.game.rounds)]
        if self.stage.is_over:
            fleet = self.moored(view)
        else:
            fleet = [self.voyager(seat, total, total / span) for seat, total in enumerate(view.totals)]
            nodes += self.course(view, span)
        return [*nodes, *(ship for ship, _tag in fleet), *(tag for _ship, tag in fleet)]

    @reused
    def scale(self, totals: tuple[int, ...], span: int) -> Node:
        """Buoys that count the miles, and the ships' wakes."""
        buoys = join(
            group(
                use("buoy"),
                text(mile, 24, (14, -11), PAPER, "start"),
                at=(self.afloat(0, mile / span)[0], self.quay - 8),
            )
            for mile in range(0, span + 1, span // TICKS)
        )
        ships = [self.afloat(seat, total / span) for seat, total in enumerate(totals)]
        wakes = stroke("".join(f"M{x} {y + 4}H0" for x, y in ships), "#fff9", 5, stroke_dasharray="16 16")
        return Node("scale", (0, 0), group(buoys, wakes))

    def course(self, view: Tally, span: int) -> list[Node]:
        """With where these dice would take a ship."""
        nodes = [self.scale(view.totals, span)]
        if (ahead := miles(view.hand)) and not view.hand.flying:
            ghost = group(use("rig"), use("hull"), opacity=0.4, color=PAPER)
            at = self.afloat(view.turn, (view.totals[view.turn] + ahead) / span)
            nodes.append(Node("landfall", at, ghost, scale=self.ship_size))
        return nodes
