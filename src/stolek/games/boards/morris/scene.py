"""Lines cut into an oak board on the miller's bench, with a windmill in the middle."""

from collections.abc import Iterable, Sequence
from functools import cache

from stolek.core.events import Event
from stolek.core.text import Text, _
from stolek.games.boards._shared.duel import BLACK, FILES, WHITE, Ended, bits_in
from stolek.games.boards._shared.endings import vignette
from stolek.games.boards._shared.grid import Grid, Kind
from stolek.games.boards._shared.places import onlookers
from stolek.games.boards._shared.sides import MAY_CLAIM, DuelPainter, last_choice
from stolek.games.boards._shared.squares import Squares
from stolek.games.boards._shared.stones import CROSS, STONES, lying, used_stone
from stolek.games.boards._shared.wood import panel
from stolek.games.boards.morris.art import BENCH, BURNT, OAK, SAILS, SKY, STRAW, TOWER, hollow
from stolek.games.boards.morris.board import CELLS, NAMES, POINTS
from stolek.games.boards.morris.rules import MEN, Morris, Move, Moved, Position, State, spelled
from stolek.scene import cast
from stolek.scene.finale import FINALE_MS, fountain
from stolek.scene.model import Beat, Board, Fly, Halfway, Mark, Node, Put, Scene, Spot, Take, Walk
from stolek.scene.painter import COVER
from stolek.scene.palette import DARK_WOOD, GOLD
from stolek.scene.reuse import lasting, reused, tapping
from stolek.scene.svg import Point, Svg, circle, group, join, path, rect, stroke, through, use
from stolek.scene.things import outlined

#: In a terminal, the letters from one file to the next.
TYPED_WIDTH = 4
MAN_NAMES = (_("white man"), _("black man"))
TAKE_A_MAN = _("A mill! Tap a man to take.")


class MorrisPainter(DuelPainter[Morris, State]):
    example = ("0 b2", "1 d6", "0 d2", "1 f4", "0 g7", "1 c4", "0 f2xf4", "1 a4")

    @lasting
    def squares(self) -> Squares:
        return Squares.facing(self.stage, 7)

    @lasting
    def size(self) -> float:
        """The scale of a man on the board."""
        return self.squares.side / 104

    def cover(self) -> Svg:
        men = [
            (BLACK, 100, 162, 0.36),
            (BLACK, 254, 153, 0.36),
            *((WHITE, x, 202, 0.56) for x in (46, 160, 274)),
        ]
        return group(
            rect(0, 0, *COVER, SKY),
            path("M0 96q90-34 170-10t150-6v70H0z", STRAW),
            group(TOWER, SAILS, at=(160, 58), scale=1.25),
            onlookers(self.players, ("cheer", "clap")),
            rect(0, 136, 320, 84, BENCH.colour),
            path("M44 140h232l52 84H-8z", OAK.light, stroke=OAK.rim, stroke_width=9, stroke_linejoin="round"),
            stroke("M66 150h188l20 50H46zM102 162h116l8 20H94zM160 150v12m0 20v18", BURNT, 3),
            stroke("M46 200H274", GOLD, 11),
            *(lying(side, (x, y), size) for side, x, y, size in men),
        )

    def board(self) -> Board:
        squares = self.squares
        lines = "".join(through(map(self.place, line)) for line in self.game.board.lines)
        return self.laid(
            BENCH,
            OAK.rim,
            STONES,
            squares.framed(OAK.rim, panel(squares.span, OAK.light)),
            squares.letters(),
            group(stroke(lines, "#fbe6bb", 8 * self.size), at=(1.5, 2.5)),
            stroke(lines, BURNT, 7 * self.size),
            join(hollow(self.place(point), 0.85 * self.size) for point in POINTS.values()),
            circle(61 * self.size, SKY, self.middle, stroke=OAK.rim, stroke_width=3),
            group(TOWER, at=self.hub, scale=self.size),
        )

    @property
    def hub(self) -> Point:
        x, y = self.squares.centre((3, 3))
        return x, y - 4 * self.size

    def scene(self, view: State) -> Scene:
        position = view.position
        nodes = [self.sails(position), self.mills(position.men, "mills")]
        nodes.append(Node("hands", (0, 0), label=self.hands(position)))
        moved = [at for at in view.last[:2] if at is not None] if view.last else []
        mark: Mark = "quiet" if position.hands[position.turn] else "square"
        kinds = [Kind(self.say(name), used_stone(side), mark) for side, name in enumerate(MAN_NAMES)]
        nodes += grid_of(self.squares).nodes(zip(position.men, kinds, strict=True), moved, mark)
        for side in (WHITE, BLACK):
            nodes += self.off_the_board(side, position.hands[side], MEN - position.left(side))
        gestures, halfway = [], []
        for seat in self.stage.moves:
            moves = list(self.game.legal(position))
            for start, end in dict.fromkeys(move[:2] for move in moves if move.taken is not None):
                nodes.append(self.closing(position, start, end))
                halfway.append(Halfway(taps_of(start, end), self.say(TAKE_A_MAN), firm=True))
            for move in moves:
                name, taps = spelled(move), taps_of(move.start, move.end)
                gestures.append(tapping(seat, name, *(taps if move.taken is None else [*taps, name])))
                if move.taken is not None:
                    nodes += last_choice(name, taps, self.place(move.end), self.prey(name, move.taken))
        return self.with_claim(nodes, gestures, halfway)

    def place(self, point: int) -> Point:
        return self.squares.centre(CELLS[point])

    @reused
    def off_the_board(self, side: int, in_hand: int, taken: int) -> list[Node]:
        return [
            *(self.in_hand(side, n) for n in range(in_hand)),
            *(self.trophy(side, n) for n in range(taken)),
        ]

    def in_hand(self, side: int, number: int) -> Node:
        key, along = f"hand-{side}-{number}", 0.09 * number
        return self.squares.aside(key, side, along, used_stone(side), self.layout(0.6, 0.86))

    def trophy(self, side: int, number: int) -> Node:
        """Taken men lie small at the far end of the taker's side, short of where a draw is claimed."""
        key, along = f"trophy-{side}-{number}", 1.02 - 0.05 * number
        return self.squares.aside(key, 1 - side, along, used_stone(side), self.layout(0.5, 0.6))

    def sails(self, position: Position) -> Node:
        """They go round whenever a man is taken."""
        taken = 2 * MEN - position.left(WHITE) - position.left(BLACK)
        return Node("sails", self.hub, SAILS, turn=180 * taken, scale=self.size)

    def mills(self, men: Sequence[int], key: str) -> Node:
        board = self.game.board
        closed = {mill for own in men for mill in board.mills if mill & own == mill}
        if not closed:
            return Node(key, (0, 0))
        lines = [line for line, mill in zip(board.lines, board.mills, strict=True) if mill in closed]
        outline = "".join(through(map(self.place, line)) for line in lines)
        look = group(stroke(outline, DARK_WOOD, 24 * self.size), stroke(outline, GOLD, 17 * self.size))
        return Node(key, (0, 0), look)

    def closing(self, position: Position, start: int | None, end: int) -> Node:
        """The new mill as it will stand, shown while the man to take is being chosen."""
        taps, men = taps_of(start, end), position.moved(start, end)
        mills = self.game.board.closed(men, end)
        preview = self.mills(mills, f"closing-{'-'.join(taps)}")
        points = {point for mill in mills for point in bits_in(mill)}
        stones = [
            group(used_stone(position.turn), at=self.place(at), scale=self.size * 0.92) for at in points
        ]
        shout = outlined(self.say(_("Mill!")), 44 * self.size, self.hub, GOLD)
        label = self.say(TAKE_A_MAN)
        return Node(preview.key, preview.at, group(preview.look, *stones, shout), label, when=taps)

    def prey(self, move: str, point: int) -> Node:
        side, label = self.squares.side, self.say(_("Take the man on {point}", point=NAMES[point]))
        look = group(CROSS, scale=self.size * 0.8)
        return Node(f"take-{move}", self.place(point), look, label, (side, side, side / 2))

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Moved(seat, (start, end, taken)):
                name, was, now = self.name(seat), before.position, after.position
                key = f"hand-{seat}-{now.hands[seat]}" if start is None else f"piece-{NAMES[start]}"
                told = (
                    _("{name} places a man.", name=name)
                    if start is None
                    else _("{name} moves a man.", name=name)
                )
                hop = start is None or was.may_jump(seat)
                yield self.beat(380, told, Walk(key, [self.place(end)], hop, f"piece-{NAMES[end]}"))
                yield self.aside(spelled(event.move))
                mills = Put(self.mills(now.men, "mills"))
                if taken is not None:
                    off = Take(f"piece-{NAMES[taken]}", self.trophy(1 - seat, MEN - was.left(1 - seat)).at)
                    told = _("{name} has a mill, and takes a man!", name=name)
                    yield self.beat(800, told, mills, off, Put(self.sails(now)), *self.taking(seat))
                elif self.game.board.closed(now.men[seat], end):
                    yield self.beat(900, _("{name} has a mill, but no man can be taken.", name=name), mills)
                for side in (WHITE, BLACK):
                    if now.may_jump(side) and not was.may_jump(side):
                        yield self.beat(
                            900, _("{name} has three men left, and may jump.", name=self.name(side))
                        )
            case Ended():
                yield self.ended(before, after)

    def triumph(self, view: State, winner: int) -> Iterable[Beat]:
        """The mill grows, and its sails whirl the wheat about."""
        x, y = self.middle
        sizes = [self.size, *[3.6] * 7]
        mill = [Spot((x + 50 * (n > 0), y - 30 * (n > 0)), scale=size) for n, size in enumerate(sizes)]
        sails = [Spot(spot.at, 90 * n, spot.scale) for n, spot in enumerate(mill)]
        hops = [Spot((x - 122, y + 166 - 24 * (n % 2))) for n in range(9)]
        yield self.beat(
            FINALE_MS + 200,
            None,
            Fly(vignette(260, STRAW), [Spot(self.middle, scale=size / 3.6) for size in sizes]),
            Fly(TOWER, mill),
            Fly(SAILS, sails),
            Fly(cast.figure(self.players[winner], "cheer", 190), hops, (0.12, 1)),
            *fountain([use("ear", (0, 50))], (x + 50, y - 60), 250, 10),
            self.glad(winner),
        )

    def prompt(self, view: State, seat: int) -> Text:
        if view.position.hands[seat]:
            return _("Tap a free point.")
        if view.position.may_jump(seat):
            return _("Jump with a man to any free point.")
        return _("Slide a man to the next point.")

    def lesson(self, view: State, seat: int) -> Text:
        position = view.position
        if self.game.claims(view):
            return MAY_CLAIM
        if position.may_jump(seat):
            return _(
                "With only three men left, you may jump to any free point. If "
                "you lose one more, you lose the game."
            )
        if any(move.taken is not None for move in self.game.legal(position)):
            return _(
                "You can make a mill! It takes one of the other player’s men, "
                "but look for one outside a mill."
            )
        if position.hands[seat] == MEN:
            return _("Place your men one at a time. Three on one line are a mill, and each mill takes a man.")
        if position.hands[seat]:
            return _(
                "Block a line where the other player has two men. Whoever is left with only two men loses."
            )
        return _(
            "All men are placed. Now slide one along a line. You may open a mill, and close it again later."
        )

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        position, points = view.position, [POINTS[tap] for tap in taps if tap in POINTS]
        if not points:
            return None
        if position.hands[seat]:
            return self.game.why_not_move(position, Move(None, *points[:2]))
        if len(points) == 1:
            return self.game.why_not_lift(position, points[0])
        return self.game.why_not_move(position, Move(*points[:3]))

    def describe(self, view: State) -> list[str]:
        white, black = view.position.men
        rows = [[" "] * (6 * TYPED_WIDTH + 1) for _row in range(13)]
        for line in self.game.board.lines:
            (left, top), *_middle, (right, bottom) = sorted(CELLS[point] for point in line)
            sign = "-" if top == bottom else "|" if left == right else "\\" if top < bottom else "/"
            steps = TYPED_WIDTH * (right - left) if top == bottom else 2 * abs(bottom - top)
            for step in range(steps):
                across = TYPED_WIDTH * (left * steps + (right - left) * step) // steps
                rows[2 * top + 2 * (bottom - top) * step // steps][across] = sign
        for at, (column, row) in enumerate(CELLS):
            rows[2 * row][TYPED_WIDTH * column] = "W" if white >> at & 1 else "B" if black >> at & 1 else "o"
        board = [
            f"{' ' if number % 2 else 7 - number // 2}  {''.join(row)}" for number, row in enumerate(rows)
        ]
        return [*board, "   " + (" " * (TYPED_WIDTH - 1)).join(FILES[:7]), self.hands(view.position)]

    def hands(self, position: Position) -> str:
        white, black = position.hands
        return self.say(_("In hand: White {white}, Black {black}", white=white, black=black))


@cache
def grid_of(squares: Squares) -> Grid:
    return Grid(squares, dict(enumerate(zip(NAMES, CELLS, strict=True))), rounding=0.5, filled=0.885)


def taps_of(start: int | None, end: int) -> list[str]:
    return [NAMES[point] for point in (start, end) if point is not None]
