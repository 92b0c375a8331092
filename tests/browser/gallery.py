"""Redraws the docs' gallery from the real page.

python run.py gallery
"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import stolek
from stolek.games import rules_of
from tests.browser.contact_sheets import opened, sheet
from tests.browser.driver import PHONE, TABLET, launch
from tests.browser.staged import Staged, awaiting_first_seat, played_out
from tests.server import Server

DOCS = Path(__file__).parents[2] / "docs"
HEIGHT = 600
#: How far into a game it is pictured. Games of skill are played at random, and soon look odd.
SHARE, SHARE_OF_SKILL, MOST_STEPS_OF_SKILL = 0.6, 0.4, 30


def photograph(browser, server, game_id):
    rules = rules_of(game_id)
    moments = played_out(rules(min(max(rules.about.min_players, 3), rules.about.max_players)))
    if rules.about.skill:
        now = awaiting_first_seat(moments[:MOST_STEPS_OF_SKILL], SHARE_OF_SKILL)
    else:
        now = awaiting_first_seat(moments, SHARE)
    screen, pictures = Staged(browser, server.url, now.game, "en"), []
    for size in (TABLET, PHONE):
        screen.show(now, size)
        pictures.append(opened(screen.screenshot()))
    screen.context.close()
    return sheet((HEIGHT, pictures))


def main():
    (DOCS / "gallery").mkdir(exist_ok=True)
    lines = [
        "# Gallery",
        "",
        "Each game on a tablet and on a phone. `python3 run.py gallery` redraws this page.",
    ]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for game in stolek.games():
            photograph(browser, server, game.id).save(DOCS / f"gallery/{game.id}.webp", quality=80)
            title = game.names["en"]
            lines += ["", f"## {title}", "", f"![{title}](gallery/{game.id}.webp)"]
            print(game.id, flush=True)
    (DOCS / "gallery.md").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
