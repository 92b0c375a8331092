"""A saloon's table, with gold in the pan and a poster of the hands."""

from collections.abc import Iterable

from msgspec.structs import replace

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.dice._shared import samples
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.heaps import counted
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.painter import Tray
from stolek.games.dice._shared.props import notice, spread, strewn
from stolek.games.dice._shared.rounds import Round
from stolek.games.dice._shared.showdown import CRIB_FRAME, ShowdownPainter
from stolek.games.dice._shared.tokens import MIDDLE, Paid
from stolek.games.dice.dice_poker import art
from stolek.games.dice.dice_poker.hands import Kind, as_compared, kind_of
from stolek.games.dice.dice_poker.rules import LAST_TOKEN, STAKES, DicePoker, Staked, is_staking
from stolek.games.dice.dice_poker.words import NAMES, beating, decision, having
from stolek.scene import cast
from stolek.scene.finale import fountain
from stolek.scene.model import Beat, Board, Emote, Fly, Node, Put, Scene, Spot
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.players import Player, stand_ins
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import NOTHING, Svg, ellipse, group, join, stroke, symbol, text, use
from stolek.scene.world import band

RUNG = 105
#: Dice that show what each kind means.
SAMPLES = {
    Kind.NOTHING: (6, 4, 3, 2, 1),
    Kind.PAIR: (4, 4),
    Kind.TWO_PAIRS: (5, 5, 2, 2),
    Kind.THREE_ALIKE: (3, 3, 3),
    Kind.STRAIGHT: (2, 3, 4, 5, 6),
    Kind.FULL_HOUSE: (4, 4, 4, 1, 1),
    Kind.FOUR_ALIKE: (2, 2, 2, 2),
    Kind.FIVE_ALIKE: (6, 6, 6, 6, 6),
}
STAR = art.sheriffs_star()
SMALL_POSTER = group(
    art.poster(-74, -76, 148, 146),
    group(STAR, at=(0, -44), scale=0.4),
    samples.sample(SAMPLES[Kind.FULL_HOUSE], 0.24, (0, 0)),
    stroke("M-54 32h100M-54 48h60", "#c9a96a", 5),
    turn=-4,
)


def rung(kind: Kind) -> float:
    return RUNG * ((len(Kind) - 1) / 2 - kind)


def cowboy(player: Player, pose: cast.Pose, height: float) -> Svg:
    """The hat follows the tilt of the head, and sits above a frog's eyes."""
    posture = cast.POSES[pose]
    hat = group(art.hat(player.colour.main), at=(0, -55 if player.animal == "frog" else -48), scale=0.44)
    worn = group(hat, at=(0, posture.at[1] + posture.sunk - 36), turn=posture.nod)
    return group(cast.figure(player, pose), worn, scale=height / 100)


class SaloonPainter(ShowdownPainter[DicePoker]):
    example = ("0 stake 2", "0 roll", "* 5 5 2 2 6", "0 reroll 6", "* 3", "0 stop", "1 roll", "* 4 1 4 6 4")
    measure = _("Most tokens")

    middle_name = _("Pot")

    @lasting
    def tray(self) -> Tray:
        x, y = self.middle
        places = spread((x, y - self.layout(14, 0)), 5, self.layout(128, 152), self.layout(6, 18))
        return Tray(places, self.layout(1.01, 1.2), self.corners[2], self.layout(172, 210))

    def cover(self) -> Svg:
        guests = zip(stand_ins(self.say, 2), (92, 232), strict=True)
        return group(
            band(art.WALL),
            group(art.saloon(270), at=(83, 4), scale=0.5),
            *(group(cowboy(guest, "cheer" if x < 160 else "clap", 124), at=(x, 146)) for guest, x in guests),
            group(art.card_table(620, 280), use("rim"), at=(5, 0), scale=0.5),
            strewn(
                [(6, 48, 188, -9), (6, 104, 181, 5), (6, 160, 188, -3), (1, 216, 181, 10), (1, 272, 188, -7)],
                0.48,
            ),
        )

    def board(self) -> Board:
        places, (x, y), size = self.heaps.places, self.tray.places[2], self.heaps.scale
        mats = (
            ellipse(
                84 * size,
                32 * size,
                art.POSTER,
                (places[seat][0], places[seat][1] + 12),
                stroke=player.colour.main,
                stroke_width=8,
            )
            for seat, player in enumerate(self.players)
        )
        left, top = places[MIDDLE]
        board = self.table(
            art.WALL,
            art.saloon(self.edge),
            art.TOKEN,
            samples.DEFINITIONS,
            symbol("crib", self.poster()),
            art.card_table(self.width, self.edge),
            symbol("mat", art.lasso((x, y + self.layout(6, 18)), *self.layout((348, 94), (416, 132)))),
            *mats,
            *self.layout((), (art.potted_cactus((48, 520)), art.lemonade((1296, 510)))),
            art.pan((left, top + 4)),
            text(self.say(self.middle_name), 28, (left, top + 69), PAPER),
        )
        return replace(board, material="felt")

    def poster(self) -> Svg:
        rungs = (
            group(
                text(self.say(NAMES[kind]), 36, (-296, 0), art.POSTER_INK, "start", within=240),
                samples.sample(faces, 0.6, (33 * len(faces) - 34, 0)),
                stroke(f"M-296 {RUNG // 2}H296", "#dcc18a", 2) if kind else NOTHING,
                at=(0, rung(kind)),
            )
            for kind, faces in SAMPLES.items()
        )
        return group(art.poster(*CRIB_FRAME), *rungs)

    def figure(self, seat: int, pose: cast.Pose) -> Svg:
        return cowboy(self.players[seat], pose, self.stature * 0.96)

    def scene(self, view: Contest) -> Scene:
        if self.is_over(view):
            return self.last_scene(view)
        nodes = [*self.seated(view), *self.shown_hands(self.on_show(view))]
        if is_staking(view):
            scene = Scene([*nodes, *self.stakes(view)], self.gestures(view))
        else:
            scene = self.with_dice(view, [*nodes, *self.verdict(view), self.stop(view, STAR)])
        return self.with_crib(
            scene, SMALL_POSTER, (rung(kind_of(view.hand.faces)), RUNG - 8) if view.hand.throws else None
        )

    @reused
    def stakes(self, view: Contest) -> list[Node]:
        asking = self.say(_("{name} sets the stake.", name=self.name(view.turn)))
        nodes, (x, y) = [Node("asking", self.verdict_at, notice(asking, 600))], self.middle
        for (move, stake), at in zip(STAKES.items(), spread((x, y - 16), len(STAKES), 260), strict=True):
            chips = join(use("token", (0, 2 + 8 * stake - 22 * n), 3) for n in range(stake))
            label = _("Stake {tokens}", tokens=counted(stake))
            nodes.append(self.prop(move, at, chips, counted(stake), label, move in self.open_moves(view)))
        return nodes

    def remark(self, faces: Faces) -> Svg:
        return text(self.say(self.hand_name(faces)), 30, (300, 0), anchor="end", within=180)

    def prize(self, seat: int) -> Svg:
        return group(STAR, at=(0, 10), scale=1.1) if seat in self.winners else art.horseshoe()

    def finale(self, view: Contest) -> Iterable[Beat]:
        """The winner rides a lap and is made sheriff. Hats fly, and the others get a horseshoe."""
        y, way = self.layout(800, 860), self.width + 300
        gallop = [
            Spot((round(way * n / 8 - 150), y - 50 * (n % 2)), 7 - 14 * (n % 2), 1.35) for n in range(9)
        ]
        ride: list[Fly | Emote] = []
        for place, seat in enumerate(self.winners):
            start = round(0.3 * place / len(self.winners), 2)
            rider = art.horse(cowboy(self.players[seat], "cheer", 190))
            ride += [self.away(seat), Fly(rider, gallop, (start, 1))]
        yield self.cleared("asking", *STAKES)
        yield self.beat(1500, None, *ride)
        hats = [group(art.hat(player.colour.main), scale=1.7) for player in self.players]
        tossed = fountain([*hats, use("token", scale=2.4)], (self.width / 2, 900), 380, 12)
        yield self.beat(1300, None, *self.applause(), *(Put(node, "pop") for node in self.prizes()), *tossed)

    @reused
    def verdict(self, view: Contest) -> list[Node]:
        if not view.hand.throws:
            return []
        hand, leads = self.hand_name(view.hand.faces), self.leads(view)
        if view.round.results and view.hand.faces == max(view.round.results, key=self.game.merit):
            hand = _("{hand}: equal is not enough", hand=hand)
        elif view.round.results:
            hand = _("{hand}: the best so far!", hand=hand) if leads else _("{hand}: not enough", hand=hand)
        said = self.say(hand)
        return [Node("verdict", self.verdict_at, notice(said, 680, GOLD if leads else PAPER), said)]

    def hand_name(self, faces: Faces) -> Text:
        return NAMES[kind_of(faces)]

    def showing(self, name: str, faces: Faces) -> Text:
        return having(name, faces)

    def in_order(self, faces: Faces) -> Faces:
        return as_compared(faces)

    def comparison(self, played: Round[Faces]) -> Text:
        (winner, best), (other, second), *_rest = played.standings(self.game.merit)
        return beating(self.name(winner), best, self.name(other), second)

    def payment(self, paid: Paid, played: Round[Faces]) -> Text:
        return _("{name} takes the pot: {tokens}.", name=self.name(paid.taker), tokens=counted(paid.tokens))

    def ending(self, view: Contest) -> Text:
        broke = [self.name(seat) for seat, held in enumerate(view.tokens.held) if not held]
        return ngettext(
            "{names} has no tokens left.", "{names} have no tokens left.", len(broke), names=broke
        )

    def needs_counting(self, view: Contest) -> bool:
        return sum(map(bool, view.tokens.held)) > 1

    def close_call(self, view: Contest) -> Text | None:
        best, second, *_rest = sorted(self.on_show(view).results, key=self.game.merit, reverse=True)
        return decision(best, second) if kind_of(best) == kind_of(second) else None

    def tell(self, event: Event, before: Contest, after: Contest) -> Iterable[Beat]:
        if not isinstance(event, Staked):
            return super().tell(event, before, after)
        said = ngettext(
            "Everyone pays {n} token into the pot.", "Everyone pays {n} tokens into the pot.", event.tokens
        )
        stakes = [Paid(seat, MIDDLE, event.tokens) for seat in range(len(self.players))]
        return self.heaps.paying(said, stakes, after.tokens, 500)

    def prompt(self, view: Contest, seat: int) -> Text:
        if not is_staking(view):
            return super().prompt(view, seat)
        return _("How much does everyone stake?") if len(self.open_moves(view)) > 1 else LAST_TOKEN

    def lesson(self, view: Contest, seat: int) -> Text:
        if is_staking(view) and len(self.open_moves(view)) == 1:
            return _("The game ends when somebody has no tokens left. Whoever has the most then wins.")
        if is_staking(view):
            return _("You lead, so you choose what everyone pays into the pot. The best hand takes it all.")
        if not view.hand.throws:
            return _(
                "Throw the best hand to win the pot. "
                "Tap the poster to see them all, with the best at the top."
            )
        if view.round.results and self.leads(view):
            return _(
                "Your hand is the best so far. Tap the star to stop with it, or risk it and throw again."
            )
        if view.round.results:
            return _("Beat the hand with the crown. You may throw only as often as the leader did.")
        return _(
            "Hold dice and throw the rest, or tap the star to stop. The "
            "others get no more throws than you use."
        )

    def describe(self, view: Contest) -> list[str]:
        return [*super().describe(view), *(node.label for node in self.verdict(view))]
