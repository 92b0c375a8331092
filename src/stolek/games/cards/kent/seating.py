"""The table in the garden: where the players sit and the cards lie, and how the winners celebrate."""

from abc import ABC
from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.cards._shared.layout import fan, in_row
from stolek.games.cards.kent import art, faces, garden, icons
from stolek.games.cards.kent.rules import (
    DOUBLE_KENT,
    GESTURES,
    HAND,
    KENT,
    READY,
    SEATS,
    STOP_KENT,
    Kent,
    View,
    partner_of,
    team_of,
)
from stolek.scene import cast, materials
from stolek.scene.finale import firework, fountain
from stolek.scene.model import Beat, Board, Emote, Node, Put, Take
from stolek.scene.painter import COVER, Painter
from stolek.scene.palette import GOLD, PAPER
from stolek.scene.reuse import reused
from stolek.scene.svg import NOTHING, Point, Svg, box, circle, ellipse, group, rect, symbol, text, use
from stolek.scene.things import star

PLAYING = ("swapping", "reshuffling")


class Seating(Painter[Kent, View], ABC):
    def cover(self) -> Svg:
        partners = [
            group(use("sun-chair"), faces.acting(player, gesture), at=(x, 68), scale=1.02)
            for player, gesture, x in zip(self.players[::2], ("wink", "grin"), (76, 244), strict=True)
        ]
        kings = [
            group(
                art.card_face(f"k{suit}"),
                at=(73 + n * 58, 168 + abs(n - 1.5) * 9),
                turn=n * 10 - 15,
                scale=0.54,
            )
            for n, suit in enumerate("cdsh")
        ]
        return group(
            *art.SUITS,
            art.BLANK_CARD,
            art.COURTS["k"],
            garden.SUN,
            *(faces.PROPS[gesture] for gesture in ("wink", "grin")),
            rect(0, 0, *COVER, garden.SKY),
            ellipse(240, 70, garden.LAWN, (160, 150)),
            *partners,
            ellipse(260, 90, garden.CLOTH, (160, 214), stroke=PAPER, stroke_width=6),
            *kings,
        )

    def board(self) -> Board:
        (x, y), width, height = (
            self.middle_centre,
            self.middle_size * 156 * HAND + 36,
            self.middle_size * 190 + 36,
        )
        viewer = self.stage.viewer
        own = (
            []
            if viewer is None
            else [symbol(f"own-{each}", faces.acting(self.players[viewer], each)) for each in GESTURES]
        )
        chairs = [
            group(
                rect(-44, 30, 88, 90, "#8a5527"),
                self.chair(seat),
                at=self.face_at(seat),
                scale=self.face_size(seat),
            )
            for seat in SEATS
            if seat != self.front
        ]
        tea = self.layout(((-130, 470), (860, 490)), ((-40, 640), (1440, 660)))
        treats = [use("tea", tea[0]), use("tarts", tea[1], 0.8)]
        if self.watching:
            treats += [
                use("tarts", (x - self.layout(260, 400), 770), 1.2),
                use("tea", (x + self.layout(260, 400), 770), 1.3),
            ]
        picture = group(
            garden.garden(self.layout(214, 250)),
            art.DEFINITIONS,
            art.deck(),
            symbol("held-cards", group(fan(use("back"), HAND, 400), at=(0, 64), scale=0.17)),
            garden.DEFINITIONS,
            icons.DEFINITIONS,
            *faces.PROPS.values(),
            *own,
            *(
                symbol(
                    name, circle(51, materials.SHADE, (2, 5)), circle(50, fill, stroke=rim, stroke_width=4)
                )
                for name, fill, rim in (("saucer", "#f7edd8", PAPER), ("our-saucer", GOLD, "#e08a12"))
            ),
            *chairs,
            garden.table((x, self.layout(226, 254)), *self.layout((800, 480), (1020, 560))),
            *treats,
            materials.mat(x - width / 2, y - height / 2 + 2, width, height, "#1f6058"),
        )
        return Board(self.width, self.height, picture, garden.LAWN, material="card")

    @property
    def watching(self) -> bool:
        return self.stage.viewer is None

    @property
    def front(self) -> int:
        """The seat at the near side of the table, opposite its partner."""
        return self.stage.viewer or 0

    def face_at(self, seat: int) -> Point:
        near = self.layout((62, 580), (166, 610))
        if self.watching and not self.stage.is_over:
            near = self.layout((360, 720), (680, 730))
        far = self.layout(((122, 118), (360, 108), (598, 118)), ((166, 176), (680, 116), (1194, 176)))
        return (near, *far)[(seat - self.front) % len(SEATS)]

    def face_size(self, seat: int) -> float:
        if seat == self.front and (self.stage.is_over or not self.watching):
            return self.layout(0.86, 1.5)
        return self.layout(1.56, 1.7 if seat % 2 == self.front % 2 else 2.1)

    @property
    def middle_centre(self) -> Point:
        return self.width / 2, self.layout(440, 456) if self.watching else self.layout(386, 416)

    @property
    def middle_size(self) -> float:
        return self.layout(1.04, 1.24 if self.watching else 1.14)

    def card_at(self, row: str, place: int) -> tuple[Point, float]:
        size = self.middle_size if row == "table" else self.layout(0.94, 1.1)
        centre = self.middle_centre if row == "table" else self.layout((420, 600), (680, 660))
        return in_row(place, HAND, centre, 156 * size), size

    def chair(self, seat: int) -> Svg:
        return use(garden.TEAMS[team_of(seat)][0])

    def sitter(self, view: View, seat: int, mood: cast.Mood) -> Svg:
        return self.seated(seat, mood, view.table.stage in PLAYING, seat in view.table.ready)

    def seated(self, seat: int, mood: cast.Mood, is_dealt: bool, is_ready: bool) -> Svg:
        """With a place card in the team's colour."""
        holds = is_dealt and seat != self.stage.viewer
        cards = use("held-cards") if holds else NOTHING
        return group(
            self.chair(seat) if seat == self.front else NOTHING,
            faces.seated(self.players[seat], mood, cards),
            box(92, 19, garden.TEAMS[team_of(seat)][1], 6, (0, 88)),
            text(self.name(seat), 15, (0, 88), within=86),
            group(circle(15, PAPER), use("icon-new", scale=0.48), at=(50, 52)) if is_ready else NOTHING,
        )

    def player(self, view: View, seat: int) -> Node:
        node = self.in_chair(seat, view.table.stage in PLAYING, seat in view.table.ready)
        if seat not in self.winners:
            return node
        at, height = self.on_the_table(view, self.winners.index(seat))
        look = group(materials.shadow(30, (0, 50)), cast.figure(self.players[seat], "cheer", 100, (0, 50)))
        return Node(node.key, (at[0], at[1] - height / 2), look, node.label, scale=height / 100)

    @reused
    def in_chair(self, seat: int, is_dealt: bool, is_ready: bool) -> Node:
        partner = not self.watching and seat == partner_of(self.front)
        who = _("{name} (with you)", name=self.name(seat)) if partner else self.name(seat)
        label = self.say(_("{name} wants new cards.", name=who) if is_ready else who)
        look = self.seated(seat, "glad" if self.stage.is_over else "calm", is_dealt, is_ready)
        return Node(f"player-{seat}", self.face_at(seat), look, label, scale=self.face_size(seat))

    def on_the_table(self, view: View, number: int) -> tuple[Point, float]:
        """Where a winner stands, to one side of the cup, and how tall."""
        height: float = self.layout(210, 160) if view.hand else self.layout(300, 310) - 50 * self.watching
        height = min(height, self.width / (len(self.winners) + 1) / 0.72)
        away = (number // 2 * 0.68 + 0.62) * height
        return (self.width / 2 + (away if number % 2 else -away), 920), height

    def cup(self, view: View) -> Node:
        (_x, y), height = self.on_the_table(view, 0)
        return Node("cup", (self.width / 2, y), use("cup"), scale=height / 190)

    def finale(self, view: View) -> Iterable[Beat]:
        """The partners jump on the table and dance around the cup, which spouts hearts and clubs."""
        cup, players = self.cup(view), [self.player(view, seat) for seat in SEATS]
        controls = [f"{kind}-{gesture}" for kind in ("gesture", "signal") for gesture in GESTURES]
        controls += [READY, KENT, DOUBLE_KENT, STOP_KENT]
        yield self.beat(600, None, *map(Take, controls), *map(Put, players), Put(cup, "pop"))
        suits = [group(circle(36, PAPER), use(f"suit-{suit}", scale=0.8)) for suit in art.SUIT_LOOKS]
        dance = [
            Emote(node.key, manner="jump" if seat in self.winners else "sway")
            for seat, node in enumerate(players)
        ]
        sparks = [
            spark
            for n, share in enumerate((0.2, 0.8, 0.5))
            for spark in firework(star(26), (self.width * share, 200), 170, (n / 4, n / 4 + 0.5))
        ]
        yield self.beat(
            2100, None, *dance, *sparks, *fountain(suits, (cup.at[0], cup.at[1] - 130 * cup.scale), 380, 18)
        )
