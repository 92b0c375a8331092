"""What every page is drawn with: the typeface and the cast."""

from collections.abc import Callable
from functools import cache, partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from stolek.scene import cast
from stolek.scene.dice import die
from stolek.scene.palette import DARK_WOOD, PAPER, PLAYER_COLOURS, SHADOW, WOOD
from stolek.scene.pictures import face_picture, figure_picture, growing_faces, standalone
from stolek.scene.players import CAST, FACES, OPPONENT_FACES, Player
from stolek.scene.svg import Svg, group, path, tag
from stolek.web.http.typeface import screen_font
from stolek.web.site import site

KEPT = {"Cache-Control": "max-age=2592000"}


def _company() -> Svg:
    """Four of the cast at our little table."""

    def figure(animal: str, colour: int, pose: cast.Pose, height: float, x: float, y: float) -> Svg:
        return cast.figure(Player("", FACES[animal][0], PLAYER_COLOURS[colour]), pose, height, (x, y))

    cut = partial(path, stroke=PAPER, stroke_width=3, stroke_linejoin="round", paint_order="stroke")
    art = group(
        tag("ellipse", cx=134, cy=113, rx=122, ry=5, fill=SHADOW),
        figure("bear", 1, "clap", 98, 102, 104),
        figure("rabbit", 2, "stand", 98, 162, 102),
        cut("M80 92h11l-5 21h-9zM169 92h11l3 21h-9z", fill=DARK_WOOD),
        cut("M71 84h118a5 5 0 0 1 0 10H71a5 5 0 0 1 0-10z", fill=WOOD),
        path("M104 84h52v12l-26 13-26-13z", fill=PLAYER_COLOURS[0].main),
        group(die(5), at=(132, 74), turn=14, scale=0.18),
        figure("fox", 0, "cheer", 92, 38, 113),
        figure("frog", 3, "cheer", 78, 224, 113),
    )
    return standalone(264, 120, art)


#: What pages show, by its name in `/cast`.
ON_PAGES: dict[str, Callable[[], Svg]] = {
    "company": _company,
    "opponents": partial(growing_faces, list(OPPONENT_FACES)),
    **{animal: partial(face_picture, animal) for animal in CAST},
}
_FIGURES = {
    f"{animal}-{number}-{pose}": partial(figure_picture, animal, colour, pose)
    for animal in CAST
    for number, colour in enumerate(PLAYER_COLOURS)
    for pose in cast.POSES
}


async def typeface(request: Request) -> Response:
    return Response(await site(request).workers.compute(screen_font), media_type="font/woff", headers=KEPT)


async def of_the_cast(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in ON_PAGES and name not in _FIGURES:
        raise HTTPException(404)
    return Response(_drawn(name), media_type="image/svg+xml", headers={"Cache-Control": "max-age=604800"})


@cache
def _drawn(name: str) -> Svg:
    return (ON_PAGES | _FIGURES)[name]()
