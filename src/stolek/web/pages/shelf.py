"""The box's shelf: the home page, and each game's cover."""

from functools import cache, partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.games import SHELVES, family_of, game_ids, language_of, painter_of, rules_of
from stolek.language import LANGUAGES, choose_language
from stolek.people.device import Device
from stolek.scene import examples
from stolek.storage.lists import ListedTournament
from stolek.web.http.addresses import local_path
from stolek.web.http.headers import COOKIE_SECONDS
from stolek.web.http.identity import LANGUAGE_COOKIE, language_code, visitor
from stolek.web.http.rendering import page, speaker
from stolek.web.http.typeface import with_typeface
from stolek.web.pages import pace_form
from stolek.web.site import site

RESUMABLE = 50
SVG = "image/svg+xml"


def asked_game(request: Request) -> str:
    game_id: str = request.path_params["game"]
    if game_id not in game_ids(with_guests=False) and game_id not in game_ids():
        raise HTTPException(404)
    return game_id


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


async def cover(request: Request) -> Response:
    picture = await site(request).workers.compute(partial(cover_picture, asked_game(request)))
    return Response(picture, media_type=SVG, headers={"Cache-Control": "max-age=3600"})


async def browsers(request: Request) -> Response:
    """Where every page sends a browser that is too old, or that runs no scripts."""
    asked = request.query_params
    then, without_scripts = local_path(asked.get("then", "/")), "without-scripts" in asked
    return page(request, "browsers.html", speaker(request), then=then, without_scripts=without_scripts)


async def switch_language(request: Request) -> Response:
    response = RedirectResponse(local_path(request.query_params.get("then", "/")), 303)
    response.set_cookie(LANGUAGE_COOKIE, choose_language([request.path_params["code"]]), COOKIE_SECONDS)
    return response


@cache
def cover_picture(game_id: str) -> str:
    say = language_of(game_id, "en")
    return with_typeface(examples.cover_picture(painter_of(game_id), rules_of(game_id)(), say))
