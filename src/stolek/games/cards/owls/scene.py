"""A wood at night: three piles of owls on a bough, the players on another, and a hand of cards below."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.cards._shared.layout import TICK, cards_counted, fan, in_row, pile
from stolek.games.cards._shared.telling import standings
from stolek.games.cards.owls import art, rules, wood
from stolek.games.cards.owls.rules import DONE, DRAW, HAND, PLACES, Owls, View
from stolek.scene import cast
from stolek.scene.finale import arc, firework
from stolek.scene.materials import SHADE
from stolek.scene.model import Beat, Board, Emote, Fly, Gesture, Halfway, Node, Put, Scene, Spot, Take
from stolek.scene.painter import COVER, Painter
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.reuse import reused
from stolek.scene.svg import NOTHING, Point, Svg, box, circle, group, rect, text, use
from stolek.scene.things import CARD_AREA, CARD_HEIGHT, CARD_WIDTH, badge, cheer, plaque, star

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
            wood.FULL_MOON,
            wood.SPRIG,
            rect(0, 0, *COVER, "#323c80"),
            use("full-moon", (160, 92), 0.86),
            *(star(size, at) for size, at in ((8, (30, 30)), (5, (64, 52)), (7, (286, 34)))),
            wood.bough(-60, 420, 192, 20),
            *(group(art.owl(name), at=(x, 184 - 75 * size), scale=size) for name, x, size in owls),
        )

    def board(self) -> Board:
        night = wood.night(self.width, self.layout(640, 700), self.layout(-26, 20))
        perch = wood.bough(
            *self.layout((-20, 780), (50, 1250)), self.player_at(0)[1] + 8, self.layout(26, 32)
        )
        bough = wood.bough(
            *self.layout((750, -50), (1310, 150)), self.place_at(0)[1] + 95 * self.zoom + 22, 46
        )
        size, (x, y) = self.layout(0.76, 1.1), self.stock_at
        whole = group(night, perch, bough, wood.stump((x, y + 84 * size), size), art.DEFINITIONS)
        return Board(self.width, self.height, whole, wood.NIGHT, shows_scores=True, material="card")

    def scene(self, view: View) -> Scene:
        nodes = [self.moon(), *(self.player(view, seat) for seat in range(self.game.players))]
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
        if view.stage == "over" and not hand:
            nodes.append(self.family())
        return Scene(nodes, gestures, halfway=self.halfway(view, gestures))

    def family(self) -> Node:
        owls = (use("tawny", (x, -76 * size), size) for x, size in ((-120, 0.6), (0, 1.1), (130, 0.8)))
        return Node("family", (self.width / 2, 870), group(*owls))

    def halfway(self, view: View, gestures: Sequence[Gesture]) -> list[Halfway]:
        asked = _("Now tap the pile that you want to win.") if is_last(view) else _("Now tap a marked place.")
        lifted = dict.fromkeys(gesture.path[0] for gesture in gestures if len(gesture.path) > 1)
        return [Halfway([key], self.say(asked)) for key in lifted]

    @property
    def zoom(self) -> float:
        return self.layout(1.42, 1.7)

    @reused
    def moon(self, shown: bool = True) -> Node:
        look = use("full-moon") if shown else NOTHING
        between = (self.player_at(self.game.players - 2)[0] + self.player_at(self.game.players - 1)[0]) / 2
        return Node("moon", self.layout((between - 16, 44), (1196, 340)), look, scale=self.layout(0.38, 0.86))

    def player_at(self, seat: int) -> Point:
        """Where they sit on the upper bough."""
        gap = min(self.layout(230, 300), self.layout(712, 1180) / self.game.players)
        return in_row(seat, self.game.players, (self.width / 2, self.layout(146, 178)), gap)

    def sitter(self, view: View, seat: int, pose: cast.Pose) -> Svg:
        return self.owner(
            seat, pose, view.hand_sizes[seat], view.won[seat], view.turn == seat and view.stage != "over"
        )

    def owner(self, seat: int, pose: cast.Pose, held: int, won: int, lit: bool) -> Svg:
        """With the backs of their cards, and the number of owls that they have won."""
        player = self.players[seat]
        glow = box(124, 58, GOLD, 21, (0, 22)) if lit and not self.winners else NOTHING
        return group(
            cast.figure(player, pose, 136, (-22, 0)),
            group(fan(use("back"), held, 130), at=(36, -32), scale=0.24),
            glow,
            box(108, 42, player.colour.main, 14, (0, 22), stroke=PAPER, stroke_width=3),
            use("tawny", (-28, 22), 0.24),
            text(won, 32, (18, 22), player.colour.lettering),
            use("flying-owl", (44, -98), 0.26, 12) if pose == "cheer" and self.winners else NOTHING,
        )

    def player(self, view: View, seat: int) -> Node:
        return self.perched(
            seat, view.hand_sizes[seat], view.won[seat], view.turn == seat, view.stage == "over"
        )

    @reused
    def perched(self, seat: int, held: int, won: int, on_turn: bool, is_over: bool) -> Node:
        label = _("{name}: in hand {held}, won {won}", name=self.name(seat), held=held, won=won)
        look = self.owner(
            seat, self.pose(seat, "stand" if on_turn else "sit"), held, won, on_turn and not is_over
        )
        return Node(f"player-{seat}", self.player_at(seat), look, self.say(label), scale=self.layout(1, 1.24))

    def place_at(self, place: int) -> Point:
        down = self.layout(346, 410)
        return in_row(place, len(PLACES), (self.width / 2, down), self.zoom * self.layout(162, 176))

    def place(self, view: View, place: int) -> Node:
        return self.owl_pile(place, view.tops[place], view.heights[place])

    @reused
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
        nest = group(box(CARD_WIDTH, CARD_HEIGHT, "#fff0b812", 16), wood.NEST)
        look = counted_pile(art.owl_card(top), height) if top else nest
        return Node(f"place-{place}", self.place_at(place), look, self.say(label), CARD_AREA, scale=self.zoom)

    @property
    def stock_at(self) -> Point:
        return self.layout((90, 604), (200, 776))

    def stock(self, view: View) -> Node:
        label = self.say(_("The pile to draw from: {cards}", cards=cards_counted(view.stock)))
        size = self.layout(0.76, 1.1)
        look = counted_pile(use("back"), view.stock, 1.4) if view.stock else NOTHING
        return Node(STOCK, self.stock_at, look, label, CARD_AREA, scale=size)

    def in_hand(self, view: View, number: int) -> Node:
        owl, size = view.hand[number], self.layout(1.15 if len(view.hand) <= 4 else 0.9, 1.3)
        key = f"{owl}-{view.hand[:number].count(owl)}"
        centre = (self.width / 2, self.layout(820, 796))
        at = in_row(number, len(view.hand), centre, 154 * size, self.layout(570, 640))
        return Node(key, at, art.owl_card(owl), scale=size, on=f"hold-{key}")

    @reused
    def done(self) -> Node:
        label = self.say(_("That’s all"))
        look = plaque(250, 92, group(TICK, at=(-84, 0)), text(label, 32, (32, 0), within=160))
        return Node(DONE, self.layout((570, 622), (1210, 790)), look, label, (260, 108, 28))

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
                glad = Emote(f"player-{seat}", self.sitter(after, seat, "cheer"))
                gain = cheer(f"+{cards}", self.place_at(place))
                yield self.beat(
                    700, None, Put(self.place(after, place)), Put(self.player(after, seat)), glad, gain
                )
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
                yield self.beat(700, told, Emote(f"player-{seat}", self.sitter(after, seat, "droop"), "sink"))
            case rules.NobodyCanLay():
                yield self.beat(1200, NOBODY_CAN_LAY)

    def finale(self, view: View) -> Iterable[Beat]:
        """The moon swells, and a flock flies across it."""
        (x, y), size = (self.width / 2, 470), self.layout(2.6, 2.9)
        home = Spot(self.moon().at, scale=self.moon().scale)
        moon = Fly(use("full-moon"), [home, *[Spot((x, y), scale=size)] * 6, home])
        flock = [
            Fly(
                use("flying-owl"),
                arc(
                    (x - 380, y + 60 + n * 83 % 240),
                    (x + 380, y - 130 + n * 83 % 240),
                    90,
                    16,
                    (0.5, 1 - n % 3 / 5),
                ),
                (round(0.08 + n * 0.06, 2), round(0.5 + n * 0.06, 2)),
            )
            for n in range(7)
        ]
        yield self.beat(
            2200,
            None,
            *(Put(self.player(view, seat)) for seat in range(self.game.players)),
            Put(Node("hand", (self.width / 2, 790))),
            Put(self.moon(shown=False)),
            moon,
            *flock,
        )
        yield self.beat(
            700,
            None,
            Put(self.moon()),
            *([Put(self.family(), "pop")] if view.stage == "over" and not view.hand else []),
            *(Emote(f"player-{seat}") for seat in self.winners),
            *(spark for seat in self.winners for spark in firework(star(16), self.player_at(seat), 140)),
        )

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


def counted_pile(top: Svg, count: int, size: float = 1) -> Svg:
    number = group(circle(23, SHADE, (1, 3)), circle(23, PAPER), text(count, 29), at=(56, 84), scale=size)
    return group(pile(top, count, numbered=False), number)


def is_last(view: View) -> bool:
    """Whether the next owl wins a pile."""
    return view.laid == HAND - 1 and len(view.hand) == 1
