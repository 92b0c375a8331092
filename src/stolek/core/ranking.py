"""Ranks, also of a game that ends early: by resignation, agreement, a fallen flag or a last round."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Hashable, Sequence
from typing import Any, Generic, TypeVar

from stolek.core.text import Text, _

State = TypeVar("State")


class EarlyEnd(ABC, Generic[State]):
    """A base of every `Game`. The defaults suit one in which seats take turns to collect points."""

    @abstractmethod
    def scores(self, state: State) -> tuple[float, ...]: ...

    def final_scores(self, state: State, ranks: tuple[int, ...]) -> tuple[float, ...]:
        """The scores of a game that ended with these ranks, perhaps by resignation or agreement."""
        return self.scores(state)

    def can_win(self, state: State, seat: int) -> bool:
        """Whether a seat could still win. If not, the other's fallen flag is only a draw."""
        return True

    def reprieve(self, state: State, seat: int, resigns: bool) -> Text | None:
        """Why one of two seats, which resigns or else has run out of time, draws instead of losing.

        `{name}` in the text is the other player.
        """
        if resigns or self.can_win(state, 1 - seat):
            return None
        return _("But {name} has too little left to win with.")

    def standing(self, state: State) -> tuple[int, ...]:
        """The ranks of a game that is stopped here, at bedtime. Saved games depend on it."""
        return ranks_by(self.scores(state))

    def round(self, state: State) -> Hashable:
        """Changes when everyone has had an equal go, so that the game can be stopped fairly.

        None means that it is enough for the turn to come round to an earlier seat.
        """
        return None


def ranks_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """Ranks from 1, the highest merit first. Equal merits share a rank."""
    rising = sorted(merits)
    return tuple(1 + len(rising) - bisect_right(rising, merit) for merit in merits)
