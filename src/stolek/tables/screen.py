"""One connected browser tab."""

import asyncio
from collections import deque
from time import monotonic
from typing import NamedTuple

from stolek.core.moment import Moment
from stolek.tables.limits import BACKLOG
from stolek.tables.setup import Device, Setup
from stolek.tables.wire import Offer, Ping, Reply


class Viewpoint(NamedTuple):
    viewer: int | None
    #: The seats that can move through this screen now.
    acting: list[int]
    #: The seat that must take the screen before its secrets are shown.
    curtain: int | None = None


class Screen:
    def __init__(
        self, device: Device, language: str, wide: bool, kin: frozenset[Device] = frozenset()
    ) -> None:
        self.device = device
        #: Its family's devices, its own included.
        self.kin = kin | {device}
        self.reacted_at = 0.0
        self.language = language
        self.wide = wide
        #: None closes the connection.
        self.outbox: asyncio.Queue[Reply | None] = asyncio.Queue()
        self.is_dropped = False
        #: The seat and the phase for which it awaits a hint.
        self.asks_hint: tuple[int, str] | None = None
        #: What the board that it holds was drawn for.
        self.board_for: object = None
        #: The offers that seldom change, and what they were worked out from.
        self.menu: tuple[object, list[Offer]] | None = None
        self.lifted: int | None = None
        #: The count of steps that it looks back at, and up to which it has the move list.
        self.review: int | None = None
        self.listed = 0
        self._pings: deque[tuple[int, float]] = deque([(0, 0.0)], maxlen=4)
        self._round_trips: deque[float] = deque(maxlen=4)

    def send(self, message: Reply) -> None:
        if self.outbox.qsize() >= BACKLOG:
            self.drop()
        if not self.is_dropped:
            self.outbox.put_nowait(message)

    def drop(self) -> None:
        if not self.is_dropped:
            self.is_dropped = True
            self.outbox.put_nowait(None)

    def ping(self) -> None:
        self._pings.append((self._pings[-1][0] + 1, monotonic()))
        self.send(Ping(self._pings[-1][0]))

    def pong(self, number: int) -> None:
        self._round_trips.extend(monotonic() - sent for ping, sent in self._pings if ping == number)

    @property
    def round_trip(self) -> float | None:
        """The slowest of the last few, in seconds."""
        return max(self._round_trips, default=None)

    def hosts(self, setup: Setup) -> bool:
        return setup.host in self.kin

    def viewpoint(self, setup: Setup, now: Moment) -> Viewpoint:
        """A screen with one seat shows that seat's view. With several, secrets need a curtain."""
        held = setup.held_by(self.device)
        playing = now.to_move if setup.is_full and self.review is None else ()
        acting = [seat for seat in held if seat in playing and seat in setup.people(now)]
        if len(held) == 1:
            return Viewpoint(held[0], acting)
        private = bool(acting) and now.game.needs_privacy(now.state)
        if private and self.lifted in acting:
            return Viewpoint(self.lifted, [self.lifted])
        if now.to_move:
            self.lifted = None
        return Viewpoint(None, [], curtain=acting[0]) if private else Viewpoint(None, acting)


def is_watcher(setup: Setup, screen: Screen) -> bool:
    return not (screen.hosts(setup) or setup.held_by(screen.device))
