"""Three piles of owls on a bough, the players above it, and a hand of cards below."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.cards._shared.layout import TICK, cards_counted, fan, in_row, mat, pile
from stolek.games.cards._shared.telling import standings
from stolek.games.cards.owls import art, rules
from stolek.games.cards.owls.rules import DONE, DRAW, HAND, PLACES, Owls, View
from stolek.scene.model import Beat, Board, Gesture, Halfway, Node, Put, Scene, Shake, Take
from stolek.scene.painter import COVER, Painter
from stolek.scene.svg import Point, Svg, emoji, group, rect, stroke, text, use
from stolek.scene.things import CARD_AREA, badge, cheer, plaque, star

PLACE_NAMES = (_("on the left"), _("in the middle"), _("on the right"))
STOCK = "stock"
NOBODY_CAN_LAY = _("The pile is empty and nobody can lay an owl.")


class OwlsPainter(Painter[Owls, View]):
    example = (
        "* red-blue green-white yellow-purple red-yellow green-blue blue-white red-green",
        "0 play red-blue 0",
        "0 play green-white 2",
        "0 done",
        "* red-purple yellow-white",
    )

    def cover(self) -> Svg:
        owls = (("red-yellow", 62, 0.72), ("yellow-blue", 160, 0.95), ("green-blue", 258, 0.72))
        return group(
            art.FEATHER_DEFINITIONS,
            rect(0, 0, *COVER, art.NIGHT),
            group(art.MOON, at=(280, 36), scale=0.55),
            *(star(size, at) for size, at in ((8, (30, 30)), (5, (84, 48)), (6, (226, 22)))),
            stroke("M0 190H320", art.BARK, 20),
            *(group(art.owl(name), at=(x, 184 - 75 * size), scale=size) for name, x, size in owls),
        )

    def board(self) -> Board:
        sky = art.night(self.height, self.place_at(0)[1] + 95 * self.zoom + 22)
        return Board(self.width, self.height, group(sky, art.DEFINITIONS), art.NIGHT, shows_scores=True)

    def scene(self, view: View) -> Scene:
        nodes = [self.player(view, seat) for seat in range(self.game.players)]
        nodes += [*(self.place(view, place) for place in PLACES), self.stock(view)]
        hand = [self.in_hand(view, number) for number in range(len(view.hand))]
        gestures = []
        for seat, moves in self.stage.moves.items():
            gestures += [
                Gesture(seat, [move], [f"hold-{card.key}", f"place-{place}"])
                for owl, card in zip(view.hand, hand, strict=True)
                for place in PLACES
                if (move := f"play {owl} {place}") in moves
            ]
            if DRAW in moves:
                gestures.append(Gesture(seat, [DRAW], [STOCK]))
            if DONE in moves:
                nodes.append(self.done())
                gestures.append(Gesture(seat, [DONE], [DONE]))
        for owl, card in zip(view.hand, hand, strict=True):
            label = self.say(_("In your hand: {owl}", owl=art.owl_name(owl)))
            nodes += [card, Node(f"hold-{card.key}", card.at, label=label, area=CARD_AREA, scale=card.scale)]
        if self.stage.viewer is None and view.stage != "over":
            backs = fan(use("back"), view.hand_sizes[view.turn], 380)
            held = group(backs, group(badge(self.players[view.turn], 44), at=(0, 50)))
            nodes.append(Node("hand", (self.width / 2, 790), held, scale=1.1))
        return Scene(nodes, gestures, halfway=self.halfway(view, gestures))

    def halfway(self, view: View, gestures: Sequence[Gesture]) -> list[Halfway]:
        asked = _("Now tap the pile that you want to win.") if is_last(view) else _("Now tap a marked place.")
        lifted = dict.fromkeys(gesture.path[0] for gesture in gestures if len(gesture.path) > 1)
        return [Halfway([key], self.say(asked)) for key in lifted]

    @property
    def zoom(self) -> float:
        return self.layout(1.42, 1.7)

    def player_at(self, seat: int) -> Point:
        return in_row(seat, self.game.players, (self.width / 2, 82), self.mat_width + 12)

    @property
    def mat_width(self) -> float:
        return min(250, (self.width - 8) / self.game.players - 12)

    def player(self, view: View, seat: int) -> Node:
        width, held, won = self.mat_width, view.hand_sizes[seat], view.won[seat]
        look = group(
            mat(
                self.players[seat], width, 140, (-width / 4, -30), view.turn == seat and view.stage != "over"
            ),
            emoji("🦉", 34, (width / 4, -48)),
            text(won, 34, (width / 4, -12)),
            group(fan(use("back"), held, (width - 60) / 0.28), at=(0, 36), scale=0.28),
        )
        label = _("{name}: in hand {held}, won {won}", name=self.name(seat), held=held, won=won)
        return Node(f"player-{seat}", self.player_at(seat), look, self.say(label))

    def place_at(self, place: int) -> Point:
        down = self.layout(330, 366)
        return in_row(place, len(PLACES), (self.width / 2, down), self.zoom * self.layout(162, 190))

    def place(self, view: View, place: int) -> Node:
        return self.owl_pile(place, view.tops[place], view.heights[place])

    def owl_pile(self, place: int, top: str | None, height: int) -> Node:
        where = PLACE_NAMES[place]
        if top:
            label = _(
                "The pile {where}: {owl}, {cards}",
                where=where,
                owl=art.owl_name(top),
                cards=cards_counted(height),
            )
        else:
            label = _("An empty place {where}", where=where)
        look = pile(art.owl_card(top) if top else use("back"), height)
        return Node(f"place-{place}", self.place_at(place), look, self.say(label), CARD_AREA, scale=self.zoom)

    @property
    def stock_at(self) -> Point:
        return self.layout((90, 612), (150, 780))

    def stock(self, view: View) -> Node:
        label = self.say(_("The pile to draw from: {cards}", cards=cards_counted(view.stock)))
        size = self.layout(0.76, 1.1)
        return Node(STOCK, self.stock_at, pile(use("back"), view.stock), label, CARD_AREA, scale=size)

    def in_hand(self, view: View, number: int) -> Node:
        owl, size = view.hand[number], self.layout(1.15 if len(view.hand) <= 4 else 0.9, 1.3)
        key = f"{owl}-{view.hand[:number].count(owl)}"
        centre = (self.width / 2, self.layout(818, 780))
        at = in_row(number, len(view.hand), centre, 154 * size, self.layout(570, 640))
        return Node(key, at, art.owl_card(owl), scale=size, on=f"hold-{key}")

    def done(self) -> Node:
        label = self.say(_("That’s all"))
        look = plaque(250, 92, group(TICK, at=(-84, 0)), text(label, 32, (32, 0), within=160))
        return Node(DONE, self.layout((570, 616), (1200, 780)), look, label, (260, 108, 28))

    def beats(self, event: Event, before: View, after: View) -> Iterable[Beat]:
        match event:
            case rules.Dealt(first):
                told = _("The first card is the {owl}.", owl=art.owl_name(first))
                yield self.beat(600, told, Put(self.place(after, rules.MIDDLE), origin=self.stock_at))
            case rules.Got():
                hand = [self.in_hand(after, number) for number in range(len(after.hand))]
                yield self.beat(500, None, *(Put(card, origin=self.stock_at) for card in hand))
            case rules.Laid(seat, owl, place):
                yield from self.laying(before, seat, owl, place)
            case rules.WonPile(seat, place, cards):
                told = ngettext(
                    "Hoo! {name} wins {n} owl.", "Hoo! {name} wins {n} owls.", cards, name=self.name(seat)
                )
                yield self.beat(800, told, Take(f"place-{place}", self.player_at(seat)))
                gain = cheer(f"+{cards}", self.place_at(place))
                yield self.beat(700, None, Put(self.place(after, place)), Put(self.player(after, seat)), gain)
            case rules.Drew(seat, cards, could_not_lay):
                stuck = _("{name} has no owl that fits, and draws one.", name=self.name(seat))
                yield self.beat(0, stuck if could_not_lay else None, Put(self.stock(after)))
                if seat != self.stage.viewer:
                    drawn = Node("drawn", self.stock_at, fan(use("back"), cards, 100), scale=0.7)
                    yield self.beat(
                        900 if could_not_lay else 450, None, Put(drawn), Take("drawn", self.player_at(seat))
                    )
            case rules.Skipped(seat):
                told = _("{name} has no owl that fits.", name=self.name(seat))
                yield self.beat(700, told, Shake(f"player-{seat}"))
            case rules.NobodyCanLay():
                yield self.beat(1200, NOBODY_CAN_LAY)

    def laying(self, before: View, seat: int, owl: str, place: int) -> Iterable[Beat]:
        told = _(
            "{name} lays the {owl} {where}.",
            name=self.name(seat),
            owl=art.owl_name(owl),
            where=PLACE_NAMES[place],
        )
        own = seat == self.stage.viewer
        key = f"{owl}-{before.hand.count(owl) - 1}" if own else "laid"
        flying = Node(key, self.place_at(place), art.owl_card(owl), scale=self.zoom)
        yield self.beat(200 if own else 550, told, Put(flying, origin=self.player_at(seat)))
        yield self.beat(0, None, Put(self.owl_pile(place, owl, before.heights[place] + 1)), Take(key))

    def prompt(self, view: View, seat: int) -> Text:
        if not rules.lays(view.hand, view.tops):
            return _("Nothing more fits.") if view.laid else _("Nothing fits. Draw a card.")
        if is_last(view):
            return _("Lay your last owl, and win the pile under it!")
        return _("Lay another owl, or stop.") if view.laid else _("Lay an owl beside one of its colours.")

    def lesson(self, view: View, seat: int) -> Text:
        if not rules.lays(view.hand, view.tops):
            if view.laid and len(view.hand) < HAND <= len(view.hand) + view.stock:
                return _("Nothing more fits, so your turn ends, and you draw back up to three cards.")
            if view.laid:
                return _("Nothing more fits, so your turn ends.")
            return _("When no owl fits, tap the pile to draw one. That ends your turn.")
        if is_last(view):
            return _("This is your third and last owl. You win the whole pile that you lay it on!")
        if view.laid + len(view.hand) != HAND:
            return _("You may lay up to three owls, but only a hand of exactly three can win a pile.")
        if view.laid:
            return _("Lay all three owls in one turn, and you win a pile. You may also stop sooner.")
        if None in view.tops:
            return _(
                "Win the most owls. Lay one on an empty place; it must "
                "share a colour with each owl beside it."
            )
        return _(
            "Now owls go on top of the piles. Only the neighbours matter, "
            "and in the middle there are two to suit."
        )

    def explain(self, view: View, seat: int, taps: Sequence[str]) -> Text | None:
        held = [tap.removeprefix("hold-").rpartition("-")[0] for tap in taps if tap.startswith("hold-")]
        last = taps[-1] if taps else ""
        if last == STOCK:
            return self.refusal(view, seat, DRAW)
        if last.startswith("place-"):
            move = f"play {held[0]} {last.removeprefix('place-')}" if held else None
            if move:
                return self.refusal(view, seat, move)
            can_lay = rules.lays(view.hand, view.tops)
            return _("First choose an owl from your hand.") if can_lay else self.prompt(view, seat)
        if not last.startswith("hold-"):
            return None
        if None in view.tops:
            return _("An empty place must be filled first, and this owl does not fit there.")
        return _("This owl shares no colour with the owl that it would sit beside.")

    def why_over(self, view: View) -> Text:
        return sentences(NOBODY_CAN_LAY, self.why_ahead(view))

    def why_ahead(self, view: View) -> Text:
        return standings(_("Owls won"), self.names, view.won)

    def caption(self, view: View, seat: int, score: float) -> Text:
        return ngettext("{n} owl", "{n} owls", int(score))


def is_last(view: View) -> bool:
    """Whether the next owl wins a pile."""
    return view.laid == HAND - 1 and len(view.hand) == 1
