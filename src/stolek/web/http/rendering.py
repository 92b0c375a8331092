"""Pages from templates, in the visitor's language, and the forms that come back from them."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.types import Receive, Scope, Send

from stolek.core.text import Text, _, ngettext
from stolek.games import language_of
from stolek.language import LANGUAGES, Language, language
from stolek.people.names import MAX_NAME_LENGTH
from stolek.scene.painter import COVER
from stolek.scene.players import CAST, FACES
from stolek.scene.svg import emoji_file
from stolek.web.http.identity import language_code
from stolek.web.site import site

MAX_FIELDS, MAX_FIELD_BYTES = 100, 8192

templates = Environment(
    loader=PackageLoader("stolek.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals.update(
    LANGUAGES=LANGUAGES,
    CAST=CAST,
    COVER=COVER,
    FACES=FACES,
    MAX_NAME_LENGTH=MAX_NAME_LENGTH,
)


class Page(Response):
    """The host's workers render it when it is to be sent, so that no table waits for that."""

    def __init__(self, render: Callable[[], str], status: int) -> None:
        super().__init__(status_code=status)
        self._render = render

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        html = await site(Request(scope)).workers.compute(self._render)
        await HTMLResponse(html, self.status_code)(scope, receive, send)


def speaker(request: Request, game_id: str | None = None) -> Language:
    code = language_code(request)
    return language_of(game_id, code) if game_id else language(code)


def page(request: Request, template: str | Template, say: Language, status: int = 200, **values: Any) -> Page:
    root, query = site(request).root, f"?{request.url.query}" if request.url.query else ""

    def render() -> str:
        return templates.get_template(template).render(
            {"here": request.url.path + query} | values,
            root=root,
            one_screen=site(request).one_screen,
            emoji=lambda symbol: f"{root}/emoji/{emoji_file(symbol)}",
            cast=lambda name: f"{root}/cast/{name}.svg",
            query=query,
            after=request.query_params.get("after"),
            name_of=lambda person: person.called(say),
            ago=lambda then: _ago(site(request).time.date() - then, say.code),
            **speaking(say),
        )

    return Page(render, status)


def speaking(say: Language) -> dict[str, Any]:
    """What a template needs to speak a language."""
    return {
        "say": say,
        "_": lambda message, **filled: say(_(message, **filled)),
        "ngettext": lambda one, many, n, **filled: say(ngettext(one, many, n, **filled)),
    }


def trouble_page(
    request: Request,
    status: int,
    reason: Text,
    advice: Text | None = None,
    code: str | None = None,
    damaged: str | None = None,
) -> Page:
    """With a `code` it has the field for one, and with a `damaged` table the button that deletes it."""
    return page(
        request,
        "trouble.html",
        speaker(request),
        status,
        reason=reason,
        advice=advice,
        code=code,
        damaged=damaged,
    )


def download(content: str | bytes, media_type: str, name: str) -> Response:
    """`name` is ours, never a user's."""
    return Response(
        content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )


async def read_form(request: Request, field_bytes: int = MAX_FIELD_BYTES) -> dict[str, str]:
    """Checkboxes of one name are joined by commas."""
    form = await request.form(max_files=0, max_fields=MAX_FIELDS, max_part_size=field_bytes)
    return {name: ",".join(map(str, form.getlist(name))) for name in form}


def _ago(seconds: float, code: str) -> str:
    from babel.dates import format_timedelta

    return format_timedelta(timedelta(seconds=-max(seconds, 60)), add_direction=True, locale=code)
