"""Whose thought gets a worker next, when more want one than there are."""

import asyncio
from collections import Counter, defaultdict, deque
from functools import partial
from heapq import heappop, heappush
from itertools import count
from math import inf
from statistics import median_low
from typing import Literal, NamedTuple, TypeAlias, get_args

Lane: TypeAlias = Literal["quick", "urgent", "patient"]
LANES = get_args(Lane)
#: A kind is quick if at least half of its latest thoughts have taken no longer than this.
QUICK_SECONDS, LATEST = 0.1, 5


class Kind(NamedTuple):
    """Thoughts that take about as long as each other."""

    name: tuple[object, ...]
    is_urgent: bool = False


class Turns:
    """Each lane has its own workers. In a lane the kinds take turns; in a kind the first due goes first."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._running: Counter[Lane] = Counter()
        self._waiting: dict[Kind, list[tuple[float, int, asyncio.Future[Lane]]]] = {}
        self._taken: defaultdict[Kind, deque[float]] = defaultdict(partial(deque, maxlen=LATEST))
        self._last_turns: Counter[Kind] = Counter()
        self._numbers = count(1)

    async def take(self, kind: Kind, due: float = inf) -> Lane:
        turn: asyncio.Future[Lane] = asyncio.get_running_loop().create_future()
        heappush(self._waiting.setdefault(kind, []), (due, next(self._numbers), turn))
        self._hand_out()
        try:
            return await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._free(turn.result())
            raise

    def give_back(self, kind: Kind, lane: Lane, seconds: float) -> None:
        self._taken[kind].append(seconds)
        self._free(lane)

    def _free(self, lane: Lane) -> None:
        self._running[lane] -= 1
        self._hand_out()

    def _hand_out(self) -> None:
        while ready := [kind for kind in self._waiting if self._running[self._lane(kind)] < self._width]:
            kind = min(ready, key=self._last_turns.__getitem__)
            *_order, turn = heappop(self._waiting[kind])
            if not self._waiting[kind]:
                del self._waiting[kind]
            if not turn.cancelled():
                self._running[lane := self._lane(kind)] += 1
                self._last_turns[kind] = next(self._numbers)
                turn.set_result(lane)

    def _lane(self, kind: Kind) -> Lane:
        if median_low(self._taken[kind] or [0]) <= QUICK_SECONDS:
            return "quick"
        return "urgent" if kind.is_urgent else "patient"
