"""What happens on the voyage, in motions and in words."""

from collections.abc import Iterable

from msgspec.structs import replace

from stolek.core.events import Event
from stolek.core.text import Text, _
from stolek.games.dice._shared.notation import STOP
from stolek.games.dice._shared.painter import die_key
from stolek.games.dice._shared.tally import Tally
from stolek.games.dice._shared.turns import MOST_THROWS
from stolek.games.dice._shared.words import after_rounds, throws_left
from stolek.games.dice.ship_captain_crew import art, harbour
from stolek.games.dice.ship_captain_crew.layout import ShipLayout, in_miles
from stolek.games.dice.ship_captain_crew.rules import (
    CAPTAIN,
    CREW,
    SHIP,
    Found,
    Sailed,
    Stranded,
    miles,
    missing,
)
from stolek.scene.finale import firework
from stolek.scene.model import Beat, Emote, Fly, Node, Put, Shake, Spot, Walk
from stolek.scene.svg import use
from stolek.scene.things import cheer, star


class ShipPainter(ShipLayout):
    example = (
        *("0 roll", "* 6 5 4 6 5", "0 stop", "1 roll", "* 4 4 6 5 3", "1 stop"),
        *("0 roll", "* 6 1 3 2 5", "0 roll", "* 4 6 2"),
    )
    measure = _("Most miles")

    # The sea

    def finale(self, view: Tally) -> Iterable[Beat]:
        fleet, size = self.moored(view), self.layout(0.8, 1.15)
        nodes = [*(ship for ship, _tag in fleet), *(tag for _ship, tag in fleet)]
        lamp = (self.width - 34 - 20 * size, self.horizon - 94 * size)
        beam = Fly(harbour.BEAM, [Spot(lamp, turn, size) for turn in (10, -30, 0, -40)])
        gulls = [
            Fly(
                use("gull"),
                [
                    Spot((self.width * (0.1 + step / 5) - 40 * n, 150 + 46 * (n % 3) - 24 * step), scale=1.4)
                    for step in range(5)
                ],
            )
            for n in range(4)
        ]
        yield self.beat(150, None, Put(Node("scale", (0, 0))), *self.clearing(["landfall", "advice", STOP]))
        yield self.beat(1350, None, beam, *gulls, *(Walk(node.key, [node.at], hop=False) for node in nodes))
        rockets = [
            spark
            for n, (x, y) in enumerate((self.width * across, 180) for across in (0.36, 0.82, 0.58))
            for spark in firework(
                star(20 * size), (x, y - 70 * size), 150 * size, (n % 3 / 5, 0.6 + n % 3 / 5), 10
            )
        ]
        rocking = (Emote(f"ship-{seat}") for seat in self.winners)
        yield self.beat(1300, None, *map(Put, nodes), Put(self.cargo(), "pop"), *rocking, *rockets)

    def tell(self, event: Event, before: Tally, after: Tally) -> Iterable[Beat]:
        match event:
            case Found(seat, hand):
                name = self.name(seat)
                said = (
                    _("{name} has a ship.", name=name),
                    _("{name} has a ship and a captain.", name=name),
                    _("{name} has a ship, a captain and a crew!", name=name),
                )[len(hand.held) - 1]
                yield self.beat(500, said, *(Put(self.die(hand, number)) for number in hand.held))
            case Sailed(seat, distance):
                said = _("{name} sails {miles}.", name=self.name(seat), miles=in_miles(distance))
                total = after.totals[seat]
                ship, tag = self.voyager(seat, total, total / self.span(before))
                sailing = Walk(ship.key, [ship.at], hop=False, look=art.ship(self.players[seat], "cheer"))
                rising = cheer(f"+{distance}", (ship.at[0], ship.at[1] - 100 * ship.scale))
                counted = Put(
                    replace(tag, at=self.voyager(seat, total, before.totals[seat] / self.span(before))[1].at)
                )
                yield self.beat(1000, said, sailing, counted, Walk(tag.key, [tag.at], hop=False), rising)
            case Stranded(seat, lacking):
                name = self.name(seat)
                said = {
                    SHIP: _("No ship. {name} cannot sail.", name=name),
                    CAPTAIN: _("No captain. {name} cannot sail.", name=name),
                    CREW: _("No crew. {name} cannot sail.", name=name),
                }[lacking]
                drooping = Emote(f"ship-{seat}", art.ship(self.players[seat], "droop"), "sink")
                yield self.beat(650, said, drooping, *(Shake(die_key(n)) for n in before.hand.loose))

    def ending(self, view: Tally) -> Text:
        return after_rounds(view.finished_rounds)

    def prompt(self, view: Tally, seat: int) -> Text:
        return super().prompt(view, seat) if missing(view.hand) else _("Set sail, or throw both dice again.")

    def lesson(self, view: Tally, seat: int) -> Text:
        if not view.hand.throws:
            return _(
                "Sail the farthest to win. First you need a six, a five and a "
                "four, and you have three throws."
            )
        if missing(view.hand):
            return _("The order matters: first the ship, then the captain, then the crew. Throw again.")
        return _(
            "The last two dice are your miles. Tap the wheel to sail, or give them up and throw both again."
        )

    def caption(self, view: Tally, seat: int, score: float) -> Text:
        return in_miles(int(score))

    def describe(self, view: Tally) -> list[str]:
        distance = miles(view.hand)
        ahead = [self.say(_("Sail {distance}", distance=in_miles(distance)))] if distance else []
        voyage = self.round_of(view.finished_rounds, self.game.rounds)
        left = self.say(throws_left(MOST_THROWS - view.hand.throws))
        return [voyage, left, *ahead, *(node.label for node in self.advice(view))]
