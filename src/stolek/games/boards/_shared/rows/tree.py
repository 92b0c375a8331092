"""Both row games for the search: stones on a field of lines, with what each line promises kept up to date."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from stolek.bots.alphabeta import Tree
from stolek.games.boards._shared.duel import bits_in
from stolek.games.boards._shared.rows.lines import Lines

#: By the stones that a line lacks, while only one seat has any in it: what it is worth to that seat, and how
#: much anyone should want to play in it.
PROMISE = (0, 110, 48, 12, 2, 0)
URGENCY = (0, 900, 150, 30, 5, 1)
#: How many places are tried, the most urgent first. On the smallest board that is all of them.
BREADTH, SHARP_BREADTH = 9, 3


class Node(NamedTuple):
    turn: int
    #: By seat: its stones, what its lines promise, and the places that complete a line or leave it one short.
    stones: tuple[int, ...]
    promises: tuple[int, ...]
    wins: tuple[int, ...]
    threats: tuple[int, ...]
    #: By place. Never changed once the node is made.
    urgencies: list[int]
    #: The places where a stone can be put, as bits and as a list.
    free: int
    places: list[int]
    #: Whether the last stone completed a line.
    won: bool = False


class Line(NamedTuple):
    bits: int
    places: tuple[int, ...]
    #: PROMISE and URGENCY, by the stones that stand in the line.
    promise: list[int]
    urgency: list[int]


class RowsTree(Tree[Node]):
    """A move is a place. In three dimensions, a stone makes the place above it free."""

    stuck_loses = False
    ordered = True

    def __init__(self, lines: Lines) -> None:
        self._length = lines.length
        self._levels = [cell[2] if len(cell) == 3 else 0 for cell in lines.cells]
        self._above = [
            1 << place + 1 if place + 1 < len(self._levels) and self._levels[place + 1] else 0
            for place in range(len(self._levels))
        ]
        known = {bits: self._line(bits) for bits in lines.all}
        self._through = [[known[bits] for bits in through] for through in lines.through]
        self._empty = [sum(line.urgency[0] for line in through) for through in self._through]

    def _line(self, bits: int) -> Line:
        places = tuple(bits_in(bits))
        # A line high up needs stones under it first.
        ease = 1 / (1 + sum(self._levels[place] for place in places) / len(places))
        promise, urgency = (
            [round(worth[self._length - count] * ease) for count in range(self._length + 1)]
            for worth in (PROMISE, URGENCY)
        )
        return Line(bits, places, [0, *promise[1:]], urgency)

    def node(self, stones: Sequence[int], turn: int) -> Node:
        nothing = (0,) * len(stones)
        ground = [place for place, level in enumerate(self._levels) if not level]
        node = Node(0, nothing, nothing, nothing, nothing, self._empty, sum(1 << at for at in ground), ground)
        for place in bits_in(sum(stones)):
            seat = next(seat for seat, own in enumerate(stones) if own >> place & 1)
            node = self.after(node._replace(turn=seat), place)
        return node._replace(turn=turn, won=False)

    def key(self, node: Node) -> tuple[int, ...]:
        return node.stones

    def evaluate(self, node: Node) -> int:
        return node.promises[node.turn] * 3 // 2 - node.promises[1 - node.turn]

    def forced(self, node: Node) -> Sequence[int] | None:
        if node.won:
            return ()
        places = node.wins[node.turn] & node.free or node.wins[1 - node.turn] & node.free
        return (places.bit_length() - 1,) if places else None

    def moves(self, node: Node) -> Sequence[int]:
        return self.most_urgent(node, node.places, BREADTH)

    def sharp(self, node: Node, needed: int) -> Sequence[int]:
        places = node.threats[node.turn] & node.free
        return self.most_urgent(node, bits_in(places), SHARP_BREADTH) if places else ()

    def most_urgent(self, node: Node, places: Iterable[int], count: int) -> list[int]:
        return sorted(places, key=node.urgencies.__getitem__, reverse=True)[:count]

    def after(self, node: Node, move: int) -> Node:
        turn, before, _, _, _, urgencies, free, places, _ = node
        stones, promises, wins, threats = (
            list(before),
            list(node.promises),
            list(node.wins),
            list(node.threats),
        )
        own, everyone, urgencies = stones[turn], sum(stones), urgencies.copy()
        for bits, line, promise, urgency in self._through[move]:
            standing = bits & everyone
            count = standing.bit_count()
            if standing & own == standing:
                promises[turn] += promise[count + 1] - promise[count]
                change = urgency[count + 1] - urgency[count]
                if count == self._length - 2:
                    wins[turn] |= bits ^ standing ^ 1 << move
                elif count == self._length - 3:
                    threats[turn] |= bits ^ standing
            elif standing & own:
                continue
            else:
                for seat, theirs in enumerate(before):
                    if standing & theirs == standing:
                        promises[seat] -= promise[count]
                        break
                else:
                    continue
                change = -urgency[count]
            for place in line:
                urgencies[place] += change
        stones[turn] = own | 1 << move
        places = places.copy()
        places.remove(move)
        if self._above[move]:
            places.append(move + 1)
        free, won = free ^ 1 << move | self._above[move], bool(node.wins[turn] >> move & 1)
        turn = (turn + 1) % len(stones)
        return Node(
            turn, tuple(stones), tuple(promises), tuple(wins), tuple(threats), urgencies, free, places, won
        )


@cache
def tree_for(lines: Lines) -> RowsTree:
    return RowsTree(lines)
