"""Laying a table."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.core.options import PRESET, Flag
from stolek.core.text import Text, _
from stolek.games import rules_of
from stolek.scene.players import FACES
from stolek.tables.hall import Hall
from stolek.tables.review import can_review, moment_at
from stolek.tables.setup import OWN_SCREENS, Device, Seat, Settings, Setup, tidy_name
from stolek.web.rendering import page, read_form, speaker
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
#: As players write them: minutes each, plus seconds for each move.
CLOCKS = {
    f"{minutes}+{added}": (60 * minutes, added)
    for minutes, added in ((1, 0), (3, 2), (5, 3), (10, 5), (15, 10), (30, 20), (60, 30))
}
OPTION = "option-"


async def new_table(request: Request) -> Response:
    rules = rules_of(asked_game(request))
    earlier = await _played_on_from(request, rules)
    if request.method != "POST":
        return _form_page(request, rules, _blank_form(rules, language_code(request), earlier), earlier)
    form = await read_form(request)
    try:
        seats = _seats(form, rules, device(request))
        position = form.get("position", "").strip() or None
        now = earlier or Moment.first(rules(len(seats), _options(form, rules)), position)
        if len(seats) != now.game.players:
            raise InvalidSetup(_("This game was begun by {n} players.", n=now.game.players))
    except InvalidSetup as refusal:
        return _form_page(request, rules, form, earlier, refusal.reason)
    if "lots" in form:
        SystemRandom().shuffle(seats)
    clock = CLOCKS.get(form.get("clock", "")) if _has_clock(rules) else None
    settings = Settings(real_dice=rules.about.dice and "real-dice" in form, clock=clock)
    setup = await request.app.state.hall.store.create(Setup.new(now, device(request), seats, settings), now)
    return RedirectResponse(f"/t/{setup.id}", 303)


async def _played_on_from(request: Request, rules: type[AnyGame]) -> Moment | None:
    """The moment of another table's game that this one is to go on from."""
    table_id, step = request.query_params.get("from"), request.query_params.get("step", "")
    if table_id is None:
        return None
    hall: Hall = request.app.state.hall
    if not (step.isdecimal() and len(step) < 8 and await hall.store.is_guest(table_id, device(request))):
        raise HTTPException(404)
    async with hall.visit(table_id) as table:
        if not (isinstance(table.now.game, rules) and can_review(table.setup, table.now)):
            raise HTTPException(404)
        earlier = moment_at(table.now, int(step))
    if earlier.over:
        raise InvalidSetup(_("The game is over at that step. Go back a move to play on."))
    return earlier


def _has_clock(rules: type[AnyGame]) -> bool:
    return rules.about.skill and rules.about.max_players == 2


def _blank_form(rules: type[AnyGame], language: str, earlier: Moment | None) -> dict[str, str]:
    """One person against the computer, by the leaflet."""
    game = earlier.game if earlier else rules(None, rules.proposals(language, one_room=False))
    mine = earlier.to_move[0] if earlier and earlier.to_move else 0
    form = {f"sitter-{seat}": "here" if seat == mine else "medium" for seat in range(game.players)}
    return form | _as_fields(game.spelled_options())


def _as_fields(options: Mapping[str, object]) -> dict[str, str]:
    return {
        OPTION + name: "" if value is None or value is False else str(value)
        for name, value in options.items()
    }


def _form_page(
    request: Request,
    rules: type[AnyGame],
    form: Mapping[str, str],
    earlier: Moment | None,
    problem: Text | None = None,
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
        clocks=CLOCKS if _has_clock(rules) else {},
        earlier=earlier,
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
