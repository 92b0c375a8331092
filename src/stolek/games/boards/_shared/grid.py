"""The nodes of a board's squares and of what stands on them. Each is made once, for all screens."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from stolek.games.boards._shared.duel import bits_in
from stolek.games.boards._shared.memo import Memo
from stolek.games.boards._shared.squares import LAST_MOVE, Squares
from stolek.scene.model import Mark, Node
from stolek.scene.svg import NOTHING, Svg, box


class Kind(NamedTuple):
    """Of a piece. The look is for a square 100 wide."""

    name: str
    look: Svg
    #: Of the square under it.
    mark: Mark = "square"


class Grid:
    def __init__(
        self,
        squares: Squares,
        places: Mapping[int, tuple[str, tuple[int, int]]],
        rounding: float = 0,
        filled: float = 1,
    ) -> None:
        """`places` has each square's name and cell, by its bit.

        The `rounding` of its corners and how far a piece has it `filled` are shares of its side.
        """
        self._squares = squares
        self._places = places
        self._radius = squares.side * rounding
        self._scale = squares.side * filled / 100
        self._tint = box(squares.side * filled, squares.side * filled, LAST_MOVE, self._radius * filled)
        self._empty = Memo(self._all_empty)
        self._pieces: Memo[tuple[int, Svg], Node] = Memo(lambda key: self._piece(*key))
        self._occupied: Memo[Kind, Memo[int, tuple[Node, Node]]] = Memo(
            lambda kind: Memo(partial(self._with_piece, kind))
        )

    def nodes(self, kinds: Iterable[tuple[int, Kind]], moved: Collection[int], empty: Mark) -> list[Node]:
        """`kinds` pairs each with the set of its squares."""
        squares, pieces = self._empty[empty].copy(), []
        for bits, kind in kinds:
            made = self._occupied[kind]
            for at in bits_in(bits):
                squares[at], piece = made[at]
                pieces.append(piece)
        for at in moved:
            squares[at] = replace(squares[at], look=self._tint)
        return [*squares.values(), *pieces]

    def piece(self, at: int, look: Svg) -> Node:
        return self._pieces[at, look]

    def _piece(self, at: int, look: Svg) -> Node:
        name, cell = self._places[at]
        return Node(f"piece-{name}", self._squares.centre(cell), look, scale=self._scale, on=name)

    def _square(self, at: int, holds: str, mark: Mark) -> Node:
        (name, cell), side = self._places[at], self._squares.side
        label = f"{name}, {holds}" if holds else name
        return Node(name, self._squares.centre(cell), NOTHING, label, (side, side, self._radius), mark)

    def _all_empty(self, mark: Mark) -> dict[int, Node]:
        return {at: self._square(at, "", mark) for at in self._places}

    def _with_piece(self, kind: Kind, at: int) -> tuple[Node, Node]:
        return self._square(at, kind.name, kind.mark), self.piece(at, kind.look)
