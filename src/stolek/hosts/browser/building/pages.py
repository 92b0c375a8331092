"""What a browser shows without Python: the window around the pages, the shelf, and the licences."""

import asyncio
import json
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from stolek.hosts.browser.building.licences import Work
from stolek.hosts.browser.building.pictures import COLOUR
from stolek.hosts.browser.database import SavedDatabase
from stolek.hosts.browser.host import BrowserHost
from stolek.hosts.browser.templating import own_templates
from stolek.language import LANGUAGES, PACKAGE, language
from stolek.web.http.rendering import page, speaker, speaking

#: `scripts/shell/answers.js` puts the real one in its place.
ANY_ROOT = "/STOLEK-ROOT"
PREBUILT = {"shelf": "/", "waiting": "/waiting", "licences": "/licences"}
MANIFEST = {
    "name": "Stolek",
    "short_name": "Stolek",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": "#f7ead0",
    "theme_color": COLOUR,
    "icons": [
        {"src": f"icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
}


def pages(works: list[Work]) -> dict[str, bytes]:
    speakers = [speaking(language(code)) for code in sorted(LANGUAGES)]
    shell = sorted((PACKAGE / "hosts/browser/scripts/shell").glob("*.js"))
    modules = ["calls.js", *(f"shell/{file.name}" for file in shell if file.stem != "support")]
    index = (
        own_templates().get_template("index.html").render(speakers=speakers, colour=COLOUR, modules=modules)
    )
    return {
        "index.html": index.encode(),
        "manifest.webmanifest": json.dumps(MANIFEST, indent=1).encode(),
        **asyncio.run(_prebuilt(works)),
    }


async def _prebuilt(works: list[Work]) -> dict[str, bytes]:
    async def own_page(request: Request) -> Response:
        template = own_templates().get_template(f"{request.url.path[1:]}.html")
        return page(request, template, speaker(request), works=works)

    # These pages store nothing, and no bot thinks for them.
    unused: Any = None
    host = BrowserHost(SavedDatabase(unused, b""), unused, "", ANY_ROOT)
    host.app.routes.extend(Route(path, own_page) for path in PREBUILT.values())
    files = {}
    for name, path in PREBUILT.items():
        for code in LANGUAGES:
            reply = await host.ask("GET", path, {"accept-language": code})
            assert reply.status == 200, reply
            files[f"prebuilt/{name}.{code}.html"] = reply.body
    return files
