"""Draws a game at five sizes of screen, in its middle and at its end, for a person to look at.

python -m tests.browser.contact_sheets GAME... [--players 3] [--option NAME=VALUE] [--full 1024x768]

The pictures go to screenshots/. GAME-finale.png has four moments of the finale, the start, and the lid.
"""

import argparse
import tempfile
import time
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from stolek.games import rules_of
from tests.browser.driver import FAULTS, SIZES, TABLET, launch
from tests.browser.staged import Staged, awaiting_first_seat, played_out
from tests.server import Server

GAP = 10
FINALE_SLOWED, FINALE_SHARES = 3, (0.2, 0.42, 0.64, 0.86)


def sheet(*rows):
    """Each row is a height, and the pictures that are scaled to it."""
    scaled = [
        [each.resize((each.width * height // each.height, height), Image.Resampling.LANCZOS) for each in row]
        for height, row in rows
    ]
    width = max(sum(each.width + GAP for each in row) for row in scaled)
    whole, top = Image.new("RGB", (width, sum(height + GAP for height, _ in rows)), "white"), 0
    for row in scaled:
        left = 0
        for each in row:
            whole.paste(each, (left, top))
            left += each.width + GAP
        top += row[0].height + GAP
    return whole


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")


def at_all_sizes(screen, now, name, asked):
    pictures = []
    for size in SIZES:
        screen.show(now, size)
        pictures.append(opened(screen.screenshot()))
        for fault in screen.page.evaluate(FAULTS):
            print(name, size, fault)
        if "{}x{}".format(*size) in asked.full:
            pictures[-1].save("{}-{}x{}.png".format(name, *size))
    phone, lying, upright, tablet, tv = pictures
    sheet((640, [phone, upright, tablet]), (400, [lying, tv])).save(f"{name}.png")


def finale(screen, moments, name):
    screen.show(moments[0].advanced(screen.rng), TABLET)
    start, last, pictures = opened(screen.screenshot()), moments[-1], []
    ms = screen.start_beats(last, finale_slowed=FINALE_SLOWED)
    began = time.monotonic()
    for share in FINALE_SHARES:
        time.sleep(max(0, began + share * ms / 1000 - time.monotonic()))
        pictures.append(opened(screen.page.screenshot()))
    screen.page.goto(f"/g/{last.game.about.id}/cover.svg")
    lid = opened(screen.page.screenshot())
    sheet((450, pictures[:3]), (450, [pictures[3], start, lid])).save(f"{name}.png")


def main(asked):
    Path(asked.folder).mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for game_id in asked.games:
            rules, name = rules_of(game_id), f"{asked.folder}/{game_id}"
            players = min(max(rules.about.min_players, asked.players), rules.about.max_players)
            game = rules(players, dict(option.split("=", 1) for option in asked.option))
            moments = played_out(game, asked.seed)
            screen = Staged(browser, server.url, game, asked.language, asked.shared)
            if "middle" in asked.only:
                at_all_sizes(screen, awaiting_first_seat(moments, asked.share), f"{name}-middle", asked)
            if "end" in asked.only:
                at_all_sizes(screen, moments[-1], f"{name}-end", asked)
            if "finale" in asked.only:
                finale(screen, moments, f"{name}-finale")
            print(*(f"{name}-{each}.png" for each in asked.only), *screen.errors)
            screen.context.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--language", default="cs")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--share", type=float, default=0.55, help="how far into the game its middle is")
    parser.add_argument("--shared", action="store_true", help="everyone sits at this screen")
    parser.add_argument("--only", nargs="+", default=["middle", "end", "finale"])
    parser.add_argument("--full", nargs="+", default=[], help="sizes to save whole as well")
    parser.add_argument("--folder", default="screenshots")
    main(parser.parse_args())
