"""Information-set search: try each move in many imagined states that fit what one seat has seen."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import TypeVar

from stolek.bots.brain import Budget

World = TypeVar("World")

#: With fewer worlds than this, luck cannot be told from merit.
FEWEST = 4
#: In standard errors: how far ahead of the usual move another must be, and how far behind it is given up.
CONVINCING, HOPELESS = 1.0, 2.0


class Lead:
    """By how much a move has done better than another, world by world."""

    def __init__(self) -> None:
        self.worlds = 0
        self._sum = self._squares = 0.0

    def add(self, lead: float) -> None:
        self.worlds += 1
        self._sum += lead
        self._squares += lead**2

    def bound(self, errors: float) -> float:
        mean = self._sum / self.worlds
        return mean + errors * sqrt(max(0.0, self._squares / self.worlds - mean**2) / (self.worlds - 1))


def best_by_sampling(
    usual: str,
    moves: Sequence[str],
    imagine: Callable[[], World],
    result: Callable[[World, str], float],
    worlds: int,
    budget: Budget,
) -> str:
    """All moves meet the same worlds, so luck cancels. With little time or evidence, it is the usual move."""
    leads = {move: Lead() for move in moves if move != usual}
    for tried in range(1, worlds + 1):
        if not leads or budget.is_spent():
            break
        world = imagine()
        par = result(world, usual)
        for move, lead in leads.items():
            if not budget.is_spent():
                lead.add(result(world, move) - par)
        if tried % (3 * FEWEST) == 0:
            leads = {move: lead for move, lead in leads.items() if lead.bound(HOPELESS) > 0}
    sure = {move: lead.bound(-CONVINCING) for move, lead in leads.items() if lead.worlds >= FEWEST}
    return max([usual, *sure], key=lambda move: sure.get(move, 0))


def lead_of(seat: int, scores: Sequence[float]) -> float:
    """Over the other seats, on average."""
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
