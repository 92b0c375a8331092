"""A game's rules, as a page and within others, with their pictures."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import zip_longest

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response

from stolek.core.errors import InvalidSetup
from stolek.core.game import AnyGame
from stolek.formats.printing import why_no_printing
from stolek.games import PICTURES, language_of, painter_of, rules_page
from stolek.scene import examples
from stolek.web.http.identity import language_code
from stolek.web.http.rendering import page, speaker
from stolek.web.http.typeface import with_typeface
from stolek.web.pages import variants
from stolek.web.pages.shelf import SVG, asked_game
from stolek.web.pages.variants import Variant
from stolek.web.site import site

_PICTURE = re.compile(f'<p><img src="({"|".join(PICTURES)})" alt="" /></p>')
_DRAWINGS = {"setup": examples.setup_picture, "example": examples.example_picture}


def asked_variant(request: Request) -> Variant:
    return variants.asked(asked_game(request), request.query_params)


async def rules(request: Request) -> Response:
    """House rules that cannot be played give way to the usual ones, and go back to the lobby as they came."""
    game_id, query, unplayable = asked_game(request), request.query_params, None
    try:
        variant = asked_variant(request)
    except InvalidSetup as refusal:
        variant, unplayable = Variant(game_id), refusal.reason
    say, game = speaker(request, game_id), variant.rules()
    fields = variants.fields_of(game) if variant != Variant(game_id) else {}
    if variant.players is None:
        fields.pop(variants.PLAYERS, None)
    # Without choices, the page tells the rules that the lobby will propose.
    told = game if fields else type(game)(None, game.proposals(say.code, one_room=False))
    # A host with one screen has the usual sets ready, and can make no others.
    one_screen = site(request).one_screen
    no_printing = None if one_screen else why_no_printing()
    return page(
        request,
        "rules.html",
        say,
        about=game.about,
        rules=rules_html(told, say.code),
        players=variant.players,
        changed=game.changed_options(),
        unplayable=unplayable,
        no_printing=no_printing,
        prints_variants=not (no_printing or one_screen),
        variant=variants.as_query(fields),
        lobby=variants.as_query(variants.of_the_lobby(query) | variants.typed_options(query, type(game))),
    )


async def picture(name: str, request: Request) -> Response:
    drawing = partial(rules_picture, name, asked_variant(request), language_code(request))
    return Response(await site(request).workers.compute(drawing), media_type=SVG)


def rules_html(game: AnyGame, code: str) -> Iterator[tuple[Markup, str | None]]:
    """Stretches of text, each with the name of the picture after it. The page around them shows the title.

    They are made only as that page is rendered.
    """
    # Imported late, for the app's start waits on every import.
    from markdown_it import MarkdownIt

    body = rules_page(game, code, pictures=PICTURES).partition("\n")[2]
    parts = _PICTURE.split(MarkdownIt("commonmark", {"html": False}).enable("table").render(body))
    if "example" not in parts:
        parts = ["", "example", *parts]
    yield from zip_longest(map(Markup, parts[::2]), parts[1::2])


@lru_cache(maxsize=64)
def rules_picture(name: str, variant: Variant, code: str) -> str:
    say = language_of(variant.game, code)
    return with_typeface(_DRAWINGS[name](painter_of(variant.game), variant.rules(), say))
