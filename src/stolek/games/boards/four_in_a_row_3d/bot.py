"""A search among the most urgent places. Past its own move, it expects everyone to have a stone to spare."""

from collections.abc import Mapping
from typing import ClassVar

from stolek.bots.alphabeta import Effort, Found, Option
from stolek.bots.brain import Hint, Seen
from stolek.core.game import with_item
from stolek.core.text import Text
from stolek.games.boards._shared.rows.brain import RowsBrain
from stolek.games.boards._shared.rows.hints import reasons
from stolek.games.boards._shared.rows.tree import Node, RowsTree, tree_for
from stolek.games.boards.four_in_a_row_3d.crowd import Crowd
from stolek.games.boards.four_in_a_row_3d.rules import LEVELS, NAMES, SQUARES, FourInARow3D, Position, State

#: How many of its stones a bot thinks of moving: those that it misses least.
LIFTS = 3


class FourInARow3DBrain(RowsBrain[FourInARow3D, State]):
    efforts: ClassVar[Mapping[str, Effort]] = {
        "easy": Effort(depth=1, nodes=1000, sight=0),
        "medium": Effort(depth=2, nodes=2000, sight=0),
        "strong": Effort(sight=8, selective=True),
    }
    #: A player who blocks every promising line draws against anyone, for the stones run out.
    whims: ClassVar[Mapping[str, int]] = {"easy": 120, "medium": 60, "strong": 2}

    counsel_nodes = 8000

    @property
    def rows(self) -> RowsTree:
        return tree_for(self.game.lines)

    def node(self, state: State) -> Node:
        return self.rows.node(*state.position)

    def is_exact(self, state: State) -> bool:
        return False

    def think(self, seen: Seen[State]) -> Found:
        if self.game.players == 2:
            return super().think(seen)
        crowd, depth = Crowd(self.rows, self.budget()), self.effort.depth
        return Found(crowd.best(self.options(seen), seen.seat, depth), 0, depth)

    def hint(self, seen: Seen[State]) -> Hint:
        if self.game.players == 2:
            return super().hint(seen)
        shares = Crowd(self.rows).shares(self.plain_options(seen), self.game.players, seen.seat)
        return self.explained(seen, Found(max(shares, key=lambda move: shares[move][seen.seat]), 0, 0))

    def options(self, seen: Seen[State]) -> list[Option[Node]]:
        position = seen.view.position
        if self.game.in_hand(position, seen.seat):
            node = self.node(seen.view)
            return [self.placing(NAMES[place // LEVELS], node, place) for place in self.likely(node)]
        lifted = {start: self.rows.node(*_without(position, start)) for start in position.tops(seen.seat)}
        # A stone is missed as much as the place that it leaves is then wanted.
        spare = sorted(lifted, key=lambda start: lifted[start].urgencies[start])[:LIFTS]
        options = []
        for start, node in lifted.items():
            wins = node.wins[seen.seat] & node.free
            for end in self.likely(node) if wins or start in spare else ():
                if end != start and (start in spare or wins >> end & 1):
                    options.append(self.shifting(seen, node, start, end))
        return options

    def shifting(self, seen: Seen[State], node: Node, start: int, end: int) -> Option[Node]:
        move = f"{NAMES[start // LEVELS]}-{NAMES[end // LEVELS]}"
        after = self.game.play(seen.view, seen.seat, move)[0]
        if after.ranks and not after.winning:
            return Option(move, None)
        return self.placing(move, node, end)

    def reason(self, state: State, move: str) -> Text | None:
        position, seat = state.position, state.position.turn
        *lifted, square = (SQUARES[name] for name in move.split("-"))
        heights = position.heights()
        if lifted:
            position = _without(position, lifted[0] * LEVELS + heights[lifted[0]] - 1)
        free = sum(1 << place for place in self.game.play(state, seat, move)[0].position.landings())
        end = square * LEVELS + heights[square]
        return next(reasons(self.game.lines, position.stones, seat, end, free), None)


def _without(position: Position, place: int) -> Position:
    stones, turn = position
    return Position(with_item(stones, turn, stones[turn] ^ 1 << place), turn)
