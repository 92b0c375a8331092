"""A tournament's own page: where players wait between games, and from which the organiser runs it."""

from collections.abc import Mapping
from functools import partial
from itertools import repeat

from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.formats.files import endings_for
from stolek.people.tournaments import entries, organising
from stolek.people.tournaments.name_lists import read_names
from stolek.people.tournaments.tournament import Tournament
from stolek.storage.tournaments import Decision
from stolek.table.play.boards import first_moment
from stolek.web.http.rendering import read_form
from stolek.web.pages.problems import Problem
from stolek.web.pages.tournaments.showing import absence, tournament_page
from stolek.web.pages.tournaments.watch import Visit, Watch
from stolek.web.site import site

#: As it is sent: enough for 200 rows of a spreadsheet, in Czech, with other columns too.
MAX_LIST_BYTES = 128 * 1024
#: A player's page lists no more tables or standings, besides their own, for all ask for it again and again.
MOST_ROWS = 30
SWITCHES: dict[str, Decision] = {
    "close": lambda now, _known: replace(now, evening=replace(now.evening, locked=True)),
    "open": lambda now, _known: replace(now, evening=replace(now.evening, locked=False)),
    "pause": lambda now, _known: replace(now, paused=True),
    "resume": lambda now, _known: replace(now, paused=False),
    "finish": lambda now, _known: organising.finished(now),
    "reopen": lambda now, _known: replace(now, finished=False),
}


async def overview(watch: Watch, request: Request) -> Response:
    visit = await watch.visit(request, organiser=request.method == "POST")
    if request.method != "POST":
        return _page(request, visit, {})
    form = await read_form(request, MAX_LIST_BYTES)
    if "delete" in form:
        await watch.store.remove(visit.tournament.id)
        return RedirectResponse("/tournaments", 303)
    try:
        await watch.change(visit.tournament.id, await _decision(request, visit.tournament, form))
    except InvalidSetup as refusal:
        problem = Problem.of(refusal, *(["names"] if "names" in form else []))
        return _page(request, await watch.visit(request), form, problem)
    return RedirectResponse(request.url.path, 303)


async def destination(watch: Watch, request: Request) -> Response:
    """For its players' other pages: where this device should be, if anywhere."""
    tournament, me, _present = await watch.visit(request)
    if table := tournament.table_for(me, request.query_params.get("at")):
        return PlainTextResponse(f"/t/{table}")
    is_awaited = tournament.finished and tournament.evening.people_of(me)
    return PlainTextResponse(f"/tournaments/{tournament.id}") if is_awaited else Response(status_code=204)


async def _decision(request: Request, tournament: Tournament, form: Mapping[str, str]) -> Decision:
    chance = site(request).chance
    if "names" in form:
        names = read_names(form["names"])
        return lambda now, known: entries.listed(now, names, known, chance)
    if "round" in form:
        # The button names its round, so that a second tap, or a second device, starts no other.
        if form["round"] != str(len(tournament.rounds) + 1):
            return lambda now, _known: now
        pairings = await site(request).workers.compute(partial(organising.next_pairings, tournament))
        return lambda now, _known: organising.with_round(now, tournament, pairings, chance)
    if "cancel" in form:
        return lambda now, _known: organising.without_round(now, form.get("cancelled", ""))
    if form.get("switch") not in SWITCHES:
        raise HTTPException(400)
    return SWITCHES[form["switch"]]


def _page(
    request: Request, visit: Visit, form: Mapping[str, str], problem: Problem | None = None
) -> Response:
    tournament, asked = visit.tournament, request.query_params.get("round")
    numbers = range(1, len(tournament.rounds) + 1)
    shown = next((number for number in numbers if str(number) == asked), len(numbers))
    return tournament_page(
        request,
        "organiser.html" if visit.organises else "player.html",
        visit,
        400 if problem else 200,
        device=visit.me.id,
        table=tournament.table_for(visit.me),
        shown_round=shown,
        places=list(tournament.places(shown)),
        most_rows=None if visit.organises else MOST_ROWS,
        missing=_missing(visit) if visit.organises else {},
        endings=endings_for(first_moment(tournament.terms).game) if visit.organises else [],
        form=form,
        problem=problem,
    )


def _missing(visit: Visit) -> dict[str, str]:
    """Those whom a game or the next round would wait for, and why."""
    tournament = visit.tournament
    if tournament.finished:
        return {}
    boards = [place.board for place in tournament.undecided]
    awaited = [(player, board) for board in boards for player in board.players]
    found = {
        player: absence(visit, player, board)
        for player, board in awaited or zip(tournament.playing, repeat(None))
    }
    return {player: why for player, why in found.items() if why}
