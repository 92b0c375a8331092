"""A tournament's pages, which only a server has."""

from functools import partial

from starlette.routing import Route

from stolek.web.pages.tournaments import creating, desk, joining, overview, papers, projector
from stolek.web.pages.tournaments.watch import Watch
from stolek.web.site import Site


def routes(shared: Site) -> list[Route]:
    watch = Watch(shared)
    forms = {
        "/new/{game}": creating.new_tournament,
        "/join/{code}": joining.join,
        "/{tournament}": overview.overview,
        "/{tournament}/terms": creating.change_terms,
        "/{tournament}/games/{round:int}/{board:int}": desk.game,
        "/{tournament}/players/{player}": desk.player,
    }
    pages = {
        "": creating.choose_game,
        "/{tournament}/next": overview.destination,
        "/{tournament}/screen": projector.screen,
        "/{tournament}/boards/{board}.svg": projector.board,
        "/{tournament}/standings.csv": papers.standings,
        "/{tournament}/games.{ending}": papers.games,
        "/{tournament}/diplomas": papers.diplomas,
    }
    return [
        Route(f"/tournaments{path}", partial(answer, watch), methods=methods)
        for some, methods in ((forms, ["GET", "POST"]), (pages, ["GET"]))
        for path, answer in some.items()
    ]
