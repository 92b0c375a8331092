"""A circus at night: a dial that climbs to 21, and three cups that each say how risky they are."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from stolek.core.text import _, ngettext
from stolek.games.dice._shared import props
from stolek.games.dice._shared.company import CompanyPainter
from stolek.games.dice._shared.hand import Hand
from stolek.games.dice._shared.heaps import Heaps
from stolek.games.dice._shared.notation import STOP
from stolek.games.dice._shared.odds import sums
from stolek.games.dice._shared.painter import Tray
from stolek.games.dice._shared.rounds import Round
from stolek.games.dice._shared.tokens import MIDDLE, Tokens
from stolek.games.dice.dice_blackjack import art, dial, show
from stolek.games.dice.dice_blackjack.rules import (
    DICE,
    GOAL,
    ROLLS,
    DiceBlackjack,
    State,
    merit,
)
from stolek.scene import cast
from stolek.scene.model import Board, Node, Scene
from stolek.scene.palette import IDLE, PAPER
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import Point, Svg, group, text
from stolek.scene.things import badge

SAFE, RISKY, RECKLESS = "#c9f0cf", "#ffe9a8", "#ffbfb3"
CUPS = {dice: group(props.cup(), props.small_dice((5, 3, 4)[:dice], 0.4, (0, 14))) for dice in ROLLS.values()}
GLOVE = art.glove()


@cache
def risk(total: int, dice: int) -> int:
    """Of going over, in percent. Only what is impossible or certain is 0 or 100."""
    over = [chance for more, chance in sums(dice).items() if total + more > GOAL]
    return (
        round(100 * sum(over))
        if len(over) in (0, len(sums(dice)))
        else min(max(round(100 * sum(over)), 1), 99)
    )


@cache
def warning(percent: int, width: float, ready: bool) -> Svg:
    tone = SAFE if not percent else RISKY if percent < 50 else RECKLESS
    figure = group(art.pop(0.8, (-52, 0)), text(f"{percent} %", 28, (20, 0)), at=props.CAPTION_AT)
    return group(props.caption("", width, tone if ready else IDLE), figure)


class CircusLayout(CompanyPainter[DiceBlackjack, State]):
    @lasting
    def tray(self) -> Tray:
        places = props.spread(self.layout((420, 651), (680, 616)), DICE, self.layout(130, 150), 3)
        return Tray(
            places, self.layout(0.95, 1.2), self.layout((360, 854), (680, 846)), self.layout(172, 190)
        )

    @property
    def hub(self) -> Point:
        return self.layout((360, 340), (680, 462))

    @property
    def size(self) -> float:
        return self.layout(0.99, 1.33)

    @property
    def stature(self) -> float:
        return self.layout(158, 230)

    @lasting
    def feet(self) -> list[Point]:
        """They leave the hub free."""
        upright = {2: (170, 550), 3: (92, 266, 590), 4: (92, 266, 454, 628)}
        wide = {2: (200, 1160), 3: (106, 304, 1160), 4: (106, 304, 1056, 1254)}
        return [(x, self.layout(504, 660)) for x in self.layout(upright, wide)[len(self.players)]]

    @lasting
    def heaps(self) -> Heaps:
        size = self.layout(0.95, 1.1)
        places = {seat: (x, y + 46 * size) for seat, (x, y) in enumerate(self.feet)}
        return Heaps(
            self.say, self.names, {**places, MIDDLE: self.layout((86, 632), (126, 826))}, _("Bank"), size
        )

    def cover(self) -> Svg:
        return show.cover(self.say)

    def board(self) -> Board:
        x, y = bank = self.heaps.places[MIDDLE]
        drums = (
            group(art.drum(player.colour.main), at=at, scale=self.heaps.scale)
            for player, at in zip(self.players, self.feet, strict=True)
        )
        board = self.table(
            art.NIGHT,
            art.circus(self.layout(404, 526)),
            art.TOKEN,
            group(dial.dial(), at=self.hub, scale=self.size),
            *drums,
            art.top_hat(bank),
            text(self.say(_("Bank")), 26, (x, y + 56), PAPER),
        )
        return replace(board, material="felt")

    def figure(self, seat: int, pose: cast.Pose) -> Svg:
        """A winner holds balloons, away from the hub."""
        figure, colour = super().figure(seat, pose), self.players[seat].colour.main
        if seat not in self.winners:
            return figure
        side = 1 if self.feet[seat][0] > self.hub[0] else -1
        return group(group(show.balloons(colour, side), scale=self.stature / 160), figure)

    def die(self, hand: Hand, number: int, is_cup: bool = False) -> Node:
        """However many are thrown, they lie in the middle of the carpet."""
        node, (first, second, _third) = super().die(hand, number, is_cup), self.tray.places
        shift = (DICE - len(hand.loose)) * (second[0] - first[0]) / 2
        return replace(node, at=(node.at[0] + shift, node.at[1]))

    def scene(self, view: State) -> Scene:
        return Scene(self.ring(view), self.gestures(view))

    @reused
    def ring(self, view: State) -> list[Node]:
        nodes = self.troupe(view.round.seats, view.tokens)
        if self.is_over(view) and view.last:
            return [*self.best_reading(view), *self.markers(view.last), *nodes, self.last_totals(view.last)]
        return [
            *self.reading(view.total),
            *self.markers(view.last or view.round),
            *nodes,
            self.carpet,
            *self.notes(view),
            *self.choices(view),
            *(die for number, die in enumerate(self.dice(view)) if number in view.hand.loose),
        ]

    @reused
    def troupe(self, playing: tuple[int, ...], tokens: Tokens) -> list[Node]:
        return [
            *(self.performer(playing, seat) for seat in range(len(self.players))),
            *self.heaps.nodes(tokens),
        ]

    @lasting
    def carpet(self) -> Node:
        look = art.carpet(*self.layout((226, 53), (264, 74)))
        return Node("carpet", self.layout((420, 655), (680, 620)), look)

    def last_totals(self, played: Round[int]) -> Node:
        rows = []
        for seat, total in played.standings(merit):
            said = (
                _("{total} is too much!", total=total) if total > GOAL else _("Total: {total}", total=total)
            )
            rows.append((seat, text(self.say(said), 40, (-210, 0), anchor="start")))
        return self.last_round(
            rows, self.layout((440, 750), (680, 720)), self.layout(30 + 64 * len(rows), 44 + 70 * len(rows))
        )

    def performer(self, playing: Sequence[int], seat: int) -> Node:
        """Whoever is out sits down to watch."""
        return self.character(seat, self.pose(seat, "stand" if seat in playing else "sit"))

    @reused
    def reading(self, total: int) -> list[Node]:
        said = self.say(_("Total: {total}", total=total))
        return [
            Node("needle", self.hub, dial.needle(), turn=dial.angle(total), scale=self.size),
            Node("hub", self.hub, dial.hub(total), said, scale=self.layout(1, 1.2)),
        ]

    def best_reading(self, view: State) -> list[Node]:
        return self.reading(view.last.standings(merit)[0][1]) if view.last else []

    @reused
    def markers(self, played: Round[int]) -> list[Node]:
        """Each player's face on the dial. Of equal totals, the earlier is nearer the rim."""
        nodes, angles = [], list(map(dial.angle, played.results))
        for place, (seat, total) in enumerate(played.by_seat.items()):
            x, y = dial.toward(
                angles[place], (dial.INNER - 32 - 46 * angles[:place].count(angles[place])) * self.size
            )
            at, look = (self.hub[0] + x, self.hub[1] + y), badge(self.players[seat], 25)
            nodes.append(Node(f"marker-{seat}", at, look, f"{self.name(seat)}: {total}", scale=self.size))
        return nodes

    def notes(self, view: State) -> list[Node]:
        if self.is_over(view):
            return []
        aim = _("Get close to 21, but not over.")
        if view.to_beat:
            aim = _("To beat: {total}", total=view.to_beat)
        if view.to_beat == GOAL:
            aim = _("21 cannot be beaten. Just stay under.")
        said, leads = self.say(aim), view.total > view.to_beat > 0
        nodes = [
            Node(
                "aim",
                self.layout((360, 738), (680, 726)),
                props.notice(said, 560, SAFE if leads else PAPER),
                said,
            )
        ]
        if self.game.rounds:
            at, width = self.layout(((620, 30), 196), ((1230, 850), 250))
            nodes.insert(0, self.round_ribbon(view.finished_rounds, self.game.rounds, at, width))
        return nodes

    def choices(self, view: State) -> list[Node]:
        return self.cups(view.total, bool(self.open_moves(view))) if view.total else [self.cup(view)]

    @reused
    def cups(self, total: int, ready: bool) -> list[Node]:
        *cups, last = props.spread(self.tray.cup, DICE + 1, self.tray.prop_width + self.layout(3, 14))
        nodes = []
        for (move, dice), at in zip(ROLLS.items(), cups, strict=True):
            percent = risk(total, dice)
            under = warning(percent, self.tray.prop_width, ready)
            label = ngettext(
                "Throw {n} die. Risk of going over: {risk}%",
                "Throw {n} dice. Risk of going over: {risk}%",
                dice,
                risk=percent,
            )
            nodes.append(self.prop(move, at, CUPS[dice], under, label, ready))
        label = _("Stop at {total}", total=total)
        return [*nodes, self.prop(STOP, last, GLOVE, _("Stop"), label, ready)]
