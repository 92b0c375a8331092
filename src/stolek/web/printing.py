"""A game as a PDF to print."""

from asyncio import get_running_loop
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from stolek.formats.printing.book import printed_game
from stolek.formats.printing.pages import PAPERS
from stolek.web.shelf import asked_game
from stolek.web.visitors import language_code

#: One at a time and on a thread of its own, so that printing holds up neither a table nor a page.
_PRESS = ThreadPoolExecutor(1, thread_name_prefix="printing")
_printed = lru_cache(maxsize=8)(printed_game)


async def game(request: Request) -> Response:
    game_id, code, paper = asked_game(request), language_code(request), request.path_params["paper"]
    if paper not in PAPERS:
        raise HTTPException(404)
    pdf = await get_running_loop().run_in_executor(_PRESS, _printed, game_id, code, paper)
    saved_as = f'attachment; filename="{game_id}-{code}-{paper}.pdf"'
    return Response(pdf, media_type="application/pdf", headers={"Content-Disposition": saved_as})
