"""Nine Men's Morris: three in a line take a man."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import ClassVar, NamedTuple

from stolek.core.courtesies import DRAW
from stolek.core.errors import IllegalMove, InvalidSetup
from stolek.core.events import Event
from stolek.core.game import About, Result
from stolek.core.options import Flag, Preset
from stolek.core.text import Text, _
from stolek.games.boards._shared.duel import (
    CLAIM,
    REPEATED,
    SIDES,
    WHITE,
    Duel,
    Ended,
    bits_in,
    lost_by,
)
from stolek.games.boards._shared.odds import fewer_men
from stolek.games.boards.morris.board import EVERY_POINT, NAMES, POINTS, Board, board_with

MEN = 9
#: With this many men a player may jump, and with fewer has lost.
LAST_MEN = 3
FIFTY_MOVES_EACH = 100

_MOVE = re.compile(r"(?:(\w\d)-?)?(\w\d)(?:[x:](\w\d))?")
_HANDS = re.compile(r"([3-9]):([3-9])")


class Move(NamedTuple):
    #: None for a man from the hand.
    start: int | None
    end: int
    taken: int | None = None


class Position(NamedTuple):
    men: tuple[int, ...] = (0, 0)
    hands: tuple[int, ...] = (MEN, MEN)
    turn: int = WHITE

    @property
    def free(self) -> int:
        return EVERY_POINT & ~(self.men[0] | self.men[1])

    def left(self, side: int) -> int:
        return self.men[side].bit_count() + self.hands[side]

    def may_jump(self, side: int) -> bool:
        return not self.hands[side] and self.men[side].bit_count() == LAST_MEN

    def moved(self, start: int | None, end: int) -> int:
        """The men of the side to move, once one has gone from `start` to `end`."""
        return self.men[self.turn] ^ (0 if start is None else 1 << start) | 1 << end


class State(NamedTuple):
    position: Position = Position()
    #: The positions before this one, since the last capture.
    idle: tuple[Position, ...] = ()
    last: Move | None = None
    ranks: tuple[int, int] | None = None


class Moved(Event):
    seat: int
    move: Move


def start_without(side: int, men: int) -> str:
    return f"{MEN - men}:{MEN}" if side == WHITE else f"{MEN}:{MEN - men}"


class Morris(Duel[State]):
    about = About(
        id="morris",
        title=_("Nine Men’s Morris"),
        tagline=_("Three in a line make a mill."),
        min_players=2,
        max_players=2,
        min_age=6,
        minutes=(10, 20),
        draw_offers=True,
        skill=True,
    )
    diagonals = Flag(_("The corners are joined by diagonal lines"), default=True)
    take_from_mill = Flag(_("A man may be taken from a mill when all are in mills"))
    presets: ClassVar[Mapping[str, Preset]] = {
        "leaflet": Preset(_("As in the leaflet, with diagonals"), {}),
        "classic": Preset(_("Classic"), {"diagonals": False, "take_from_mill": True}),
    }
    piece_odds = fewer_men((1, 2, 4), start_without)

    @property
    def board(self) -> Board:
        return board_with(self.diagonals)

    def start(self) -> State:
        return State()

    def start_from(self, position: str) -> State:
        if not (hands := _HANDS.fullmatch(position.strip())):
            raise InvalidSetup(_("Morris starts from no position, only with fewer men in hand, like 9:7."))
        return State(Position(hands=(int(hands[1]), int(hands[2]))))

    def position(self, state: State) -> str | None:
        """Only a start with fewer men is written: White's and Black's in hand."""
        white, black = state.position.hands
        return None if state.last or state == State() else f"{white}:{black}"

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.position.turn,)

    def steps(self, position: Position) -> Iterator[tuple[int | None, int]]:
        """Men are placed first, then slid; the last three jump."""
        side, free = position.turn, position.free
        if position.hands[side]:
            yield from ((None, end) for end in bits_in(free))
            return
        jumps, neighbours = position.may_jump(side), self.board.neighbours
        for start in bits_in(position.men[side]):
            for end in bits_in(free if jumps else free & neighbours[start]):
                yield start, end

    def prey(self, position: Position) -> int:
        """The men that a new mill may take."""
        men = position.men[1 - position.turn]
        return men & ~self.board.in_mills(men) or (men if self.take_from_mill else 0)

    def legal(self, position: Position) -> Iterator[Move]:
        board, prey = self.board, self.prey(position)
        for start, end in self.steps(position):
            if prey and board.closed(position.moved(start, end), end):
                yield from (Move(start, end, taken) for taken in bits_in(prey))
            else:
                yield Move(start, end)

    def moves(self, view: State, seat: int) -> Sequence[str]:
        return [*map(spelled, self.legal(view.position)), *self.claims(view)]

    def read_move(self, state: State, move: str) -> str:
        meant = parsed(move.lower().replace(" ", ""))
        if reason := self.why_not_move(state.position, meant):
            raise IllegalMove(reason)
        return spelled(meant)

    def why_not_lift(self, position: Position, start: int) -> Text | None:
        side = position.turn
        if position.hands[side]:
            return _("Place all your men before you move one.")
        if not position.men[side] >> start & 1:
            return _("Start with one of your own men.")
        if not (position.may_jump(side) or self.board.neighbours[start] & position.free):
            return _("This man has no free point next to it.")
        return None

    def why_not_move(self, position: Position, move: Move) -> Text | None:
        start, end, taken = move
        if start is None and not position.hands[position.turn]:
            return _("All your men are placed. Move one of them.")
        if start is not None and (reason := self.why_not_lift(position, start)):
            return reason
        if not position.free >> end & 1:
            return _("That point is taken.")
        if (start, end) not in self.steps(position):
            return _("A man slides along a line to the next point. Only the last three may jump.")
        if not self.board.closed(position.moved(start, end), end):
            return None if taken is None else _("Only a new mill takes a man.")
        if taken is None:
            return _("That makes a mill. Choose a man to take.") if self.prey(position) else None
        if not position.men[1 - position.turn] >> taken & 1:
            return _("Take one of the other player’s men.")
        return None if self.prey(position) >> taken & 1 else _("A man in a mill is safe.")

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        if move == CLAIM:
            return state._replace(ranks=DRAW), [Ended()]
        before, made, other = state.position, parsed(move), 1 - seat
        men, hands = list(before.men), list(before.hands)
        men[seat] = before.moved(made.start, made.end)
        hands[seat] -= made.start is None
        if made.taken is not None:
            men[other] ^= 1 << made.taken
        idle = (*state.idle[-FIFTY_MOVES_EACH:], before) if made.taken is None else ()
        after, moved = State(Position(tuple(men), tuple(hands), other), idle, made), Moved(seat, made)
        if after.position.left(other) < LAST_MEN or not any(self.steps(after.position)):
            return after._replace(ranks=lost_by(other)), [moved, Ended()]
        if self.draw_due(after):
            return after._replace(ranks=DRAW), [moved, Ended()]
        return after, [moved]

    def defeat(self, state: State) -> Text:
        side = state.position.turn
        if state.position.left(side) < LAST_MEN:
            return _("{side} has only two men left, and two cannot make a mill.", side=SIDES[side])
        return _("{side} has no man that can move.", side=SIDES[side])

    def draw_reason(self, state: State) -> Text | None:
        if state.idle.count(state.position) >= 2:
            return REPEATED
        if len(state.idle) >= FIFTY_MOVES_EACH:
            return _("Fifty moves each have passed, and no man was taken.")
        return None

    def material(self, state: State, side: int) -> int:
        return state.position.left(side)

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return state.ranks


@cache
def spelled(move: Move) -> str:
    start, end, taken = move
    return (
        ("" if start is None else f"{NAMES[start]}-")
        + NAMES[end]
        + ("" if taken is None else f"x{NAMES[taken]}")
    )


@cache
def parsed(move: str) -> Move:
    written = _MOVE.fullmatch(move)
    if not written or not all(name in POINTS for name in written.groups() if name):
        raise IllegalMove(_("A move names points of the board, like d2, d2-d3 or d2-d3xa7."))
    return Move(POINTS.get(written[1]), POINTS[written[2]], POINTS.get(written[3]))
