"""Yellow and green stones in a wooden tray."""

from collections.abc import Iterable, Sequence
from functools import cache

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.boards._shared.duel import Ended, bits_in
from stolek.games.boards._shared.endings import SPARK
from stolek.games.boards._shared.grid import Grid, Kind
from stolek.games.boards._shared.rows.art import WINNING_MS, ringed
from stolek.games.boards._shared.rows.lines import LONGEST_OPEN, Lined
from stolek.games.boards._shared.sides import SidesPainter
from stolek.games.boards._shared.squares import Squares, diagram
from stolek.games.boards.three_in_a_row.art import (
    BEECH,
    BUNTING,
    GLAD_STONES,
    NURSERY,
    PAINTED,
    PEBBLES,
    RUG,
    STONES,
    chick,
    sockets,
    tortoise,
)
from stolek.games.boards.three_in_a_row.rules import Placed, State, ThreeInARow
from stolek.scene import cast
from stolek.scene.finale import firework, fountain
from stolek.scene.model import Beat, Board, Emote, Node, Put, Scene, Take
from stolek.scene.painter import COVER
from stolek.scene.reuse import lasting, reused, tapping
from stolek.scene.svg import Point, Svg, box, circle, group, rect, symbol, use

SHOWN_IN_HAND = 5
#: On a phone, squares of a bigger board are too small to trust one tap.
MOST_FOR_ONE_TAP = 10
COLOURS = (_("Yellow"), _("Green"))
STONE_NAMES = (_("yellow stone"), _("green stone"))


@cache
def grid_of(squares: Squares) -> Grid:
    names = ThreeInARow(2, {"size": squares.size}).names
    return Grid(
        squares,
        {place: (name, divmod(place, squares.size)) for place, name in enumerate(names)},
        rounding=0.2,
        filled=0.9,
    )


@cache
def hands_at(squares: Squares, scale: float) -> list[list[Node]]:
    return [
        [squares.aside(f"hand-{seat}-{n}", seat, 0.25 * n, STONES[seat], scale) for n in range(SHOWN_IN_HAND)]
        for seat in (0, 1)
    ]


class ThreeInARowPainter(SidesPainter[ThreeInARow, State]):
    is_same_for_all = True
    example = ("0 b2", "1 b3", "0 a1", "1 c1", "0 c3")

    @lasting
    def squares(self) -> Squares:
        return Squares(self.game.size, self.stage.wide, flipped=False)

    @property
    def taps(self) -> int:
        return 2 if self.game.size > MOST_FOR_ONE_TAP and not self.stage.wide else 1

    def cover(self) -> Svg:
        cells = [(x, y) for x in (-50, 0, 50) for y in (-50, 0, 50)]
        tray = group(
            symbol("chick", chick(glad=True)),
            symbol("tortoise", tortoise(glad=False)),
            box(172, 176, "#8f3524", 14, (0, 4)),
            box(164, 164, BEECH, 10, stroke=PAINTED.rim, stroke_width=9),
            *(box(45, 45, RUG if x == -y else PAINTED.dark, 8, (x, y)) for x, y in cells),
            *(use("chick", (x, -x), 0.52) for x in (-50, 0, 50)),
            *(use("tortoise", at, 0.5) for at in ((-50, -50), (50, 0))),
        )
        return group(
            rect(0, 0, *COVER, "#fbe3b8"),
            rect(0, 140, 320, 80, RUG),
            *(group(BUNTING, at=(x, 0), scale=0.6) for x in (0, 108, 216)),
            group(tray, at=(160, 122), turn=-5, scale=0.94),
            cast.figure(self.players[0], "cheer", 104, (46, 208)),
            cast.figure(self.players[1], "stand", 104, (280, 208)),
        )

    def board(self) -> Board:
        squares = self.squares
        tray = squares.framed(PAINTED.rim, sockets(squares.size, squares.side))
        return self.laid(NURSERY, BEECH, PEBBLES, tray, squares.letters())

    def scene(self, view: State) -> Scene:
        taps, offered = self.taps, self.stage.moves.items()
        return Scene(
            self.nodes(view),
            [tapping(seat, move, *[move] * taps) for seat, moves in offered for move in moves],
        )

    @reused
    def nodes(self, view: State) -> list[Node]:
        kinds = zip(view.stones, self.kinds, strict=True)
        nodes = grid_of(self.squares).nodes(kinds, () if view.last is None else [view.last], "quiet")
        nodes += [node for seat in (0, 1) for node in self.hands[seat][: self.shown_in_hand(view, seat)]]
        return [*nodes, *self.sitters(), *([self.winning(view)] if view.winning else [])]

    @lasting
    def kinds(self) -> list[Kind]:
        looks = [(GLAD_STONES if seat in self.winners else STONES)[seat] for seat in (0, 1)]
        return [Kind(self.say(name), look, "quiet") for name, look in zip(STONE_NAMES, looks, strict=True)]

    def cell(self, place: int) -> tuple[int, int]:
        return divmod(place, self.game.size)

    def place(self, place: int) -> Point:
        return self.squares.centre(self.cell(place))

    def stone(self, seat: int, place: int) -> Node:
        return grid_of(self.squares).piece(place, STONES[seat])

    def shown_in_hand(self, view: State, seat: int) -> int:
        return min(SHOWN_IN_HAND, (len(self.game.names) + 1) // 2 - view.stones[seat].bit_count())

    @lasting
    def hands(self) -> list[list[Node]]:
        return hands_at(self.squares, self.layout(0.6, 0.62))

    def winning(self, view: State) -> Node:
        look = ringed(view.winning, self.place, self.squares.side * 0.475)
        return Node("winning", (0, 0), look, self.say(_("The winning row")))

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Placed(seat, place):
                hand = self.hands[seat][self.shown_in_hand(before, seat) - 1]
                told = _("{name} places a stone.", name=self.name(seat))
                spent = [Take(hand.key)] if self.shown_in_hand(after, seat) < SHOWN_IN_HAND else []
                yield self.beat(380, told, Put(self.stone(seat, place), origin=hand.at), *spent)
                yield self.aside(self.game.names[place])
            case Lined(seat):
                told = _("{name} completes a row!", name=self.name(seat))
                marks = (*self.retinted(before, after), Put(self.winning(after)))
                yield self.beat(WINNING_MS, told, *marks, self.glad(seat))
            case Ended():
                yield self.ended(before, after)

    def triumph(self, view: State, winner: int) -> Iterable[Beat]:
        """The stones of the row hop one after another, and then all together amid their young."""
        row = list(bits_in(view.winning[0] if view.winning else view.stones[winner]))[: self.game.line]
        hops = [Emote(self.stone(winner, place).key, GLAD_STONES[winner]) for place in row]
        for place, hop in zip(row, hops, strict=True):
            sparks = firework(SPARK, self.place(place), max(70, 0.7 * self.squares.side), count=6)
            yield self.beat(1200 // len(row), None, hop, *sparks)
        young = fountain([group(circle(52, RUG), GLAD_STONES[winner], scale=1.2), SPARK], self.middle, 300)
        yield self.beat(1500 if row else 2200, None, *hops, self.glad(winner), *young)

    def prompt(self, view: State, seat: int) -> Text:
        if self.taps == 2:
            return _("Tap a free square, and tap it again to be sure.")
        return ngettext("Get {n} stone in a row.", "Get {n} stones in a row.", self.game.line)

    def lesson(self, view: State, seat: int) -> Text:
        free = list(bits_in((1 << len(self.game.names)) - 1 - sum(view.stones)))
        if self.game.lines.is_threatened(view.stones, seat, free):
            return _(
                "Look out! The other player needs only one more stone. Block "
                "that row, unless you can finish yours."
            )
        return ngettext(
            "Tap a free square. The first with {n} stone in a row wins: across, up and down, or slanting.",
            "Tap a free square. The first with {n} stones in a row wins: across, up and down, or slanting.",
            self.game.line,
        )

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        return self.refusal(view, seat, taps[-1]) if taps else None

    def why_ahead(self, view: State) -> Text:
        return LONGEST_OPEN

    def caption(self, view: State, seat: int, score: float) -> Text:
        return COLOURS[seat]

    def describe(self, view: State) -> list[str]:
        marks = {self.cell(place): "OX"[seat] for seat in (0, 1) for place in bits_in(view.stones[seat])}
        return [*diagram(self.game.size, marks), f"O: {self.name(0)}, X: {self.name(1)}"]
