"""Odds in the games whose men are all alike."""

from collections.abc import Callable

from stolek.core.odds import Odds
from stolek.core.text import ngettext
from stolek.games.boards._shared.duel import BLACK, WHITE


def fewer_men(counts: tuple[int, int, int], position: Callable[[int, int], str]) -> dict[str, Odds]:
    """`position` writes the start at which a side lacks so many men."""
    return {
        name: Odds(
            ngettext("The other player lacks {n} man", "The other player lacks {n} men", count),
            (position(WHITE, count), position(BLACK, count)),
        )
        for name, count in zip(("small", "middling", "large"), counts, strict=True)
    }
