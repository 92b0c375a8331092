"""Yellow and green glass stones on a sheet from a squared exercise book."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.boards._shared.duel import Ended, bits_in
from stolek.games.boards._shared.grid import Grid, Kind
from stolek.games.boards._shared.rows.art import WINNING_MS, struck
from stolek.games.boards._shared.rows.lines import LONGEST_OPEN, Lined
from stolek.games.boards._shared.sides import SidesPainter
from stolek.games.boards._shared.squares import RIM, Squares, diagram
from stolek.games.boards.three_in_a_row.rules import Placed, State, ThreeInARow
from stolek.scene.model import Beat, Board, Gesture, Node, Put, Scene
from stolek.scene.palette import PAPER, PENCIL, SHADOW
from stolek.scene.svg import Point, Svg, circle, gradient, group, rect, stroke, symbol, use
from stolek.scene.things import paper
from stolek.scene.world import planks

DESK, RULING = "#3f7fa6", "#7fb2d6"
SHOWN_IN_HAND = 5
#: On a phone, squares of a bigger board are too small to trust one tap.
MOST_FOR_ONE_TAP = 10
COLOURS = (_("Yellow"), _("Green"))
STONE_NAMES = (_("yellow stone"), _("green stone"))


def _stone(seat: int, rim: str, sign: Svg) -> Svg:
    """For a square 100 wide. The ring and the cross tell the stones apart without their colours."""
    glass = circle(40, f"url(#glass-{seat})", stroke=rim, stroke_width=2.5)
    gleam = stroke("M-31-10A33 33 0 0 1-12-31", "#fffb", 4.5)
    return symbol(f"pebble-{seat}", circle(41, SHADOW, (2, 4)), glass, sign, gleam)


PEBBLES = group(
    gradient("glass-0", "#ffec8a", "#ffcb2e", "#e79b00", radial=True),
    gradient("glass-1", "#6fd07d", "#2f9a4a", "#17642c", radial=True),
    _stone(0, "#a86b00", circle(17, "none", stroke="#9a5f00", stroke_width=8)),
    _stone(1, "#0f4d20", stroke("M-15-15 15 15M15-15-15 15", PAPER, 8)),
)
STONES = (use("pebble-0"), use("pebble-1"))


@cache
def grid_of(squares: Squares) -> Grid:
    names = ThreeInARow(2, {"size": squares.size}).names
    return Grid(squares, {place: (name, divmod(place, squares.size)) for place, name in enumerate(names)})


class ThreeInARowPainter(SidesPainter[ThreeInARow, State]):
    example = ("0 b2", "1 b3", "0 a1", "1 c1", "0 c3")

    @cached_property
    def squares(self) -> Squares:
        return Squares(self.game.size, self.stage.wide, flipped=False)

    @property
    def taps(self) -> int:
        return 2 if self.game.size > MOST_FOR_ONE_TAP and not self.stage.wide else 1

    def cover(self) -> Svg:
        stones = [(0, -1, 1), (0, 0, 0), (0, 1, -1), (1, -1, -1), (1, 1, 0)]
        sheet = group(
            paper(-112, -112, 224, 224),
            stroke("M-34-100v200M34-100v200M-100-34h200M-100 34h200", RULING, 5),
            *(use(f"pebble-{seat}", (68 * x, 68 * y), 0.7) for seat, x, y in stones),
        )
        return group(PEBBLES, rect(0, 0, 320, 220, DESK), group(sheet, at=(160, 110), turn=-7, scale=0.92))

    def board(self) -> Board:
        squares, size = self.squares, self.game.size
        left, top, *_extent = squares.frame
        cuts = [round(squares.side * line, 1) for line in (range(1, size) if size == 3 else range(size + 1))]
        ruling = "".join(f"M{cut} 0v{squares.span}M0 {cut}h{squares.span}" for cut in cuts)
        grid = group(stroke(ruling, RULING, squares.side / 20), at=(left + RIM, top + RIM))
        return self.laid(DESK, planks(), PEBBLES, paper(*squares.frame), grid, squares.letters(PENCIL))

    def scene(self, view: State) -> Scene:
        kinds = [
            (view.stones[seat], Kind(self.say(STONE_NAMES[seat]), STONES[seat], "quiet")) for seat in (0, 1)
        ]
        nodes = grid_of(self.squares).nodes(kinds, () if view.last is None else [view.last], "quiet")
        nodes += [self.in_hand(seat, n) for seat in (0, 1) for n in range(self.shown_in_hand(view, seat))]
        taps = self.taps
        gestures = [
            Gesture(seat, [move], [move] * taps) for seat, moves in self.stage.moves.items() for move in moves
        ]
        return Scene([*nodes, *([self.winning(view)] if view.winning else [])], gestures)

    def cell(self, place: int) -> tuple[int, int]:
        return divmod(place, self.game.size)

    def place(self, place: int) -> Point:
        return self.squares.centre(self.cell(place))

    def stone(self, seat: int, place: int) -> Node:
        return grid_of(self.squares).piece(place, STONES[seat])

    def shown_in_hand(self, view: State, seat: int) -> int:
        return min(SHOWN_IN_HAND, (len(self.game.names) + 1) // 2 - view.stones[seat].bit_count())

    def in_hand(self, seat: int, number: int) -> Node:
        along, scale = self.layout(0.17, 0.25) * number, self.layout(0.72, 0.86)
        return self.squares.aside(f"hand-{seat}-{number}", seat, along, STONES[seat], scale)

    def winning(self, view: State) -> Node:
        look = struck(view.winning, self.place, max(14, self.squares.side / 5.5))
        return Node("winning", (0, 0), look, self.say(_("The winning row")))

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Placed(seat, place):
                hand = self.in_hand(seat, self.shown_in_hand(before, seat) - 1)
                told = _("{name} places a stone.", name=self.name(seat))
                yield self.beat(380, told, Put(self.stone(seat, place), origin=hand.at))
                yield self.aside(self.game.names[place])
            case Lined(seat):
                yield self.beat(
                    WINNING_MS, _("{name} completes a row!", name=self.name(seat)), Put(self.winning(after))
                )
            case Ended():
                yield self.ended(after)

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
