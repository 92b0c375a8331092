"""The few things that players far apart can say to each other."""

from msgspec.structs import replace

from stolek.core.text import Text, _
from stolek.games import language_of
from stolek.scene.svg import emoji_file
from stolek.table.model.screen import Screen
from stolek.table.model.table import Table
from stolek.table.play.change import Change, Context, unseen
from stolek.table.protocol import Reacted, Reply

REACTIONS = {
    "well-played": ("👏", _("Well played!")),
    "funny": ("😂", _("Ha ha!")),
    "wow": ("😮", _("Wow!")),
    "oh-no": ("😢", _("Oh no!")),
    "thinking": ("🤔", _("Let me think…")),
    "love": ("❤️", _("Hugs!")),
}
REACTION_SECONDS = 1.0


def react(table: Table, context: Context, screen: Screen, reaction: str) -> Change:
    if reaction not in REACTIONS or context.time < screen.reacted_at + REACTION_SECONDS:
        return unseen(table)
    seat = next(iter(table.setup.held_by(screen.device)), None)
    table = table.with_screen(replace(screen, reacted_at=context.time))
    return unseen(table, bubbles(table, seat, *REACTIONS[reaction]))


def bubbles(table: Table, seat: int | None, picture: str, words: Text) -> list[tuple[int, Reply]]:
    """One for every screen."""
    replies: list[tuple[int, Reply]] = []
    for screen in table.screens.values():
        say = language_of(table.setup.game, screen.language)
        name = _("Spectator") if seat is None else table.setup.seats[seat].player(say).name
        replies.append((screen.id, Reacted(seat, emoji_file(picture), f"{say(name)}: {say(words)}")))
    return replies
