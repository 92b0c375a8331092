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


class InvalidOption(InvalidSetup):
    """One option cannot have that value. `in_a_form` says so by its label, where `reason` has its name."""

    def __init__(self, reason: Text, option: str = "", in_a_form: Text | None = None) -> None:
        super().__init__(reason)
        self.option = option
        self.in_a_form = in_a_form or reason


class InvalidRecord(Refusal):
    """A record cannot be read or replayed."""


class IllegalStep(InvalidRecord, IllegalMove):
    """A record is well formed, but one of its steps breaks the rules."""
