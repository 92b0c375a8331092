"""3D Four in a Row: stones are stacked on a chessboard, and a line may run through the levels."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from stolek.core.events import Event
from stolek.core.game import About, Result, ranks_by, with_item
from stolek.core.options import Number
from stolek.core.text import Text, _
from stolek.games.boards._shared.duel import REPEATED, Ended, SkillGame
from stolek.games.boards._shared.rows.lines import Lined, Lines, lined_up, lines_in, square_names

SIZE, LEVELS = 8, 5
ROUNDS_OF_MOVING = 30
NAMES = square_names(SIZE)
SQUARES = {name: square for square, name in enumerate(NAMES)}


@cache
def _moves_from(start: int) -> list[str]:
    """By the square at which they end. A position may have a thousand, so they are spelled once."""
    return [f"{NAMES[start]}-{name}" if end != start else "" for end, name in enumerate(NAMES)]


@lru_cache(64)
def _heights(stones: int) -> tuple[int, ...]:
    column = (1 << LEVELS) - 1
    return tuple([(stones >> start & column).bit_count() for start in range(0, len(NAMES) * LEVELS, LEVELS)])


class Position(NamedTuple):
    #: Each seat's places. A place is `square * LEVELS + level`.
    stones: tuple[int, ...]
    turn: int = 0

    def stack(self, square: int) -> list[int]:
        """The owners of a square's stones, from the bottom."""
        places = range(square * LEVELS, (square + 1) * LEVELS)
        return [seat for place in places for seat, own in enumerate(self.stones) if own >> place & 1]

    def heights(self) -> tuple[int, ...]:
        return _heights(sum(self.stones))

    def landings(self) -> list[int]:
        """The places where a stone can be put."""
        return [square * LEVELS + height for square, height in enumerate(self.heights()) if height < LEVELS]

    def tops(self, seat: int) -> list[int]:
        """The places of a seat's stones that no other covers."""
        places = [square * LEVELS + height - 1 for square, height in enumerate(self.heights()) if height]
        return [place for place in places if self.stones[seat] >> place & 1]


class State(NamedTuple):
    position: Position
    #: Since the last stone was placed: the positions before this one, and the turns, missed ones too.
    earlier: tuple[Position, ...] = ()
    turns: int = 0
    last: int | None = None
    winning: tuple[int, ...] = ()
    ranks: tuple[int, ...] | None = None


class Stacked(Event):
    seat: int
    #: The place that the stone left; None for a new one.
    start: int | None
    end: int


class Buried(Event):
    """All of a seat's stones are covered, so it misses its turn."""

    seat: int


class FourInARow3D(SkillGame[State]):
    about = About(
        id="four-in-a-row-3d",
        title=_("3D Four in a Row"),
        tagline=_("Stack your stones, and look in every direction."),
        min_players=2,
        max_players=4,
        min_age=6,
        minutes=(5, 20),
        skill=True,
    )
    stones = Number(_("Stones for each player"), 16, least=8, most=40)

    @property
    def lines(self) -> Lines:
        return lines_in((SIZE, SIZE, LEVELS), 5 if self.players == 2 else 4)

    def start(self) -> State:
        return State(Position((0,) * self.players))

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.position.turn,)

    def in_hand(self, position: Position, seat: int) -> int:
        return self.stones - position.stones[seat].bit_count()

    def moves(self, view: State, seat: int) -> Sequence[str]:
        position = view.position
        ends = [place // LEVELS for place in position.landings()]
        if self.in_hand(position, seat):
            return [NAMES[end] for end in ends]
        starts = [_moves_from(place // LEVELS) for place in position.tops(seat)]
        return [move for moves in starts for end in ends if (move := moves[end])]

    def why_not(self, view: State, seat: int, move: str) -> Text:
        names, placing = move.split("-"), self.in_hand(view.position, seat)
        if len(names) > 2 or not all(name in SQUARES for name in names):
            return _("A move names squares, like d4 or d4-f6.")
        if placing and len(names) == 2:
            return _("Stones are moved only after all are placed.")
        if not placing:
            if view.position.stack(SQUARES[names[0]])[-1:] != [seat]:
                return _("All stones are placed. Move one of yours from the top of a stack.")
            if names[0] == names[-1]:
                return _("Move the stone to another square.")
        return _("A stack may be at most five stones high.")

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        before, heights = state.position, state.position.heights()
        *lifted, square = (SQUARES[name] for name in move.split("-"))
        start = lifted[0] * LEVELS + heights[lifted[0]] - 1 if lifted else None
        end = square * LEVELS + heights[square]
        own = before.stones[seat] ^ (0 if start is None else 1 << start) | 1 << end
        position = Position(with_item(before.stones, seat, own), (seat + 1) % self.players)
        earlier, turns = ((*state.earlier, before), state.turns + 1) if lifted else ((), 0)
        events: list[Event] = [Stacked(seat, start, end)]
        if winning := self.lines.completed(own, end):
            ranks = ranks_by([other == seat for other in range(self.players)])
            return State(position, earlier, turns, end, winning, ranks), [*events, Lined(seat)]
        while not (self.in_hand(position, position.turn) or position.tops(position.turn)):
            events.append(Buried(position.turn))
            position, turns = position._replace(turn=(position.turn + 1) % self.players), turns + 1
        after = State(position, earlier, turns, end)
        if self.draw_reason(after):
            return after._replace(ranks=(1,) * self.players), [*events, Ended()]
        return after, events

    def ending(self, state: State) -> Text:
        return (not state.winning and self.draw_reason(state)) or lined_up(self.lines)

    def draw_reason(self, state: State) -> Text | None:
        if state.earlier.count(state.position) >= 2:
            return REPEATED
        if state.turns >= ROUNDS_OF_MOVING * self.players:
            return _("Thirty rounds of moving have brought no line.")
        return None

    def standing(self, state: State) -> tuple[int, ...]:
        return self.lines.standing(state.position.stones)

    def round(self, state: State) -> int:
        return (sum(state.position.stones).bit_count() + state.turns) // self.players

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return state.ranks
