"""A picnic under balloons that rise with the points. Two storm clouds snatch the fives and the twos."""

from collections.abc import Iterable

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.painter import DicePainter, Tray
from stolek.games.dice._shared.props import spread, strewn
from stolek.games.dice._shared.tally import Tally
from stolek.games.dice._shared.words import after_rounds, in_points, spoken
from stolek.games.dice.no_five_no_two import art
from stolek.games.dice.no_five_no_two.rules import UNLUCKY, Counted, NoFiveNoTwo, RanOut
from stolek.scene.cast import Pose
from stolek.scene.finale import firework
from stolek.scene.model import Beat, Board, Emote, Fly, Node, Put, Scene, Shake, Spot, Walk
from stolek.scene.painter import COVER
from stolek.scene.players import stand_ins
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import NOTHING, Point, Svg, group, path, rect, text, use
from stolek.scene.things import cheer, plaque, star

#: The sky has room for this many points a round, until a balloon needs more.
GOOD_ROUND, GOOD_DROP_DEAD_ROUND = 32, 12


class BalloonPainter(DicePainter[NoFiveNoTwo, Tally]):
    has_prelude = False
    example = (
        *("0 roll", "* 6 6 4 6", "0 roll", "* 6 4 6 3", "0 roll", "* 4 6 6 6", "0 roll", "* 5 2 2 5"),
        *("1 roll", "* 5 2 6 3"),
    )

    @lasting
    def tray(self) -> Tray:
        places = spread(self.layout((272, 818), (922, 818)), 4, 114, 36)
        return Tray(places, 1, self.layout((604, 816), (1250, 816)), 170)

    def cloud_at(self, face: int) -> Point:
        return self.layout(((604, 110), (604, 310)), ((880, 150), (1180, 290)))[UNLUCKY.index(face)]

    @property
    def cloud_size(self) -> float:
        return self.layout(0.96, 1.45)

    @lasting
    def pads(self) -> list[Point]:
        """Where the balloons start."""
        return spread(self.layout((250, 628), (336, 740)), len(self.players), self.lane)

    @property
    def lane(self) -> float:
        return self.layout(484, 650) / len(self.players)

    @property
    def balloon_size(self) -> float:
        return min(self.layout(1.2, 1.4), self.lane / 118)

    def cover(self) -> Svg:
        fox, bear = stand_ins(self.say, 2)
        return group(
            art.BALLOON_ART,
            rect(0, 0, *COVER, "#b5e0f2"),
            group(art.RAINBOW, at=(100, 190), scale=0.42),
            path("M0 180Q80 150 170 182T320 170V220H0z", art.GRASS),
            group(art.balloon(fox, "cheer"), at=(66, 196), scale=0.8, turn=-4),
            group(art.balloon(bear, "stand"), at=(152, 150), scale=0.54, turn=4),
            group(art.storm(5), at=(250, 40), scale=0.5),
            group(art.storm(2), at=(262, 116), scale=0.44),
            strewn([(6, 196, 190, -10), (4, 254, 192, 9)], 0.44),
        )

    def board(self) -> Board:
        horizon = self.layout(570, 620)
        near = self.layout(
            [group(art.HAMPER, at=(650, 690), scale=0.9)],
            [art.pond((220, 842)), group(art.HAMPER, at=(1280, 690)), use("bush", (690, 944), 0.9)],
        )
        return self.table(
            art.ZENITH,
            group(art.valley(horizon), art.meadow(self.width, horizon)),
            art.BALLOON_ART,
            use("sun", self.layout((440, 70), (1250, 70)), self.layout(0.7, 1)),
            use("cloud", self.layout((130, 190), (560, 250)), 0.8),
            art.blanket(*self.layout((8, 672, 704, 256), (660, 672, 692, 256))),
            *(
                art.launch_pad(player, at, self.balloon_size)
                for player, at in zip(self.players, self.pads, strict=True)
            ),
            *near,
        )

    def scene(self, view: Tally) -> Scene:
        over = self.stage.is_over
        nodes = [
            self.rainbow(over),
            self.round_ribbon(view.finished_rounds, self.game.rounds),
            *(self.cloud(face, over) for face in UNLUCKY),
            *self.balloons(view.totals, over),
        ]
        if over:
            return Scene([*nodes, self.picnic()])
        return Scene([*nodes, self.gain(view.gained), self.cup(view), *self.dice(view)], self.gestures(view))

    def picnic(self) -> Node:
        return Node("picnic", self.layout((360, 830), (1006, 830)), art.PICNIC)

    @reused
    def cloud(self, face: int, glad: bool) -> Node:
        return Node(f"cloud-{face}", self.cloud_at(face), art.storm(face, glad), scale=self.cloud_size)

    @reused
    def rainbow(self, shines: bool) -> Node:
        feet = (use("cloud", (x, 0), 1.15) for x in (-266, 266))
        look = group(art.RAINBOW, *feet) if shines else NOTHING
        return Node("rainbow", self.layout((350, 400), (540, 500)), look, scale=self.layout(1, 1.45))

    def die(self, hand: Hand, number: int, is_cup: bool = False) -> Node:
        if number not in hand.held:
            return super().die(hand, number, is_cup)
        face = hand.dice[number]
        alike = [held for held in hand.held if hand.dice[held] == face]
        size = self.cloud_size
        x, y = spread(self.cloud_at(face), len(alike), 52 * size)[alike.index(number)]
        return self.kept_die(hand, number, (x, y + 48 * size), 0.48 * size)

    @reused
    def gain(self, points: int) -> Node:
        said = self.say(_("This turn: {points}", points=points))
        look = plaque(340, 52, text(said, 32, within=310), edge=art.WICKER)
        return Node("gain", self.layout((330, 678), (980, 678)), look, said)

    @reused
    def balloons(self, totals: tuple[int, ...], at_end: bool = False) -> list[Node]:
        """At the end they all rise, and the highest touches the top of the sky."""
        room = self.game.rounds * (GOOD_DROP_DEAD_ROUND if self.game.drop_dead else GOOD_ROUND)
        size = self.balloon_size
        top = 56 + art.BALLOON_HEIGHT * size
        nodes = []
        for seat, (player, total) in enumerate(zip(self.players, totals, strict=True)):
            share = 0.5 + total / max(1, *totals) / 2 if at_end else total / max(room, *totals)
            pose: Pose = self.pose(seat) if at_end else "stand"
            x, ground = self.pads[seat]
            prize = star(24, (0, -art.BALLOON_HEIGHT)) if pose == "cheer" else NOTHING
            look, at = group(art.balloon(player, pose, total), prize), (x, ground + (top - ground) * share)
            nodes.append(Node(f"balloon-{seat}", at, look, f"{player.name}: {total}", scale=size))
        return nodes

    def finale(self, view: Tally) -> Iterable[Beat]:
        risen = self.balloons(view.totals, at_end=True)
        passing = [
            Fly(
                use("cloud"),
                [Spot((x, y), scale=self.layout(1.7, 2.4)) for y in (0, 440)],
                (start, start + 0.55),
            )
            for x, start in (((n * 0.38 + 0.1) % 1 * self.width * 0.8, n * 0.06) for n in range(8))
        ]
        rising = (Walk(node.key, [node.at], hop=False) for node in risen)
        yield self.beat(150, None, *self.clearing(["gain"]))
        yield self.beat(1350, None, *rising, *passing)
        tops = [(risen[seat].at[0], risen[seat].at[1] - 170 * risen[seat].scale) for seat in self.winners]
        yield self.beat(
            1300,
            None,
            Put(self.rainbow(shines=True), "pop"),
            Put(self.picnic(), "pop"),
            *(Put(self.cloud(face, glad=True), "flip") for face in UNLUCKY),
            *map(Put, risen),
            *(Emote(risen[seat].key) for seat in self.winners),
            *(spark for top in tops for spark in firework(star(18), top, 190)),
        )

    def tell(self, event: Event, before: Tally, after: Tally) -> Iterable[Beat]:
        match event:
            case Counted(seat, points, hand):
                name, lost = self.name(seat), hand.faces_of(hand.held[len(before.hand.held) :])
                said = _("{name} gets {points}.", name=name, points=in_points(points))
                if lost:
                    said = _("The clouds take {faces}. {rest}", faces=spoken(lost), rest=said)
                balloons = self.balloons(after.totals)
                acting = art.balloon(self.players[seat], "cheer" if points else "droop", after.totals[seat])
                yield self.beat(
                    500 if lost else 300,
                    said,
                    *(Put(self.die(hand, number)) for number in hand.held),
                    *(Shake(f"cloud-{face}") for face in UNLUCKY if face in lost),
                    *map(Put, [*balloons, self.gain(before.gained + points)]),
                    Emote(balloons[seat].key, acting, "sway" if points else "sink"),
                    *([cheer(f"+{points}", balloons[seat].at)] if points else []),
                )
            case RanOut(seat, points):
                said = _(
                    "No dice are left. {name} has {points} from this turn.",
                    name=self.name(seat),
                    points=in_points(points),
                )
                yield self.beat(600, said)

    def ending(self, view: Tally) -> Text:
        return after_rounds(view.finished_rounds)

    def lesson(self, view: Tally, seat: int) -> Text:
        if not view.hand.throws:
            return _("Throw the dice. Every point lifts your balloon, and the highest balloon wins.")
        if not view.hand.held:
            return _("Throw again! You never lose the points that you have.")
        if self.game.drop_dead:
            return _(
                "The clouds take every five and two, and such a throw scores nothing. Throw on with the rest."
            )
        return _("The clouds take every five and two. Throw on with the rest, until no die is left.")

    def describe(self, view: Tally) -> list[str]:
        left = self.say(ngettext("{n} die is left.", "{n} dice are left.", len(view.hand.loose)))
        return [self.round_of(view.finished_rounds, self.game.rounds), self.gain(view.gained).label, left]
