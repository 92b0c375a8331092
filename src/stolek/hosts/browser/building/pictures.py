"""The app's pictures: the emoji in use, the games' covers, the cast, its icons, and the sets to print."""

import re
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

from stolek.formats.printing.book import printed_game
from stolek.formats.printing.pages import PAPERS
from stolek.games import game_ids
from stolek.language import LANGUAGES, PACKAGE
from stolek.scene.svg import emoji_file
from stolek.web.pages.artwork import ON_PAGES
from stolek.web.pages.shelf import cover_picture

COLOUR = "#4a2f1c"
ICON_SIZES = (180, 192, 512)
#: The logo stays within the circle to which Android may cut an icon.
ICON = f"""
#set page(width: 72pt, height: 72pt, margin: 0pt, fill: rgb("{COLOUR}"))
#place(center + horizon, image(bytes(sys.inputs.logo), format: "svg", width: 48pt))
"""
#: The longest emoji, a family, has so many code points.
LONGEST = 8


def emoji(wheel: Path, sources: Iterable[bytes]) -> dict[str, bytes]:
    """By file name, every one that is written anywhere in these sources."""
    runs = {run for text in sources for run in re.findall(r"[^\0-\u017f]+", text.decode(errors="ignore"))}
    symbols = {run[at : at + size] for run in runs for at in range(len(run)) for size in range(1, LONGEST)}
    wanted = set(map(emoji_file, symbols))
    with ZipFile(wheel) as archive:
        found = (name for name in archive.namelist() if Path(name).name in wanted)
        return {Path(name).name: archive.read(name) for name in found}


def covers() -> dict[str, bytes]:
    return {f"page/g/{game}/cover.svg": cover_picture(game).encode() for game in game_ids(with_guests=False)}


def cast() -> dict[str, bytes]:
    """Python draws the winners' figures when they are wanted."""
    return {f"page/cast/{name}.svg": draw().encode() for name, draw in ON_PAGES.items()}


def icons() -> dict[str, bytes]:
    import typst

    logo = {"logo": (PACKAGE / "web/static/logo.svg").read_text("utf-8")}
    drawn = {
        size: typst.compile(ICON.encode(), format="png", ppi=size, sys_inputs=logo) for size in ICON_SIZES
    }
    return {f"icons/{size}.png": png if isinstance(png, bytes) else png[0] for size, png in drawn.items()}


def printed_sets() -> dict[str, bytes]:
    return {
        f"print/{game}-{code}-{paper}.pdf": printed_game(game, code, paper)
        for game in game_ids(with_guests=False)
        for code in LANGUAGES
        for paper in PAPERS
    }
