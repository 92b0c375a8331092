"""Piece odds: a start at which one of two players has less than usual."""

from collections.abc import Mapping
from typing import NamedTuple

from stolek.core.text import Text


class Odds(NamedTuple):
    #: What the other player lacks.
    label: Text
    #: By the seat that lacks it, as the game's `position` writes them.
    positions: tuple[str, str]


def turned(offered: Mapping[str, Odds], position: str | None) -> str | None:
    """The same odds with the seats changed; None unless the position gives odds."""
    pairs = (odds.positions for odds in offered.values() if position in odds.positions)
    return next((first if position == second else second for first, second in pairs), None)
