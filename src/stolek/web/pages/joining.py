"""Joining by a code: an evening's, or the pass to one of its people."""

import re
from collections.abc import Collection, Mapping
from functools import partial

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.core.text import Text, _, quoted
from stolek.people.codes import tidy_code
from stolek.people.device import Device
from stolek.people.names import as_compared, tidy_name
from stolek.people.person import Description, Person
from stolek.scene.players import FACES
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.table.model.table import Table
from stolek.table.permissions import can_sit
from stolek.table.play.commands import Join, UsePass
from stolek.table.play.joining import FULL, LOCKED, free_seats, kept_seats
from stolek.web.http.addresses import invitation_base, qr_code
from stolek.web.http.identity import registered_visitor, visitor
from stolek.web.http.limits import guessing
from stolek.web.http.rendering import page, read_form, speaker, trouble_page
from stolek.web.pages.problems import Problem
from stolek.web.site import site

MOST_SUGGESTED = 6
#: Stands for a browser that has done nothing here yet.
STRANGER = Device("", "")


async def join(request: Request) -> Response:
    code = tidy_code(request.path_params.get("code") or request.query_params.get("code", ""))
    try:
        with guessing(request):
            found = await site(request).store.find(code)
            if found is None:
                raise NotFound(NOT_FOUND)
    except NotFound:
        return no_such_code(request, code)
    if found.table_id is None:
        return RedirectResponse(f"/tournaments/join/{code}", 303)
    if "code" not in request.path_params:
        return RedirectResponse(f"/j/{code}", 303)
    if found.person:
        return await _use_pass(request, code, found.table_id, found.person)
    return await _join(request, code, found.table_id)


def no_such_code(request: Request, code: str) -> Response:
    reason = _("No table has the code “{code}”. Check it and try again.", code=quoted(code))
    advice = _("A code changes when somebody is removed, and one that moves a seat works only once.")
    return trouble_page(request, 404, reason, advice, code)


async def qr(request: Request) -> Response:
    address = f"{invitation_base(request)}/j/{tidy_code(request.path_params['code'])}"
    picture = await site(request).workers.compute(partial(qr_code, address))
    return Response(picture, media_type="image/svg+xml", headers={"Cache-Control": "no-store"})


async def _join(request: Request, code: str, table_id: str) -> Response:
    tables, form = site(request).tables, await read_form(request)
    if request.method != "POST":
        return await _join_page(request, table_id, form)
    try:
        me, table = await registered_visitor(request), await tables.look(table_id)
        who = None if "watch" in form else await _described(request, table, me, form)
        outcome = await tables.ask_evening(table_id, Join(me, code, who))
    except InvalidSetup as refusal:
        return await _join_page(request, table_id, form, refusal.reason)
    return RedirectResponse(f"/t/{outcome.table}", 303)


async def _join_page(
    request: Request, table_id: str, form: Mapping[str, str], refused: Text | None = None
) -> Response:
    tables = site(request).tables
    table, me = await tables.look(table_id), await visitor(request) or STRANGER
    setup, evening = table.setup, table.setup.evening
    if evening.locked and me.family not in evening.families:
        raise InvalidSetup(LOCKED)
    if setup.held_by(me):
        return RedirectResponse(f"/t/{table_id}", 303)
    kept, free = (
        [seat for seat in seats if can_sit(setup, me, seat)]
        for seats in (kept_seats(table), free_seats(table))
    )
    taken = [seat.face for number, seat in enumerate(setup.seats) if number not in free]
    nameless = [person.id for seat in kept if (person := setup.seats[seat].person) and not person.name]
    problem = refused and Problem(refused, *_fields_behind(refused, form, nameless, bool(free)))
    return page(
        request,
        "join.html",
        speaker(request, setup.game),
        400 if problem else 200,
        about=table.now.game.about,
        kept=[setup.seats[seat] for seat in kept],
        suggested=await _suggested(request, table, me) if free else [],
        free=[setup.seats[seat].face for seat in free],
        taken=taken,
        has_begun=table.now.count > 0 and not table.now.over,
        form=form,
        problem=problem,
        remark=None if free else _why_no_seat(table, bool(kept)),
    )


def _fields_behind(
    reason: Text, form: Mapping[str, str], nameless: Collection[str], has_free_seat: bool
) -> list[str]:
    """A table's refusal may come from another server as words alone: it is about the field that it names."""
    named = [field for field in ("name", "face") if field in re.findall(r"\w+", reason.message)]
    if "who" in form:
        return [f"name-{form['who']}"] if "name" in named and form["who"] in nameless else []
    return named if has_free_seat else []


def _why_no_seat(table: Table, has_kept: bool) -> Text:
    if table.now.over:
        return _("This game is over. Watch for now, and you will be taken along to the next one.")
    if has_kept:
        return _("Not you? You can watch, or ask whoever set up the table for a seat.")
    return LOCKED if free_seats(table) or kept_seats(table) else FULL


async def _suggested(request: Request, table: Table, me: Device) -> list[Person]:
    """Who is likely to be holding this device, and is not at the table yet."""
    store, evening = site(request).store, table.setup.evening
    known = [*await store.people_of_device(me.id), *await store.people_of_family(me.family)]
    here = [seat.person for seat in table.setup.seats if seat.person]
    here += [each.person for each in evening.members.values() if each.devices and me.id not in each.devices]
    found: dict[str, Person] = {}
    for person in known:
        found.setdefault(as_compared(person.name) or person.face, person)
    for person in here:
        found.pop(as_compared(person.name) or person.face, None)
    return list(found.values())[:MOST_SUGGESTED]


async def _described(request: Request, table: Table, me: Device, form: Mapping[str, str]) -> Description:
    """Without a face of their own, or with one that is taken, they wear that of a free seat."""
    seats, free = table.setup.seats, free_seats(table)
    spare = seats[free[0] if free else 0].face
    name, suggested = tidy_name(form.get("name", "")), await _suggested(request, table, me)
    if "who" not in form:
        face = form["face"] if form.get("face") in FACES else spare
        # A device that comes back without a name, and with the face that it had, brings the same person.
        same = [each.id for each in suggested if not (name or each.name) and each.face == face]
        return Description(name, face, shown=same[0] if same else None)
    for seat in (seats[number] for number in kept_seats(table)):
        if seat.person and seat.person.id == form["who"]:
            is_named_now = bool(name) and not seat.person.name
            return Description(
                seat.person.name or name, seat.face, shown=seat.person.id, renamed=is_named_now
            )
    for person in suggested:
        if person.id == form["who"]:
            is_taken = any(
                seat.face == person.face for number, seat in enumerate(seats) if number not in free
            )
            return Description(person.name, spare if is_taken else person.face, shown=person.id)
    raise InvalidSetup(_("That seat is taken."))


async def _use_pass(request: Request, code: str, table_id: str, person: str) -> Response:
    """Only a tap on the page spends it, for messengers open a link to preview it."""
    tables = site(request).tables
    if request.method == "POST":
        outcome = await tables.ask_evening(table_id, UsePass(await registered_visitor(request), code))
        return RedirectResponse(f"/t/{outcome.table}", 303)
    table = await tables.look(table_id)
    if not (member := table.setup.evening.members.get(person)):
        raise NotFound(NOT_FOUND)
    say = speaker(request, table.setup.game)
    return page(request, "seat_pass.html", say, about=table.now.game.about, person=member.person)
