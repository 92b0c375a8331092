"""Laying a table: a new evening's first, an evening's next, or one that goes on from a move of another."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.core.game import AnyGame
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.core.text import _
from stolek.games import rules_of
from stolek.people.device import Device
from stolek.people.evening import Evening
from stolek.people.family import Memory, Sitter
from stolek.people.person import Person
from stolek.table.errors import StoreError
from stolek.table.model.seat import has_hints
from stolek.table.model.setup import Setup
from stolek.table.model.source import Source
from stolek.table.model.table import Table
from stolek.table.permissions import can_review, has_say
from stolek.table.play.commands import GoOn
from stolek.table.play.laying import TableWish, as_chosen
from stolek.web.http.identity import guest_at, language_code, registered_visitor, visitor
from stolek.web.http.limits import TooOften, check_laying
from stolek.web.http.rendering import page, read_form, speaker
from stolek.web.pages import (
    opponent_form,
    pace_form,
    rules_form,
    seats_form,
    small_child,
    starter_form,
    variants,
)
from stolek.web.pages.problems import Problem, beside
from stolek.web.pages.shelf import asked_game
from stolek.web.site import site

#: The table then says that it was chosen by somebody else.
ALREADY_CHOSEN = "/t/{}#chosen"
#: That may be made, as one gesture does, before a game is played on.
MOST_MOVES = 8
#: These are no fault of the form, which comes back all the same, to be sent again.
STATUSES: dict[type, int] = {TooOften: 429, StoreError: 503}


class Lobby(NamedTuple):
    rules: type[AnyGame]
    me: Device | None
    #: The moment of another table's game that this one is to go on from.
    earlier: Moment | None
    #: What that game brought along from a file.
    source: Source | None
    #: Who is proposed to play it on.
    playing_on: Sequence[Sitter]
    #: The latest table of the evening that goes on.
    last: Table | None


async def new_table(request: Request) -> Response:
    rules = rules_of(asked_game(request))
    lobby = Lobby(
        rules, await visitor(request), *await _played_on_from(request, rules), await _last_table(request)
    )
    if lobby.last and not lobby.last.now.over:
        return _too_late(lobby.last.setup.id)
    if request.method != "POST":
        return await _form_page(request, lobby)
    form = await read_form(request)
    try:
        return await _lay(request, lobby, form)
    except (InvalidSetup, TooOften, StoreError) as refusal:
        problem = Problem.of(refusal, *seats_form.fields_behind(refusal, form, rules.about))
        return await _form_page(request, lobby, form, problem, STATUSES.get(type(refusal), 400))


async def being_played(request: Request) -> Response:
    """For a page on which the next game is being chosen: where to go, once somebody has."""
    table_id, store = request.path_params["table"], site(request).store
    await guest_at(request, table_id)
    latest = await site(request).tables.look(await store.latest_table(table_id))
    return (
        Response(status_code=204)
        if latest.now.over
        else PlainTextResponse(ALREADY_CHOSEN.format(latest.setup.id))
    )


async def _lay(request: Request, lobby: Lobby, form: dict[str, str]) -> Response:
    shared, rules, earlier = site(request), lobby.rules, lobby.earlier
    places = seats_form.read(form, rules.about, shared.one_screen)
    if earlier and len(places) != earlier.game.players:
        field = seats_form.field_to_reach(form, rules.about, earlier.game.players)
        raise Problem(_("This game was begun by {n} players.", n=earlier.game.players), field)
    with beside(seats_form.field_to_reach(form, rules.about, rules.about.min_players)):
        players = rules.checked_players(len(places))
    now = earlier or rules_form.first_moment(form, rules, players)
    places = starter_form.in_order(places, form, now, shared.chance)
    now = earlier or opponent_form.with_odds(now, form, places)
    settings = replace(rules_form.settings(form, rules), source=lobby.source)
    choice = TableWish(Record.of(now).to_json(), places, settings)
    check_laying(request)
    me = lobby.me or await registered_visitor(request)
    if lobby.last:
        outcome = await shared.tables.ask_evening(lobby.last.setup.id, GoOn(me, choice))
        if not outcome.is_new:
            return _too_late(outcome.table)
        setup = (await shared.tables.look(outcome.table)).setup
    else:
        evening = Evening.new(me, shared.chance)
        setup = await shared.store.lay(
            me.family, lambda known: as_chosen(choice, evening, me, known, shared.chance, now)
        )
    if not earlier:
        await _remember(request, me, setup, form, rules)
    return RedirectResponse(f"/t/{setup.id}", 303)


async def _remember(
    request: Request, me: Device, setup: Setup, form: dict[str, str], rules: type[AnyGame]
) -> None:
    """A guest's family does not remember the organisers' people."""
    memory = await site(request).store.memory(me.family)
    usual = rules_form.proposed(rules, language_code(request), seats_form.is_one_room(form), memory)
    house_rules = rules_form.to_remember(form, rules) | pace_form.to_remember(form, rules, usual)
    sitters = seats_form.sitters_at(setup, me) if me.family == setup.evening.family else ()
    await site(request).store.remember(me.family, Memory(sitters, {setup.game: house_rules}))


def _too_late(table_id: str) -> Response:
    return RedirectResponse(ALREADY_CHOSEN.format(table_id), 303)


async def _last_table(request: Request) -> Table | None:
    if (after := request.query_params.get("after")) is None:
        return None
    me = await guest_at(request, after)
    table = await site(request).tables.look(await site(request).store.latest_table(after))
    if not has_say(table.setup, me):
        raise InvalidSetup(_("Only a player can choose the next game."))
    return table


async def _played_on_from(
    request: Request, rules: type[AnyGame]
) -> tuple[Moment | None, Source | None, Sequence[Sitter]]:
    if (table_id := request.query_params.get("from")) is None:
        return None, None, ()
    await guest_at(request, table_id)
    step, table = request.query_params.get("step", ""), await site(request).tables.look(table_id)
    now = table.now
    if not (
        step.isdecimal() and len(step) < 8 and isinstance(now.game, rules) and can_review(table.setup, now)
    ):
        raise HTTPException(404)
    earlier = now.at(int(step))
    sitters = seats_form.sitters_from(table.setup, earlier.to_move[0] if earlier.to_move else 0)
    for move in filter(None, request.query_params.get("moves", "").split(",", MOST_MOVES)):
        if not (earlier.to_move and move in earlier.moves(earlier.to_move[0])):
            raise HTTPException(404)
        earlier = earlier.after_move(earlier.to_move[0], move)
    if earlier.over:
        raise InvalidSetup(_("The game is over at that step. Go back a move to play on."))
    return earlier, table.setup.settings.source, sitters


async def _known_people(request: Request, lobby: Lobby) -> Sequence[Person]:
    """Those of the evening first. A guest knows only them."""
    if not (lobby.last and lobby.me):
        return await site(request).store.people_of_family(lobby.me.family) if lobby.me else ()
    evening, everyone = lobby.last.setup.evening, lobby.last.company.people
    others = [
        each for each in everyone if each.id not in evening.members and lobby.me.family == evening.family
    ]
    return [*(member.person for member in evening.members.values()), *others]


class Recalled(NamedTuple):
    """What the store has for the form."""

    people: Sequence[Person]
    memory: Memory
    #: By person: the last of the eight opponents that they met.
    last_met: Mapping[str, str]


async def _form_page(
    request: Request,
    lobby: Lobby,
    form: dict[str, str] | None = None,
    problem: Problem | None = None,
    status: int = 200,
) -> Response:
    store, about, known = site(request).store, lobby.rules.about, await _known_people(request, lobby)
    memory = await store.memory(lobby.me.family) if lobby.me else Memory()
    ids = [person.id for person in known] if seats_form.opponents_in(about) else []
    recalled = Recalled(known, memory, await store.last_opponents(about.id, ids) if ids else {})
    # It tries out the rules of every preset.
    return await site(request).workers.compute(
        partial(_filled, request, lobby, recalled, form, problem, status)
    )


def _filled(
    request: Request,
    lobby: Lobby,
    recalled: Recalled,
    form: dict[str, str] | None,
    problem: Problem | None,
    status: int,
) -> Response:
    (rules, me, earlier, source, playing_on, last), (known, memory, last_met) = lobby, recalled
    about, language = rules.about, language_code(request)
    sitters = seats_form.sitters_after(last, me) if last and me else memory.sitters
    if one_screen := site(request).one_screen:
        sitters = seats_form.at_one_screen(sitters, about)
    seats = form or seats_form.proposed(about, playing_on or sitters, known)
    usual = rules_form.proposed(rules, language, seats_form.is_one_room(seats), memory)
    if form is None:
        form = seats | usual | starter_form.proposed(seats, about)
        # The computer plays on from a file under its player's name, unless one of the eight is chosen.
        form |= {} if source else opponent_form.proposed(seats, about, last_met)
        if typed := variants.typed_options(request.query_params, rules):
            form |= typed | {pace_form.CHOSEN: "on"}
        form |= pace_form.proposed(form, rules)
    goes_on = variants.of_the_lobby(request.query_params)
    return page(
        request,
        "new_table.html",
        speaker(request, about.id),
        status,
        about=about,
        sitters=seats_form.choices(about, last is not None, one_screen),
        people=seats_form.for_tapping(known, sitters, last_met),
        opponents=seats_form.opponents_in(about),
        odds={} if earlier else rules.piece_odds,
        faces=seats_form.shown_faces(form, about),
        worn=opponent_form.worn_faces(form, about),
        file_names=[source.short_name(seat) if source else "" for seat in range(about.max_players)],
        has_starter=starter_form.has_starter(rules),
        hints=seats_form.HINTS if has_hints(about.id) else {},
        promises=small_child.promises(rules, earlier),
        paces=None if earlier else pace_form.paces(rules, language, form, usual),
        address=request.url.path + variants.as_query(goes_on),
        variant=variants.as_query(goes_on | (variants.fields_of(earlier.game) if earlier else {})),
        earlier=earlier,
        form=form,
        problem=problem,
        **rules_form.for_template(rules, language, form),
    )
