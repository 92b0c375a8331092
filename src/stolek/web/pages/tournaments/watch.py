"""Tournaments as the pages that follow them see them, and which devices are there.

Those pages ask again every few seconds. All who ask within a second share one reading of the store, and
the devices that were heard are stored together. So it makes no difference which server a device asks.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from starlette.requests import Request

from stolek.core.text import _
from stolek.people.device import Device
from stolek.people.tournaments.tournament import Tournament
from stolek.storage.tournaments import Decision, Snapshot, TournamentStore
from stolek.table.errors import NotFound, StoreError
from stolek.web.http.identity import ID, visitor
from stolek.web.site import Kept, Site

#: Sent by a page that only asks what is new.
POLL_HEADER = "stolek-poll"
SHARED_SECONDS = 1
STORED_SECONDS = 4
KEPT_PICTURES = 128
#: A device that has not been heard for this long is missing.
SILENT_SECONDS = 15
#: Which of these it is, a stranger must not learn.
NO_TOURNAMENT = _("This tournament has been deleted, or this device has not joined it by its code.")


class Visit(NamedTuple):
    tournament: Tournament
    me: Device
    #: The ids of the devices that are at one of its pages or tables.
    present: frozenset[str]

    @property
    def organises(self) -> bool:
        return self.tournament.is_organised_by(self.me)


@dataclass
class _Followed:
    reading: asyncio.Future[Snapshot]
    read_at: float
    heard_at: dict[str, float] = field(default_factory=dict)
    stored_at: float = -inf


class Watch:
    def __init__(self, shared: Site) -> None:
        self.store = TournamentStore(shared.store.database)
        #: The boards that were drawn last, by what they show.
        self.pictures = Kept[str](KEPT_PICTURES)
        self._time = shared.time
        self._followed: dict[str, _Followed] = {}

    async def visit(self, request: Request, organiser: bool = False) -> Visit:
        """To the tournament that the address names. For one who may not come, it is not found."""
        tournament_id, me = request.path_params["tournament"], await visitor(request)
        if not (me and ID.fullmatch(tournament_id)):
            raise NotFound(NO_TOURNAMENT)
        is_poll = POLL_HEADER in request.headers or request.url.path.endswith(".svg")
        followed = self._reading(tournament_id, SHARED_SECONDS if is_poll else -1)
        try:
            tournament, seen_at = await asyncio.shield(followed.reading)
        except NotFound:
            raise NotFound(NO_TOURNAMENT) from None
        if me.family not in tournament.evening.families:
            raise NotFound(NO_TOURNAMENT)
        if organiser and not tournament.is_organised_by(me):
            raise NotFound(_("This page is only for the organiser."))
        date = self._time.date()
        is_news = max(seen_at.get(me.id, -inf), followed.heard_at.get(me.id, -inf)) <= date - SILENT_SECONDS
        followed.heard_at[me.id] = date
        if is_news or date - followed.stored_at >= STORED_SECONDS:
            await self._store_heard(tournament_id, followed, date)
        present = (
            device
            for device, then in (*seen_at.items(), *followed.heard_at.items())
            if then > date - SILENT_SECONDS
        )
        return Visit(tournament, me, frozenset(present))

    async def change(self, tournament_id: str, decide: Decision) -> None:
        """The next to ask is told of it."""
        await self.store.change(tournament_id, decide)
        if followed := self._followed.get(tournament_id):
            followed.read_at -= SHARED_SECONDS

    def _reading(self, tournament_id: str, most_seconds: float) -> _Followed:
        now, followed = self._time.now(), self._followed.get(tournament_id)
        if followed and now - followed.read_at < most_seconds:
            return followed
        self._followed = {
            key: each for key, each in self._followed.items() if now - each.read_at < SILENT_SECONDS
        }
        reading = asyncio.ensure_future(self.store.snapshot(tournament_id))
        reading.add_done_callback(lambda done: done.cancelled() or done.exception())
        followed = self._followed.setdefault(tournament_id, _Followed(reading, now))
        followed.reading, followed.read_at = reading, now
        return followed

    async def _store_heard(self, tournament_id: str, followed: _Followed, date: float) -> None:
        since, followed.stored_at = max(followed.stored_at, date - 2 * STORED_SECONDS), date
        heard = [device for device, then in followed.heard_at.items() if then >= since]
        with suppress(StoreError):
            await self.store.note_seen(tournament_id, heard)
