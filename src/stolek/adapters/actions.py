"""A game's moves as numbers."""

from collections.abc import Sequence

from stolek.core.encoding import AnyEncoding, InParts


class Actions:
    def __init__(self, encoding: AnyEncoding) -> None:
        self.names = tuple(encoding.actions())
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self._parts = encoding.parts if isinstance(encoding, InParts) else None

    @property
    def in_parts(self) -> bool:
        return self._parts is not None

    def open(self, moves: Sequence[str], begun: tuple[int, ...] = ()) -> dict[int, str | None]:
        """The actions that can follow those begun, each with the move that it completes, if it does."""
        numbers, done = self._numbers, len(begun)
        if self._parts is None:
            return {numbers[move]: move for move in moves}
        routes = ((tuple(numbers[part] for part in self._parts(move)), move) for move in moves)
        return {
            route[done]: move if len(route) == done + 1 else None
            for route, move in routes
            if route[:done] == begun
        }
