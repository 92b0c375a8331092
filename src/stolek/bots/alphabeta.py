"""Iterative alpha-beta search for two players who see everything.

It has a transposition table and a quiescence search. A thorough search tries every move to its depth; a
selective one gets deeper by giving less time to moves that look poor.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from math import inf, log
from typing import Generic, NamedTuple, TypeVar

from stolek.bots.brain import UNLIMITED, Budget

Node = TypeVar("Node")

#: A win is worth this, less the plies that it takes. A pawn or a man is about 100.
WIN = 1_000_000
DEEPEST = 60
WON = WIN - 1000
#: What a draw costs the player who searches, so that it plays on in a level position.
AMBITION = 12

_NODES_BETWEEN_LOOKS = 32
#: By how many plies a calm move is searched less, by the depth and the number of moves tried before it.
_REDUCTIONS = [
    [int(0.6 + log(depth) * log(tried) / 2) if depth > 1 and tried > 1 else 0 for tried in range(64)]
    for depth in range(DEEPEST + 1)
]


class Tree(ABC, Generic[Node]):
    """A game in the form that is quickest to search. Values are for the player to move."""

    #: Whether a player who has no move, and is not forced, loses. Otherwise it is a draw.
    stuck_loses = True
    #: Whether `moves` come in a better order than the search could learn.
    ordered = False
    #: The most that a calm move is likely to gain; None where calm moves set traps.
    swing: int | None = None
    #: The most that one more ply is likely to change a value by; None if shallow searches say little.
    drift: int | None = None

    @abstractmethod
    def key(self, node: Node) -> Hashable:
        """Equal for positions that count as a repetition."""

    @abstractmethod
    def evaluate(self, node: Node) -> int: ...

    @abstractmethod
    def forced(self, node: Node) -> Sequence[int] | None:
        """All that a player may do who is in check or must capture; empty if it has lost. Else None."""

    @abstractmethod
    def moves(self, node: Node) -> Sequence[int]:
        """The moves of a player who is not forced."""

    @abstractmethod
    def after(self, node: Node, move: int) -> Node | None:
        """None for a move that turns out to be illegal."""

    def sharp(self, node: Node, needed: int) -> Sequence[int]:
        """Those of `moves` that might gain this much at once, the richest first."""
        return ()

    def is_threatened(self, node: Node) -> bool:
        """Whether the player has a threat to answer, so that `evaluate` would flatter it."""
        return False

    def is_drawn(self, node: Node) -> bool:
        """Whether a count of moves has run out."""
        return False

    def passed(self, node: Node) -> Node | None:
        """The position if the player did nothing; None where having to move may be a burden."""
        return None


class Effort(NamedTuple):
    depth: int = DEEPEST
    nodes: float = inf
    #: How many plies past its depth it follows sharp moves.
    sight: int = 12
    selective: bool = False


class Option(NamedTuple, Generic[Node]):
    """A move to choose from."""

    move: str
    #: None if the move ends the game, with the `result` 1, 0 or -1 for its player.
    node: Node | None
    result: int = 0
    #: Whether the same player moves again.
    again: bool = False
    #: Added to its value, for variety or to play loosely.
    liking: int = 0


class Found(NamedTuple):
    move: str
    value: int
    depth: int

    @property
    def moves_to_win(self) -> int | None:
        """Counting the move that was found."""
        return (WIN - self.value + 1) // 2 if self.value > WON else None


class _Spent(Exception):
    pass


class Search(Generic[Node]):
    """One choice of a move. Coming back to an `earlier` position counts as a draw."""

    def __init__(
        self, tree: Tree[Node], effort: Effort, earlier: Iterable[Node] = (), budget: Budget = UNLIMITED
    ) -> None:
        self.nodes = 0
        self._tree = tree
        self._effort = effort
        self._budget = budget
        self._line = set(map(tree.key, earlier))
        #: By key: the depth searched, the least and the most that the value can be, and the best move.
        self._table: dict[Hashable, tuple[int, int, int, int | None]] = {}
        #: For each player, how well each calm move has done; for each ply, the last that refuted a line.
        self._merits: tuple[dict[int, int], ...] = (defaultdict(int), defaultdict(int))
        self._killers: dict[int, int] = {}

    def best(self, options: Sequence[Option[Node]]) -> Found:
        ranked = sorted(options, key=self.glance, reverse=True)
        found = Found(ranked[0].move, self.glance(ranked[0]), 0)
        try:
            for depth in range(1, self._effort.depth + 1):
                best = -2 * WIN
                for option in list(ranked):
                    value = self._worth(option, depth, best - option.liking)
                    liked = value + option.liking if abs(value) < WON else value
                    if liked > best and value > best - option.liking:
                        best, found = liked, Found(option.move, value, depth)
                        ranked.remove(option)
                        ranked.insert(0, option)
                if WIN - abs(found.value) <= depth:
                    break
        except _Spent:
            pass
        return found

    def continued(self, effort: Effort, earlier: Iterable[Node]) -> "Search[Node]":
        """A search with a budget of its own, which knows what this one has found."""
        search = Search(self._tree, effort, earlier)
        search._table = self._table
        return search

    def glance(self, option: Option[Node]) -> int:
        """What a move seems to be worth, with no thought of the reply."""
        if option.node is None:
            return option.result * (WIN - 1) or -AMBITION
        return self._tree.evaluate(option.node) * (1 if option.again else -1) + option.liking

    def _worth(self, option: Option[Node], depth: int, alpha: int) -> int:
        node = option.node
        if node is None:
            return self.glance(option)
        if option.again:
            return self._value(node, depth, alpha, 2 * WIN, 2)
        if alpha > -WIN and (value := -self._value(node, depth - 1, -alpha - 1, -alpha, 1)) <= alpha:
            return value
        return -self._value(node, depth - 1, -2 * WIN, -alpha, 1)

    def _look_at_clock(self) -> None:
        if self.nodes > self._effort.nodes or self._budget.is_spent():
            raise _Spent

    def _value(self, node: Node, depth: int, alpha: int, beta: int, ply: int) -> int:
        tree = self._tree
        key = tree.key(node)
        if key in self._line or tree.is_drawn(node):
            return AMBITION if ply & 1 else -AMBITION
        if depth <= 0 or ply > DEEPEST:
            return self._settled(node, alpha, beta, ply, self._effort.sight, True)
        self.nodes += 1
        if not self.nodes % _NODES_BETWEEN_LOOKS:
            self._look_at_clock()

        first = None
        if known := self._table.get(key):
            searched, least, most, first = known
            if searched >= depth:
                if (least := _from_root(least, ply)) >= beta:
                    return least
                if (most := _from_root(most, ply)) <= alpha:
                    return most

        forced = tree.forced(node)
        selective = self._effort.selective and forced is None
        patience = inf
        if selective and beta - alpha == 1 and abs(beta) < WON:
            if (value := self._shortcut(node, depth, beta, ply)) is not None:
                return value
            if tree.swing and depth <= 3:
                hopeless = depth < 3 and tree.evaluate(node) + tree.swing * depth <= alpha
                patience = 0 if hopeless else 2 + 3 * depth * depth

        # A forced move costs no depth.
        deeper = depth - (forced is None)
        best, best_move, tried, reductions = -2 * WIN, first, 0, _REDUCTIONS[depth]
        failed: list[int] = []
        self._line.add(key)
        for move, calm in self._in_order(node, forced, first, ply):
            if calm and len(failed) >= patience and best > -WON:
                break
            if (child := tree.after(node, move)) is None:
                continue
            floor = best if best > alpha else alpha
            if tried:
                less = reductions[tried & 63] if calm and selective else 0
                if less and (less := min(less, deeper - 1)) and tree.swing and tree.forced(child):
                    less = 0
                value = -self._value(child, deeper - less, -floor - 1, -floor, ply + 1)
                if value > floor and (less or value < beta):
                    value = -self._value(child, deeper, -beta, -floor, ply + 1)
            else:
                value = -self._value(child, deeper, -beta, -floor, ply + 1)
            tried += 1
            if value > best:
                best = value
                if value > alpha:
                    best_move = move
                if value >= beta:
                    if forced is None and (calm or move == first):
                        self._learn(move, failed, depth, ply)
                    break
            if calm:
                failed.append(move)
        self._line.remove(key)

        if not tried:
            return ply - WIN if forced is not None or tree.stuck_loses else 0
        kept = _from_root(best, -ply)
        self._table[key] = (
            depth,
            kept if best > alpha else -2 * WIN,
            kept if best < beta else 2 * WIN,
            best_move,
        )
        return best

    def _shortcut(self, node: Node, depth: int, beta: int, ply: int) -> int | None:
        """A value of at least `beta`, if a much smaller search makes that likely."""
        tree = self._tree
        if tree.swing and (lead := tree.evaluate(node) - beta) >= 0:
            if depth <= 3 and lead >= tree.swing * depth:
                return beta
            idle = tree.passed(node) if depth > 1 else None
            if (
                idle is not None
                and -self._value(idle, depth - 3 - depth // 4, -beta, 1 - beta, ply + 1) >= beta
            ):
                return beta
        if tree.drift and depth >= 3:
            high = beta + tree.drift * depth
            if self._value(node, depth * 2 // 5, high - 1, high, ply) >= high:
                return beta
        return None

    def _in_order(
        self, node: Node, forced: Sequence[int] | None, first: int | None, ply: int
    ) -> Iterator[tuple[int, bool]]:
        """Each move, and whether it is calm. Most lines are refuted before the calm moves are even listed."""
        if first is not None:
            yield first, False
        early = self._tree.sharp(node, -WIN) if forced is None else forced
        for move in early:
            if move != first:
                yield move, False
        if forced is not None:
            return
        moves = self._tree.moves(node)
        if not self._tree.ordered:
            moves = sorted(moves, key=self._merits[ply & 1].__getitem__, reverse=True)
            if (killer := self._killers.get(ply)) is not None and killer in moves:
                moves.remove(killer)
                moves.insert(0, killer)
        for move in moves:
            if move != first and move not in early:
                yield move, True

    def _learn(self, refutation: int, failed: list[int], depth: int, ply: int) -> None:
        merits = self._merits[ply & 1]
        self._killers[ply] = refutation
        merits[refutation] += depth * depth
        for move in failed:
            merits[move] -= depth

    def _settled(self, node: Node, alpha: int, beta: int, ply: int, sight: int, wary: bool) -> int:
        """The value once captures have died down. While `wary`, one threat is answered too."""
        tree = self._tree
        self.nodes += 1
        if not self.nodes % _NODES_BETWEEN_LOOKS:
            self._look_at_clock()
        best = ply - WIN
        if (moves := tree.forced(node)) is None:
            value = tree.evaluate(node)
            if sight <= 0:
                return value
            if wary and value > alpha and tree.is_threatened(node):
                moves = sorted(tree.moves(node), key=self._merits[ply & 1].__getitem__, reverse=True)
                wary, beta = False, min(beta, value + 1)
            elif value >= beta:
                return value
            else:
                best, moves = value, tree.sharp(node, alpha - value)
        for move in moves:
            if (child := tree.after(node, move)) is not None:
                value = -self._settled(
                    child, -beta, -best if best > alpha else -alpha, ply + 1, sight - 1, wary
                )
                if value > best:
                    if value >= beta:
                        return value
                    best = value
        return best


def _from_root(value: int, ply: int) -> int:
    """The table counts the plies to a win from its own position, and the search from the root."""
    return value if -WON < value < WON else value - ply if value > 0 else value + ply
