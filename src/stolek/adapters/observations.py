"""What a seat knows, as an array. It is made from the seat's view and events, never from the state."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stolek.adapters.actions import Actions
from stolek.bots.brain import events_since
from stolek.core.encoding import AnyEncoding, Witnessing, bits
from stolek.core.moment import Moment


class Observer:
    def __init__(self, encoding: AnyEncoding, actions: Actions) -> None:
        self._encoding = encoding
        self._witness = encoding if isinstance(encoding, Witnessing) else None
        self._parts = len(actions.names) if actions.in_parts else 0
        self._seatings: dict[tuple[int, tuple[int, ...]], bytes] = {}

    def observation(self, now: Moment, seat: int, since: int, begun: Sequence[int]) -> NDArray[np.float32]:
        """`since` is the count of steps before the seat's last move, and `begun` its unfinished one."""
        common, features = self._seating(seat, now.to_move), self._encoding.features(now.view(seat), seat)
        if self._parts:
            common += bits(sum(1 << part for part in set(begun)), self._parts)
            common += bits(sum(1 << part for part in begun[-1:]), self._parts)
        if self._witness:
            features = [*features, *self._witness.witnessed(events_since(now, since, seat), seat)]
        if isinstance(features, bytes):
            return np.frombuffer(common + features, np.uint8).astype(np.float32)
        return np.array([*common, *features], np.float32)

    def _seating(self, seat: int, to_move: tuple[int, ...]) -> bytes:
        """Which seat this is, and who may move."""
        if (seat, to_move) not in self._seatings:
            movers = bytes(other in to_move for other in self._encoding.seats(seat))
            self._seatings[seat, to_move] = bits(1 << seat, len(movers)) + movers
        return self._seatings[seat, to_move]
