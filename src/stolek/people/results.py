"""What counts as a win, and for whom."""

from collections.abc import Sequence


def winners(ranks: Sequence[int]) -> list[int]:
    """Nobody wins a draw, or a game played alone."""
    return [seat for seat, rank in enumerate(ranks) if rank == 1 < max(ranks)]


def tally_key(person: str | None, face: str) -> str:
    """A bot is nobody, so in an evening's tally its face stands for it."""
    return person or face
