"""A game as a PDF to print."""

from functools import lru_cache, partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from stolek.formats.printing.book import printed_game
from stolek.formats.printing.pages import PAPERS
from stolek.web.http.identity import language_code
from stolek.web.pages.shelf import asked_game
from stolek.web.site import site

_printed = lru_cache(maxsize=8)(printed_game)


async def game(request: Request) -> Response:
    game_id, code, paper = asked_game(request), language_code(request), request.path_params["paper"]
    if paper not in PAPERS:
        raise HTTPException(404)
    async with site(request).printing:
        pdf = await site(request).workers.compute(partial(_printed, game_id, code, paper))
    saved_as = f'attachment; filename="{game_id}-{code}-{paper}.pdf"'
    return Response(pdf, media_type="application/pdf", headers={"Content-Disposition": saved_as})
