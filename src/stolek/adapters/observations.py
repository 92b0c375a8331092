"""What a seat knows, as an array. It is made from the seat's view and events, never from the state."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stolek.adapters.actions import Actions
from stolek.bots.brain import events_since
from stolek.core.encoding import AnyEncoding, Field, Named, Witnessing, bits, flat
from stolek.core.moment import Moment


class Slot(NamedTuple):
    """Where a field lies in an observation."""

    offset: int
    shape: tuple[int, ...]
    meaning: str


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
            features = [*features, *flat(self._witness.witnessed(events_since(now, since, seat), seat))]
        if isinstance(features, bytes):
            return np.frombuffer(common + features, np.uint8).astype(np.float32)
        return np.array([*common, *features], np.float32)

    def layout(self, now: Moment) -> dict[str, Slot]:
        encoding, seats, parts = self._encoding, bytes(now.game.players), bytes(self._parts)
        fields: list[Field] = [
            ("seat", "By seat, counted from the first: this is the agent's.", seats),
            ("to_move", "By seat: it may move.", seats),
        ]
        if parts:
            fields += [
                ("begun", "By action: it is a part of the move that is being made.", parts),
                ("last_begun", "By action: it is the last such part.", parts),
            ]
        if isinstance(encoding, Named):
            fields += encoding.fields(now.view(0), 0)
        else:
            fields.append(("features", "What the game's encoding gives.", encoding.features(now.view(0), 0)))
        if self._witness:
            fields += self._witness.witnessed((), 0)
        layout, offset = {}, 0
        for name, meaning, numbers in fields:
            rows = np.array([list(each) if isinstance(each, bytes) else each for each in numbers])
            layout[name] = Slot(offset, rows.shape, meaning)
            offset += rows.size
        return layout

    def _seating(self, seat: int, to_move: tuple[int, ...]) -> bytes:
        """Which seat this is, and who may move."""
        if (seat, to_move) not in self._seatings:
            movers = bytes(other in to_move for other in self._encoding.seats(seat))
            self._seatings[seat, to_move] = bits(1 << seat, len(movers)) + movers
        return self._seatings[seat, to_move]
