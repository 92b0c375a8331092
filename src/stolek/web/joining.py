"""Joining by a code: a table's, or the pass to one of its seats."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.core.text import _, quoted
from stolek.games import rules_of
from stolek.scene.players import FACES
from stolek.tables.families import Memory
from stolek.tables.hall import Hall
from stolek.tables.passes import Pass
from stolek.tables.seating import hand_over, take_seat
from stolek.tables.setup import tidy_code, tidy_name
from stolek.web.addresses import invitation_base, qr_code
from stolek.web.rendering import page, read_form, speaker
from stolek.web.visitors import device


async def join(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    code = tidy_code(request.path_params.get("code") or request.query_params.get("code", ""))
    seat_pass = hall.passes.find(code)
    table_id = seat_pass.table if seat_pass else await hall.store.find(code)
    if table_id is None:
        reason = _("No table has the code “{code}”. Check it and try again.", code=quoted(code))
        return page(request, "trouble.html", speaker(request), 404, reason=reason, code=code)
    if "code" not in request.path_params:
        return RedirectResponse(f"/j/{code}", 303)
    return await (_use_pass(request, code, seat_pass) if seat_pass else _join_table(request, table_id))


def qr(request: Request) -> Response:
    address = f"{invitation_base(request)}/j/{tidy_code(request.path_params['code'])}"
    return Response(qr_code(address), media_type="image/svg+xml", headers={"Cache-Control": "no-store"})


async def _join_table(request: Request, table_id: str) -> Response:
    hall: Hall = request.app.state.hall
    me, form, problem = device(request), await read_form(request), None
    async with hall.visit(table_id) as table:
        try:
            if "watch" in form:
                await hall.store.admit(table_id, me)
            elif request.method == "POST":
                name, face = (
                    tidy_name(form.get("name", "")),
                    form.get("face") if form.get("face") in FACES else None,
                )
                await table.ask(lambda: take_seat(table, me, name, face))
                await hall.store.remember(me, Memory(guest={"name": name, "face": face or ""}))
        except InvalidSetup as refusal:
            problem = refusal.reason
        setup = table.setup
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
        form=form or (await hall.store.memory(me)).guest,
        problem=problem,
    )


async def _use_pass(request: Request, code: str, seat_pass: Pass) -> Response:
    """Only a tap on the page spends it, for messengers open a link to preview it."""
    hall: Hall = request.app.state.hall
    async with hall.visit(seat_pass.table) as table:
        if request.method == "POST":
            hall.passes.spend(code)
            await table.ask(lambda: hand_over(table, seat_pass.seat, device(request), seat_pass.share))
            return RedirectResponse(f"/t/{seat_pass.table}", 303)
        say = speaker(request, table.setup.game)
        player = table.setup.players(say)[seat_pass.seat]
        return page(request, "seat_pass.html", say, about=table.now.game.about, player=player)
