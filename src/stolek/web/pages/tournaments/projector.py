"""The view for a projector, and each board as a spectator sees it."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from stolek.core.moment import Moment
from stolek.scene.pictures import still
from stolek.table.frames.picture import Picture
from stolek.table.model.screen import Screen
from stolek.table.model.setup import Setup
from stolek.web.http.identity import language_code
from stolek.web.http.typeface import with_typeface
from stolek.web.pages.joining import STRANGER
from stolek.web.pages.shelf import SVG
from stolek.web.pages.tournaments.showing import tournament_page
from stolek.web.pages.tournaments.watch import Watch
from stolek.web.site import site

Item = TypeVar("Item")

#: What one screen holds. More take turns, for so many seconds each.
MOST_BOARDS, MOST_PAIRINGS, MOST_STANDINGS, MOST_FACES = 18, 36, 32, 60
PAGE_SECONDS = 10


async def screen(watch: Watch, request: Request) -> Response:
    visit = await watch.visit(request)
    tournament, turn = visit.tournament, int(site(request).time.date() // PAGE_SECONDS)
    places = tournament.current
    games = [place for place in places if place.board.table]
    is_on_screens = any(place.board.steps or any(place.board.devices) for place in games)
    if is_on_screens and len(games) <= MOST_BOARDS:
        pages = [(True, places)]
    else:
        live = [place for place in tournament.undecided if place.board.steps]
        pages = [(False, some) for some in _pages(places, MOST_PAIRINGS)]
        pages += [(True, some) for some in _pages(live, MOST_BOARDS) if some]
    has_boards, shown = _in_turn(pages, turn)
    return tournament_page(
        request,
        "screen.html",
        visit,
        has_boards=has_boards,
        places=shown,
        standings=_in_turn(_pages(tournament.standings, MOST_STANDINGS), turn),
        faces=_in_turn(_pages(tournament.playing, MOST_FACES), turn),
    )


async def board(watch: Watch, request: Request) -> Response:
    tournament, table_id = (await watch.visit(request)).tournament, request.path_params["board"]
    if all(place.board.table != table_id for place in tournament.places()):
        raise HTTPException(404)
    table, code = await site(request).tables.look(table_id), language_code(request)
    key = table_id, table.setup.rewinds, table.now.count, table.setup.seats, code
    drawing = partial(_public_picture, table.setup, table.now, code)
    picture = await watch.pictures.made(key, partial(site(request).workers.compute, drawing))
    return Response(picture, media_type=SVG, headers={"Cache-Control": "private, no-cache"})


def _public_picture(setup: Setup, now: Moment, code: str) -> str:
    picture = Picture(setup, now, Screen(0, STRANGER, code, wide=True))
    return with_typeface(still(picture.painter.board(), picture.scene()))


def _pages(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """As few as hold them all, and about equally full."""
    count = max(1, -(-len(items) // most))
    size = max(1, -(-len(items) // count))
    return [items[page * size : (page + 1) * size] for page in range(count)]


def _in_turn(pages: Sequence[Item], turn: int) -> Item:
    return pages[turn % len(pages)]
