"""Joining by a code: a table's, or the pass to one of its seats."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.core.text import _, quoted
from stolek.games import rules_of
from stolek.scene.players import FACES
from stolek.tables.errands import LOCKED, Join, UsePass
from stolek.tables.setup import tidy_code, tidy_name
from stolek.tables.store.errors import NOT_FOUND, NotFound
from stolek.tables.store.families import Memory
from stolek.tables.store.passes import Pass
from stolek.web.addresses import invitation_base, qr_code
from stolek.web.rationing import guessing
from stolek.web.rendering import page, read_form, speaker
from stolek.web.site import site
from stolek.web.visitors import device


async def join(request: Request) -> Response:
    store = site(request).store
    code = tidy_code(request.path_params.get("code") or request.query_params.get("code", ""))
    try:
        with guessing(request):
            found = await store.find(code) or await store.find_pass(code)
            if found is None:
                raise NotFound(NOT_FOUND)
    except NotFound:
        reason = _("No table has the code “{code}”. Check it and try again.", code=quoted(code))
        return page(request, "trouble.html", speaker(request), 404, reason=reason, code=code)
    if "code" not in request.path_params:
        return RedirectResponse(f"/j/{code}", 303)
    return await (_use_pass(request, code, found) if isinstance(found, Pass) else _join(request, code, found))


def qr(request: Request) -> Response:
    address = f"{invitation_base(request)}/j/{tidy_code(request.path_params['code'])}"
    return Response(qr_code(address), media_type="image/svg+xml", headers={"Cache-Control": "no-store"})


async def _join(request: Request, code: str, table_id: str) -> Response:
    store, reception = site(request).store, site(request).reception
    me, form, problem = device(request), await read_form(request), None
    try:
        if "watch" in form:
            await reception.ask(table_id, Join(code, me, None))
        elif request.method == "POST":
            name, face = tidy_name(form.get("name", "")), form["face"] if form.get("face") in FACES else None
            await reception.ask(table_id, Join(code, me, (name, face)))
            await store.remember(me, Memory(guest={"name": name, "face": face or ""}))
    except InvalidSetup as refusal:
        problem = refusal.reason
    setup, _now = await reception.look(table_id)
    if setup.settings.locked and not await store.kin_if_guest(table_id, me):
        raise InvalidSetup(LOCKED)
    if setup.held_by(me) or "watch" in form:
        return RedirectResponse(f"/t/{table_id}", 303)
    return page(
        request,
        "join.html",
        speaker(request, setup.game),
        400 if problem else 200,
        about=rules_of(setup.game).about,
        free={seat.face: seat.name for seat in setup.seats if seat.is_free},
        taken=[seat.face for seat in setup.seats if not seat.is_free],
        form=form or (await store.memory(me)).guest,
        problem=problem,
    )


async def _use_pass(request: Request, code: str, seat_pass: Pass) -> Response:
    """Only a tap on the page spends it, for messengers open a link to preview it."""
    reception = site(request).reception
    if request.method == "POST":
        await reception.ask(seat_pass.table_id, UsePass(code, device(request)))
        return RedirectResponse(f"/t/{seat_pass.table_id}", 303)
    setup, now = await reception.look(seat_pass.table_id)
    say = speaker(request, setup.game)
    return page(
        request, "seat_pass.html", say, about=now.game.about, player=setup.players(say)[seat_pass.seat]
    )
