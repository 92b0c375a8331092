"""Laying a table: a new one, the evening's next, or one that goes on from a move of another."""

from random import SystemRandom

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.core.text import Text, _
from stolek.games import rules_of
from stolek.tables.families import Memory
from stolek.tables.hall import Hall
from stolek.tables.review import can_review, moment_at
from stolek.tables.seating import go_on
from stolek.tables.setup import Setup, with_head_starts
from stolek.web import rules_form, seats_form
from stolek.web.rendering import page, read_form, speaker
from stolek.web.shelf import asked_game
from stolek.web.visitors import device, invited_to, language_code


async def new_table(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    rules, me = rules_of(asked_game(request)), device(request)
    earlier, party = await _played_on_from(request, rules), await _party(request)
    if request.method != "POST":
        memory = await hall.store.memory(me)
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
    if party:
        async with hall.visit(party.id) as table:
            table_id = await table.ask(lambda: go_on(table, now, seats, settings))
    else:
        table_id = (await hall.store.create(Setup.new(now, me, seats, settings), now)).id
    if not earlier:
        house_rules = {rules.about.id: rules_form.to_remember(form, rules)}
        await hall.store.remember(me, Memory(seats_form.to_remember(form, rules.about), house_rules))
    return RedirectResponse(f"/t/{table_id}", 303)


async def _party(request: Request) -> Setup | None:
    """The finished table whose people go on together."""
    if "after" not in request.query_params:
        return None
    hall: Hall = request.app.state.hall
    async with hall.visit(await invited_to(request, request.query_params["after"])) as table:
        setup, me = table.setup, device(request)
    if not (setup.held_by(me) or setup.host in await hall.store.kin(me)):
        raise InvalidSetup(_("Only a player can choose the next game."))
    return setup


async def _played_on_from(request: Request, rules: type[AnyGame]) -> Moment | None:
    """The moment of another table's game that this one is to go on from."""
    if "from" not in request.query_params:
        return None
    step = request.query_params.get("step", "")
    async with request.app.state.hall.visit(await invited_to(request, request.query_params["from"])) as table:
        setup, now = table.setup, table.now
    if not (step.isdecimal() and len(step) < 8 and isinstance(now.game, rules) and can_review(setup, now)):
        raise HTTPException(404)
    earlier = moment_at(now, int(step))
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
        sitters=seats_form.sitters(party, device(request)),
        earlier=earlier,
        party=party,
        form=form,
        problem=problem,
        **rules_form.for_template(rules, language_code(request), form),
    )
