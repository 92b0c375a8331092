"""What can be refused, each with a reason that can be told in the player's language."""

from stolek.core.text import Text


class Refusal(ValueError):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class IllegalMove(Refusal):
    """The rules do not allow this move now."""


class InvalidSetup(Refusal):
    """There is no such game, bot, option, position or number of players."""


class InvalidRecord(Refusal):
    """A record cannot be read or replayed."""


class IllegalStep(InvalidRecord, IllegalMove):
    """A record is well formed, but one of its steps breaks the rules."""
