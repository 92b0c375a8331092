"""The classroom laid out: the pupils at their desks, and the gold star for the winner."""

from abc import ABC
from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.cards._shared.layout import cards_counted, counter, in_row, pile
from stolek.games.cards.word_duel import art, classroom
from stolek.games.cards.word_duel.rules import BUZZ, NO, PASS, VOUCH, YES, View, WordDuel, is_vote
from stolek.scene import cast
from stolek.scene.finale import arc, firework
from stolek.scene.model import Beat, Board, Emote, Fly, Node, Put, Take
from stolek.scene.painter import COVER, Painter, Stage
from stolek.scene.palette import PAPER
from stolek.scene.reuse import reused
from stolek.scene.svg import (
    NOTHING,
    Point,
    Svg,
    circle,
    emoji,
    group,
    path,
    rect,
    stroke,
    symbol,
    tag,
    text,
    use,
)
from stolek.scene.things import CARD_HEIGHT, CARD_WIDTH, FINGERTIP, outlined, star

#: The heights of a row of buttons, and of each button where they must be stacked.
ROW, STACKED = 160, 96
VOTES = {YES: ("✅", _("It counts")), NO: ("❌", _("It does not")), PASS: ("", _("I don’t know"))}


class Pupils(Painter[WordDuel, View], ABC):
    def __init__(self, game: WordDuel, stage: Stage) -> None:
        """The cards are as large as their columns allow, and all else follows below them."""
        super().__init__(game, stage)
        self.width = self.layout(720, 1240)
        self.column_width = min(self.layout(320, 380), (self.width - 44) / game.players)
        self.card_size = min(self.layout(1.8, 2), self.column_width / (CARD_WIDTH + 8))
        self.chalk_y = 136 + round(CARD_HEIGHT * self.card_size)
        self.slate_width = min(self.width - 8, max(800, self.column_width * game.players + 36))
        self.desk_width = min(self.column_width - 8, 290)
        self.desks_y = self.chalk_y + 164
        self.buttons_top = self.desks_y + 76
        #: A seat has the whole width on its own screen, and its column on a shared one.
        self.buttons_width = self.column_width - 4 if stage.viewer is None else 690
        self.stacks_buttons = self.buttons_width < len(VOTES) * (FINGERTIP + 4)
        self.height = self.buttons_top + (len(VOTES) * STACKED if self.stacks_buttons else ROW) + 4

    def cover(self) -> Svg:
        cards = [
            group(art.letter_card(letter), at=(98 + n * 62, 56 - n % 2 * 4), turn=n * 9 - 9, scale=0.44)
            for n, letter in enumerate("abc")
        ]
        pupils = [
            cast.figure(player, "cheer", 128, (x, 212))
            for player, x in zip(self.players, (50, 270), strict=False)
        ]
        return group(
            rect(0, 0, *COVER, classroom.WALL),
            rect(0, 140, 320, 80, "#8fbfae"),
            rect(26, 6, 268, 122, classroom.SLATE, 6, stroke=classroom.OAK, stroke_width=8),
            *cards,
            *pupils,
            rect(0, 192, 320, 28, classroom.OAK),
            rect(0, 188, 320, 14, "#edc284"),
            group(art.BELL, at=(160, 168), scale=0.84),
        )

    def board(self) -> Board:
        doodles = [
            group(stroke(doodle, "#ffffff70", 3), at=self.card_at(seat), scale=self.card_size * 1.2)
            for seat, doodle in enumerate(classroom.DOODLES[: self.game.players])
        ]
        picture = group(
            classroom.classroom((self.width, self.height), self.slate_width, self.chalk_y + 78),
            *doodles,
            art.DEFINITIONS,
            symbol("desk", classroom.desk(self.desk_width)),
        )
        return Board(self.width, self.height, picture, classroom.WALL, shows_scores=True, material="card")

    def column(self, seat: int, down: float) -> Point:
        return in_row(seat, self.game.players, (self.width / 2, down), self.column_width)

    def card_at(self, seat: int) -> Point:
        return self.column(seat, 72 + CARD_HEIGHT / 2 * self.card_size)

    @reused
    def pupil(self, seat: int, pose: cast.Pose) -> Node:
        x, y = self.column(seat, self.desks_y)
        return Node(
            f"pupil-{seat}", (x - self.desk_width / 6, y), cast.figure(self.players[seat], pose, 186, (0, 86))
        )

    def honours(self) -> Node:
        names = " · ".join(map(self.name, self.winners))
        look = text(f"★ {names} ★", 76, fill=classroom.YELLOW_CHALK, within=self.slate_width - 120)
        return Node("chalk", (self.width / 2, self.chalk_y), look)

    def gold_star(self, seat: int) -> Node:
        return Node(f"star-{seat}", self.column(seat, self.desks_y + 140), group(circle(62, PAPER), star(74)))

    def desk(self, view: View, seat: int) -> Node:
        """With the pile on it, and above that a bubble for what the pupil is up to."""
        table, cards, x = view.table, view.held[seat], self.desk_width * 0.3
        vote = dict(table.votes).get(seat) if is_vote(table) else None
        is_awaited = table.stage == "voting" and seat != table.speaker and not vote
        sign = VOTES[vote][0] if vote else "🤔" if is_awaited else "🤐" if seat in table.out else None
        sign = "💬" if is_speaking(view, seat) else sign
        bubble = (
            group(path("M-36 26-22 4-8 22z", PAPER), circle(28, PAPER), emoji(sign, 38), at=(x, -58))
            if sign and not self.stage.is_over
            else NOTHING
        )
        look = group(
            group(use("desk"), at=(0, 66), color=self.players[seat].colour.main),
            group(pile(use("back"), cards, numbered=False), at=(x, 22), turn=5, scale=0.44)
            if cards
            else NOTHING,
            counter(cards, (x, 26 if cards else 42), 26),
            bubble,
        )
        label = f"{self.name(seat)}: {self.say(cards_counted(cards))}"
        return Node(f"desk-{seat}", self.column(seat, self.desks_y), look, label)

    def puzzled(self, seat: int) -> Svg:
        return group(cast.face(self.players[seat], 84, (-10, 0), "amazed"), outlined("?", 56, (44, -14)))

    def finale(self, view: View) -> Iterable[Beat]:
        """Everybody throws paper planes, and a gold star comes down to each winner's desk."""
        seats, high = range(self.game.players), (self.width / 2, 230)
        planes = [
            Fly(
                tag("g", classroom.PLANE, transform=f"scale({side} 1)"),
                arc(
                    self.column(seat, self.desks_y),
                    (self.width * (0.5 + side * 0.56), 90 + 110 * n + 30 * seat),
                    260,
                    side * 24,
                    (0.9, 1.7),
                ),
                (n * 0.18, n * 0.18 + 0.62),
            )
            for seat in seats
            for n, side in enumerate((1, -1, 1) if seat % 2 else (-1, 1, -1))
        ]
        stars = [
            Fly(
                star(74),
                [*arc(high, high, 0, 0, (0.4, 2.4)), *arc(high, self.gold_star(seat).at, 60, 0, (2.4, 1))],
            )
            for seat in self.winners
        ]
        away = self.wiped()
        pupils = [
            Put(node) for seat in seats for node in (self.pupil(seat, self.pose(seat)), self.desk(view, seat))
        ]
        yield self.beat(1700, None, *away, *pupils, *planes, *stars)
        medals = [self.gold_star(seat) for seat in self.winners]
        sparks = [spark for medal in medals for spark in firework(star(22), medal.at, 200)]
        jumps = [Emote(f"pupil-{seat}") for seat in self.winners]
        yield self.beat(
            1000, None, *(Put(medal, "pop") for medal in medals), Put(self.honours(), "pop"), *sparks, *jumps
        )

    def wiped(self) -> list[Take]:
        moves = (BUZZ, PASS, VOUCH, "vote-yes", "vote-no")
        return [
            Take("chalk"),
            *(Take(f"{move}-{seat}") for move in moves for seat in range(self.game.players)),
        ]


def is_speaking(view: View, seat: int) -> bool:
    return view.table.speaker == seat and view.table.stage in ("judging", "speaking", "voting", "vouching")


def posture(view: View, seat: int) -> cast.Pose:
    return "cheer" if is_speaking(view, seat) else "droop" if seat in view.table.out else "stand"
