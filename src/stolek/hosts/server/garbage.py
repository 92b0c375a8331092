"""Collecting garbage holds every table up, so a server does it in small pieces, and seldom in full."""

import asyncio
import gc
from itertools import count

YOUNG_SECONDS = 0.2
FULL_SECONDS = 600
#: Python's own collections are left for a burst between two of ours.
THRESHOLDS = (20_000, 1, round(FULL_SECONDS / YOUNG_SECONDS))


async def keep_collecting() -> None:
    """Left to itself, Python looks at each young object twice, and at many more at once."""
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)
    for turn in count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        gc.collect(1 if turn % THRESHOLDS[2] else 2)
