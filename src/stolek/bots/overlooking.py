"""A look-ahead in which some moves go unseen, as they do for a child."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic

from stolek.bots.alphabeta import Node, Tree

#: One's own moves are this much harder to miss than the other player's.
OWN_SHARE = 0.3
_MIXER, _WORD = 0x9E3779B97F4A7C15, (1 << 64) - 1


class Eye(ABC, Generic[Node]):
    """What is hard to see in one game."""

    #: Whether a player can fail to notice being forced, as with a capture. Nobody misses a check.
    misses_duty = False

    @abstractmethod
    def mover(self, node: Node) -> int: ...

    @abstractmethod
    def obscurity(self, node: Node, move: int) -> float:
        """1 for a short step forward. A move of 2 is seen as seldom as two such steps are both seen."""

    def gist(self, node: Node, move: int) -> int:
        """Equal for moves that are seen or missed together."""
        return move


class Overlooking(Tree[Node]):
    """A tree as `seat` sees it for one turn. A move that it misses is missed in every line.

    It misses the share `misses` of the other player's plainest moves, and `salt` decides which.
    """

    def __init__(self, tree: Tree[Node], eye: Eye[Node], seat: int, misses: float, salt: int) -> None:
        self._tree, self._eye, self._salt = tree, eye, salt
        self._notices = [(1 - misses) ** (OWN_SHARE if side == seat else 1) for side in (0, 1)]
        self.stuck_loses, self.ordered = tree.stuck_loses, tree.ordered
        self.swing, self.drift = tree.swing, tree.drift

    def _seen(self, node: Node, moves: Sequence[int]) -> list[int]:
        eye, side = self._eye, self._eye.mover(node)
        notices, salt = self._notices[side], self._salt + side
        return [
            move for move in moves if _lot(eye.gist(node, move), salt) < notices ** eye.obscurity(node, move)
        ]

    def _has_legal(self, node: Node, moves: Sequence[int]) -> bool:
        return any(self._tree.after(node, move) is not None for move in moves)

    def unseen(self, node: Node) -> set[Hashable]:
        """The keys of the positions to which the mover sees no way."""
        tree = self._tree
        moves = tree.forced(node) or tree.moves(node)
        missed = (tree.after(node, move) for move in {*moves}.difference(self._seen(node, moves)))
        return {tree.key(child) for child in missed if child is not None}

    def forced(self, node: Node) -> Sequence[int] | None:
        if not (moves := self._tree.forced(node)):
            return moves
        if self._has_legal(node, seen := self._seen(node, moves)):
            return seen
        return None if self._eye.misses_duty and self._tree.moves(node) else moves

    def moves(self, node: Node) -> Sequence[int]:
        moves = self._tree.moves(node)
        return seen if self._has_legal(node, seen := self._seen(node, moves)) else moves

    def sharp(self, node: Node, needed: int) -> Sequence[int]:
        return self._seen(node, self._tree.sharp(node, needed))

    def key(self, node: Node) -> Hashable:
        return self._tree.key(node)

    def evaluate(self, node: Node) -> int:
        return self._tree.evaluate(node)

    def after(self, node: Node, move: int) -> Node | None:
        return self._tree.after(node, move)

    def is_threatened(self, node: Node) -> bool:
        return self._tree.is_threatened(node)

    def is_drawn(self, node: Node) -> bool:
        return self._tree.is_drawn(node)

    def passed(self, node: Node) -> Node | None:
        return self._tree.passed(node)


def _lot(gist: int, salt: int) -> float:
    """From 0 to 1, as if drawn at random, but the same whenever it is asked for."""
    mixed = (gist ^ salt) * _MIXER & _WORD
    return ((mixed ^ mixed >> 32) * _MIXER >> 32 & 0xFFFFFFFF) / (1 << 32)
