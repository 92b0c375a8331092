"""Takes pictures of a game as it is played, at phone and TV size, for a person to look at.

python -m tests.browser.screenshots GAME [--sitters here,medium] [--after 0,5,20] [--option NAME=VALUE]
"""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driver import PHONE, TV, Device, launch, play
from tests.server import Server


def photograph(device, name, asked):
    options = dict(option.split("=", 1) for option in asked.option)
    device.lay_table(asked.game, asked.sitters.split(","), options)
    made = 0
    for count in map(int, asked.after.split(",")):
        wanted = count - made
        made += play([device], until=lambda moves, wanted=wanted: moves >= wanted or device.sees_the_winner)
        device.frame(lambda frame: any(frame[key] for key in ("gestures", "ask", "curtain", "over")))
        device.screenshot(f"screenshots/{asked.game}-{name}-{count}.png")
        print(f"screenshots/{asked.game}-{name}-{count}.png", *device.errors)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--sitters", default="here,medium")
    parser.add_argument("--after", default="0,8", help="numbers of moves made by tapping")
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--language", default="cs")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for name, size in (("phone", PHONE), ("tv", TV)):
            photograph(Device(browser, server.url, size, asked.language), name, asked)
