"""A finished game with the coach: its review, and its mistakes as puzzles."""

from functools import partial
from typing import NamedTuple

from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.websockets import WebSocket

from stolek.coach.decisions import is_reviewed
from stolek.coaching.activity import Guarded, Pupil
from stolek.coaching.comments import NOT_REVIEWED
from stolek.coaching.mending import Mending
from stolek.coaching.reviewing import Reviewing
from stolek.core.errors import Refusal
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.core.text import _
from stolek.people.device import Device
from stolek.people.progress import Mistake
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.table.model.setup import Setup
from stolek.table.ports import Link
from stolek.web.http.identity import guest_at, visitor
from stolek.web.http.rendering import speaker
from stolek.web.pages import coach
from stolek.web.site import site


class Unfinished(NotFound):
    """No review is open to a player of an unfinished game. Their screen goes back to its table."""


class Finished(NamedTuple):
    me: Device
    setup: Setup
    now: Moment


async def review_page(request: Request) -> Response:
    table = f"/t/{request.path_params['table']}"
    try:
        _me, setup, now = await _finished(request)
    except Unfinished:
        return RedirectResponse(table, 303)
    title = speaker(request, setup.game)(now.game.about.title)
    return coach.board_page(request, now.game, title, table, has_graph=True, setup=setup)


async def attend_review(connection: WebSocket, link: Link) -> None:
    shared, (me, setup, now) = site(connection), await _finished(connection)
    display, held = coach.display_for(connection, setup.game, setup.seats), setup.held_by(me)
    display.viewer = held[0] if len(held) == 1 else None
    activity = Reviewing(
        shared.tables.host, display, shared.store, setup, now, shared.analyses.of(setup, now)
    )
    await coach.attend(connection, Guarded(link, partial(_check_open, connection, setup)), activity)


async def next_mistake(request: Request) -> Response:
    pupil = await coach.pupil_of(request)
    waiting = await mistakes_of(request, pupil)
    items, last = [each.done.item for each in waiting], request.query_params.get("last")
    later = waiting[items.index(last) + 1 :] if last in items else waiting
    path = f"/learn/mistakes/{later[0].table_id}/{later[0].step}" if later else "/learn"
    return RedirectResponse(pupil.path(path), 303)


async def mistake_page(request: Request) -> Response:
    pupil = await coach.pupil_of(request)
    try:
        finished, _mistake = await _mistake_in(request)
    except Unfinished:
        return RedirectResponse(pupil.path("/learn"), 303)
    return coach.board_page(
        request, finished.now.game, speaker(request)(_("From your own game")), pupil.path("/learn")
    )


async def attend_mistake(connection: WebSocket, link: Link) -> None:
    (_me, setup, now), mistake = await _mistake_in(connection)
    display, pupil = coach.display_for(connection, setup.game, setup.seats), await coach.pupil_of(connection)
    activity = Mending(site(connection).tables.host, display, pupil, mistake, now.at(mistake.step + 1))
    await coach.attend(connection, Guarded(link, partial(_check_open, connection, setup)), activity)


async def mistakes_of(connection: HTTPConnection, pupil: Pupil) -> list[Mistake]:
    me = await visitor(connection)
    return await pupil.store.mistakes_of(me.family, pupil.person.id) if me and pupil.person else []


async def _finished(connection: HTTPConnection) -> Finished:
    shared, table_id = site(connection), connection.path_params["table"]
    me = await guest_at(connection, table_id)
    table = await shared.tables.look(table_id)
    setup, now = table.setup, table.now
    if not (now.over or setup.settings.imported):
        raise Unfinished(NOT_FOUND)
    if not is_reviewed(type(now.game)):
        raise Refusal(NOT_REVIEWED)
    if setup.settings.imported and await shared.store.is_being_played(me.family, setup, Record.of(now).steps):
        raise Refusal(
            _("This game is still being played at one of your tables. Finish it first, or delete it.")
        )
    return Finished(me, setup, now)


async def _mistake_in(connection: HTTPConnection) -> tuple[Finished, Mistake]:
    finished = await _finished(connection)
    mistake = Mistake(finished.setup.id, connection.path_params["step"], finished.setup.game)
    if mistake.step > finished.now.count or not await site(connection).store.is_mistake(mistake):
        raise Unfinished(NOT_FOUND)
    return finished, mistake


async def _check_open(connection: WebSocket, setup: Setup) -> None:
    """The device may have been removed, or the ending taken back."""
    await guest_at(connection, setup.id)
    if not await site(connection).store.ending_stands(setup):
        raise Unfinished(NOT_FOUND)
