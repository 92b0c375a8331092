"""Stacks on a board that can be turned, with a map of each level that opens it from above."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext
from stolek.games.boards._shared.duel import Ended, bits_in
from stolek.games.boards._shared.endings import SPARK
from stolek.games.boards._shared.memo import Memo
from stolek.games.boards._shared.places import lid_board
from stolek.games.boards._shared.rows.art import WINNING_MS, struck
from stolek.games.boards._shared.rows.lines import LONGEST_OPEN, Lined
from stolek.games.boards._shared.sides import SkillPainter
from stolek.games.boards._shared.squares import diagram
from stolek.games.boards._shared.wood import VENEERS
from stolek.games.boards.four_in_a_row_3d.maps import LEVEL_PAGES, empty_map, turners, winners_on, with_stones
from stolek.games.boards.four_in_a_row_3d.roof import DECK, NIGHT, TOWN, moon, terrace
from stolek.games.boards.four_in_a_row_3d.rules import (
    LEVELS,
    NAMES,
    ROUNDS_OF_MOVING,
    SIZE,
    Buried,
    FourInARow3D,
    Stacked,
    State,
)
from stolek.games.boards.four_in_a_row_3d.stacks import (
    ON_LEVEL,
    Post,
    Stack,
    file_from_afar,
    file_on_level,
    last_from_above,
    last_from_the_side,
    post,
    shade,
    stacks_of,
    tower_on,
)
from stolek.games.boards.four_in_a_row_3d.views import (
    ASH,
    MAP,
    SideView,
    TopView,
    drawn,
    stones_of,
    tower,
)
from stolek.scene import cast
from stolek.scene.finale import FINALE_MS, arc, firework
from stolek.scene.model import Beat, Board, Fly, Gesture, Halfway, Node, Put, Scene, Take
from stolek.scene.painter import COVER
from stolek.scene.palette import GOLD
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import NOTHING, Point, Svg, group, join, rect, stroke, use
from stolek.scene.things import star

#: By seat and move. A position may have a thousand moves.
TAPPED: Memo[int, Memo[str, Gesture]] = Memo(
    lambda seat: Memo(lambda move: Gesture(seat, [move], move.split("-")))
)


@cache
def _lifted(prompt: str) -> list[Halfway]:
    return [Halfway([name], prompt) for name in NAMES]


class FourInARow3DPainter(SkillPainter[FourInARow3D, State]):
    is_same_for_all = True
    example = (
        *("0 b3", "1 c3", "0 c3", "1 d3", "0 e3", "1 d3", "0 d3", "1 e3", "0 f3", "1 e3", "0 e3"),
        *("1 f3", "0 c6", "1 f3", "0 e6", "1 f3", "0 f3"),
    )
    extents = ((720, 860), (1170, 940))

    @lasting
    def sides(self) -> tuple[SideView, ...]:
        placed = self.layout(((360, 550), 1.05), ((677, 512), 1.49))
        return tuple(SideView(turns, *placed) for turns in range(4))

    @lasting
    def above(self) -> TopView:
        return TopView(*self.layout(((360, 502), 1.06), ((690, 467), 1.42)))

    def cover(self) -> Svg:
        stacks = ((0,), (1, 0), (1, 1, 0), (0, 1, 1, 0))
        towers = [group(tower(stack), at=(112 + 54 * n, 190)) for n, stack in enumerate(stacks)]
        sparks = [
            star(size, at)
            for size, at in ((7, (112, 142)), (9, (166, 124)), (11, (220, 106)), (14, (274, 88)))
        ]
        return group(
            stones_of(self.players),
            rect(0, 0, *COVER, NIGHT),
            moon((168, 40), 0.8),
            *(star(4, at) for at in ((24, 22), (108, 30), (232, 24), (296, 40))),
            group(TOWN, at=(-6, 146), scale=0.96),
            rect(0, 144, 320, 76, DECK),
            lid_board(*ASH, 152),
            stroke("M112 142 274 88", GOLD, 2),
            *towers,
            *sparks,
            cast.figure(self.players[0], "cheer", 120, (52, 172)),
        )

    def board(self) -> Board:
        views = [
            *(drawn(f"board-{side.page}", side) for side in self.sides),
            drawn("board-above", self.above),
        ]
        place = terrace(self.layout(264, 112), self.stage.wide)
        return Board(
            self.width, self.height, group(place, VENEERS, MAP, stones_of(self.players), *views), NIGHT
        )

    @property
    def middle(self) -> Point:
        return self.sides[0].centre

    @lasting
    def side_pages(self) -> list[str]:
        return [side.page for side in self.sides]

    def sitter(self, seat: int, pose: cast.Pose | None = None) -> Node:
        """Behind the board, where the view from above has no room for them."""
        x, y = self.sides[0].spot(7 * ((seat + 0.5) / self.game.players - 0.5), -SIZE / 2 - 0.4)
        look = cast.figure(self.players[seat], pose or self.pose(seat, "sit"), self.layout(104, 122))
        return Node(f"sitter-{seat}", (x, y), look, pages=self.side_pages)

    def scene(self, view: State) -> Scene:
        gestures = [
            each for seat, moves in self.stage.moves.items() for each in map(TAPPED[seat].__getitem__, moves)
        ]
        is_moving = not self.game.in_hand(view.position, view.position.turn)
        nodes = self.nodes(view.position.stones, view.last, view.winning, is_moving)
        tops = view.position.tops(view.position.turn) if is_moving and gestures else ()
        halfway = [self.lifted[place // LEVELS] for place in tops]
        return Scene(nodes, gestures, page=self.sides[0].page, halfway=halfway)

    @lasting
    def lifted(self) -> list[Halfway]:
        return _lifted(self.say(_("Now tap the square where it should go.")))

    @reused
    def nodes(
        self, stones: tuple[int, ...], last: int | None, winning: tuple[int, ...], is_moving: bool
    ) -> list[Node]:
        stacks = stacks_of(stones)
        files = [self.file(file, stacks[file * SIZE : (file + 1) * SIZE], is_moving) for file in range(SIZE)]
        feet, towers, tops = zip(*chain.from_iterable(posts for posts, _stones in files), strict=True)
        nodes = list(self.behind)
        for side, tapped, seen in zip(
            self.sides, zip(*feet, strict=True), zip(*towers, strict=True), strict=True
        ):
            in_order, standing = side.back_to_front(), list(seen)
            if last is not None:
                lowest, *above = standing[last // LEVELS]
                standing[last // LEVELS] = [lowest, last_from_the_side(side, last), *above]
            nodes += in_order(tapped)
            nodes += chain.from_iterable(in_order(standing))
        nodes += chain([self.floor], *(from_above for _posts, from_above in files))
        # A stone reaches a level where the one below is taken.
        taken = sum(stones)
        nodes += [self.shade(level, taken >> level - 1 & ON_LEVEL[0]) for level in range(1, LEVELS)]
        nodes += [] if last is None else [last_from_above(self.above, last)]
        nodes += tops
        for level in range(LEVELS):
            on_level = tuple(own & ON_LEVEL[level] for own in stones)
            nodes += self.small_map(level, on_level, winners_on(winning, level) if winning else ())
        return [*nodes, *self.in_front, *self.winning(winning)]

    @lasting
    def floor(self) -> Node:
        return Node("board-above", (0, 0), use("board-above"), pages=LEVEL_PAGES)

    @lasting
    def behind(self) -> list[Node]:
        boards = [
            Node(f"board-{page}", (0, 0), use(f"board-{page}"), pages=[page]) for page in self.side_pages
        ]
        return [*boards, *map(self.sitter, range(self.game.players))]

    @lasting
    def in_front(self) -> list[Node]:
        hands = (
            self.hand(page, (self.above.centre[0], self.height)) for page in (*self.side_pages, *LEVEL_PAGES)
        )
        return [*turners(self.stage, self.side_pages), *hands]

    @reused
    def file(self, file: int, stacks: tuple[Stack, ...], is_moving: bool) -> tuple[list[Post], list[Node]]:
        """What stands on each of its squares, and its stones from above."""
        posts = [
            self.post(square, stack, is_moving and bool(stack))
            for square, stack in enumerate(stacks, file * SIZE)
        ]
        levels = [
            file_on_level(
                self.above,
                file,
                level,
                tuple([stack[level : level + 1] + stack[level + 1 :][-1:] for stack in stacks]),
            )
            for level in range(max(map(len, stacks)))
        ]
        return posts, [file_from_afar(self.above, file, stacks), *levels]

    @reused
    def post(self, square: int, stack: Stack, is_loose: bool) -> Post:
        label = ", ".join([NAMES[square], *[self.names[seat] for seat in stack]])
        return post(self.sides, self.above, square, stack, label, is_loose)

    @reused
    def shade(self, level: int, lit: int) -> Node:
        return shade(self.above, level, lit)

    @reused
    def small_map(self, level: int, stones: Sequence[int], winning: Sequence[int]) -> list[Node]:
        empty, way_back = self.empty_maps[level]
        return [with_stones(empty, self.stage, stones, winning), way_back]

    @lasting
    def empty_maps(self) -> list[list[Node]]:
        return [list(empty_map(self.stage, level, self.side_pages)) for level in range(LEVELS)]

    # The winning line, and what moves

    @reused
    def winning(self, lines: tuple[int, ...]) -> Iterable[Node]:
        label = self.say(_("The winning line")) if lines else ""
        for side in self.sides:
            look = struck(lines, side.heart, 14 * side.scale)
            yield Node(f"winning-{side.page}", (0, 0), look, label, pages=[side.page])
        for level, page in enumerate(LEVEL_PAGES):
            marks = [
                star(24 * self.above.scale, self.above.foot(square)) for square in winners_on(lines, level)
            ]
            yield Node(f"winning-{page}", (0, 0), join(marks), pages=[page])

    def hand(self, page: str, at: Point, look: Svg = NOTHING, scale: float = 1) -> Node:
        """Carries a stone on one page. It is always there, because a new node would show on every page."""
        return Node(f"hand-{page}", at, look, scale=scale, pages=[page])

    def beats(self, event: Event, before: State, after: State) -> Iterable[Beat]:
        match event:
            case Stacked(seat, start, end):
                if start is not None:
                    yield self.beat(0, None, *self.lifting(before, start))
                square, level = divmod(end, LEVELS)
                where = {"name": self.name(seat), "n": level + 1}
                told = _("{name} places a stone on level {n}.", **where)
                if start is not None:
                    told = _("{name} moves a stone to level {n}.", **where)
                hands = [
                    self.hand(side.page, side.foot(square, level), tower((seat,)), side.scale)
                    for side in self.sides
                ]
                above = self.above
                hands.append(
                    self.hand(LEVEL_PAGES[level], above.foot(square), use(f"flat-{seat}"), above.scale)
                )
                yield self.beat(460, told, *map(Put, hands), *(self.unringing(before) if after.ranks else ()))
                yield Beat(0, aside="-".join(NAMES[at // LEVELS] for at in (start, end) if at is not None))
            case Buried(seat):
                told = _("{name} has no stone on top, and misses a turn.", name=self.name(seat))
                yield self.beat(1200, told, self.sorry(seat))
            case Lined(seat):
                told = _("{name} completes a line!", name=self.name(seat))
                yield self.beat(WINNING_MS, told, *map(Put, self.winning(after.winning)), self.glad(seat))
            case Ended():
                yield self.ended(before, after)

    def triumph(self, view: State, winner: int) -> Iterable[Beat]:
        """Stars rise from the winner's stones, and gather around the winner in a garland."""
        side, (x, y) = self.sides[0], self.sitter(winner).at
        places = list(bits_in(view.winning[0])) if view.winning else view.position.tops(winner)[:LEVELS]
        flights = []
        for number, place in enumerate(places):
            across = number - (len(places) - 1) / 2
            end = (round(x + 56 * across), round(y + 36 - 14 * across**2))
            way = arc(side.heart(place), end, 110, 360, (1, 1.5))
            flights.append(Fly(SPARK, [*way, *[way[-1]] * 8], (round(0.08 * number, 2), 1)))
        sparks = firework(SPARK, (x, y - 50), 190, (0.6, 1), 10)
        yield self.beat(FINALE_MS + 200, None, *flights, *sparks, self.glad(winner))

    def unringing(self, before: State) -> list[Take]:
        """Or the move before the last would stay marked during the finale."""
        last = before.last
        return [] if last is None else [Take(last_from_the_side(side, last).key) for side in self.sides]

    def lifting(self, before: State, start: int) -> Iterator[Put]:
        square, level = divmod(start, LEVELS)
        for side in self.sides:
            yield Put(tower_on(side, square, before.position.stack(square)[:-1]))
            yield Put(self.hand(side.page, side.foot(square, level)))

    def prompt(self, view: State, seat: int) -> Text:
        if self.game.in_hand(view.position, seat):
            length = self.game.lines.length
            return ngettext("Tap a square. Line up {n} stone.", "Tap a square. Line up {n} stones.", length)
        rounds = ROUNDS_OF_MOVING - view.turns // self.game.players
        return ngettext(
            "Move one of your top stones. This is the last round.",
            "Move one of your top stones. {n} rounds are left.",
            rounds,
        )

    def lesson(self, view: State, seat: int) -> Text:
        position, lines = view.position, self.game.lines
        if lines.is_threatened(position.stones, seat, position.landings()):
            return _(
                "Look out! Someone needs only one more stone. Turn the board to find the line, and block it."
            )
        if not self.game.in_hand(position, seat):
            return _("All your stones are placed. Now move one from the top of a stack to another square.")
        if position.stones[seat].bit_count() == 1:
            return _(
                "A line may lie flat, stand upright, or climb like stairs. "
                "The small maps show each level from above."
            )
        return ngettext(
            "Put a stone on any square, or on top of others. The first straight line of {n} stone wins.",
            "Put a stone on any square, or on top of others. The first straight line of {n} stones wins.",
            lines.length,
        )

    def explain(self, view: State, seat: int, taps: Sequence[str]) -> Text | None:
        return self.refusal(view, seat, "-".join(taps)) if taps else None

    def why_ahead(self, view: State) -> Text:
        return LONGEST_OPEN

    def caption(self, view: State, seat: int, score: float) -> Text:
        return _("In hand: {n}", n=self.game.in_hand(view.position, seat))

    def describe(self, view: State) -> list[str]:
        stacks = [view.position.stack(square) for square in range(len(NAMES))]
        lines = [", ".join(f"{seat + 1}: {self.name(seat)}" for seat in range(self.game.players))]
        for level in range(max(1, *map(len, stacks))):
            marks = {
                divmod(at, SIZE): str(stack[level] + 1) for at, stack in enumerate(stacks) if stack[level:]
            }
            lines += [self.say(_("Level {n}", n=level + 1)), *diagram(SIZE, marks)]
        return lines
