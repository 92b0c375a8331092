"""A game as a PDF to print."""

from functools import partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from stolek.core.errors import Refusal
from stolek.formats.printing import why_no_printing
from stolek.formats.printing.pages import PAPERS
from stolek.web.http.identity import language_code
from stolek.web.http.rendering import download
from stolek.web.pages.rules_pages import asked_variant
from stolek.web.site import site


async def game(request: Request) -> Response:
    variant, code, paper = asked_variant(request), language_code(request), request.path_params["paper"]
    if paper not in PAPERS:
        raise HTTPException(404)
    if reason := why_no_printing():
        raise Refusal(reason)
    from stolek.formats.printing.book import printed_game

    shared, asked = site(request), (variant, code, paper)
    setting = partial(printed_game, variant.game, code, paper, variant.players, dict(variant.options))
    async with shared.printing:
        pdf = await shared.printed.made(asked, partial(shared.workers.apart, setting))
    return download(pdf, "application/pdf", f"{variant.game}-{code}-{paper}.pdf")
