"""How reaching a table can fail."""

from stolek.core.errors import Refusal
from stolek.core.text import _

CANNOT_SAVE = _("The game cannot be saved just now. Try again in a moment.")
DISK_FULL = _("The game cannot be saved, because the server’s disk is full.")
DAMAGED = _("This saved game is damaged and cannot be opened. Your other games are safe.")
NOT_FOUND = _("There is nothing here. To join someone’s table, use its code.")


class StoreError(Refusal):
    """The database cannot be opened, read or written."""


class Damaged(Refusal):
    """What is stored about one table makes no sense."""


class NotFound(Refusal):
    """There is no such table, or none that this visitor may know of."""


class NotLatest(Refusal):
    """A command for an evening has reached a table from which that evening has gone on."""
