"""What the games of pure skill share: their scores, and draws that come by themselves or are claimed."""

from dataclasses import dataclass

from stolek.core.events import Event
from stolek.core.game import OpenGame, State
from stolek.core.options import Choice
from stolek.core.text import Text, _

CLAIM = "claim"
DRAW = (1, 1)


@dataclass(frozen=True)
class Ended(Event):
    reason: Text


class SkillGame(OpenGame[State]):
    """A win scores 1, a draw a half, and nothing counts before the end."""

    def scores(self, state: State) -> tuple[float, ...]:
        ranks = self.ranks(state)
        return self.final_scores(state, ranks) if ranks else (0,) * self.players

    def final_scores(self, state: State, ranks: tuple[int, ...]) -> tuple[float, ...]:
        first = 1 if ranks.count(1) == 1 else 0.5
        return tuple(first if rank == 1 else 0 for rank in ranks)


def lost_by(seat: int) -> tuple[int, int]:
    return (2, 1) if seat == 0 else (1, 2)


def draws_option() -> Choice:
    return Choice(
        _("A draw by repetition or by too many idle moves"),
        {"automatic": _("Ends the game at once"), "claim": _("Must be claimed")},
    )
