"""The box's shelf: the home page, and each game's pictures and rules."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import zip_longest

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.errors import InvalidSetup
from stolek.core.game import AnyGame
from stolek.formats.printing import why_no_printing
from stolek.games import PICTURES, SHELVES, family_of, game_ids, language_of, painter_of, rules_of, rules_page
from stolek.language import LANGUAGES, choose_language
from stolek.people.device import Device
from stolek.scene import examples
from stolek.storage.lists import ListedTournament
from stolek.web.http.addresses import local_path
from stolek.web.http.headers import COOKIE_SECONDS
from stolek.web.http.identity import LANGUAGE_COOKIE, language_code, visitor
from stolek.web.http.rendering import page, speaker
from stolek.web.http.typeface import with_typeface
from stolek.web.pages import pace_form, variants
from stolek.web.pages.variants import Variant
from stolek.web.site import site

RESUMABLE = 50
SVG = "image/svg+xml"
_PICTURE = re.compile(f'<p><img src="({"|".join(PICTURES)})" alt="" /></p>')
_DRAWINGS = {"setup": examples.setup_picture, "example": examples.example_picture}


def asked_game(request: Request) -> str:
    game_id: str = request.path_params["game"]
    if game_id not in game_ids(with_guests=False) and game_id not in game_ids():
        raise HTTPException(404)
    return game_id


def asked_variant(request: Request) -> Variant:
    return variants.asked(asked_game(request), request.query_params)


async def home(request: Request) -> Response:
    code = language_code(request)
    youngest_first = sorted(game_ids(), key=lambda game_id: rules_of(game_id).about.min_age)
    boxes = {game_id: (rules_of(game_id).about, language_of(game_id, code)) for game_id in youngest_first}
    titles = {
        game: " ".join(language_of(game, each)(about.title) for each in LANGUAGES)
        for game, (about, _say) in boxes.items()
    }
    shelves = [
        (title, [box for game_id, box in boxes.items() if family_of(game_id) == family])
        for family, title in SHELVES.items()
    ]
    store, me = site(request).store, None if "after" in request.query_params else await visitor(request)
    unfinished = await store.games(me.family, False, RESUMABLE) if me else []
    return page(
        request,
        "home.html",
        speaker(request),
        shelves=shelves,
        unfinished=[(listed, *boxes[listed.game]) for listed in unfinished if listed.game in boxes],
        resting=await store.resting_evening(me.family) if me else None,
        tournaments=await listed_tournaments(request, me, running=True),
        titles=titles,
        paces={game: pace_form.on_the_shelf(rules_of(game), code) for game in boxes},
    )


async def listed_tournaments(
    request: Request, me: Device | None, running: bool = False
) -> list[tuple[ListedTournament, str]]:
    """Each with the title of its game."""
    shared, code = site(request), language_code(request)
    found = await shared.store.tournaments(me.family, running) if me and not shared.one_screen else []
    return [
        (each, language_of(each.game, code)(rules_of(each.game).about.title))
        for each in found
        if each.game in game_ids()
    ]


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


async def cover(request: Request) -> Response:
    picture = await site(request).workers.compute(partial(cover_picture, asked_game(request)))
    return Response(picture, media_type=SVG, headers={"Cache-Control": "max-age=3600"})


async def picture(name: str, request: Request) -> Response:
    drawing = partial(rules_picture, name, asked_variant(request), language_code(request))
    return Response(await site(request).workers.compute(drawing), media_type=SVG)


async def browsers(request: Request) -> Response:
    """Where every page sends a browser that is too old, or that runs no scripts."""
    asked = request.query_params
    then, without_scripts = local_path(asked.get("then", "/")), "without-scripts" in asked
    return page(request, "browsers.html", speaker(request), then=then, without_scripts=without_scripts)


async def switch_language(request: Request) -> Response:
    response = RedirectResponse(local_path(request.query_params.get("then", "/")), 303)
    response.set_cookie(LANGUAGE_COOKIE, choose_language([request.path_params["code"]]), COOKIE_SECONDS)
    return response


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


@cache
def cover_picture(game_id: str) -> str:
    say = language_of(game_id, "en")
    return with_typeface(examples.cover_picture(painter_of(game_id), rules_of(game_id)(), say))
