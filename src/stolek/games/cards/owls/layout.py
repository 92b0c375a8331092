"""A wood at night: three piles of owls on a bough, the players on another, and a hand of cards below."""

from collections.abc import Sequence

from stolek.core.text import _
from stolek.games.cards._shared.layout import TICK, cards_counted, fan, in_row, pile
from stolek.games.cards.owls import art, wood
from stolek.games.cards.owls.rules import DONE, DRAW, HAND, PLACES, Owls, View
from stolek.scene import cast
from stolek.scene.materials import SHADE
from stolek.scene.model import Board, Gesture, Halfway, Node, Scene
from stolek.scene.painter import COVER, Painter
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.reuse import reused
from stolek.scene.svg import NOTHING, Point, Svg, box, circle, group, rect, text, use
from stolek.scene.things import CARD_AREA, CARD_HEIGHT, CARD_WIDTH, badge, plaque, star

PLACE_NAMES = (_("on the left"), _("in the middle"), _("on the right"))
STOCK = "stock"


class WoodLayout(Painter[Owls, View]):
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


def counted_pile(top: Svg, count: int, size: float = 1) -> Svg:
    number = group(circle(23, SHADE, (1, 3)), circle(23, PAPER), text(count, 29), at=(56, 84), scale=size)
    return group(pile(top, count, numbered=False), number)


def is_last(view: View) -> bool:
    """Whether the next owl wins a pile."""
    return view.laid == HAND - 1 and len(view.hand) == 1
