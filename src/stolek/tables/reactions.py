"""The few things that players far apart can say to each other."""

from time import monotonic
from typing import TYPE_CHECKING

from stolek.core.text import Text, _
from stolek.games import language_of
from stolek.scene.svg import emoji_file
from stolek.tables.screen import Screen
from stolek.tables.wire import Reacted

if TYPE_CHECKING:
    from stolek.tables.table import Table

REACTIONS = {
    "well-played": ("👏", _("Well played!")),
    "funny": ("😂", _("Ha ha!")),
    "wow": ("😮", _("Wow!")),
    "oh-no": ("😢", _("Oh no!")),
    "thinking": ("🤔", _("Let me think…")),
    "love": ("❤️", _("Hugs!")),
}
REACTION_SECONDS = 1.0


def react(table: "Table", screen: Screen, reaction: str) -> None:
    if reaction in REACTIONS and monotonic() >= screen.reacted_at + REACTION_SECONDS:
        screen.reacted_at = monotonic()
        announce(table, next(iter(table.setup.held_by(screen.device)), None), *REACTIONS[reaction])


def announce(table: "Table", seat: int | None, picture: str, words: Text, but: Screen | None = None) -> None:
    for screen in table.screens:
        if screen is not but:
            say = language_of(table.setup.game, screen.language)
            name = _("Spectator") if seat is None else table.setup.players(say)[seat].name
            screen.send(Reacted(seat, emoji_file(picture), f"{say(name)}: {say(words)}"))
