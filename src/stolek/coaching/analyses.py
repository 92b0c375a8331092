"""Reviews in the making. All screens share one of a game, and it goes on while any of them looks."""

from asyncio import Lock
from functools import partial

from stolek.coach.decisions import Assessment, assessed
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.table.model.setup import Setup
from stolek.table.ports import Host

#: The steps of all the reviews that are kept.
KEPT_STEPS = 30_000
#: A parcel of moments should take about this long, so that the graph grows steadily.
PARCEL_SECONDS = 0.5
LARGEST_PARCEL = 200


class Analysis:
    def __init__(self, now: Moment) -> None:
        self.record = Record.of(now)
        self.assessed: list[Assessment] = []
        self._parcel = 1
        self._lock = Lock()

    async def grow(self, host: Host, known: int) -> bool:
        """Until there is more than is `known`. False if the workers fail."""
        async with self._lock:
            if len(self.assessed) > known:
                return True
            steps, began = self.record.steps, host.time.now()
            some = range(known, min(known + self._parcel, len(steps) + 1))
            more = await host.workers.study(
                partial(assessed, self.record._replace(steps=steps[: some.stop]), some)
            )
            is_quick = host.time.now() - began < PARCEL_SECONDS
            self._parcel = min(2 * self._parcel, LARGEST_PARCEL) if is_quick else max(1, self._parcel // 2)
            self.assessed += more or ()
            return more is not None


class Analyses:
    def __init__(self) -> None:
        self._kept: dict[tuple[str, int], Analysis] = {}

    def of(self, setup: Setup, now: Moment) -> Analysis:
        key = setup.id, setup.rewinds
        found = self._kept.pop(key, None) or Analysis(now)
        while (
            self._kept
            and now.count + sum(len(each.record.steps) for each in self._kept.values()) > KEPT_STEPS
        ):
            del self._kept[next(iter(self._kept))]
        self._kept[key] = found
        return found
