"""A family's box of board, dice and card games.

The names in `__all__` are the public interface. Every submodule is private.
"""

# `_api` loads the package `stolek.games` first, so the function of that name is bound last and stays.
from stolek._api import Bot, GameInfo, bot, games, replay, review, start
from stolek.core.errors import IllegalMove, InvalidRecord, InvalidSetup
from stolek.core.match import Match

__all__ = [
    "Bot",
    "GameInfo",
    "IllegalMove",
    "InvalidRecord",
    "InvalidSetup",
    "Match",
    "bot",
    "games",
    "replay",
    "review",
    "start",
]
