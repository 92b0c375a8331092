"""Laying a table: a new one, the evening's next, or one that goes on from a move of another."""

from random import SystemRandom

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.core.text import Text, _
from stolek.games import rules_of
from stolek.tables.errands import GoOn
from stolek.tables.offers import has_hints
from stolek.tables.review import can_review
from stolek.tables.setup import Setup, with_head_starts
from stolek.tables.store.families import Memory
from stolek.web import rules_form, seats_form
from stolek.web.rationing import check_laying
from stolek.web.rendering import page, read_form, speaker
from stolek.web.shelf import asked_game
from stolek.web.site import site
from stolek.web.visitors import device, invited_to, kin_at, language_code


async def new_table(request: Request) -> Response:
    store = site(request).store
    rules, me = rules_of(asked_game(request)), device(request)
    earlier, party = await _played_on_from(request, rules), await _party(request)
    if request.method != "POST":
        memory = await store.memory(me)
        people = seats_form.of_party(party, me) if party else memory.people
        form = seats_form.proposed(rules.about, people, earlier)
        form |= rules_form.proposed(rules, language_code(request), seats_form.is_one_room(form), memory)
        return _form_page(request, rules, form, earlier, party)

    form = await read_form(request)
    try:
        seats = seats_form.read(form, rules.about, me, party)
        if "lots" in form:
            SystemRandom().shuffle(seats)
        if earlier and len(seats) != earlier.game.players:
            raise InvalidSetup(_("This game was begun by {n} players.", n=earlier.game.players))
        now = earlier or Moment.first(
            rules(len(seats), with_head_starts(rules, rules_form.options(form, rules), seats)),
            form.get("position", "").strip() or None,
        )
    except InvalidSetup as refusal:
        return _form_page(request, rules, form, earlier, party, refusal.reason)
    settings = rules_form.settings(form, rules)
    check_laying(request)
    if party:
        table_id = await site(request).reception.ask(
            party.id, GoOn(Record.of(now).to_json(), seats, settings)
        )
    else:
        table_id = (await store.create(Setup.new(now, me, seats, settings), now)).id
    if not earlier:
        house_rules = {rules.about.id: rules_form.to_remember(form, rules)}
        await store.remember(me, Memory(seats_form.to_remember(form, rules.about), house_rules))
    return RedirectResponse(f"/t/{table_id}", 303)


async def _party(request: Request) -> Setup | None:
    """The finished table whose people go on together."""
    if "after" not in request.query_params:
        return None
    kin = await kin_at(request, request.query_params["after"])
    setup, _now = await site(request).reception.look(request.query_params["after"])
    if not (setup.held_by(device(request)) or setup.host in kin):
        raise InvalidSetup(_("Only a player can choose the next game."))
    return setup


async def _played_on_from(request: Request, rules: type[AnyGame]) -> Moment | None:
    """The moment of another table's game that this one is to go on from."""
    if "from" not in request.query_params:
        return None
    step = request.query_params.get("step", "")
    setup, now = await site(request).reception.look(await invited_to(request, request.query_params["from"]))
    if not (step.isdecimal() and len(step) < 8 and isinstance(now.game, rules) and can_review(setup, now)):
        raise HTTPException(404)
    earlier = now.at(int(step))
    if earlier.over:
        raise InvalidSetup(_("The game is over at that step. Go back a move to play on."))
    return earlier


def _form_page(
    request: Request,
    rules: type[AnyGame],
    form: dict[str, str],
    earlier: Moment | None,
    party: Setup | None,
    problem: Text | None = None,
) -> Response:
    return page(
        request,
        "new_table.html",
        speaker(request, rules.about.id),
        400 if problem else 200,
        about=rules.about,
        sitters=seats_form.sitters(rules.about, party, device(request)),
        hints=seats_form.HINTS if has_hints(rules.about.id) else {},
        earlier=earlier,
        party=party,
        form=form,
        problem=problem,
        **rules_form.for_template(rules, language_code(request), form),
    )
