"""Short-lived codes with which a seat moves to another device, or is shared with one."""

from time import monotonic
from typing import NamedTuple

from stolek.tables.setup import CODE_LENGTH, new_code

PASS_SECONDS = 600
#: Longer than a table's code, so that the two never clash, and this one is harder to guess.
PASS_LENGTH = CODE_LENGTH + 2


class Pass(NamedTuple):
    table: str
    seat: int
    share: bool


class Passes:
    def __init__(self) -> None:
        self._issued: dict[str, tuple[Pass, float]] = {}

    def issue(self, new: Pass) -> str:
        """It replaces any earlier code for the same seat."""
        self._issued = {
            code: (old, until)
            for code, (old, until) in self._issued.items()
            if until > monotonic() and old[:2] != new[:2]
        }
        code = new_code(PASS_LENGTH)
        self._issued[code] = (new, monotonic() + PASS_SECONDS)
        return code

    def find(self, code: str) -> Pass | None:
        found, until = self._issued.get(code, (None, 0))
        return found if until > monotonic() else None

    def spend(self, code: str) -> None:
        self._issued.pop(code, None)
