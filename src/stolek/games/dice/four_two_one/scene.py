"""A marble table outside a French café, with tokens on saucers and the throws chalked up as the menu."""

from collections.abc import Iterable

from msgspec.structs import replace

from stolek.core.events import Event
from stolek.core.text import Text, _, sentences
from stolek.games.dice._shared import samples
from stolek.games.dice._shared.contest.rules import Contest
from stolek.games.dice._shared.heaps import counted
from stolek.games.dice._shared.notation import Faces
from stolek.games.dice._shared.painter import Tray
from stolek.games.dice._shared.props import notice, small_dice, spread, strewn
from stolek.games.dice._shared.rounds import Round
from stolek.games.dice._shared.showdown import CRIB_FRAME, ShowdownPainter
from stolek.games.dice._shared.tokens import MIDDLE, Paid
from stolek.games.dice.four_two_one import art, words
from stolek.games.dice.four_two_one.rules import FourTwoOne, PoolEmptied, is_charging
from stolek.games.dice.four_two_one.throws import DWARF, HIGH_RUNS, RUNS, as_number, ladder
from stolek.scene import cast
from stolek.scene.finale import fountain
from stolek.scene.model import Beat, Board, Fly, Node, Put, Scene, Spot
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.players import stand_ins
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import Svg, group, stroke, symbol, text, use
from stolek.scene.world import band

MENU_LINE = 82
BELL = art.bell()


def chalked(throw: int, scale: float, x: float) -> Svg:
    return samples.sample([int(face) for face in str(throw)], scale, (x, 0))


SMALL_MENU = group(
    art.slate(-72, -76, 144, 144),
    text("Menu", 28, (0, -44), art.CHALK, font_style="italic"),
    small_dice((4, 2, 1), 0.33, (0, -4)),
    stroke("M-48 30h60m18 0h16M-48 44h44", art.CHALK, 3, opacity=0.6),
    turn=-4,
)


class CafePainter(ShowdownPainter[FourTwoOne]):
    example = (
        *("0 roll", "* 4 2 1", "1 roll", "* 6 5 3", "1 roll", "* 1 1 1", "0 roll", "* 6 4 2"),
        *("0 roll", "* 5 3 2", "1 roll", "* 4 4 4", "0 roll", "* 3 3 3", "0 stop"),
    )
    measure = _("Fewest tokens")

    middle_name = _("Pool")

    @lasting
    def tray(self) -> Tray:
        x, y = self.middle
        places = spread((x, y - self.layout(20, 0)), 3, self.layout(176, 220), self.layout(3, 10))
        return Tray(places, self.layout(1.3, 1.7), self.corners[2], self.layout(172, 210))

    def cover(self) -> Svg:
        guests = zip(stand_ins(self.say, 2), (98, 222), strict=True)
        return group(
            band(art.FRONT),
            group(art.terrace(270), at=(20, 4), scale=0.5),
            *(cast.figure(guest, "cheer" if x < 160 else "clap", 122, (x, 146)) for guest, x in guests),
            group(art.table(620, 280), at=(5, 0), scale=0.5),
            strewn([(4, 96, 181, -10), (2, 160, 177, 5), (1, 224, 182, 13)], 0.54),
            group(art.coffee(), at=(36, 186), scale=0.55),
            group(art.croissant(), at=(286, 190), scale=0.5),
        )

    def board(self) -> Board:
        places, (x, y) = self.heaps.places, self.tray.places[1]
        saucers = (
            art.saucer((places[seat][0], places[seat][1] + 10), player.colour.main, self.heaps.scale)
            for seat, player in enumerate(self.players)
        )
        left, top = places[MIDDLE]
        board = self.table(
            art.FRONT,
            art.terrace(self.edge),
            art.TOKEN,
            art.CAKE,
            samples.DEFINITIONS,
            symbol("crib", self.chalked_menu()),
            art.table(self.width, self.edge),
            symbol("mat", art.piste((x, y - self.layout(3, 10)), *self.layout((316, 104), (400, 142)))),
            *saucers,
            art.saucer((left, top + 10), art.BRASS),
            text(self.say(self.middle_name), 28, (left, top + 69)),
            *self.layout(
                (),
                (
                    group(art.coffee(), at=(56, 500), scale=0.95),
                    group(art.croissant(), at=(1304, 500), turn=20),
                ),
            ),
        )
        return replace(board, material="felt")

    # The menu

    @lasting
    def menu(self) -> list[tuple[int, ...]]:
        """The throws of each line, from the best."""
        runs = HIGH_RUNS + RUNS if self.game.all_runs else RUNS
        plain = tuple(throw for throw, tokens in ladder(self.game.all_runs).items() if tokens == 1)
        pairs = [(100 * face + 11, 111 * face) for face in range(6, 1, -1)]
        return [(421,), (111,), *pairs, runs, plain, (DWARF,)]

    def chalked_menu(self) -> Svg:
        lines = (self.menu_line(line, throws) for line, throws in enumerate(self.menu))
        return group(art.slate(*CRIB_FRAME), *lines)

    def menu_place(self, line: int) -> float:
        return MENU_LINE * (line - (len(self.menu) - 1) / 2)

    def menu_line(self, line: int, throws: tuple[int, ...]) -> Svg:
        price = ladder(self.game.all_runs)[throws[0]]
        if price == 1:
            dishes = [text(self.say(_("others")), 38, (-290, 0), art.CHALK, "start")]
        else:
            room = min(230, 520 / len(throws))
            dishes = [chalked(throw, room / 390, room * (n + 0.4) - 290) for n, throw in enumerate(throws)]
        return group(*dishes, group(art.price_tag(price), at=(268, 0)), at=(0, self.menu_place(line)))

    # The table

    def scene(self, view: Contest) -> Scene:
        if self.is_over(view):
            return self.last_scene(view)
        nodes = [
            *self.seated(view),
            *self.shown_hands(self.on_show(view)),
            self.stop(view, BELL),
            self.ribbon(view),
        ]
        line = next(n for n, throws in enumerate(self.menu) if as_number(view.hand.faces) in throws)
        marked = (self.menu_place(line), MENU_LINE - 6) if view.hand.throws else None
        return self.with_crib(self.with_dice(view, nodes), SMALL_MENU, marked)

    @reused
    def ribbon(self, view: Contest) -> Node:
        said, leads = self.say(self.verdict(view)), view.hand.throws and self.leads(view)
        look = notice(said, self.layout(690, 800), GOLD if leads else PAPER)
        return Node("verdict", self.verdict_at, look, said)

    def remark(self, faces: Faces) -> Svg:
        return group(art.price_tag(self.game.worth(faces)), at=(270, 0))

    def prize(self, seat: int) -> Svg:
        return use("cake", (0, 24), 0.8) if seat in self.winners else art.coffee()

    def finale(self, view: Contest) -> Iterable[Beat]:
        """The waiter skates in with a tower of cream puffs for the winner, and a hot drink for the others."""
        x, y = self.middle[0] - 60, self.layout(850, 900)
        waiter = group(art.waiter(), use("cake", (150, -266)))
        arriving = [Spot((at, y), turn, 1.3) for at, turn in ((-200, 8), (x - 150, 4), (x, -4), (x, 0))]
        leaving = [Spot((at, y), turn, 1.3) for at, turn in ((x, 0), (x + 120, 6), (self.width + 200, 9))]
        yield self.cleared()
        yield self.beat(1000, None, Fly(waiter, arriving))
        served = (Put(node, origin=(x + 195, y - 345)) for node in self.prizes())
        yield self.beat(600, None, Fly(art.waiter(), leaving), *served)
        treats = fountain([group(look, scale=1.4) for look in art.MACARONS], (self.width / 2, 900), 380)
        yield self.beat(1200, None, *self.applause(), *treats)

    def verdict(self, view: Contest) -> Text:
        faces, shown, merit = view.hand.faces, view.round.results, self.game.merit
        if not view.hand.throws:
            return (
                _("The worst throw takes from the pool.")
                if is_charging(view)
                else _("The best gives tokens to the worst.")
            )
        hand = self.hand_name(faces)
        if shown and merit(faces) <= min(map(merit, shown)):
            return _("{hand}: the worst so far", hand=hand)
        if not self.leads(view):
            return _("{hand}: neither best nor worst", hand=hand)
        if as_number(faces) == DWARF:
            return _("The dwarf is the worst throw.")
        return _("{hand}: leads, worth {tokens}", hand=hand, tokens=counted(self.game.worth(faces)))

    def hand_name(self, faces: Faces) -> Text | str:
        return _("221, the dwarf") if as_number(faces) == DWARF else str(as_number(faces))

    def in_order(self, faces: Faces) -> Faces:
        return faces[::-1]

    def comparison(self, played: Round[Faces]) -> Text:
        game, names = self.game, self.names
        return sentences(words.extremes(game, names, played), words.tie_break(game, names, played))

    def payment(self, paid: Paid, played: Round[Faces]) -> Text:
        return words.payment(self.game, self.names, paid, played)

    def ending(self, view: Contest) -> Text:
        return words.ending(self.game, self.names, view)

    def needs_counting(self, view: Contest) -> bool:
        return False

    def close_call(self, view: Contest) -> Text | None:
        return words.tie_break(self.game, self.names, self.on_show(view))

    def tell(self, event: Event, before: Contest, after: Contest) -> Iterable[Beat]:
        if isinstance(event, PoolEmptied):
            return [self.beat(1500, _("The pool is empty. Now get rid of your tokens!"))]
        return super().tell(event, before, after)

    def lesson(self, view: Contest, seat: int) -> Text:
        if is_charging(view) and not any(view.tokens.held):
            return _(
                "Nobody wants tokens. Everyone throws once, and the worst throw takes some from the pool."
            )
        if is_charging(view):
            return _(
                "Tap the menu to see the throws from the best. The best one says "
                "how many tokens the worst one takes."
            )
        if not view.hand.throws and not view.tokens.held[seat]:
            return _(
                "The pool is empty, and you have no tokens. Have the best throw of this round, and you win."
            )
        if not view.hand.throws:
            return _(
                "The pool is empty. Now the best throw gives tokens to the "
                "worst. Get rid of all yours to win."
            )
        if view.round.results:
            return _("You must throw exactly as often as the leader, at least one die each time.")
        return _(
            "Hold dice and throw the rest, or ring the bell to stop. The others must throw as often as you."
        )

    def describe(self, view: Contest) -> list[str]:
        return [*super().describe(view), *([] if self.is_over(view) else [self.say(self.verdict(view))])]
