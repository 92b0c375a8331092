"""Collecting garbage holds every table up, so a server does it in small pieces, and in full when quiet."""

import asyncio
import gc
from time import process_time

TURN_SECONDS = 0.2
#: In turns. All is collected after the first if the last minute was quiet, and else after the second.
FULL_AFTER, FULL_AT_LATEST, MINUTE = 3000, 18_000, 300
#: Shares of a core.
QUIET, BUSY = 0.1, 0.5
#: Play alone leaves no garbage. A busy server that has found fewer objects does not look for so many turns.
FEW, SKIPPED = 20, 9
#: Python's own collections are left for a burst between two of ours, and are never full.
THRESHOLDS = (20_000, 1, 1_000_000)


class Collector:
    """Left to itself, Python looks at each young object twice, and at many more at once."""

    def __init__(self) -> None:
        self._turns = self._skips_left = 0
        self._lately = 0.0
        self._has_skipped = False

    def take_turn(self, share: float) -> None:
        """`share` is how much of a core the server has used since the last."""
        self._turns += 1
        self._lately += (share - self._lately) / MINUTE
        if self._turns >= (FULL_AFTER if self._lately < QUIET else FULL_AT_LATEST):
            self._collect_all()
        elif self._skips_left and share > BUSY:
            gc.freeze()
            self._skips_left, self._has_skipped = self._skips_left - 1, True
        else:
            self._skips_left = SKIPPED if gc.collect(1) < FEW else 0

    def _collect_all(self) -> None:
        if self._has_skipped:
            gc.unfreeze()
        gc.collect()
        if self._has_skipped:
            gc.freeze()
        self._turns, self._has_skipped = 0, False


async def keep_collecting() -> None:
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)
    collector = Collector()
    while True:
        began = process_time()
        await asyncio.sleep(TURN_SECONDS)
        collector.take_turn((process_time() - began) / TURN_SECONDS)
