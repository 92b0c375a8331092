"""What is taken home from a tournament: its standings, its games and diplomas."""

from datetime import date
from functools import partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from stolek.core.errors import Refusal
from stolek.core.text import _
from stolek.formats.files import MEDIA_TYPES, SavedGame, endings_for, write_game
from stolek.formats.spreadsheet import as_csv
from stolek.games import rules_of
from stolek.language import Language
from stolek.people.tournaments.tournament import Place, Tournament
from stolek.table.errors import Damaged
from stolek.table.permissions import can_review
from stolek.table.play.boards import first_moment
from stolek.web.http.rendering import download, speaker
from stolek.web.pages.files import file_date
from stolek.web.pages.tournaments.showing import SCORES, TIE_BREAKS, tournament_page
from stolek.web.pages.tournaments.watch import Watch
from stolek.web.site import Site, site

_AS_WRITTEN = {score: written for written, score in SCORES.items()}


async def standings(watch: Watch, request: Request) -> Response:
    tournament, say = (await watch.visit(request)).tournament, speaker(request)
    headings = [
        _("Place"),
        _("Name"),
        _("Points"),
        TIE_BREAKS[tournament.terms.system],
        _("Wins"),
        _("Draws"),
        _("Losses"),
    ]
    for n in range(1, len(tournament.rounds) + 1):
        headings += [_("Round {n}: against", n=n), _("Round {n}: points", n=n)]
    rows: list[list[str | float | None]] = [[say(heading) for heading in headings]]
    for each in tournament.standings:
        rows.append([each.place, tournament.person(each.player).called(say), each.points, each.tie_break])
        rows[-1] += map(each.games_with, (1, 0.5, 0))
        for side in each.card:
            rival = side and (tournament.person(side.rival).called(say) if side.rival else say(_("bye")))
            rows[-1] += [rival, side and side.points]
    content = as_csv(rows, decimal_comma="commas" not in request.query_params)
    return download(content, "text/csv; charset=utf-8", f"{tournament.terms.game}-standings.csv")


async def games(watch: Watch, request: Request) -> Response:
    """A game that still holds secrets is left out. One without moves is there for its result."""
    tournament = (await watch.visit(request, organiser=True)).tournament
    ending = request.path_params["ending"]
    if ending not in endings_for(first_moment(tournament.terms).game):
        raise HTTPException(404)
    shared, say, texts = site(request), speaker(request, tournament.terms.game), []
    for place in tournament.places():
        if saved := await _saved(shared, watch, tournament, place, say):
            texts.append(await shared.workers.compute(partial(write_game, saved, ending)))
    if not texts:
        raise Refusal(_("No game can be saved yet."))
    between = "" if ending == "json" else "\n"
    return download(between.join(texts), MEDIA_TYPES[ending], f"{tournament.terms.game}-games.{ending}")


async def diplomas(watch: Watch, request: Request) -> Response:
    """A page to print, with a sheet for each. A player gets only their own."""
    from babel.dates import format_date

    visit = await watch.visit(request)
    tournament, own = visit.tournament, visit.tournament.players_at(visit.me)
    if not tournament.finished:
        raise Refusal(_("Diplomas come when the winners have been announced."))
    awarded = [each for each in tournament.standings if visit.organises or each.player in own]
    awarded = [each for each in awarded if each.place <= 3 or "podium" not in request.query_params]
    day = format_date(date.fromtimestamp(tournament.played_at), "long", speaker(request).code)
    return tournament_page(request, "diplomas.html", visit, awarded=awarded, day=day)


async def _saved(
    shared: Site, watch: Watch, tournament: Tournament, place: Place, say: Language
) -> SavedGame | None:
    board = place.board
    if board.table is None:
        return None
    try:
        stored, now = await shared.tables.read(board.table, watch.store.peek)
    except Damaged:
        return None
    if not (can_review(stored.company.setup, now) if now.count else board.ruling):
        return None
    tags = {
        "Event": tournament.title or say(rules_of(tournament.terms.game).about.title),
        "Date": file_date(await shared.store.laid_at(board.table)),
        "Round": f"{place.round}.{place.number}",
    }
    tags |= {"Result": _AS_WRITTEN[board.ruling]} if board.ruling else {}
    return SavedGame(now, tuple(tournament.person(player).called(say) for player in board.players), tags)
