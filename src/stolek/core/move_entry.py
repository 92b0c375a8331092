"""How a person's move gets into a game: its spellings, its refusal, and what a table does to help."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from stolek.core.errors import IllegalMove
from stolek.core.text import Text, _

State = TypeVar("State")
View = TypeVar("View")


class MoveEntry(ABC, Generic[State, View]):
    """A base of every `Game`. By default a listed move is accepted in any case of letters, and no other."""

    @abstractmethod
    def moves(self, view: View, seat: int) -> Sequence[str]: ...

    def read(self, view: View, seat: int, move: str) -> str:
        """The listed spelling of a move, or IllegalMove."""
        spelled = self.spell(move)
        if spelled not in self.moves(view, seat):
            raise IllegalMove(self.why_not(view, seat, spelled) or _("That move is not possible now."))
        return spelled

    def spell(self, move: str) -> str:
        return move.lower()

    def why_not(self, view: View, seat: int, move: str) -> Text | None:
        """The rule that this move breaks, in words for a child."""
        return None

    def needs_privacy(self, state: State) -> bool:
        """Whether a seat must see its secrets to move, so that a shared screen needs a curtain."""
        return False

    def is_forced(self, moves: Sequence[str]) -> bool:
        """Whether these legal moves are a single one that the table may play for a person."""
        return False
