"""A casino at night: a dial that climbs to 21, and three cups that each say how risky they are."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared import props
from stolek.games.dice._shared.heaps import Heaps, counted, stacks, token
from stolek.games.dice._shared.notation import STOP
from stolek.games.dice._shared.odds import sums
from stolek.games.dice._shared.painter import DicePainter, Tray
from stolek.games.dice._shared.rounds import Round
from stolek.games.dice._shared.tokens import MIDDLE
from stolek.games.dice._shared.words import after_rounds
from stolek.games.dice.dice_blackjack import dial, words
from stolek.games.dice.dice_blackjack.rules import (
    DICE,
    GOAL,
    ROLLS,
    AllWentOver,
    DiceBlackjack,
    DroppedOut,
    State,
    Stood,
    WentOver,
    WonRound,
    merit,
)
from stolek.scene.model import Beat, Board, Burst, Node, Put, Scene, Shake
from stolek.scene.painter import COVER
from stolek.scene.palette import GOLD, IDLE, PAPER
from stolek.scene.svg import Point, Svg, box, ellipse, emoji, group, rect, stroke, text
from stolek.scene.things import badge
from stolek.scene.world import cloth

TOKEN = token("#d8a425", "#8f6508")
SAFE, RISKY, RECKLESS = "#c9f0cf", "#ffe9a8", "#ffbfb3"


def risk(total: int, dice: int) -> int:
    """Of going over, in percent. Only what is impossible or certain is 0 or 100."""
    over = [chance for more, chance in sums(dice).items() if total + more > GOAL]
    return (
        round(100 * sum(over))
        if len(over) in (0, len(sums(dice)))
        else min(max(round(100 * sum(over)), 1), 99)
    )


class CasinoPainter(DicePainter[DiceBlackjack, State]):
    example = ("0 roll", "* 6 6 2", "0 roll 1", "* 4", "0 stop", "1 roll", "* 5 6 5")
    measure = _("Most tokens")

    @property
    def tray(self) -> Tray:
        places = props.spread(self.layout((360, 622), (490, 626)), DICE, self.layout(120, 150), 5)
        return Tray(
            places, self.layout(0.95, 1.15), self.layout((360, 840), (490, 836)), self.layout(172, 200)
        )

    @property
    def hub(self) -> Point:
        return self.layout((360, 480), (490, 470))

    @property
    def size(self) -> float:
        return self.layout(1, 1.32)

    @property
    def stools(self) -> list[Point]:
        count = len(self.players)
        if self.stage.wide:
            return [(1167, 330 + (seat - (count - 1) / 2) * 152) for seat in range(count)]
        return props.spread((360, 68), count, 712 / count)

    @property
    def heaps(self) -> Heaps:
        places = {seat: self.layout((x, y + 30), (x + 50, y + 4)) for seat, (x, y) in enumerate(self.stools)}
        return Heaps(self, {**places, MIDDLE: self.layout((92, 592), (1167, 740))}, _("Bank"))

    def cover(self) -> Svg:
        return group(
            TOKEN,
            rect(0, 0, *COVER, dial.NIGHT),
            stroke(
                "M160 130 0 90M160 130 30 0M160 130 120 0M160 130 200 0M160 130 290 0M160 130 320 90",
                dial.BRASS,
                2,
            ),
            group(dial.hub(GOAL), at=(160, 84), scale=1.1),
            props.strewn([(6, 50, 176, -12), (5, 112, 184, 6), (4, 174, 180, -4)], 0.52),
            group(stacks(9), at=(262, 176), scale=1.5),
        )

    def board(self) -> Board:
        x, y = bank = self.heaps.places[MIDDLE]
        return self.table(
            dial.NIGHT,
            cloth(),
            TOKEN,
            rect(
                *self.layout((4, 510, 712, 426), (14, 520, 952, 412)),
                dial.VELVET,
                36,
                stroke=dial.BRASS,
                stroke_width=3,
            ),
            *self.layout((), (rect(984, 14, 366, 918, "none", 36, stroke=dial.BRASS, stroke_width=3),)),
            group(dial.dial(), at=self.hub, scale=self.size),
            ellipse(78, 40, "#0005", bank, stroke=dial.BRASS, stroke_width=3),
            text(self.say(_("Bank")), 26, (x, y + 62), dial.BRASS),
        )

    def scene(self, view: State) -> Scene:
        nodes = [
            *(self.stool(view, seat) for seat in range(len(self.players))),
            *self.heaps.nodes(view.tokens),
        ]
        if self.is_over(view) and view.last:
            best = view.last.standings(merit)[0][1]
            return Scene([*nodes, *self.reading(best), *self.markers(view.last), self.last_totals(view.last)])
        nodes += [
            *self.reading(view.total),
            *self.markers(view.last or view.round),
            *self.notes(view),
            *self.choices(view),
            *(die for number, die in enumerate(self.dice(view)) if number in view.hand.loose),
        ]
        return Scene(nodes, self.gestures(view))

    def last_totals(self, played: Round[int]) -> Node:
        rows = []
        for seat, total in played.standings(merit):
            said = (
                _("{total} is too much!", total=total) if total > GOAL else _("Total: {total}", total=total)
            )
            rows.append((seat, text(self.say(said), 40, (-230, 0), PAPER, "start")))
        return self.last_round(
            rows, self.layout((440, 750), (490, 746)), self.layout(40 + 68 * len(rows), 330)
        )

    def stool(self, view: State, seat: int) -> Node:
        player = self.players[seat]
        look = group(
            box(
                *self.layout((170, 124), (330, 128)),
                dial.VELVET,
                18,
                stroke=player.colour.main,
                stroke_width=4,
            ),
            group(badge(player, self.layout(22, 38)), at=self.layout((0, -30), (-100, 0))),
            opacity=None if seat in view.round.seats else 0.3,
        )
        return Node(f"stool-{seat}", self.stools[seat], look)

    def reading(self, total: int) -> list[Node]:
        said = self.say(_("Total: {total}", total=total))
        return [
            Node("needle", self.hub, dial.needle(), turn=dial.angle(total), scale=self.size),
            Node("hub", self.hub, dial.hub(total), said, scale=self.layout(1, 1.2)),
        ]

    def markers(self, played: Round[int]) -> list[Node]:
        """Each player's face on the dial. Of equal totals, the earlier is nearer the rim."""
        nodes, angles = [], list(map(dial.angle, played.results))
        for place, (seat, total) in enumerate(played.by_seat.items()):
            x, y = dial.toward(
                angles[place], (dial.INNER - 28 - 46 * angles[:place].count(angles[place])) * self.size
            )
            at, look = (self.hub[0] + x, self.hub[1] + y), badge(self.players[seat], 20)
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
                self.layout((360, 716), (490, 728)),
                props.notice(said, 680, GOLD if leads else PAPER),
                said,
            )
        ]
        if self.game.rounds:
            said = self.round_of(view.finished_rounds, self.game.rounds)
            nodes.append(
                Node(
                    "round",
                    self.layout((590, 538), (1167, 880)),
                    text(said, 26, fill=PAPER, within=240),
                    said,
                )
            )
        return nodes

    def choices(self, view: State) -> list[Node]:
        if not view.total:
            return [self.cup(view)]
        *cups, last = props.spread(self.tray.cup, DICE + 1, self.tray.prop_width + self.layout(3, 30))
        nodes, ready = [], bool(self.open_moves(view))
        for (move, dice), at in zip(ROLLS.items(), cups, strict=True):
            percent = risk(view.total, dice)
            picture = group(props.cup(), props.small_dice((5, 3, 4)[:dice], 0.4, (0, 14)))
            tone = SAFE if not percent else RISKY if percent < 50 else RECKLESS
            under = group(
                props.caption("", self.tray.prop_width, tone if ready else IDLE),
                group(emoji("💥", 32, (-52, 0)), text(f"{percent} %", 28, (20, 0)), at=props.CAPTION_AT),
            )
            label = ngettext(
                "Throw {n} die. Risk of going over: {risk}%",
                "Throw {n} dice. Risk of going over: {risk}%",
                dice,
                risk=percent,
            )
            nodes.append(self.prop(move, at, picture, under, label, ready))
        label = _("Stop at {total}", total=view.total)
        return [*nodes, self.prop(STOP, last, emoji("✋", 96), _("Stop"), label, ready)]

    def tell(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Stood(seat, total):
                name = self.name(seat)
                said = (
                    _("{name} has exactly 21!", name=name)
                    if total == GOAL
                    else _("{name} stops at {total}.", name=name, total=total)
                )
                yield self.beat(1000 if total == GOAL else 600, said, *self.marking(before, total))
            case WentOver(total, fine):
                name = self.name(fine.giver)
                said = _("{total} is too much!", total=total)
                yield self.beat(
                    700,
                    said,
                    *self.marking(before, total),
                    Shake("hub"),
                    Burst(self.hub, emoji("💥", 90, (0, -110))),
                )
                if fine.tokens:
                    said = _("{name} goes over and pays the bank a token.", name=name)
                    yield from self.heaps.paying(said, [fine], before.tokens.after(fine), 600)
            case WonRound(seat, total, payments):
                won = counted(sum(paid.tokens for paid in payments))
                said = _(
                    "{name} wins the round with {total} and takes {tokens}.",
                    name=self.name(seat),
                    total=total,
                    tokens=won,
                )
                yield from self.heaps.paying(said, payments, after.tokens, 1200)
            case AllWentOver():
                yield self.beat(1200, _("Everyone has gone over. The bank stays for the next round."))
            case DroppedOut(seat):
                said = _("{name} has no tokens left and is out.", name=self.name(seat))
                yield self.beat(1200, said, Put(self.stool(after, seat)))

    def marking(self, before: State, total: int) -> list[Put]:
        return [
            Put(node, origin=self.hub)
            for node in (*self.reading(total), *self.markers(before.round.adding(total)))
        ]

    def round_report(self, event: Event, before: State, after: State) -> Text | None:
        if not (isinstance(event, WonRound | AllWentOver) and after.last):
            return None
        return words.report(self.names, event, after.last, after)

    def ending(self, view: State) -> Text:
        if self.needs_counting(view):
            return after_rounds(view.finished_rounds)
        return _("Only {name} has any tokens left.", name=self.name(view.turn))

    def needs_counting(self, view: State) -> bool:
        return len(view.round.seats) > 1

    def close_call(self, view: State) -> Text | None:
        return words.tie_break(view.last or view.round)

    def prompt(self, view: State, seat: int) -> Text:
        return _("Throw one, two or three dice, or stop.") if view.total else super().prompt(view, seat)

    def lesson(self, view: State, seat: int) -> Text:
        if not view.total and view.tokens.middle:
            return _(
                "Whoever goes over 21 pays a token to the bank. The winner of the round takes the bank too."
            )
        if not view.total:
            return _(
                "Get closest to 21 without going over, and everyone pays you a token. Start with three dice."
            )
        if view.total == view.to_beat:
            return _("An equal total is not enough: the earlier one wins.")
        if risk(view.total, 1):
            return _("Now even one die may be too much. Under each cup is its risk. Tap the hand to stop.")
        return _("Choose a cup to add one, two or three dice to your total. Or tap the hand to stop.")

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text:
        return self.prompt(view, seat)

    def caption(self, view: State, seat: int, score: float) -> Text:
        return counted(int(score)) if seat in view.round.seats else _("out")

    def describe(self, view: State) -> list[str]:
        nodes = [*self.markers(view.round), *self.notes(view), *self.reading(view.total)]
        return [self.heaps.label(MIDDLE, view.tokens), *(node.label for node in nodes if node.label)]
