"""Coming to a tournament by its code: as a new player, as one on its list, or to watch."""

from collections.abc import Mapping

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.people.codes import tidy_code
from stolek.people.names import tidy_name
from stolek.people.tournaments import entries
from stolek.scene.players import FACES
from stolek.table.errors import NOT_FOUND, NotFound
from stolek.web.http.identity import registered_visitor, visitor
from stolek.web.http.limits import guessing
from stolek.web.http.rendering import read_form, speaker
from stolek.web.pages.joining import STRANGER, no_such_code
from stolek.web.pages.problems import Problem
from stolek.web.pages.tournaments.showing import tournament_page
from stolek.web.pages.tournaments.watch import Visit, Watch
from stolek.web.site import site


async def join(watch: Watch, request: Request) -> Response:
    code, form, problem = tidy_code(request.path_params["code"]), await read_form(request), None
    try:
        with guessing(request):
            if not (tournament_id := await watch.store.with_code(code)):
                raise NotFound(NOT_FOUND)
    except NotFound:
        return no_such_code(request, code)
    if request.method == "POST":
        try:
            return RedirectResponse(await _come(watch, request, tournament_id, form), 303)
        except InvalidSetup as refusal:
            problem = Problem.of(refusal, *(["name"] if "name" in form else []))
    tournament = (await watch.store.snapshot(tournament_id)).tournament
    me = await visitor(request) or STRANGER
    awaited = [tournament.person(each) for each in tournament.playing if not tournament.device_of(each)]
    is_open = not tournament.finished and (not tournament.evening.locked or tournament.is_organised_by(me))
    return tournament_page(
        request,
        "join.html",
        Visit(tournament, me, frozenset()),
        400 if problem else 200,
        awaited=awaited,
        own_names=[person.called(speaker(request)) for person in tournament.evening.people_of(me)],
        closed=None if is_open else entries.OVER if tournament.finished else entries.CLOSED,
        face=entries.spare_face(tournament.evening),
        form=form,
        problem=Problem(problem.reason) if problem and not is_open else problem,
    )


async def _come(watch: Watch, request: Request, tournament_id: str, form: Mapping[str, str]) -> str:
    """Gives where to go."""
    me = await registered_visitor(request)
    chance = site(request).chance
    path = f"/tournaments/{tournament_id}"
    if "watch" in form:
        await watch.change(tournament_id, lambda now, _known: entries.watching(now, me))
        return f"{path}/screen"
    if "not" in form:
        await watch.change(tournament_id, lambda now, _known: entries.disowned(now, me, form["not"]))
        return request.url.path
    if "who" in form:
        await watch.change(tournament_id, lambda now, _known: entries.claimed(now, me, form["who"]))
    else:
        name = tidy_name(form.get("name", ""))
        face = form["face"] if form.get("face") in FACES else next(iter(FACES))
        await watch.change(
            tournament_id, lambda now, known: entries.joined(now, me, name, face, known, chance)
        )
    return path
