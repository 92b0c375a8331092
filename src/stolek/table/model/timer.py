"""A timer of the rules, running."""

from collections.abc import Hashable
from typing import NamedTuple

#: With a small child at the table, the timers, and that child's clock, are this many times as long.
PATIENCE = 2


class Deadline(NamedTuple):
    #: The phase and the timer that it belongs to.
    of: Hashable
    at: float
    seconds: float
