"""The organiser's pages for one game and for one player."""

from collections.abc import Callable

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.people.names import tidy_name
from stolek.people.tournaments import entries, organising
from stolek.people.tournaments.tournament import Tournament
from stolek.web.http.rendering import read_form
from stolek.web.pages.problems import Problem
from stolek.web.pages.tournaments.showing import SCORES, tournament_page
from stolek.web.pages.tournaments.watch import Watch

#: Stands for a score where the game itself is to decide.
NO_RULING = "*"
ACTIONS: dict[str, Callable[[Tournament, str], Tournament]] = {
    "release": entries.released,
    "withdraw": entries.withdrawn,
    "return": entries.returned,
}


async def game(watch: Watch, request: Request) -> Response:
    visit, problem = await watch.visit(request, organiser=True), None
    tournament, number, board = visit.tournament, request.path_params["round"], request.path_params["board"]
    if (place := tournament.game_at(number, board)) is None:
        raise HTTPException(404)
    if request.method == "POST":
        if (entered := (await read_form(request)).get("score", "")) not in (*SCORES, NO_RULING):
            raise HTTPException(400)
        try:
            await watch.change(
                tournament.id, lambda now, _known: organising.ruled(now, number, board, SCORES.get(entered))
            )
            earlier = f"?round={number}" if number < len(tournament.rounds) else ""
            return RedirectResponse(f"/tournaments/{tournament.id}{earlier}#game-{number}-{board}", 303)
        except InvalidSetup as refusal:
            problem = Problem.of(refusal)
    can_unrule = place.board.ruling and organising.can_unrule(tournament, place)
    values = {"place": place, "scores": SCORES, "no_ruling": can_unrule and NO_RULING, "problem": problem}
    return tournament_page(request, "game.html", visit, 400 if problem else 200, **values)


async def player(watch: Watch, request: Request) -> Response:
    visit, who = await watch.visit(request, organiser=True), request.path_params["player"]
    tournament, form, problem = visit.tournament, await read_form(request), None
    back = RedirectResponse(f"/tournaments/{tournament.id}", 303)
    if who not in tournament.evening.members:
        return back
    if request.method == "POST":
        try:
            if action := ACTIONS.get(form.get("action", "")):
                await watch.change(tournament.id, lambda now, _known: action(now, who))
            else:
                name = tidy_name(form.get("name", ""))
                await watch.change(tournament.id, lambda now, known: entries.renamed(now, who, name, known))
            # This page then says how they come back.
            return RedirectResponse(request.url.path, 303) if action is entries.released else back
        except InvalidSetup as refusal:
            problem = Problem.of(refusal, *(["name"] if "name" in form else []))
    values = {"person": tournament.person(who), "form": form, "problem": problem}
    return tournament_page(request, "entry.html", visit, 400 if problem else 200, **values)
