"""The machine's time."""

import asyncio
import time


class SystemTime:
    now = staticmethod(time.monotonic)
    date = staticmethod(time.time)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
