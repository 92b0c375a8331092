"""Laying a table, and joining one by its code."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.core.options import PRESET, Flag
from stolek.core.text import Text, _, quoted
from stolek.games import rules_of
from stolek.scene.players import FACES
from stolek.tables.hall import Hall
from stolek.tables.requests import take_seat
from stolek.tables.setup import OWN_SCREENS, Device, Seat, Settings, Setup, tidy_code, tidy_name
from stolek.web.rendering import page, speaker
from stolek.web.shelf import asked_game
from stolek.web.visitors import device, language_code

SITTERS = {
    "here": _("At this screen"),
    "phone": _("On their own phone"),
    "easy": _("Computer: gentle"),
    "medium": _("Computer: sensible"),
    "strong": _("Computer: tough"),
    "random": _("Computer: at random"),
    "nobody": _("Nobody"),
}
OPTION = "option-"
MAX_FIELDS, MAX_FIELD_BYTES = 100, 8192


async def new_table(request: Request) -> Response:
    rules = rules_of(asked_game(request))
    if request.method != "POST":
        return _form_page(request, rules, _blank_form(rules, language_code(request)))
    form = await _read_form(request)
    try:
        seats = _seats(form, rules, device(request))
        first = Moment.first(
            rules(len(seats), _options(form, rules)), form.get("position", "").strip() or None
        )
    except InvalidSetup as refusal:
        return _form_page(request, rules, form, refusal.reason)
    if "lots" in form:
        SystemRandom().shuffle(seats)
    settings = Settings(real_dice=rules.about.dice and "real-dice" in form)
    setup = await request.app.state.hall.store.create(Setup.new(first, device(request), seats, settings))
    return RedirectResponse(f"/t/{setup.id}", 303)


async def join(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    code = tidy_code(request.path_params.get("code") or request.query_params.get("code", ""))
    table_id = await hall.store.find(code)
    if table_id is None:
        reason = _("No table has the code “{code}”. Check it and try again.", code=quoted(code))
        return page(request, "trouble.html", speaker(request), 404, reason=reason, code=code)
    if "code" not in request.path_params:
        return RedirectResponse(f"/j/{code}", 303)
    me, form, problem = device(request), await _read_form(request), None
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


async def _read_form(request: Request) -> dict[str, str]:
    """Checkboxes of one name are joined by commas."""
    form: FormData = await request.form(max_files=0, max_fields=MAX_FIELDS, max_part_size=MAX_FIELD_BYTES)
    return {name: ",".join(map(str, form.getlist(name))) for name in form}


def _blank_form(rules: type[AnyGame], language: str) -> dict[str, str]:
    """One person against the computer, by the leaflet."""
    game = rules(None, rules.proposals(language, one_room=False))
    form = {f"sitter-{seat}": "medium" if seat else "here" for seat in range(game.players)}
    return form | _as_fields(game.spelled_options())


def _as_fields(options: Mapping[str, object]) -> dict[str, str]:
    return {
        OPTION + name: "" if value is None or value is False else str(value)
        for name, value in options.items()
    }


def _form_page(
    request: Request, rules: type[AnyGame], form: Mapping[str, str], problem: Text | None = None
) -> Response:
    presets: dict[str, Any] = {
        name: _as_fields(rules(None, {PRESET: name}).spelled_options()) for name in rules.presets
    }
    return page(
        request,
        "new_table.html",
        speaker(request, rules.about.id),
        400 if problem else 200,
        about=rules.about,
        options=rules.declared_options(),
        presets=rules.presets,
        preset_fields=presets,
        proposals=[
            _as_fields(rules.proposals(language_code(request), one_room)) for one_room in (False, True)
        ],
        usual_position=rules().position(rules().start()),
        sitters=SITTERS,
        form=form,
        problem=problem,
    )


def _seats(form: Mapping[str, str], rules: type[AnyGame], host: Device) -> list[Seat]:
    seats: list[Seat] = []
    for row in range(rules.about.max_players):
        sitter, face = form.get(f"sitter-{row}", "nobody"), form.get(f"face-{row}", list(FACES)[row])
        if sitter not in SITTERS or face not in FACES:
            raise InvalidSetup(_("Choose who sits in each seat, and a face for them."))
        if sitter == "nobody":
            continue
        if face in (seat.face for seat in seats):
            raise InvalidSetup(_("Each player needs a different face."))
        bot = None if sitter in ("here", "phone") else sitter
        name = tidy_name(form.get(f"name-{row}", ""))
        seats.append(Seat(face, len(seats), name, bot, holder=host if sitter == "here" else None))
    if rules.about.own_screens and sum(seat.holder == host for seat in seats) > 1:
        raise InvalidSetup(OWN_SCREENS)
    return seats


def _options(form: Mapping[str, str], rules: type[AnyGame]) -> dict[str, object]:
    # A browser leaves out a box that is not ticked.
    return {
        name: OPTION + name in form if isinstance(option, Flag) else form.get(OPTION + name, "")
        for name, option in rules.declared_options().items()
    }
