"""Morris for the search, and what a position is worth. A move is the points that it empties or fills."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from stolek.bots.alphabeta import Tree
from stolek.games.boards._shared.duel import bits_in
from stolek.games.boards._shared.memo import Memo
from stolek.games.boards.morris.board import EVERY_POINT, Board
from stolek.games.boards.morris.rules import FIFTY_MOVES_EACH, LAST_MEN, Position

#: The mover's men, the other's, the men in their hands, the seat to move, and the plies since a capture.
Node: TypeAlias = tuple[int, int, int, int, int, int]

MAN, MILL, OPEN_MILL, READY_MILL, SEESAW = 100, 6, 9, 16, 40
#: By the number of ways to slide. The first few matter most, because a player with none has lost.
ROOM = (-120, -60, -32, -16, *(7 * ways for ways in range(60)))
JUMPING = 30

POINTS_IN: Memo[int, list[int]] = Memo(lambda points: [1 << point for point in bits_in(points)])


class Shape(NamedTuple):
    """What one side's men show by themselves."""

    in_mills: int
    #: The points that would complete a mill; those that a man could slide to for it; and from another mill.
    gaps: int
    ready: int
    seesaws: int
    #: The points next to at least one man, and to at least two.
    near: int
    nearer: int


def node_of(position: Position, idle: int = 0) -> Node:
    men, hands, turn = position
    return men[turn], men[1 - turn], hands[turn], hands[1 - turn], turn, idle


class MorrisTree(Tree[Node]):
    drift = 14

    def __init__(self, board: Board, take_from_mill: bool) -> None:
        self._board = board
        self._take_from_mill = take_from_mill
        self._neighbours = {1 << point: near for point, near in enumerate(board.neighbours)}
        self._shapes = Memo(self._shape, room=60_000)

    def _shape(self, men: int) -> Shape:
        in_mills = self._board.in_mills(men)
        gaps = ready = seesaws = near = nearer = 0
        for mill in self._board.mills:
            if (gap := mill & ~men) in self._neighbours:
                gaps |= gap
                if closers := self._neighbours[gap] & men & ~mill:
                    ready |= gap
                    if closers & in_mills:
                        seesaws |= gap
        for man in POINTS_IN[men]:
            nearer |= near & self._neighbours[man]
            near |= self._neighbours[man]
        return Shape(in_mills, gaps, ready, seesaws, near, nearer)

    def key(self, node: Node) -> tuple[int, ...]:
        return node[:5]

    def is_drawn(self, node: Node) -> bool:
        return node[5] >= FIFTY_MOVES_EACH

    def forced(self, node: Node) -> Sequence[int] | None:
        own, other, hand = node[:3]
        if hand:
            return None if own.bit_count() + hand >= LAST_MEN else ()
        count = own.bit_count()
        return (
            None
            if count == LAST_MEN or (count > LAST_MEN and self._shapes[own].near & ~(own | other))
            else ()
        )

    def _closable(self, men: int, hand: int, free: int) -> int:
        shape = self._shapes[men]
        return free & (shape.gaps if hand or men.bit_count() == LAST_MEN else shape.ready)

    def is_threatened(self, node: Node) -> bool:
        own, other, _, other_hand, _, _ = node
        return bool(self._closable(other, other_hand, ~own))

    def sharp(self, node: Node, needed: int) -> Sequence[int]:
        own, other, hand = node[:3]
        ends = self._closable(own, hand, ~other)
        if not ends or (needed > 2 * MAN and other.bit_count() > LAST_MEN):
            return ()
        prey = POINTS_IN[other & ~self._shapes[other].in_mills or (other if self._take_from_mill else 0)]
        closings = [path for path in self._paths(own, hand, ends) if self._closes(own, path)]
        if len(prey) > 1:
            # First the men whose loss would spoil a mill of theirs.
            prey = sorted(prey, key=lambda man: (self._shapes[other ^ man].gaps & ~own & ~man).bit_count())
        return [path | man for man in prey for path in closings]

    def moves(self, node: Node) -> Sequence[int]:
        own, other, hand = node[:3]
        paths = self._paths(own, hand, EVERY_POINT ^ own ^ other)
        if captures := self.sharp(node, 0):
            closings = {capture & ~other for capture in captures}
            return [*captures, *(path for path in paths if path not in closings)]
        return paths

    def _paths(self, men: int, hand: int, ends: int) -> list[int]:
        if hand:
            return POINTS_IN[ends]
        if men.bit_count() == LAST_MEN:
            return [man | end for man in POINTS_IN[men] for end in POINTS_IN[ends]]
        return [man | end for man in POINTS_IN[men] for end in POINTS_IN[self._neighbours[man] & ends]]

    def _closes(self, men: int, path: int) -> bool:
        return bool(self._shapes[men ^ path].in_mills & path)

    def after(self, node: Node, move: int) -> Node:
        own, other, hand, other_hand, turn, idle = node
        taken = move & other
        return (
            other ^ taken,
            own ^ move ^ taken,
            other_hand,
            hand and hand - 1,
            turn ^ 1,
            0 if taken else idle + 1,
        )

    def evaluate(self, node: Node) -> int:
        own, other, hand, other_hand, _, _ = node
        free = EVERY_POINT ^ own ^ other
        return self._strength(own, hand, free) - self._strength(other, other_hand, free)

    def _strength(self, men: int, hand: int, free: int) -> int:
        in_mills, gaps, ready, seesaws, near, nearer = self._shapes[men]
        count = men.bit_count() + hand
        value = MAN * count + OPEN_MILL * (gaps & free).bit_count()
        if count == LAST_MEN and not hand:
            return value + JUMPING
        ways = (near & free).bit_count() + (nearer & free).bit_count()
        return (
            value
            + ROOM[ways + 2 * hand]
            + MILL * in_mills.bit_count() // 3
            + READY_MILL * (ready & free).bit_count()
            + (SEESAW if seesaws & free else 0)
        )


@cache
def tree_for(board: Board, take_from_mill: bool) -> MorrisTree:
    return MorrisTree(board, take_from_mill)
