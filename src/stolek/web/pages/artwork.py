"""What every page is drawn with."""

from starlette.requests import Request
from starlette.responses import Response

from stolek.web.http.typeface import screen_font
from stolek.web.site import site

KEPT = {"Cache-Control": "max-age=2592000"}


async def typeface(request: Request) -> Response:
    return Response(await site(request).workers.compute(screen_font), media_type="font/woff", headers=KEPT)
