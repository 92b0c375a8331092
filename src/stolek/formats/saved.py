"""A game as a file holds it, and a game in a file that cannot be used."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from stolek.core.errors import InvalidRecord
from stolek.core.moment import Moment
from stolek.core.text import Text

TAG_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]*")


class SavedGame(NamedTuple):
    now: Moment
    #: By seat; empty where unknown.
    names: tuple[str, ...]
    #: What else a PGN or PDN file said, such as `Event` and `Result`. A result here ends no game.
    tags: Mapping[str, str] = MappingProxyType({})


class BadGame(InvalidRecord):
    """Its reason may quote the rules of `game_id`, and then needs that game's translations."""

    def __init__(self, reason: Text, game_id: str | None = None) -> None:
        super().__init__(reason)
        self.game_id = game_id
