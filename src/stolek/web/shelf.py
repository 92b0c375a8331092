"""The box's shelf: the home page, and each game's pictures and rules."""

from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from stolek.core.game import AnyGame
from stolek.games import SHELVES, family_of, game_ids, language_of, painter_of, rules_of, rules_page
from stolek.language import LANGUAGES, choose_language
from stolek.scene import examples
from stolek.web.rendering import ago, page, speaker
from stolek.web.site import site
from stolek.web.visitors import COOKIE_SECONDS, LANGUAGE_COOKIE, device, language_code, local_path

RESUMABLE = 50
SVG = "image/svg+xml"


def asked_game(request: Request) -> str:
    game_id: str = request.path_params["game"]
    if game_id not in game_ids():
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
    after = request.query_params.get("after")
    shelves = [
        (title, [box for game_id, box in boxes.items() if family_of(game_id) == family])
        for family, title in SHELVES.items()
    ]
    unfinished = [
        (setup, *boxes[setup.game], ago(played_at, code))
        for setup, played_at, _ranks in await site(request).store.listed(device(request), False, RESUMABLE)
        if setup.game in boxes
    ]
    return page(
        request,
        "home.html",
        speaker(request),
        shelves=shelves,
        unfinished=[] if after else unfinished,
        after=after,
        titles=titles,
    )


def rules(request: Request) -> Response:
    game_id = asked_game(request)
    say = speaker(request, game_id)
    return page(
        request,
        "rules.html",
        say,
        about=rules_of(game_id).about,
        rules=rules_html(rules_of(game_id)(), say.code),
    )


def cover(request: Request) -> Response:
    return Response(
        cover_picture(asked_game(request)), media_type=SVG, headers={"Cache-Control": "max-age=3600"}
    )


def example(request: Request) -> Response:
    return Response(example_picture(asked_game(request), language_code(request)), media_type=SVG)


def switch_language(request: Request) -> Response:
    response = RedirectResponse(local_path(request.query_params.get("then", "/")), 303)
    response.set_cookie(LANGUAGE_COOKIE, choose_language([request.path_params["code"]]), COOKIE_SECONDS)
    return response


def rules_html(game: AnyGame, code: str) -> Markup:
    """Without its title, which the page around it shows."""
    body = rules_page(game, code).partition("\n")[2]
    return Markup(MarkdownIt("commonmark", {"html": False}).enable("table").render(body))


@cache
def example_picture(game_id: str, code: str) -> str:
    return examples.example_picture(painter_of(game_id), rules_of(game_id)(), language_of(game_id, code))


@cache
def cover_picture(game_id: str) -> str:
    return examples.cover_picture(painter_of(game_id), rules_of(game_id)(), language_of(game_id, "en"))
