"""Joining a table by its code."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.core.text import _, quoted
from stolek.games import rules_of
from stolek.scene.players import FACES
from stolek.tables.hall import Hall
from stolek.tables.requests import take_seat
from stolek.tables.setup import tidy_code, tidy_name
from stolek.web.rendering import page, read_form, speaker
from stolek.web.visitors import device


async def join(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    code = tidy_code(request.path_params.get("code") or request.query_params.get("code", ""))
    table_id = await hall.store.find(code)
    if table_id is None:
        reason = _("No table has the code “{code}”. Check it and try again.", code=quoted(code))
        return page(request, "trouble.html", speaker(request), 404, reason=reason, code=code)
    if "code" not in request.path_params:
        return RedirectResponse(f"/j/{code}", 303)
    me, form, problem = device(request), await read_form(request), None
    async with hall.visit(table_id) as table:
        try:
            if "watch" in form:
                await hall.store.admit(table_id, me)
            elif request.method == "POST":
                name, face = tidy_name(form.get("name", "")), form.get("face")
                await table.ask(lambda: take_seat(table, me, name, face if face in FACES else None))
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
        free=next((seat for seat in setup.seats if seat.is_free), None),
        taken=[seat.face for seat in setup.seats if not seat.is_free],
        form=form,
        problem=problem,
    )
